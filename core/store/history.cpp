#include "core/store/history.h"

#include "core/conversation/calls.h"
#include "core/conversation/entry_json.h"
#include "core/conversation/turns.h"
#include "core/store/history_format.h"
#include "core/store/lock_file.h"
#include "core/store/old_entries.h"
#include "core/store/request_counts.h"
#include "core/store/search_text.h"

#include <QHash>
#include <QObject>
#include <QSet>

namespace callsheet {
namespace {

constexpr auto entryAtPosition = "(SELECT id FROM entries WHERE conversation = ? AND position = ?)";

/// Keeps the position of an entry that was not read. It is marked as by hand, so that it belongs to no chat turn.
const EntryPtr& skippedEntry() {
    static const auto entry = std::make_shared<const Entry>(Entry{.body = UnknownEntry(), .origin = {.byHand = true}});
    return entry;
}

/// The changes of a large job repeat these texts thousands of times, so equal texts share their memory.
void shareRepeatedTexts(Entry& entry, QSet<QString>& seen) {
    const auto share = [&seen](QString& text) { text = *seen.insert(text); };
    if (auto* begun = std::get_if<ChangeBegun>(&entry.body)) {
        for (QString* text : {&begun->path, &begun->className, &begun->field, &begun->site.server, &begun->site.project,
                              &begun->site.level, &begun->site.editorRun})
            share(*text);
    } else if (auto* ended = std::get_if<ChangeEnded>(&entry.body)) {
        share(ended->path);
    }
}

Result<qint64> firstNumber(const Result<Rows>& rows) {
    return rows.map([](const Rows& found) { return found.empty() ? 0 : found[0][0].toLongLong(); });
}

Result<qint64> entryCount(Database& database, ConversationId id) {
    return firstNumber(database.run("SELECT max(position) + 1 FROM entries WHERE conversation = ?", {id}));
}

/// The position of the newest entry that can hold a call's number; 0 if there is none.
Result<qint64> positionOfNewestCall(Database& database, ConversationId id) {
    return firstNumber(
        database.run("SELECT position FROM entries WHERE conversation = ? AND CASE WHEN json_valid(CAST(json AS TEXT)) "
                     "THEN json_extract(CAST(json AS TEXT), '$.type') IN ('call_requested', 'model_answer') END "
                     "ORDER BY position DESC LIMIT 1",
                     {id}));
}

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

Result<> History::readUpTo(qint64 end, ConversationId id, ChildCalls childCalls, Entries& entries) {
    const QVariantList range{id, static_cast<qint64>(entries.size()), end};
    const bool skips = childCalls == ChildCalls::Skip;
    const QString table = skips ? "entries INDEXED BY entries_without_child_calls" : "entries";
    QString where = " WHERE conversation = ? AND position >= ? AND position < ?";
    if (skips)
        where += QString(" AND ") + isNoChildCall;
    const auto pictureRows =
        m_file->reader().run("SELECT position, mime_type, bytes FROM " + table + " JOIN pictures ON entry = id" +
                                 where + " ORDER BY position, number",
                             range);
    if (!pictureRows)
        return fail(pictureRows.error());
    QHash<qint64, QList<Picture>> pictures;
    for (const QVariantList& row : *pictureRows)
        pictures[row[0].toLongLong()].append({row[1].toString(), row[2].toByteArray()});

    int turnSoFar = nextTurn(entries) - 1;
    std::optional<Error> damage;
    QSet<QString> texts;
    const auto take = [&](const QVariantList& row) {
        const qint64 position = row[0].toLongLong();
        // Not `parseJson`: an entry wraps a message that may itself be at the limits.
        const QByteArray stored = row[1].toByteArray();
        Json json = Json::parse(stored.begin(), stored.end(), nullptr, false);
        upgradeEntry(json, turnSoFar);
        auto entry = entryFromJson(json, pictures.value(position));
        if (!entry) {
            damage = entry.error();
            return false;
        }
        turnSoFar = std::max(turnSoFar, entry->origin.turn);
        shareRepeatedTexts(*entry, texts);
        entries.resize(position, skippedEntry());
        entries.push_back(std::make_shared<const Entry>(std::move(*entry)));
        return true;
    };
    auto scanned =
        m_file->reader().scan("SELECT position, json FROM " + table + where + " ORDER BY position", range, take);
    if (damage)
        return fail(
            QObject::tr(
                "Conversation %1 cannot be opened, and is left as it is: %2. Restore the data folder from a backup, or start a new conversation.")
                .arg(QString::number(id), damage->message));
    entries.resize(end, skippedEntry());
    return scanned;
}

Result<Entries> History::read(ConversationId id, EntrySpan known) {
    // The end is fixed first, so that no entry that another program adds meanwhile is read without its pictures.
    const auto end = entryCount(m_file->reader(), id);
    if (!end || *end <= std::ssize(known))
        return end.map([](qint64 /*end*/) { return Entries(); });
    Entries entries(known.begin(), known.end());
    return readUpTo(*end, id, ChildCalls::Read, entries).map([&] {
        entries.erase(entries.begin(), entries.begin() + std::ssize(known));
        return std::move(entries);
    });
}

Result<Entries> History::readWithoutChildCalls(ConversationId id) {
    const auto newestCall = positionOfNewestCall(m_file->reader(), id);
    const auto end = entryCount(m_file->reader(), id);
    if (!newestCall || !end)
        return fail(end ? newestCall.error() : end.error());
    Entries entries;
    // Room for the coming turn too, since growing would copy a pointer for every position.
    entries.reserve(*end * 2);
    return readUpTo(*newestCall, id, ChildCalls::Skip, entries)
        .and_then([&] { return readUpTo(*end, id, ChildCalls::Read, entries); })
        .map([&] { return std::move(entries); });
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
                   {"DELETE FROM turn_pictures WHERE conversation = ?", {id}},
                   {"DELETE FROM drafts WHERE conversation = ?", {id}},
                   {"DELETE FROM draft_attachments WHERE conversation = ?", {id}},
                   {"DELETE FROM conversations WHERE id = ?", {id}}});
}

Result<std::unique_ptr<QLockFile>> History::claim(ConversationId id) {
    auto lock = takeLock(m_file->folder(), QString("conversation-%1").arg(id));
    if (lock && *lock == nullptr)
        return fail(
            QObject::tr(
                "Another Callsheet is running a turn in this conversation. Wait for it, or start a new conversation."),
            Fault::Busy);
    return lock;
}

} // namespace callsheet
