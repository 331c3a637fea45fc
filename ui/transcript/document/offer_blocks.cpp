#include "ui/transcript/document/offer_blocks.h"

#include "core/base/text.h"
#include "core/conversation/labels.h"
#include "core/conversation/words/change_words.h"
#include "core/tools/approval.h"

#include <QObject>

namespace callsheet::ui::document {
namespace {

using Cause = UndoneEdit::Cause;

QString sentenceOfCause(Cause cause, const std::vector<const UndoneEdit*>& edits) {
    QHash<QString, QString> labels;
    QStringList fields;
    for (const UndoneEdit* edit : edits) {
        labels[edit->path.isEmpty() ? edit->label : edit->path] = edit->label;
        if (fields.size() < 3 && !fields.contains(edit->field))
            fields += edit->field;
    }
    const QString actors = listLabels(labels.values(), 3);
    if (cause == Cause::NotReached)
        return QObject::tr("The work stopped before it got to %1.").arg(actors);
    if (cause == Cause::ChangedMeanwhile)
        return QObject::tr("Changed in the editor meanwhile, and so skipped: %1.").arg(actors);
    if (cause == Cause::Unanswered)
        return QObject::tr("The editor did not answer for %1.").arg(actors);
    QString sentence = QObject::tr("The editor did not take the values of %1.").arg(actors);
    if (edits[0]->kind == ChangeKind::Added)
        sentence = QObject::tr("The editor did not place %1.").arg(actors);
    else if (edits[0]->kind == ChangeKind::Deleted)
        sentence = QObject::tr("The editor did not delete %1.").arg(actors);
    else if (fields.size() == 1)
        sentence = QObject::tr("The editor kept the %1 of %2.").arg(midSentence(formatField(fields[0])), actors);
    return (sentence + ' ' + shortened(edits[0]->note.simplified(), 160)).trimmed();
}

Block retryRow(const CallOffer& offer) {
    std::map<Cause, std::vector<const UndoneEdit*>> byCause;
    QSet<QString> actors;
    for (const UndoneEdit& edit : offer.undone) {
        byCause[edit.cause].push_back(&edit);
        actors += edit.path.isEmpty() ? QString::number(edit.index) : edit.path;
    }
    QStringList sentences;
    for (const auto& [cause, edits] : byCause)
        sentences.prepend(sentenceOfCause(cause, edits));
    const bool allFailed = !byCause.contains(Cause::NotReached) && !byCause.contains(Cause::ChangedMeanwhile);
    QString retry = allFailed ? QObject::tr("Retry the one that failed") : QObject::tr("Retry the one that is left");
    if (actors.size() > 1)
        retry = (allFailed ? QObject::tr("Retry the %L1 that failed") : QObject::tr("Retry the %L1 that are left"))
                    .arg(actors.size());
    return {Kind::CardRemark,
            {iconSpan(Icon::Warning, "warn"), textSpan(spelledOut(sentences.join(' ')) + ' ', "warn"),
             linkSpan(retry, {TranscriptAction::RetryCall, QString::number(offer.call)})}};
}

Block shuffleRow(const CallOffer& offer, bool isOnlyOne) {
    const QString text = isOnlyOne ? QObject::tr("Laid out at random.") : offer.title + '.';
    return {Kind::CardFoot,
            {textSpan(spelledOut(text) + ' ', "muted"),
             linkSpan(QObject::tr("Shuffle"), {TranscriptAction::ShuffleCall, QString::number(offer.call)})}};
}

} // namespace

void addOffersToCard(Blocks& blocks, const Offers& offers) {
    Blocks rows;
    const bool shufflesOnce = std::ranges::count_if(offers.calls, &CallOffer::canShuffle) == 1;
    for (const CallOffer& offer : offers.calls)
        if (offer.canShuffle)
            rows += shuffleRow(offer, shufflesOnce);
    for (const CallOffer& offer : offers.calls)
        if (!offer.undone.empty())
            rows += retryRow(offer);
    if (rows.isEmpty())
        return;
    if (blocks.isEmpty())
        blocks += parentBlock(Kind::Card, rows);
    else
        blocks.first().children += rows;
}

Block lossBlock(const QString& text, size_t lost, size_t notice) {
    const QString offer = lost == 1 ? QObject::tr("Make the lost change again")
                                    : QObject::tr("Make the %L1 lost changes again").arg(lost);
    return {Kind::Notice,
            {textSpan(text + ' '), linkSpan(offer, {TranscriptAction::RestoreLosses, QString::number(notice)})}};
}

} // namespace callsheet::ui::document
