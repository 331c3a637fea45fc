#include "core/store/export.h"

#include "core/conversation/documents.h"
#include "core/conversation/entry_json.h"
#include "core/conversation/override_flags.h"
#include "core/conversation/rows.h"
#include "core/conversation/words/editor_notes.h"
#include "core/conversation/words/part_words.h"
#include "core/store/inert_markdown.h"
#include "core/tools/approval.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet {
namespace {

void addPictures(QByteArrayList& blocks, const QList<Picture>& pictures) {
    for (const Picture& picture : pictures) {
        const QByteArray label = isPdf(picture) ? "[PDF]" : "![]";
        blocks += label + "(data:" + picture.mimeType.toUtf8() + ";base64," + picture.bytes.toBase64() + ')';
    }
}

void addCall(QByteArrayList& blocks, const CallRow& call, const Origin& origin) {
    const CallFinished result = call.record().settled();
    const QString name = result.tool.name.isEmpty() ? call.request->name : result.tool.dotted();
    const QString level = origin.parent == 0 ? "###" : "####";
    blocks += QString("%1 `%2`: %3").arg(level, spelledOut(name).remove('`'), endingOf(result)).toUtf8();
    blocks += fenced(toBytes(call.arguments(), 2), "json");
    blocks += fenced(result.text);
    addPictures(blocks, result.pictures);
}

QByteArray quoted(const QString& text) {
    return text.isEmpty() ? QByteArray() : "> " + inertMarkdown(text).replace('\n', "\n> ").toUtf8();
}

void addMessage(QByteArrayList& blocks, const UserMessage& message) {
    blocks << inertMarkdown(message.text).toUtf8() << quoted(editorNotesOf(message));
    for (const TextFile& file : message.files)
        blocks << quoted(file.name) << fenced(file.text.toUtf8());
    addPictures(blocks, message.pictures);
}

void addChanges(QByteArrayList& blocks, const Changes& changes) {
    if (changes.empty())
        return;
    blocks << "## " + QObject::tr("Changes").toUtf8() << countChanges(changes).toUtf8();
    QStringList lines;
    QByteArrayList diffs;
    for (const Change& change : withoutFoldedFlags(changes)) {
        const ChangeGroup group = formatChange(change);
        lines += QObject::tr("- Change %1, turn %2: %3")
                     .arg(QString::number(change.number), QString::number(change.turn), inertLine(lineOf(group)));
        const Diff diff = diffOf(group);
        if (!diff.empty())
            diffs << QObject::tr("### Change %1: %2")
                         .arg(QString::number(change.number),
                              inertLine(group.labels + " › " + (group.part.isEmpty() ? group.what : group.part)))
                         .toUtf8()
                  << fenced(signedLines(diff).join('\n').toUtf8(), "diff");
    }
    blocks << lines.join('\n').toUtf8() << diffs;
}

QByteArray csvCell(const Json& value) {
    if (value.is_null() || value.is_number() || value.is_boolean())
        return value.is_null() ? QByteArray() : toBytes(value);
    QString text = value.is_string() ? textOf(value) : toText(value);
    // A spreadsheet would run a text that starts like this as a formula.
    static const QRegularExpression formula(R"(\A(\s*[=+\-@\x{FF1D}\x{FF0B}\x{FF0D}\x{FF20}]|[\t\r\n]))");
    if (text.contains(formula))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"").toUtf8() + '"';
}

} // namespace

QByteArray exportChangesCsv(const Changes& changes) {
    const QByteArrayList columns{"change", "turn",  "kind",   "label", "path",
                                 "class",  "field", "before", "after", "state"};
    QByteArray table = columns.join(',') + "\r\n";
    for (const Change& change : changes) {
        const Json json = changeToJson(change);
        QByteArrayList cells;
        for (const QByteArray& column : columns)
            cells += csvCell(member(json, column.toStdString()));
        table += cells.join(',') + "\r\n";
    }
    return table;
}

QByteArray exportMarkdown(const ConversationInfo& conversation, const Entries& entries) {
    const RowList rows(entries);
    QByteArrayList blocks{"# " + inertLine(conversation.title).toUtf8()};
    bool modelSpeaks = false;
    int recipeTurn = 0;
    for (const RowPtr& row : rows.all()) {
        const QString time = row->time.toLocalTime().toString("yyyy-MM-dd HH:mm");
        if (const auto* answer = entries[row->position]->as<ModelAnswer>(); answer != nullptr && !modelSpeaks) {
            blocks += "## " + inertLine(answer->model).toUtf8();
            modelSpeaks = true;
        }
        if (const auto* said = row->as<MessageRow>()) {
            blocks += QObject::tr("## You, %1").arg(time).toUtf8();
            addMessage(blocks, *said->message);
            modelSpeaks = false;
        } else if (const auto* answer = row->as<AnswerRow>()) {
            blocks += inertMarkdown(answer->text.trimmed()).toUtf8();
        } else if (const auto* call = row->as<CallRow>()) {
            if (row->origin.byUser() && row->origin.parent == 0 && row->origin.turn != recipeTurn) {
                blocks += QObject::tr("## By hand, %1").arg(time).toUtf8();
                modelSpeaks = false;
            }
            addCall(blocks, *call, row->origin);
        } else if (const auto* notice = row->as<NoticeRow>()) {
            if (!notice->recipe.isEmpty()) {
                blocks += QObject::tr("## The recipe %1, %2").arg(inertLine(notice->recipe), time).toUtf8();
                recipeTurn = row->origin.turn;
                modelSpeaks = false;
            }
            if (!notice->agent.isEmpty()) {
                blocks += "## " + inertLine(notice->agent).toUtf8() + ", " + time.toUtf8();
                modelSpeaks = false;
            }
            blocks += quoted(notice->text);
        } else if (const auto* ended = row->as<EndingRow>()) {
            const auto& [ending, message] = ended->ending;
            blocks += quoted(ending == Ending::Cancelled ? QObject::tr("Cancelled.") : message);
        }
    }
    addChanges(blocks, ChangeList(entries).all());
    blocks.removeAll(QByteArray());
    return blocks.join("\n\n") + '\n';
}

QByteArray exportJson(const ConversationInfo& conversation, const Entries& entries) {
    Json file = {{"id", conversation.id}, {"title", conversation.title}, {"entries", Json::array()}};
    for (const EntryPtr& entry : entries) {
        Json json = entryToJson(*entry);
        for (const Picture& picture : picturesOf(*entry))
            json["pictures"].push_back(
                {{"mime_type", picture.mimeType}, {"data", picture.bytes.toBase64().toStdString()}});
        file["entries"].push_back(std::move(json));
    }
    const ChangeList changes(entries);
    for (const Change& change : changes.all())
        file["changes"].push_back(changeToJson(change));
    return toBytes(file, 2) + '\n';
}

} // namespace callsheet
