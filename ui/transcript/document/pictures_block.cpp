#include "ui/transcript/document/pictures_block.h"

#include <QObject>

namespace callsheet::ui::document {
namespace {

Blocks wipeBlocks(const CardPictures& pictures) {
    // A whole viewport would push the card's rows out of sight, so its top and bottom are cropped.
    constexpr int width = 1000;
    constexpr int mostHeight = 480;
    const int height = std::min(mostHeight, width * pictures.size.height() / std::max(1, pictures.size.width()));
    const Action enlarge{TranscriptAction::CompareTurnPictures, pictures.before + ' ' + pictures.after};
    const Span wipe{.picture = pictures.after,
                    .pictureSize = {width, std::max(1, height)},
                    .earlierPicture = pictures.before,
                    .action = enlarge,
                    .tip = QObject::tr("Wipe between before and after with the pointer or the arrow keys")};
    const Span gap = textSpan(" · ", "muted");
    return {{Kind::CardPicture, {wipe}},
            {Kind::CardFoot,
             {linkSpan(QObject::tr("Enlarge"), enlarge), gap,
              linkSpan(QObject::tr("Attach the picture from before"),
                       {TranscriptAction::AttachTurnPicture, pictures.before}),
              gap,
              linkSpan(QObject::tr("Attach the picture from after"),
                       {TranscriptAction::AttachTurnPicture, pictures.after})}}};
}

Spans picturesRemark(CardPictures::Remark remark) {
    const auto choice = [](const QString& yes, const QString& no) {
        return Spans{linkSpan(yes, {TranscriptAction::AcceptTurnPictures}), textSpan(" · ", "muted"),
                     linkSpan(no, {TranscriptAction::DeclineTurnPictures})};
    };
    switch (remark) {
    case CardPictures::Remark::Offer:
        return Spans{textSpan(QObject::tr("Cards can keep a picture from before and after, which goes to no model. "
                                          "Repeated captures have been known to hang an editor.") +
                                  ' ',
                              "muted")} +
               choice(QObject::tr("Keep pictures"), QObject::tr("No, and don't ask again"));
    case CardPictures::Remark::Accepted:
        return {textSpan(QObject::tr("Pictures are kept from your next message on. Settings can switch them off."),
                         "muted")};
    case CardPictures::Remark::Paused:
        return Spans{textSpan(QObject::tr("The editor gave no picture, so pictures are paused.") + ' ', "warn")} +
               choice(QObject::tr("Resume pictures"), QObject::tr("Switch pictures off"));
    case CardPictures::Remark::None:
        break;
    }
    return {};
}

} // namespace

Block withPictures(Block card, const CardPictures& pictures) {
    if (card.children.size() < 2)
        return card;
    if (!pictures.after.isEmpty())
        card.children = card.children.first(1) + wipeBlocks(pictures) + card.children.sliced(1);
    if (const Spans remark = picturesRemark(pictures.remark); !remark.isEmpty())
        card.children += Block{Kind::CardFoot, remark};
    return card;
}

} // namespace callsheet::ui::document
