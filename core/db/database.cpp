#include "core/db/database.h"

#include "core/base/files.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlRecord>
#include <QUuid>

namespace callsheet {
namespace {

enum class SqliteCode : std::uint8_t { Busy = 5, InputOutput = 10, Corrupt = 11, Full = 13, NotADatabase = 26 };

} // namespace

Database::Database(const QString& path)
    : m_path(path), m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {
    m_connection.setDatabaseName(path);
}

Database::~Database() {
    const QString name = m_connection.connectionName();
    m_prepared.clear();
    m_connection = QSqlDatabase();
    QSqlDatabase::removeDatabase(name);
}

Result<std::unique_ptr<Database>> Database::open(const QString& path, const std::vector<Migration>& migrations,
                                                 const DatabaseOptions& options) {
    if (const auto folder = makePrivateFolder(QFileInfo(path).absolutePath()); !folder)
        return fail(folder.error());
    // SQLite gives its side files the permissions of this file. If creating it fails, it exists already or `connect`
    // reports the error.
    std::ignore = QFile(path).open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);

    auto database = std::make_unique<Database>(path);
    if (const auto connected = database->connect(); !connected)
        return fail(connected.error());
    if (const auto migrated = database->migrate(migrations, options); !migrated)
        return fail(migrated.error());
    return database;
}

Result<> Database::connect() {
    if (!m_connection.open())
        return fail(explain(m_connection.lastError()));
    return {};
}

Result<> Database::checkpoint(const QString& path) {
    // Before 3.51.3, SQLite can damage the file if one connection writes just as another starts a checkpoint.
    // So a second connection holds the write lock throughout. SQLite's FULL mode would not do: when it cannot get
    // that lock, it goes on without it.
    Database guard(path);
    Database mover(path);
    const auto move = [&] { return mover.run("PRAGMA wal_checkpoint(PASSIVE)").map([](const Rows&) {}); };
    return guard.connect()
        .and_then([&] { return mover.connect(); })
        .and_then([&] { return guard.run("PRAGMA wal_autocheckpoint = 0"); })
        .and_then([&](const Rows&) { return guard.transaction(move); });
}

Result<size_t> Database::usableVersion(size_t newest) {
    const auto rows = run("SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version");
    if (!rows)
        return fail(rows.error());
    const size_t version = rows->front()[0].toUInt();
    if (version > newest)
        return fail(QObject::tr("%1 was written by a newer Callsheet and has been left as it is. "
                                "Update Callsheet, or use another --data-dir.")
                        .arg(m_path));
    if (version == 0 && rows->front()[1].toInt() > 0)
        return fail(
            QObject::tr("%1 is not a Callsheet database. Move it away, or use another --data-dir.").arg(m_path));
    return version;
}

Result<> Database::chooseJournal(Volume volume) {
    // A write-ahead log needs memory that all its users share.
    const QStringList onNetwork{"journal_mode = DELETE", "synchronous = FULL"};
    const QStringList onDisk{"journal_mode = WAL", "synchronous = NORMAL",
                             QString("journal_size_limit = %1").arg(normalLogBytes)};
    // SQLite's own checkpoints run without the write lock; `checkpoint` says why none may.
    const QStringList always{"wal_autocheckpoint = 0", "foreign_keys = ON"};
    for (const QString& pragma : always + (volume == Volume::Network ? onNetwork : onDisk))
        if (const auto set = run("PRAGMA " + pragma); !set)
            return fail(set.error());
    return {};
}

Result<> Database::migrate(const std::vector<Migration>& migrations, const DatabaseOptions& options) {
    const auto found = usableVersion(migrations.size());
    if (!found)
        return fail(found.error());
    const Volume volume = options.volume ? *options.volume : volumeOfFolder(QFileInfo(m_path).absolutePath());
    if (auto chosen = chooseJournal(volume); !chosen)
        return chosen;
    if (*found == migrations.size())
        return {};

    return transaction([&]() -> Result<> {
        // Read again under the write lock: another program may have migrated meanwhile.
        const auto version = usableVersion(migrations.size());
        if (!version)
            return fail(version.error());
        QStringList statements;
        for (size_t step = *version; step < migrations.size(); ++step)
            statements += migrations[step];
        statements += QString("PRAGMA user_version = %1").arg(migrations.size());
        for (const QString& statement : statements)
            if (const auto done = run(statement); !done)
                return fail(done.error());
        return options.finishMigrating ? options.finishMigrating(*this, *version) : Result<>();
    });
}

Result<> Database::scan(const QString& sql, const QVariantList& values, const std::function<bool(QVariantList)>& take) {
    const auto [place, isNew] = m_prepared.try_emplace(sql, m_connection);
    QSqlQuery& query = place->second;
    query.setForwardOnly(true);
    const bool prepared = !isNew || query.prepare(sql);
    for (int position = 0; position < values.size(); ++position)
        query.bindValue(position, values[position]);
    bool wanted = prepared && query.exec();
    const int columns = query.record().count();
    while (wanted && query.next()) {
        QVariantList row(columns);
        for (int column = 0; column < row.size(); ++column)
            row[column] = query.value(column);
        wanted = take(std::move(row));
    }
    if (const QSqlError error = query.lastError(); error.isValid()) {
        m_prepared.erase(place);
        return fail(explain(error));
    }
    // A statement that is kept must hold neither a lock nor a picture.
    query.finish();
    for (int position = 0; position < values.size(); ++position)
        query.bindValue(position, {});
    return {};
}

Result<Rows> Database::run(const QString& sql, const QVariantList& values) {
    Rows rows;
    const auto keep = [&](QVariantList row) {
        rows.push_back(std::move(row));
        return true;
    };
    return scan(sql, values, keep).map([&] { return std::move(rows); });
}

Result<> Database::runEach(const QString& sql, const Rows& valueLists) {
    for (const QVariantList& values : valueLists)
        if (const auto done = run(sql, values); !done)
            return fail(done.error());
    return {};
}

Result<> Database::transaction(const std::function<Result<>()>& work) {
    const auto step = [this](const char* sql) { return run(sql).map([](const Rows&) {}); };
    if (auto begun = step("BEGIN IMMEDIATE"); !begun)
        return begun;
    Result<> done = work();
    if (done)
        done = step("COMMIT");
    if (!done)
        std::ignore = step("ROLLBACK");
    return done;
}

Error Database::explain(const QSqlError& error) const {
    constexpr unsigned primaryCode = 0xFF;
    switch (static_cast<SqliteCode>(error.nativeErrorCode().toUInt() & primaryCode)) {
    case SqliteCode::Full:
    case SqliteCode::InputOutput:
        return {QObject::tr("Cannot write to %1: the disk is full or failing. Free some space and try again; "
                            "what was saved before is intact.")
                    .arg(m_path)};
    case SqliteCode::Corrupt:
    case SqliteCode::NotADatabase:
        return {QObject::tr("%1 is damaged and has been left as it is. Restore it from a backup, "
                            "or move it away to start afresh.")
                    .arg(m_path)};
    case SqliteCode::Busy:
        return {QObject::tr("Another program is holding %1. Close it and try again.").arg(m_path)};
    }
    return {QObject::tr("Cannot use %1: %2.").arg(m_path, error.text())};
}

QString allWordsQuery(const QString& text) {
    QStringList phrases;
    for (QString word : text.simplified().split(' '))
        phrases += '"' + word.remove(QChar(0)).replace('"', "\"\"") + '"';
    return phrases.join(' ') + '*';
}

} // namespace callsheet
