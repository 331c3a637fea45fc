#include "ui/widget_view/row_pieces.h"

#include "core/base/text.h"
#include "core/conversation/documents.h"
#include "core/model/cost.h"
#include "core/tools/approval.h"
#include "ui/theme/call_words.h"
#include "ui/theme/words.h"
#include "ui/widget_view/card_pieces.h"
#include "ui/widget_view/markdown_pieces.h"

#include <QBuffer>
#include <QImageReader>
#include <QLocale>

namespace callsheet::ui::widget_view {
namespace {

constexpr qsizetype longestWords = 100'000;

Paragraph wordsParagraph(const QString& text, const KnownNames& names = {}) {
    return {.spans = linkedSpans(shortened(text, longestWords), {}, names)};
}

Pieces noticePieces(const QString& text) {
    Paragraph words = wordsParagraph(text);
    words.textSize = 13;
    return text.isEmpty() ? Pieces() : Pieces{pieceOf({words}, BoxKind::Notice)};
}

Pieces foldedText(const QString& fold, const QString& title, const QString& text) {
    return foldTitle(fold, mutedSpan(title), Qt::AlignTrailing) +
           insideFold(fold, {pieceOf({quietParagraph({mutedSpan(shortened(text, longestWords))})}, BoxKind::Quote)});
}

Pieces attachedFiles(const UserMessage& message, const QString& foldPrefix) {
    Pieces pieces;
    for (int number = 0; const TextFile& file : message.files)
        pieces += foldedText(foldPrefix + QString::number(number++), file.name, shortened(file.text, 5000));
    return pieces;
}

/// Reads only the picture's header.
QSize sizeAtHeight(const Picture& picture, int height) {
    QBuffer bytes;
    bytes.setData(picture.bytes);
    const QSize size = QImageReader(&bytes).size();
    return size.isEmpty() ? QSize(height, height)
                          : size.scaled(height * 8, height, Qt::KeepAspectRatio).expandedTo({1, 1});
}

/// Makes the pieces of one row.
class RowReader {
public:
    RowReader(const ShownRow& shown, const TranscriptUpdate& update)
        : m_shown(shown), m_update(update), m_place(QString::number(shown.place)),
          m_steps("steps-" + QString::number(shown.row->origin.turn)) {}

    Pieces operator()(const MessageRow& row) const {
        const UserMessage& message = *row.message;
        Paragraphs said = pictures(message.pictures, 110);
        if (!message.text.isEmpty() || said.isEmpty())
            said += wordsParagraph(message.text, *m_update.names);
        Paragraph tools =
            quietParagraph({mutedSpan(QLocale().toString(m_shown.row->time.toLocalTime(), "d MMM HH:mm") + " · "),
                            rowTool(QObject::tr("Edit"), TranscriptAction::EditMessage), mutedSpan(" · "),
                            rowTool(QObject::tr("Copy"), TranscriptAction::CopyRow)});
        tools.alignment = Qt::AlignTrailing;
        Pieces context;
        if (!message.context.isEmpty()) {
            const QString fold = "context-" + m_place;
            tools.spans = Spans{{.text = QObject::tr("What the model was told of the level"),
                                 .colour = "muted",
                                 .link = foldLink(fold)},
                                mutedSpan(" · ")} +
                          tools.spans;
            context = insideFold(fold, {pieceOf({quietParagraph({mutedSpan(message.context)})}, BoxKind::Quote)});
        }
        return Pieces{pieceOf(said, BoxKind::Bubble), pieceOf({tools})} + context +
               attachedFiles(message, "file-" + m_place + '-');
    }

    Pieces operator()(const AnswerRow& row) const {
        Pieces pieces = insideFold(m_steps, markdownPieces(row.thoughts, {}, "muted"));
        if (!row.text.trimmed().isEmpty())
            pieces << markdownPieces(row.text, *m_update.names)
                   << pieceOf({quietParagraph({rowTool(QObject::tr("Copy"), TranscriptAction::CopyRow)}, 2)});
        if (m_shown.offersReplies && !row.replies.isEmpty()) {
            Paragraph buttons{.textSize = 13, .spaceAbove = 4};
            for (const QString& reply : row.replies)
                buttons.spans += buttonSpans(spelledOut(reply), actionLink(TranscriptAction::SendReply, reply));
            pieces += pieceOf({buttons});
        }
        return pieces;
    }

    Pieces operator()(const StepsRow& row) const {
        const QString words = (m_shown.row->origin.byHand ? QObject::tr("You") + " · " : QString()) +
                              describeSteps(row, *m_update.catalogue, labelOf());
        Pieces pieces =
            foldTitle(m_steps, {.text = words, .colour = row.failed + row.outcomeUnknown > 0 ? "warn" : "muted"});
        if (m_shown.card)
            pieces += cardPiece(*m_shown.card);
        return pieces;
    }

    Pieces operator()(const CallRow& call) const {
        if (!call.isStep())
            return {};
        const CallStatus look = statusOf(call);
        const QString words = describeCall(call, *m_update.catalogue, labelOf());
        const QString link = actionLink(TranscriptAction::ShowCall, QString::number(call.request->number));
        Paragraphs lines{
            {.spans = {iconSpan(look.icon, look.colour), {.text = words, .link = link}, mutedSpan("  " + look.state)},
             .textSize = 13,
             .spaceAbove = 4}};
        if (call.finished && call.finished->outcome == Outcome::Failed) {
            lines += quietParagraph(
                {mutedSpan(shortened(QString::fromUtf8(call.finished->text.left(1000)).simplified(), 200))});
            lines.last().indent = 20;
        }
        return insideFold(m_steps, {pieceOf(lines)}) + outsideFold(call, words);
    }

    Pieces operator()(const DenialRow& row) const {
        return {pieceOf({quietParagraph({mutedSpan(QObject::tr("Denied, with this note"))}), wordsParagraph(row.note)},
                        BoxKind::Bubble)};
    }

    Pieces operator()(const NoticeRow& row) const { return noticePieces(row.text); }

    Pieces operator()(const ShorteningRow& row) const {
        const QString text =
            row.summarised
                ? QObject::tr(
                      "The conversation is long, so the model now sees its older turns as a summary. The history stays whole.")
                : QObject::tr(
                      "The conversation is long, so older large results and pictures are no longer sent to the model. The history stays whole.");
        return {pieceOf({quietParagraph({mutedSpan(text)}, 8)})};
    }

    Pieces operator()(const EndingRow& row) const {
        Pieces pieces = noticePieces(row.ending.message);
        if (row.resumed)
            return pieces;
        QStringList footer{describeCost(costOf(row.requests)), modelName(row.model),
                           QLocale().toString(row.began.toLocalTime(), "HH:mm")};
        if (row.ending.ending == Ending::Cancelled)
            footer.prepend(QObject::tr("Cancelled"));
        else if (row.ending.ending == Ending::Unknown)
            footer.prepend(QObject::tr("Ended in a way that only a newer Callsheet knows"));
        footer.removeAll(QString());
        if (m_shown.card)
            pieces += cardPiece(*m_shown.card);

        return pieces << pieceOf({quietParagraph({mutedSpan(footer.join(" · "))}, 4)});
    }

private:
    [[nodiscard]] LabelOf labelOf() const {
        return [this](const QString& path) { return m_update.names->labelsByPath.value(path); };
    }

    [[nodiscard]] Span rowTool(const QString& name, TranscriptAction action) const {
        return {.text = name, .colour = "muted", .link = actionLink(action, m_place)};
    }

    /// What must be seen without unfolding the steps.
    [[nodiscard]] Pieces outsideFold(const CallRow& call, const QString& words) const {
        if (!call.live && call.started && (!call.finished || call.finished->outcome == Outcome::Unknown))
            return noticePieces(
                words + ". " +
                QObject::tr(
                    "No answer came, so this may or may not have run. Look in the editor before repeating it."));
        Paragraphs shown = call.finished ? pictures(call.finished->pictures, 200) : Paragraphs();
        if (m_shown.comparable)
            shown += Paragraph{.spans = buttonSpans(QObject::tr("Compare with the earlier picture"),
                                                    actionLink(TranscriptAction::ComparePictures, m_place)),
                               .textSize = 13};
        return shown.isEmpty() ? Pieces() : Pieces{pieceOf(shown)};
    }

    [[nodiscard]] Paragraphs pictures(const QList<Picture>& all, int height) const {
        Spans spans;
        for (qsizetype number = 0; number < all.size(); ++number) {
            const QString key = pictureKey(m_update.conversation, m_shown.place, number);
            if (isPdf(all[number]))
                spans +=
                    buttonSpans(pdfLabel(all[number]), actionLink(TranscriptAction::SaveDocument, key), Icon::File);
            else
                spans << Span{.link = actionLink(TranscriptAction::ShowPicture, key),
                              .tip = QObject::tr("Enlarge the picture"),
                              .picture = key,
                              .pictureSize = sizeAtHeight(all[number], height)}
                      << Span{.text = " "};
        }
        return spans.isEmpty() ? Paragraphs() : Paragraphs{{.spans = spans, .spaceAbove = 6}};
    }

    const ShownRow& m_shown;
    const TranscriptUpdate& m_update;
    QString m_place;
    QString m_steps;
};

} // namespace

Pieces piecesOf(const ShownRow& shown, const TranscriptUpdate& update) {
    return std::visit(RowReader(shown, update), shown.row->body);
}

Pieces closingPieces(const TranscriptUpdate& update) {
    Pieces pieces;
    if (!update.liveThoughts.trimmed().isEmpty())
        pieces << foldTitle("thoughts", mutedSpan(QObject::tr("Thoughts")))
               << insideFold("thoughts", markdownPieces(update.liveThoughts, {}, "muted"));
    pieces += markdownPieces(update.liveText, *update.names);
    if (update.welcome)
        pieces += welcomePieces(*update.welcome);
    if (update.unrecorded)
        pieces << pieceOf({wordsParagraph(update.unrecorded->text, *update.names)}, BoxKind::Bubble)
               << attachedFiles(*update.unrecorded, "unrecorded-");
    if (!update.correction.isEmpty()) {
        const Paragraph note = quietParagraph({mutedSpan(QObject::tr("Goes to the model after this step") + " · "),
                                               actionSpan(QObject::tr("Edit"), TranscriptAction::EditCorrection)});
        pieces += pieceOf({wordsParagraph(update.correction), note}, BoxKind::QueuedBubble);
    }
    return pieces;
}

Piece earlierPiece() {
    const Span offer = actionSpan(QObject::tr("Show earlier messages"), TranscriptAction::ShowEarlier);
    return pieceOf({{.spans = {offer}, .spaceAbove = 8, .alignment = Qt::AlignHCenter}});
}

} // namespace callsheet::ui::widget_view
