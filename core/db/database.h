#pragma once

#include "core/base/result.h"
#include "core/db/volume.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace callsheet {

/// The statements that take a database from one format version to the next.
using Migration = QStringList;
using Rows = std::vector<QVariantList>;
/// SQL, and the values for its question marks.
using Statement = std::pair<QString, QVariantList>;

class Database;

struct DatabaseOptions {
    /// The part of migrating that SQL cannot do. Runs after the statements, in their transaction.
    std::function<Result<>(Database&, size_t oldVersion)> finishMigrating;
    /// The kind of volume that holds the file. By default it is detected from the path.
    std::optional<Volume> volume;
};

/// One SQLite file, private to the user. Use it only on the thread that opened it.
/// On a local disk it has a write-ahead log, which only `checkpoint` and the last connection's closing empty.
class Database {
public:
    /// After a checkpoint, the next write cuts the log's file back to this size.
    static constexpr qint64 normalLogBytes = qint64{8} * 1024 * 1024;

    /// Brings the file to version `migrations.size()`. A damaged, foreign or newer file is left untouched.
    static Result<std::unique_ptr<Database>> open(const QString& path, const std::vector<Migration>& migrations,
                                                  const DatabaseOptions& options = {});

    /// Moves the log into the file, on connections of its own, while no program can write.
    static Result<> checkpoint(const QString& path);

    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Result<Rows> run(const QString& sql, const QVariantList& values = {});
    /// Hands each row to `take`, until that returns false. `take` must not use this database.
    Result<> scan(const QString& sql, const QVariantList& values, const std::function<bool(QVariantList)>& take);
    /// Runs a statement once for each list of values.
    Result<> runEach(const QString& sql, const Rows& valueLists);
    /// Keeps all that `work` wrote, or nothing if it fails.
    Result<> transaction(const std::function<Result<>()>& work);

private:
    Result<> connect();
    Result<> chooseJournal(Volume volume);
    Result<> migrate(const std::vector<Migration>& migrations, const DatabaseOptions& options);
    Result<size_t> usableVersion(size_t newest);
    [[nodiscard]] Error explain(const QSqlError& error) const;

    QString m_path;
    QSqlDatabase m_connection;
    /// The prepared statements, by their SQL. Values are always bound, so the map stays small.
    std::map<QString, QSqlQuery> m_prepared;
};

/// An FTS5 query for texts that hold every word of `text`, the last as a prefix. No word is read as syntax.
QString allWordsQuery(const QString& text);

} // namespace callsheet
