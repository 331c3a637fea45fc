#pragma once

#include "core/changes/job.h"
#include "core/changes/slot.h"
#include "core/unreal/editor/table_calls.h"

namespace callsheet::assets {

changes::Target tableTarget(const QString& package);

/// Some rows of a data table. The value holds each row's cells by the row's name, and null for a row that is absent.
class RowsSlot final : public changes::Slot {
public:
    RowsSlot(changes::Job& job, changes::Target table, QStringList rows)
        : Slot(std::move(table)), m_job(job), m_tables(job.editor.link), m_rows(std::move(rows)) {}

    static changes::Part rowPart(const QString& row) { return {row + " row", {row}}; }
    static changes::Part cellPart(const QString& row, const QString& column) {
        return {row + '.' + column, {row, column}};
    }
    /// Edits of a page of rows each. `seen` and `wanted` hold at least the rows of `parts`.
    static changes::Edits editsOf(changes::Job& job, const changes::Target& table, const Json& seen, const Json& wanted,
                                  const std::vector<changes::Part>& parts);

    Task<changes::Reading> read() override;
    Task<changes::Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override { return {"DataTableTools.set_rows"}; }
    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& before,
                                       const Json& wanted) const override;

private:
    [[nodiscard]] bool storesExactly() const override { return true; }

    changes::Job& m_job;
    unreal::TableCalls m_tables;
    QStringList m_rows;
};

/// The names of some rows. The value holds the name that each has now, by its first name.
class RowNamesSlot final : public changes::Slot {
public:
    /// `newNames` holds each row's second name by its first.
    RowNamesSlot(changes::Job& job, changes::Target table, Json newNames)
        : Slot(std::move(table)), m_tables(job.editor.link), m_newNames(std::move(newNames)) {}

    static changes::Part partFor(const QString& row) { return {row + " name", {row}}; }

    Task<changes::Reading> read() override;
    Task<changes::Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override { return {"DataTableTools.rename_rows"}; }
    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& before,
                                       const Json& wanted) const override;

private:
    unreal::TableCalls m_tables;
    Json m_newNames;
};

} // namespace callsheet::assets
