#pragma once

#include "core/db/checkpointer.h"
#include "core/db/database.h"

namespace callsheet {

/// The SQLite file that holds the conversations, drafts and request counts. Several programs may have it open.
class HistoryFile {
public:
    static Result<std::unique_ptr<HistoryFile>> open(const QString& dataFolder);
    HistoryFile(QString dataFolder, std::unique_ptr<Database> database);

    [[nodiscard]] const QString& folder() const { return m_folder; }
    /// Use this database only for reading, since `write` keeps changes and checkpoints apart.
    Database& reader() { return *m_database; }
    /// Runs the statements as one transaction, and gives the rows of the last.
    Result<Rows> write(const std::vector<Statement>& statements);

private:
    QString m_folder;
    std::unique_ptr<Database> m_database;
    Checkpointer m_checkpointer;
};

} // namespace callsheet
