#pragma once

#include "core/changes/slot.h"
#include "core/level/level_job.h"

namespace callsheet::editing {

/// One table's rows, as they were read and as they are planned. A mistake fails the job.
class TableDraft {
public:
    /// `repeated` are the changes of an earlier try of the same call, from whose old values the plan starts.
    TableDraft(level::LevelJob& job, QString package, Changes repeated)
        : m_job(job), m_package(std::move(package)), m_repeated(std::move(repeated)) {}

    /// One item of `rows`.
    Task<> plan(Json item);
    /// For the table itself, or for a copy of it at this package.
    [[nodiscard]] changes::Edits editsFor(const QString& package) const;
    /// The editor's tools that those edits need besides their slots' own.
    [[nodiscard]] QStringList tools() const;

private:
    Task<> learnTable();
    /// The rows that a name or a pattern means, with their cells read. A missing row is planned as a new one.
    Task<QStringList> rowsFor(QString pattern, bool mayAdd);
    Task<> readRows(QStringList names);
    /// The column's own spelling; empty if there is none, which fails the job.
    QString columnFor(const QString& name);
    Task<> assign(QString row, QString property, Json given, bool isComputed);
    Task<> compute(QStringList rows, Json item);
    [[nodiscard]] Result<Json> valueIn(const QString& row, const QString& name) const;
    [[nodiscard]] bool isNew(const QString& row) const { return member(m_seen, row.toStdString()).is_null(); }

    level::LevelJob& m_job;
    QString m_package;
    Changes m_repeated;
    Json m_schemas;
    /// A value for each column, which shows a new row's cells their types.
    Json m_sample;
    /// In the table's order, and then the new ones.
    QStringList m_names;
    /// A new row is null in `m_seen`, and has in `m_wanted` only what was given.
    Json m_seen = Json::object();
    Json m_wanted = Json::object();
    std::set<std::pair<QString, QString>> m_assigned;
};

} // namespace callsheet::editing
