#include "ui/web_view/row_html.h"

#include "core/base/text.h"
#include "core/conversation/documents.h"
#include "core/model/cost.h"
#include "core/tools/approval.h"
#include "ui/theme/call_words.h"
#include "ui/theme/words.h"
#include "ui/web_view/card_html.h"
#include "ui/web_view/html.h"
#include "ui/web_view/markdown.h"
#include "ui/web_view/welcome_html.h"

#include <QLocale>

namespace callsheet::ui {
namespace {

QString foldedHtml(const QString& title, const QString& inner) {
    return "<details><summary>" + iconHtml(Icon::Right) + title.toHtmlEscaped() + "</summary>" + inner + "</details>";
}

QString messageWords(const UserMessage& message, const KnownNames& names) {
    QString html = element("div", "words", linkedText(shortened(message.text, 100'000), names));
    for (const TextFile& file : message.files)
        html += foldedHtml(file.name, textElement("div", "words", shortened(file.text, 5000)));
    return html;
}

/// Makes the blocks of one row.
class RowWriter {
public:
    RowWriter(const ShownRow& shown, const TranscriptUpdate& update)
        : m_shown(shown), m_update(update), m_id(rowBlockId(shown.place)),
          m_fold('s' + QString::number(shown.row->origin.turn)) {}

    std::vector<Block> operator()(const MessageRow& row) const {
        const UserMessage& message = *row.message;
        const QString time = QLocale().toString(m_shown.row->time.toLocalTime(), "d MMM HH:mm");
        const QString tools =
            textElement("span", "muted", time) +
            rowTool(TranscriptAction::EditMessage, Icon::Modified, QObject::tr("Edit and send again")) + copyTool();
        const QString context = message.context.isEmpty()
                                    ? QString()
                                    : foldedHtml(QObject::tr("What the model was told of the level"),
                                                 textElement("div", "words", message.context));
        return {{m_id, element("div", "said",
                               element("div", "user",
                                       picturesHtml(message.pictures) + messageWords(message, *m_update.names)) +
                                   element("div", "tools", context + tools))}};
    }

    std::vector<Block> operator()(const AnswerRow& row) const {
        std::vector<Block> blocks;
        if (!row.thoughts.trimmed().isEmpty())
            blocks.push_back(
                {m_id + "-thoughts", element("div", "thoughts", renderMarkdown(row.thoughts).join("")), m_fold});
        if (!row.text.trimmed().isEmpty())
            blocks.push_back({m_id, element("div", "answer",
                                            renderMarkdown(row.text, *m_update.names).join("") +
                                                element("div", "tools", copyTool())) +
                                        repliesHtml(row)});
        return blocks;
    }

    std::vector<Block> operator()(const StepsRow& row) const {
        const QString words = (m_shown.row->origin.byHand ? QObject::tr("You") + " · " : QString()) +
                              describeSteps(row, *m_update.catalogue, labelOf());
        const bool troubled = row.failed + row.outcomeUnknown > 0;
        std::vector<Block> blocks{
            {m_fold, iconHtml(Icon::Right) + textElement("span", troubled ? "warn" : "", words), {}, true}};
        // A turn that has since got an ending has its card there.
        blocks.push_back({m_id, m_shown.card ? cardHtml(*m_shown.card) : QString()});
        return blocks;
    }

    std::vector<Block> operator()(const CallRow& call) const {
        if (!call.isStep())
            return {};
        const CallStatus look = statusOf(call);
        const QString words = describeCall(call, *m_update.catalogue, labelOf());
        QString line = actionButton("call", TranscriptAction::ShowCall, QString::number(call.request->number),
                                    iconHtml(look.icon, look.colour) + textElement("span", "about", words) +
                                        textElement("span", "muted", look.state));
        if (call.finished && call.finished->outcome == Outcome::Failed)
            line += textElement("div", "advice muted",
                                shortened(QString::fromUtf8(call.finished->text.left(1000)).simplified(), 200));
        std::vector<Block> blocks{{m_id, line, m_fold}};
        if (const QString outside = outsideFold(call, words); !outside.isEmpty())
            blocks.push_back({m_id + "-result", outside});
        return blocks;
    }

    std::vector<Block> operator()(const DenialRow& row) const {
        return {{m_id, element("div", "said",
                               element("div", "user",
                                       textElement("div", "quiet", QObject::tr("Denied, with this note")) +
                                           textElement("div", "words", row.note)))}};
    }

    std::vector<Block> operator()(const NoticeRow& row) const {
        return {{m_id, textElement("div", m_shown.row->origin.byHand ? "notice neutral" : "notice", row.text)}};
    }

    std::vector<Block> operator()(const ShorteningRow& row) const {
        const QString text =
            row.summarised
                ? QObject::tr(
                      "The conversation is long, so the model now sees its older turns as a summary. The history stays whole.")
                : QObject::tr(
                      "The conversation is long, so older large results and pictures are no longer sent to the model. The history stays whole.");
        return {{m_id, textElement("p", "quiet shortened", text)}};
    }

    std::vector<Block> operator()(const EndingRow& row) const {
        const auto& [ending, message] = row.ending;
        QString html = textElement("div", "notice", message);
        if (row.resumed)
            return {{m_id, html}};
        QStringList footer{describeCost(costOf(row.requests)), modelName(row.model),
                           QLocale().toString(row.began.toLocalTime(), "HH:mm")};
        if (ending == Ending::Cancelled)
            footer.prepend(QObject::tr("Cancelled"));
        else if (ending == Ending::Unknown)
            footer.prepend(QObject::tr("Ended in a way that only a newer Callsheet knows"));
        footer.removeAll(QString());
        if (m_shown.card)
            html += cardHtml(*m_shown.card);
        return {{m_id, html + textElement("div", "ending quiet", footer.join(" · "))}};
    }

private:
    [[nodiscard]] LabelOf labelOf() const {
        return [this](const QString& path) { return m_update.names->labelsByPath.value(path); };
    }

    [[nodiscard]] QString rowTool(TranscriptAction action, Icon icon, const QString& name) const {
        return actionButton("tool", action, QString::number(m_shown.place), iconHtml(icon), name);
    }
    [[nodiscard]] QString copyTool() const {
        return rowTool(TranscriptAction::CopyRow, Icon::Copy, QObject::tr("Copy"));
    }

    [[nodiscard]] QString repliesHtml(const AnswerRow& row) const {
        QString buttons;
        for (const QString& reply : m_shown.offersReplies ? row.replies : QStringList())
            buttons += actionButton("push", TranscriptAction::SendReply, reply, spelledOut(reply).toHtmlEscaped());
        return buttons.isEmpty() ? buttons : element("div", "replies", buttons);
    }

    /// What must be seen without unfolding the steps.
    [[nodiscard]] QString outsideFold(const CallRow& call, const QString& words) const {
        if (!call.live && call.started && (!call.finished || call.finished->outcome == Outcome::Unknown))
            return textElement(
                "div", "notice",
                words + ". " +
                    QObject::tr(
                        "No answer came, so this may or may not have run. Look in the editor before repeating it."));
        QString html = call.finished ? picturesHtml(call.finished->pictures) : QString();
        if (m_shown.comparable)
            html += element("div", {},
                            actionButton("push", TranscriptAction::ComparePictures, QString::number(m_shown.place),
                                         QObject::tr("Compare with the earlier picture").toHtmlEscaped()));
        return html;
    }

    [[nodiscard]] QString picturesHtml(const QList<Picture>& pictures) const {
        QString html;
        for (qsizetype number = 0; number < pictures.size(); ++number) {
            const QString key = pictureKey(m_update.conversation, m_shown.place, number);
            if (isPdf(pictures[number]))
                html += actionButton("document", TranscriptAction::SaveDocument, key,
                                     pdfLabel(pictures[number]).toHtmlEscaped());
            else
                html += actionButton("picture", TranscriptAction::ShowPicture, key,
                                     QString(R"(<img src="callsheet:%1" alt="">)").arg(key),
                                     QObject::tr("Enlarge the picture"));
        }
        return html;
    }

    const ShownRow& m_shown;
    const TranscriptUpdate& m_update;
    QString m_id;
    QString m_fold;
};

} // namespace

std::vector<Block> blocksOf(const ShownRow& shown, const TranscriptUpdate& update) {
    return std::visit(RowWriter(shown, update), shown.row->body);
}

std::vector<Block> closingBlocks(const TranscriptUpdate& update) {
    std::vector<Block> blocks;
    if (update.welcome)
        blocks.push_back({"welcome", welcomeHtml(*update.welcome)});
    if (update.unrecorded)
        blocks.push_back({"pending", element("div", "said",
                                             element("div", "user", messageWords(*update.unrecorded, *update.names)))});
    if (!update.correction.isEmpty()) {
        const QString note =
            QObject::tr("Goes to the model after this step").toHtmlEscaped() + " · " +
            actionButton("name", TranscriptAction::EditCorrection, {}, QObject::tr("Edit").toHtmlEscaped());
        blocks.push_back({"correction", element("div", "said",
                                                element("div", "user queued",
                                                        textElement("div", "words", update.correction) +
                                                            element("div", "quiet", note)))});
    }
    return blocks;
}

QStringList liveParts(const TranscriptUpdate& update) {
    if (update.liveText.isEmpty() && update.liveThoughts.isEmpty())
        return {};
    const QString thoughts = update.liveThoughts.trimmed().isEmpty()
                                 ? QString()
                                 : foldedHtml(QObject::tr("Thoughts"),
                                              element("div", "thoughts", renderMarkdown(update.liveThoughts).join("")));
    return QStringList(thoughts) + renderMarkdown(update.liveText, *update.names);
}

} // namespace callsheet::ui
