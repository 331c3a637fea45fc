#include "core/store/history.h"

#include "core/conversation/calls.h"
#include "core/conversation/entry_json.h"
#include "core/conversation/turns.h"
#include "core/store/lock_file.h"
#include "core/store/old_entries.h"
#include "core/store/request_counts.h"
#include "core/store/search_text.h"

#include <QHash>
#include <QObject>

namespace callsheet {
namespace {

constexpr auto entryAtPosition = "(SELECT id FROM entries WHERE conversation = ? AND position = ?)";

} // namespace

Result<std::unique_ptr<History>> History::open(const QString& dataFolder) {
    auto file = HistoryFile::open(dataFolder);
    if (!file)
        return fail(file.error());
    return std::make_unique<History>(std::move(*file));
}

Result<> History::runAll(const std::vector<Statement>& statements) {
    return m_file->write(statements).map([](const Rows& /*rows*/) {});
}

Result<Entries> History::read(ConversationId id, EntrySpan known) {
    const QVariantList range{id, static_cast<qint64>(known.size())};
    const auto rows = m_file->reader().run(
        "SELECT id, json FROM entries WHERE conversation = ? AND position >= ? ORDER BY position", range);
    const auto pictureRows =
        m_file->reader().run("SELECT entry, mime_type, bytes FROM pictures JOIN entries ON id = entry "
                             "WHERE conversation = ? AND position >= ? ORDER BY entry, number",
                             range);
    if (!rows || !pictureRows)
        return fail(rows ? pictureRows.error() : rows.error());
    QHash<qint64, QList<Picture>> pictures;
    for (const QVariantList& row : *pictureRows)
        pictures[row[0].toLongLong()].append({row[1].toString(), row[2].toByteArray()});
    Entries entries;
    int turnSoFar = rows->empty() ? 0 : nextTurn(known) - 1;
    for (const QVariantList& row : *rows) {
        // Not `parseJson`: an entry wraps a message that may itself be at the limits.
        const QByteArray stored = row[1].toByteArray();
        Json json = Json::parse(stored.begin(), stored.end(), nullptr, false);
        upgradeEntry(json, turnSoFar);
        auto entry = entryFromJson(json, pictures.value(row[0].toLongLong()));
        if (!entry)
            return fail(
                QObject::tr(
                    "Conversation %1 cannot be opened, and is left as it is: %2. Restore the data folder from a backup, or start a new conversation.")
                    .arg(QString::number(id), entry.error().message));
        turnSoFar = std::max(turnSoFar, entry->origin.turn);
        entries.push_back(std::make_shared<const Entry>(std::move(*entry)));
    }
    return entries;
}

Result<ConversationId> History::create(const QString& title, const QDateTime& time) {
    const Statement insert{"INSERT INTO conversations (title, updated) VALUES (?, ?) RETURNING id",
                           {title, time.toMSecsSinceEpoch()}};
    const auto rows = m_file->write({insert});
    if (!rows)
        return fail(rows.error());
    return rows->front().first().toLongLong();
}

Result<> History::append(ConversationId id, size_t position, const Entry& entry) {
    const QVariantList place{id, static_cast<qint64>(position)};
    std::vector<Statement> statements{{"INSERT INTO entries (conversation, position, json) VALUES (?, ?, ?)",
                                       place + QVariantList{toBytes(entryToJson(entry))}},
                                      {"UPDATE conversations SET updated = ?, last_entry = last_insert_rowid(), "
                                       "last_chat_entry = iif(?, last_chat_entry, last_insert_rowid()) WHERE id = ?",
                                       {entry.time.toMSecsSinceEpoch(), entry.origin.byHand, id}}};
    for (int number = 0; const Picture& picture : picturesOf(entry))
        statements.emplace_back(QString("INSERT INTO pictures VALUES (%1, ?, ?, ?)").arg(entryAtPosition),
                                place + QVariantList{number++, picture.mimeType, picture.bytes});
    if (const QString text = textToSearch(entry); !text.isEmpty())
        statements.emplace_back(QString("INSERT INTO search (rowid, conversation, position, text) VALUES (%1, ?, ?, ?)")
                                    .arg(entryAtPosition),
                                place + place + QVariantList{searchableText(text)});
    if (const auto update = listUpdateFor(id, entry))
        statements.push_back(*update);
    if (const auto count = countRequest(entry))
        statements.push_back(*count);
    return runAll(statements);
}

Result<ConversationId> History::branch(ConversationId id, size_t length) {
    const auto original = m_conversations.find(id);
    if (!original)
        return fail(original.error());
    // The mark comes first, since a list cuts off the end of a long title.
    const QString mark = QObject::tr("Branch:") + ' ';
    const QString title = original->title.startsWith(mark) ? original->title : mark + original->title;
    // A copy has the same position as its original, and belongs to the conversation that was made last.
    const QString copies = "entries old JOIN entries new ON new.position = old.position AND old.conversation = ? "
                           "AND new.conversation = (SELECT max(id) FROM conversations)";
    const auto rows = m_file->write(
        {{"INSERT INTO conversations (title, updated, project) SELECT ?, updated, project FROM conversations WHERE id = ?",
          {title, id}},
         {"INSERT INTO entries (conversation, position, json) SELECT (SELECT max(id) FROM conversations), position, json "
          "FROM entries WHERE conversation = ? AND position < ? ORDER BY position",
          {id, static_cast<qint64>(length)}},
         {"UPDATE conversations SET last_entry = last_insert_rowid(), last_chat_entry = last_insert_rowid() "
          "WHERE id = (SELECT max(id) FROM conversations)",
          {}},
         {"INSERT INTO pictures SELECT new.id, number, mime_type, bytes FROM " + copies +
              " JOIN pictures ON entry = old.id",
          {id}},
         {"INSERT INTO search (rowid, conversation, position, text) SELECT new.id, new.conversation, new.position, "
          "search.text FROM " +
              copies + " JOIN search ON search.rowid = old.id",
          {id}},
         {"SELECT max(id) FROM conversations", {}}});
    return rows.map([](const Rows& made) -> ConversationId { return made.front().first().toLongLong(); });
}

Result<> History::setProject(ConversationId id, const QString& project) {
    return runAll({{"UPDATE conversations SET project = ? WHERE id = ? AND project IS NOT ?", {project, id, project}}});
}

Result<> History::rename(ConversationId id, const QString& title) {
    return runAll({{"UPDATE conversations SET title = ? WHERE id = ?", {title, id}},
                   {"INSERT OR REPLACE INTO search (rowid, conversation, position, text) VALUES (?, ?, -1, ?)",
                    {-id, id, searchableText(title)}}});
}

Result<> History::remove(ConversationId id) {
    const auto lock = claim(id);
    if (!lock)
        return fail(lock.error());
    return runAll({{"DELETE FROM search WHERE rowid IN (SELECT id FROM entries WHERE conversation = ? UNION SELECT ?)",
                    {id, -id}},
                   {"DELETE FROM pictures WHERE entry IN (SELECT id FROM entries WHERE conversation = ?)", {id}},
                   {"DELETE FROM entries WHERE conversation = ?", {id}},
                   {"DELETE FROM drafts WHERE conversation = ?", {id}},
                   {"DELETE FROM draft_attachments WHERE conversation = ?", {id}},
                   {"DELETE FROM conversations WHERE id = ?", {id}}});
}

Result<std::unique_ptr<QLockFile>> History::claim(ConversationId id) {
    auto lock = takeLock(m_file->folder(), QString("conversation-%1").arg(id));
    if (lock && *lock == nullptr)
        return fail(QObject::tr(
            "Another Callsheet is running a turn in this conversation. Wait for it, or start a new conversation."));
    return lock;
}

} // namespace callsheet
