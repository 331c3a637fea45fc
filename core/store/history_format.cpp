#include "core/store/history_format.h"

#include "core/conversation/entry_json.h"
#include "core/store/search_text.h"

namespace callsheet {
namespace {

/// Released migrations never change: add one to the end.
const std::vector<Migration>& historyMigrations() {
    static const std::vector<Migration> migrations{
        {
            "CREATE TABLE conversations (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, updated INTEGER NOT NULL)",
            "CREATE INDEX conversations_by_time ON conversations (updated)",
            "CREATE TABLE entries (id INTEGER PRIMARY KEY, conversation INTEGER NOT NULL, position INTEGER NOT NULL, json BLOB NOT NULL, UNIQUE (conversation, position))",
            "CREATE TABLE pictures (entry INTEGER NOT NULL, number INTEGER NOT NULL, mime_type TEXT NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (entry, number))",
            // A row's id is its entry's, or minus its conversation's for a title.
            "CREATE VIRTUAL TABLE search USING fts5 (text, conversation UNINDEXED, position UNINDEXED, tokenize = 'unicode61 remove_diacritics 2')",
            "CREATE TABLE drafts (conversation INTEGER PRIMARY KEY, text TEXT NOT NULL)",
            "CREATE TABLE requests (day TEXT NOT NULL, model TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (day, model))",
        },
        {
            // A picture has a type, and a text file a name. Some files of format 1 have this table already.
            "CREATE TABLE IF NOT EXISTS draft_attachments (id INTEGER PRIMARY KEY, conversation INTEGER NOT NULL, mime_type TEXT, name TEXT, bytes BLOB)",
        },
        {
            // Conversations are ordered by their last entry's id, since the clock may be set back.
            "ALTER TABLE conversations ADD last_entry INTEGER NOT NULL DEFAULT 0",
            "UPDATE conversations SET last_entry = (SELECT coalesce(max(id), 0) FROM entries WHERE conversation = conversations.id)",
            "DROP INDEX conversations_by_time",
            "CREATE INDEX conversations_in_order ON conversations (last_entry)",
            // `last_chat_entry` ignores calls by hand, which must not change what `ask --continue` takes.
            "ALTER TABLE conversations ADD last_chat_entry INTEGER NOT NULL DEFAULT 0",
            "UPDATE conversations SET last_chat_entry = last_entry",
            // What the list shows of a conversation, so that it need read no entry.
            "ALTER TABLE conversations ADD project TEXT",
            "ALTER TABLE conversations ADD last_answer TEXT",
            "ALTER TABLE conversations ADD changes INTEGER NOT NULL DEFAULT 0",
            "ALTER TABLE conversations ADD reverted INTEGER NOT NULL DEFAULT 0",
            // Each open window has a number, and drafts of its own.
            "ALTER TABLE drafts RENAME TO old_drafts",
            "CREATE TABLE drafts (conversation INTEGER NOT NULL, writer INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (conversation, writer))",
            "INSERT INTO drafts SELECT conversation, 0, text FROM old_drafts",
            "DROP TABLE old_drafts",
            "ALTER TABLE draft_attachments ADD writer INTEGER NOT NULL DEFAULT 0",
        },
        {
            // Nearly all entries of a large job are child calls, which most readers do not need.
            QString("CREATE INDEX entries_without_child_calls ON entries (conversation, position) WHERE ") +
                isNoChildCall,
        },
        {
            "CREATE TABLE turn_pictures (id INTEGER PRIMARY KEY AUTOINCREMENT, conversation INTEGER NOT NULL, turn INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, view TEXT NOT NULL, before_bytes BLOB NOT NULL, after_bytes BLOB NOT NULL, UNIQUE (conversation, turn))",
            "ALTER TABLE draft_attachments ADD view TEXT",
        }};
    return migrations;
}

/// Before format 3, a run of Chinese, Japanese or Korean was indexed as one word.
Result<> indexUnspacedText(Database& database) {
    Rows changed;
    const auto note = [&](const QVariantList& row) {
        if (const QString text = row[0].toString(); withWordBreaks(text) != text)
            changed.push_back({searchableText(text), row[1]});
        return true;
    };
    return database.scan("SELECT text, rowid FROM search WHERE length(text) < length(CAST(text AS BLOB))", {}, note)
        .and_then([&] { return database.runEach("UPDATE search SET text = ? WHERE rowid = ?", changed); });
}

/// Before format 3, only messages and answers were indexed.
Result<> indexCallsAndNotes(Database& database) {
    Rows added;
    const auto note = [&](const QVariantList& row) {
        const QByteArray stored = row[0].toByteArray();
        const auto entry = entryFromJson(Json::parse(stored.begin(), stored.end(), nullptr, false), {});
        if (const QString text = entry ? textToSearch(*entry) : QString(); !text.isEmpty())
            added.push_back({row[1], row[2], row[3], searchableText(text)});
        return true;
    };
    return database
        .scan("SELECT json, id, conversation, position FROM entries WHERE id NOT IN (SELECT rowid FROM search) "
              "AND length(json) < 100000",
              {}, note)
        .and_then([&] {
            return database.runEach("INSERT INTO search (rowid, conversation, position, text) VALUES (?, ?, ?, ?)",
                                    added);
        });
}

Result<> finishMigrating(Database& database, size_t oldVersion) {
    if (oldVersion >= 3)
        return {};
    return indexUnspacedText(database).and_then([&] { return indexCallsAndNotes(database); });
}

} // namespace

Result<std::unique_ptr<Database>> openHistoryFile(const QString& path) {
    return Database::open(path, historyMigrations(), {.finishMigrating = finishMigrating});
}

} // namespace callsheet
