#include "core/store/history.h"

#include "core/base/text.h"
#include "core/conversation/calls.h"
#include "core/conversation/entry_json.h"

#include <QRegularExpression>
#include <QTimeZone>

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
        }};
    return migrations;
}

QString quotaDay(const QDateTime& time) {
    static const QTimeZone named("America/Los_Angeles");
    return time.toTimeZone(named.isValid() ? named : QTimeZone(-8 * 3600)).date().toString(Qt::ISODate);
}

QString modelAsked(const Entry& entry) {
    if (const auto* answer = entry.as<ModelAnswer>())
        return answer->model;
    const auto* failed = entry.as<RequestFailed>();
    return failed != nullptr ? failed->model : QString();
}

ConversationInfo infoFrom(const QVariantList& row) {
    return {row[0].toLongLong(), row[1].toString(), QDateTime::fromMSecsSinceEpoch(row[2].toLongLong())};
}

/// Adds the words within names, so that "light" finds `PointLight`.
QString searchable(const QString& text) {
    static const QRegularExpression humpedName(R"((?<!\p{L})\p{L}+?\p{Lu}\p{Ll}\p{L}*+)");
    QString all = text;
    for (const QRegularExpressionMatch& name : humpedName.globalMatch(text))
        all += ' ' + spacedName(name.captured());
    return all;
}

constexpr auto historyFile = "/history.sqlite";
constexpr auto entryAtPosition = "(SELECT id FROM entries WHERE conversation = ? AND position = ?)";

} // namespace

Result<std::unique_ptr<History>> History::open(const QString& dataFolder) {
    auto database = Database::open(dataFolder + historyFile, historyMigrations());
    // 64 MB, which is reached only if the checkpointer cannot keep up.
    const auto tuned =
        database.and_then([](const auto& opened) { return opened->run("PRAGMA wal_autocheckpoint = 16000"); });
    if (!tuned)
        return fail(tuned.error());
    return std::make_unique<History>(dataFolder, std::move(*database));
}

History::History(QString dataFolder, std::unique_ptr<Database> database)
    : m_folder(std::move(dataFolder)), m_database(std::move(database)), m_checkpointer(m_folder + historyFile) {}

Result<> History::runAll(const std::vector<Statement>& statements) {
    qsizetype bytes = 0;
    auto written = m_database->transaction([&]() -> Result<> {
        for (const auto& [sql, values] : statements) {
            if (const auto done = m_database->run(sql, values); !done)
                return fail(done.error());
            for (const QVariant& value : values)
                bytes += value.toByteArray().size();
        }
        return {};
    });
    m_checkpointer.noteWritten(bytes);
    return written;
}

Result<std::vector<ConversationInfo>> History::search(const QString& query, int most) {
    // Reading the index backwards lets a common word stop early, however long the history is.
    std::map<ConversationId, int> matches;
    const auto note = [&](const QVariantList& row) {
        matches.try_emplace(row[0].toLongLong(), row[1].toInt());
        return std::ssize(matches) != most;
    };
    const auto scanned =
        m_database->scan("SELECT conversation, position FROM search WHERE search MATCH ? ORDER BY rowid DESC",
                         {allWordsQuery(query)}, note);
    if (!scanned)
        return fail(scanned.error());
    std::vector<ConversationInfo> found;
    for (const auto& [id, position] : matches)
        if (const auto conversation = find(id))
            found.emplace_back(*conversation).match = position;
    std::ranges::sort(found, std::greater(),
                      [](const ConversationInfo& one) { return std::pair(one.updated.toMSecsSinceEpoch(), one.id); });
    return found;
}

Result<std::vector<ConversationInfo>> History::list(const QString& query, int most) {
    if (!query.trimmed().isEmpty())
        return search(query, most);
    const auto rows =
        m_database->run("SELECT id, title, updated FROM conversations ORDER BY updated DESC, id DESC LIMIT ?", {most});
    if (!rows)
        return fail(rows.error());
    std::vector<ConversationInfo> found;
    std::ranges::transform(*rows, std::back_inserter(found), infoFrom);
    return found;
}

Result<ConversationInfo> History::find(ConversationId id) {
    const auto rows = m_database->run("SELECT id, title, updated FROM conversations WHERE id = ?", {id});
    if (!rows)
        return fail(rows.error());
    if (rows->empty())
        return fail(
            QObject::tr("There is no conversation %1; it may have been deleted. Choose one from the history.").arg(id));
    return infoFrom(rows->front());
}

Result<Entries> History::read(ConversationId id, size_t first) {
    const QVariantList range{id, static_cast<qint64>(first)};
    const auto rows = m_database->run(
        "SELECT id, json FROM entries WHERE conversation = ? AND position >= ? ORDER BY position", range);
    const auto pictureRows = m_database->run("SELECT entry, mime_type, bytes FROM pictures JOIN entries ON id = entry "
                                             "WHERE conversation = ? AND position >= ? ORDER BY entry, number",
                                             range);
    if (!rows || !pictureRows)
        return fail(rows ? pictureRows.error() : rows.error());
    QHash<qint64, QList<Picture>> pictures;
    for (const QVariantList& row : *pictureRows)
        pictures[row[0].toLongLong()].append({row[1].toString(), row[2].toByteArray()});
    Entries entries;
    for (const QVariantList& row : *rows) {
        // Not `parseJson`: an entry wraps a message that may itself be at the limits.
        const QByteArray json = row[1].toByteArray();
        auto entry =
            entryFromJson(Json::parse(json.begin(), json.end(), nullptr, false), pictures.value(row[0].toLongLong()));
        if (!entry)
            return fail(
                QObject::tr(
                    "Conversation %1 cannot be opened, and is left as it is: %2. A newer Callsheet may open it.")
                    .arg(QString::number(id), entry.error().message));
        entries.push_back(std::make_shared<const Entry>(std::move(*entry)));
    }
    return entries;
}

Result<ConversationId> History::create(const QString& title, const QDateTime& time) {
    const auto rows = m_database->run("INSERT INTO conversations (title, updated) VALUES (?, ?) RETURNING id",
                                      {title, time.toMSecsSinceEpoch()});
    if (!rows)
        return fail(rows.error());
    return rows->front().first().toLongLong();
}

Result<> History::append(ConversationId id, size_t position, const Entry& entry) {
    const QVariantList place{id, static_cast<qint64>(position)};
    std::vector<Statement> statements{
        {"INSERT INTO entries (conversation, position, json) VALUES (?, ?, ?)",
         place + QVariantList{toBytes(entryToJson(entry))}},
        {"UPDATE conversations SET updated = ? WHERE id = ?", {entry.time.toMSecsSinceEpoch(), id}}};
    for (int number = 0; const Picture& picture : picturesOf(entry))
        statements.emplace_back(QString("INSERT INTO pictures VALUES (%1, ?, ?, ?)").arg(entryAtPosition),
                                place + QVariantList{number++, picture.mimeType, picture.bytes});
    if (const QString text = spokenText(entry); !text.isEmpty())
        statements.emplace_back(QString("INSERT INTO search (rowid, conversation, position, text) VALUES (%1, ?, ?, ?)")
                                    .arg(entryAtPosition),
                                place + place + QVariantList{searchable(text)});
    if (const QString model = modelAsked(entry); !model.isEmpty())
        statements.emplace_back("INSERT INTO requests VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
                                QVariantList{quotaDay(entry.time), model});
    return runAll(statements);
}

Result<> History::rename(ConversationId id, const QString& title) {
    return runAll({{"UPDATE conversations SET title = ? WHERE id = ?", {title, id}},
                   {"INSERT OR REPLACE INTO search (rowid, conversation, position, text) VALUES (?, ?, -1, ?)",
                    {-id, id, searchable(title)}}});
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
    auto lock = std::make_unique<QLockFile>(QString("%1/conversation-%2.lock").arg(m_folder, QString::number(id)));
    // A turn may take any length of time; only its program's death frees the lock.
    lock->setStaleLockTime(0);
    if (lock->tryLock())
        return lock;
    if (lock->error() == QLockFile::LockFailedError)
        return fail(QObject::tr(
            "Another Callsheet is running a turn in this conversation. Wait for it, or start a new conversation."));
    return fail(QObject::tr("Cannot write in %1. Check that the disk has room and the folder is yours.").arg(m_folder));
}

QString History::draft(ConversationId id) {
    const Rows rows = m_database->run("SELECT text FROM drafts WHERE conversation = ?", {id}).value_or(Rows());
    return rows.empty() ? QString() : rows.front().first().toString();
}

Result<> History::saveDraft(ConversationId id, const QString& text) {
    if (text.isEmpty())
        return runAll({{"DELETE FROM drafts WHERE conversation = ?", {id}}});
    return runAll({{"INSERT OR REPLACE INTO drafts VALUES (?, ?)", {id, text}}});
}

UserMessage History::draftAttachments(ConversationId id) {
    const auto rows = m_database->run(
        "SELECT mime_type, name, bytes FROM draft_attachments WHERE conversation = ? ORDER BY id", {id});
    UserMessage attached;
    for (const QVariantList& row : rows.value_or(Rows()))
        if (row[0].isNull())
            attached.files.push_back({row[1].toString(), QString::fromUtf8(row[2].toByteArray())});
        else
            attached.pictures.append({row[0].toString(), row[2].toByteArray()});
    return attached;
}

Result<> History::saveDraftAttachments(ConversationId id, const UserMessage& attached) {
    std::vector<Statement> statements{{"DELETE FROM draft_attachments WHERE conversation = ?", {id}}};
    for (const Picture& picture : attached.pictures)
        statements.emplace_back("INSERT INTO draft_attachments (conversation, mime_type, bytes) VALUES (?, ?, ?)",
                                QVariantList{id, picture.mimeType, picture.bytes});
    for (const TextFile& file : attached.files)
        statements.emplace_back("INSERT INTO draft_attachments (conversation, name, bytes) VALUES (?, ?, ?)",
                                QVariantList{id, file.name, file.text.toUtf8()});
    return runAll(statements);
}

std::map<QString, int> History::requestsOnDayOf(const QDateTime& time) {
    std::map<QString, int> counts;
    for (const QVariantList& row :
         m_database->run("SELECT model, count FROM requests WHERE day = ?", {quotaDay(time)}).value_or(Rows()))
        counts[row[0].toString()] = row[1].toInt();
    return counts;
}

} // namespace callsheet
