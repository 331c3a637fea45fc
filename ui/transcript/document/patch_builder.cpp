#include "ui/transcript/document/patch_builder.h"

#include "core/base/text.h"
#include "core/conversation/documents.h"
#include "core/conversation/words/editor_notes.h"
#include "core/model/cost.h"
#include "core/tools/approval.h"
#include "ui/theme/call_words.h"
#include "ui/theme/words.h"
#include "ui/transcript/document/card_block.h"
#include "ui/transcript/document/markdown.h"
#include "ui/transcript/document/offer_blocks.h"
#include "ui/transcript/document/pictures_block.h"
#include "ui/transcript/document/play_block.h"
#include "ui/transcript/document/welcome_block.h"

#include <QBuffer>
#include <QImageReader>
#include <QLocale>

namespace callsheet::ui::document {
namespace {

QString sectionIdOf(size_t rowIndex) {
    return "row-" + QString::number(rowIndex);
}

Block foldBlock(const QString& id, const QString& title, const Block& content) {
    return {.kind = Kind::Fold, .spans = {textSpan(title)}, .children = {content}, .id = id};
}

Block thoughtsBlock(const QString& thoughts) {
    return parentBlock(Kind::Thoughts, markdownBlocks(thoughts));
}

Block bubbleMessage(Kind bubble, const Blocks& content) {
    return parentBlock(Kind::Message, {parentBlock(bubble, content)});
}

/// A message's text, and a fold for each attached file.
Blocks typedBlocks(const UserMessage& message, const QString& id, const KnownNames& names) {
    Blocks blocks;
    if (!message.text.isEmpty())
        blocks += Block{Kind::Typed, withNameLinks(textSpan(message.text), names)};
    for (const TextFile& file : message.files)
        blocks += foldBlock(id + "-file-" + QString::number(blocks.size()), file.name,
                            textBlock(Kind::Typed, shortened(file.text, 5000)));
    return blocks;
}

Blocks noticeBlocks(const QString& text, Kind kind = Kind::Notice) {
    return text.isEmpty() ? Blocks() : Blocks{textBlock(kind, text)};
}

/// A recipe's or an agent's name, which stands where a message would.
Block turnHeading(const NoticeRow& row, const Spans& tools) {
    const Span icon = iconSpan(row.agent.isEmpty() ? Icon::Recipe : Icon::Model, "link");
    Blocks lines{{Kind::Line, {icon, {.text = ' ' + spelledOut(row.heading()), .bold = true}}}};
    if (!row.text.isEmpty())
        lines += textBlock(Kind::Note, row.text);
    Block heading = bubbleMessage(Kind::Bubble, lines);
    heading.children += Block{Kind::Tools, tools};
    return heading;
}

/// Reads only the picture's header.
QSize sizeAtHeight(const Picture& picture, int height) {
    QBuffer bytes;
    bytes.setData(picture.bytes);
    const QSize size = QImageReader(&bytes).size();
    return size.isEmpty() ? QSize(height, height)
                          : size.scaled(height * 8, height, Qt::KeepAspectRatio).expandedTo({1, 1});
}

/// Makes the sections of one row. A row gives each of its sections every time, so that none is left out of date.
class RowReader {
public:
    RowReader(const ShownRow& shown, const TranscriptUpdate& update)
        : m_shown(shown), m_update(update), m_id(sectionIdOf(shown.rowIndex)),
          m_stepsId("steps-" + QString::number(shown.row->origin.turn)) {}

    Sections operator()(const MessageRow& row) const {
        const UserMessage& message = *row.message;
        const Span edit =
            toolSpan(Icon::Modified, QObject::tr("Edit and send again"), rowAction(TranscriptAction::EditMessage));
        Block tools{Kind::Tools, {timeSpan(), goBackTool(), edit, copyTool()}};
        if (const QString notes = editorNotesOf(message); !notes.isEmpty())
            tools.children += foldBlock(m_id + "-context", QObject::tr("What the model was told of the level"),
                                        textBlock(Kind::Typed, notes));
        Block block = bubbleMessage(Kind::Bubble, pictureBlocks(message.pictures, 110, m_shown.rowIndex) +
                                                      typedBlocks(message, m_id, *m_update.names));
        block.children += tools;
        return {{m_id, {block}}};
    }

    Sections operator()(const AnswerRow& row) const {
        Sections sections;
        if (!row.thoughts.trimmed().isEmpty())
            sections += Section{m_id + "-thoughts", {thoughtsBlock(row.thoughts)}, m_stepsId};
        Blocks blocks;
        if (!row.text.trimmed().isEmpty())
            blocks += parentBlock(Kind::Answer, markdownBlocks(row.text, *m_update.names)
                                                    << Block{Kind::Tools, {copyTool()}});
        if (m_shown.offersReplies && !row.replies.isEmpty()) {
            Block& buttons = blocks.emplace_back(Block{Kind::Buttons});
            for (const QString& reply : row.replies)
                buttons.spans += buttonSpan(spelledOut(reply), {TranscriptAction::SendReply, reply});
        }
        return sections << Section{m_id, blocks};
    }

    Sections operator()(const StepsRow& row) const {
        const QString words = (m_shown.row->origin.byUser() ? QObject::tr("You") + " · " : QString()) +
                              describeSteps(row, *m_update.catalogue, labelOf());
        const Span title = textSpan(words, row.failed + row.outcomeUnknown > 0 ? "warn" : "muted");
        const Block fold{.kind = Kind::Fold, .spans = {title}, .id = m_stepsId};
        return {{.id = m_stepsId, .blocks = {fold}, .isFold = true}, {m_id, cardBlocks()}};
    }

    Sections operator()(const CallRow& call) const {
        if (!call.isStep())
            return {};
        const CallStatus status = statusOf(call);
        const QString words = describeCall(call, *m_update.catalogue, labelOf());
        Blocks step{
            {.kind = Kind::Step,
             .spans = {iconSpan(status.icon, status.colour), textSpan(words, "text"), textSpan(status.state, "muted")},
             .action = Action{TranscriptAction::ShowCall, QString::number(call.request->number)}}};
        if (call.finished && call.finished->outcome == Outcome::Failed && !call.finished->stopped)
            step += textBlock(Kind::StepDetail,
                              shortened(QString::fromUtf8(call.finished->text.left(1000)).simplified(), 200));
        return {{m_id, step, m_stepsId}, {m_id + "-result", resultBlocks(call, words)}};
    }

    Sections operator()(const DenialRow& row) const {
        const Block note = textBlock(Kind::Note, QObject::tr("Denied, with this note"));
        return {{m_id, {bubbleMessage(Kind::Bubble, {note, textBlock(Kind::Typed, row.note)})}}};
    }

    Sections operator()(const NoticeRow& row) const {
        if (m_shown.offers.lost > 0)
            return {{m_id, {lossBlock(row.text, m_shown.offers.lost, m_shown.rowIndex)}}};
        // The outcome of a revert is its first line.
        if (m_shown.row->origin.byHand && row.recipe.isEmpty() && row.text.contains('\n'))
            return {{m_id,
                     {foldBlock(m_id + "-details", row.text.section('\n', 0, 0),
                                textBlock(Kind::Typed, row.text.section('\n', 1)))}}};
        if (!row.heading().isEmpty())
            return {{m_id, {turnHeading(row, {timeSpan(), goBackTool()})}}};
        return {{m_id, noticeBlocks(row.text, m_shown.row->origin.byHand ? Kind::CalmNotice : Kind::Notice)}};
    }

    Sections operator()(const ShorteningRow& row) const {
        const QString text =
            row.summarised
                ? QObject::tr(
                      "The conversation is long, so the model now sees its older turns as a summary. The history stays whole.")
                : QObject::tr(
                      "The conversation is long, so older large results and pictures are no longer sent to the model. The history stays whole.");
        return {{m_id, {textBlock(Kind::Footnote, text)}}};
    }

    Sections operator()(const EndingRow& row) const {
        Blocks blocks = noticeBlocks(row.ending.message);
        if (row.resumed)
            return {{m_id, blocks}};
        QStringList footer{describeCost(costOf(row.requests)), modelName(row.model),
                           QLocale().toString(row.began.toLocalTime(), "HH:mm")};
        if (row.ending.ending == Ending::Cancelled)
            footer.prepend(QObject::tr("Cancelled"));
        else if (row.ending.ending == Ending::Unknown)
            footer.prepend(QObject::tr("Ended in a way that only a newer Callsheet knows"));
        footer.removeAll(QString());
        if (m_shown.card && m_shown.card->isFolded && row.ending.ending == Ending::Answered)
            return {{m_id, blocks << cardBlocks()}};
        return {{m_id, blocks << cardBlocks() << textBlock(Kind::Footnote, footer.join(" · "))}};
    }

private:
    [[nodiscard]] LabelOf labelOf() const {
        return [this](const QString& path) { return m_update.names->labelsByPath.value(path); };
    }

    [[nodiscard]] Action rowAction(TranscriptAction kind) const { return {kind, QString::number(m_shown.rowIndex)}; }

    [[nodiscard]] Span timeSpan() const {
        return textSpan(QLocale().toString(m_shown.row->time.toLocalTime(), "d MMM HH:mm"), "muted");
    }

    [[nodiscard]] Span goBackTool() const {
        Span back = toolSpan(Icon::Clock, {}, rowAction(TranscriptAction::GoBack));
        back.text = QObject::tr("Go back to before this");
        return back;
    }

    [[nodiscard]] Span copyTool() const {
        return toolSpan(Icon::Copy, QObject::tr("Copy"), rowAction(TranscriptAction::CopyRow));
    }

    [[nodiscard]] Blocks cardBlocks() const {
        Blocks blocks = m_shown.card ? Blocks{withPictures(cardBlock(*m_shown.card), m_shown.pictures)} : Blocks();
        if (!m_shown.card || !m_shown.card->isFolded)
            addOffersToCard(blocks, m_shown.offers);
        const auto& calls = m_shown.reportingCalls;
        for (auto one = calls.begin(); one != calls.end(); ++one) {
            const CallRow& call = one->second;
            const auto report = play::Report::of(*call.finished);
            // A test that the turn ran again shows only its latest run.
            const auto repeats = [&](const auto& later) {
                return later.second.arguments() == call.arguments() && play::Report::of(*later.second.finished);
            };
            if (!report || std::any_of(one + 1, calls.end(), repeats))
                continue;
            const Spans pictures = pictureBlocks(call.finished->pictures, 200, one->first).value(0).spans;
            blocks += playBlock(*report, call.request->number, pictures, *m_update.names);
        }
        return blocks;
    }

    /// The part of a call's result that must be seen without unfolding the steps.
    [[nodiscard]] Blocks resultBlocks(const CallRow& call, const QString& words) const {
        if (!call.live && call.started && (!call.finished || call.finished->outcome == Outcome::Unknown))
            return noticeBlocks(
                words + ". " +
                QObject::tr(
                    "No answer came, so this may or may not have run. Look in the editor before repeating it."));
        // A play test's pictures are on its card.
        if (call.finished && play::Report::of(*call.finished))
            return {};
        Blocks blocks = call.finished ? pictureBlocks(call.finished->pictures, 200, m_shown.rowIndex) : Blocks();
        if (m_shown.comparable)
            blocks += Block{Kind::Buttons,
                            {buttonSpan(QObject::tr("Compare with the earlier picture"),
                                        rowAction(TranscriptAction::ComparePictures))}};
        return blocks;
    }

    /// The pictures side by side, and then a line for each PDF.
    [[nodiscard]] Blocks pictureBlocks(const QList<Picture>& pictures, int height, size_t rowIndex) const {
        Spans sideBySide;
        Blocks blocks;
        for (qsizetype number = 0; const Picture& picture : pictures) {
            const QString key = pictureKey(m_update.conversation, rowIndex, number++);
            if (isPdf(picture))
                blocks += Block{Kind::Line,
                                {buttonSpan(pdfLabel(picture), {TranscriptAction::SaveDocument, key}, Icon::File)}};
            else
                sideBySide += Span{.picture = key,
                                   .pictureSize = sizeAtHeight(picture, height),
                                   .action = Action{TranscriptAction::ShowPicture, key},
                                   .tip = QObject::tr("Enlarge the picture")};
        }
        if (!sideBySide.isEmpty())
            blocks.prepend({Kind::Line, sideBySide});
        return blocks;
    }

    const ShownRow& m_shown;
    const TranscriptUpdate& m_update;
    QString m_id;
    QString m_stepsId;
};

Sections sectionsOf(const std::vector<ShownRow>& rows, const TranscriptUpdate& update) {
    Sections sections;
    for (const ShownRow& shown : rows)
        sections += std::visit(RowReader(shown, update), shown.row->body);
    return sections;
}

Blocks openingBlocks(const TranscriptUpdate& update) {
    const Span offer = linkSpan(QObject::tr("Show earlier messages"), {TranscriptAction::ShowEarlier});
    return update.hasEarlier ? Blocks{{Kind::Centred, {offer}}} : Blocks();
}

Blocks liveBlocks(const TranscriptUpdate& update) {
    Blocks blocks = markdownBlocks(update.liveText, *update.names);
    if (!update.liveThoughts.trimmed().isEmpty())
        blocks.prepend(foldBlock("live-thoughts", QObject::tr("Thoughts"), thoughtsBlock(update.liveThoughts)));
    return blocks;
}

Blocks closingBlocks(const TranscriptUpdate& update) {
    Blocks blocks;
    if (update.welcome)
        blocks += welcomeBlock(*update.welcome);
    if (update.unrecorded)
        blocks += bubbleMessage(Kind::Bubble, typedBlocks(*update.unrecorded, "unrecorded", *update.names));
    if (!update.correction.isEmpty()) {
        const Block note{Kind::Note,
                         {textSpan(QObject::tr("Goes to the model after this step") + " · "),
                          linkSpan(QObject::tr("Edit"), {TranscriptAction::EditCorrection})}};
        blocks += bubbleMessage(Kind::QueuedBubble, {textBlock(Kind::Typed, update.correction), note});
    }
    return blocks;
}

} // namespace

Patch patchFor(const TranscriptUpdate& update) {
    Patch patch{.clear = update.clear,
                .changed = sectionsOf(update.rows, update),
                .live = liveBlocks(update),
                .closing = closingBlocks(update),
                .isWelcome = update.welcome.has_value(),
                .scrollToEnd = update.clear || update.justSent};
    if (update.older)
        patch.older = {openingBlocks(update), sectionsOf(*update.older, update)};
    if (update.reveal)
        patch.reveal = {sectionIdOf(*update.reveal), update.revealedWords};
    return patch;
}

} // namespace callsheet::ui::document
