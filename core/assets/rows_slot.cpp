#include "core/assets/rows_slot.h"

#include "core/changes/values.h"
#include "core/unreal/editor/references.h"

namespace callsheet::assets {
namespace {

/// Only the cells that differ.
Json cellsToSend(const Json& current, const Json& wanted) {
    Json rows;
    for (const auto& [row, cells] : fieldsOf(wanted))
        for (const auto& [column, cell] : fieldsOf(cells)) {
            const Json& now = member(member(current, row), column);
            if (!changes::identical(now, cell))
                rows[row][column] = cell;
        }
    return rows;
}

} // namespace

changes::Target tableTarget(const QString& package) {
    return {unreal::objectPathOf(package), package.section('/', -1), "DataTable"};
}

changes::Edits RowsSlot::editsOf(changes::Job& job, const changes::Target& table, const Json& seen, const Json& wanted,
                                 const std::vector<changes::Part>& parts) {
    constexpr size_t mostRows = 100;
    changes::Edits edits;
    for (const changes::Part& part : parts) {
        const std::string row = part.steps[0].toStdString();
        if (edits.empty() || (edits.back().seen.size() >= mostRows && !edits.back().seen.contains(row)))
            edits.emplace_back();
        changes::Edit& edit = edits.back();
        edit.seen[row] = member(seen, row);
        edit.wanted[row] = member(wanted, row);
        edit.parts.push_back(part);
    }
    for (changes::Edit& edit : edits) {
        QStringList rows;
        for (const changes::Part& part : edit.parts)
            rows += part.steps[0];
        rows.removeDuplicates();
        edit.slot = std::make_shared<RowsSlot>(job, table, rows);
    }
    return edits;
}

Task<changes::Reading> RowsSlot::read() {
    // Reading from a missing asset would block its name.
    const auto exists = co_await m_job.editor.assets.exists(unreal::packageOf(m_target.path));
    if (exists == false)
        co_return changes::Reading{.gap = changes::Reading::Gap::Gone};
    const auto names = co_await m_tables.rowNames(m_target.path);
    if (!names)
        co_return changes::Reading::of(names);
    QSet<QString> listed;
    for (const QString& name : *names)
        listed += name.toLower();
    QStringList present = m_rows;
    present.removeIf([&](const QString& row) { return !listed.contains(row.toLower()); });
    const auto rows = co_await m_tables.rows(m_target.path, present);
    changes::Reading reading = changes::Reading::of(rows);
    if (rows)
        for (const QString& row : std::as_const(m_rows))
            reading.value.emplace(row.toStdString(), nullptr);
    co_return reading;
}

Task<changes::Written> RowsSlot::write(const Json& current, const Json& wanted) {
    QStringList added;
    QStringList removed;
    for (const QString& row : std::as_const(m_rows)) {
        const bool isThere = !member(current, row.toStdString()).is_null();
        if (isThere == member(wanted, row.toStdString()).is_null())
            (isThere ? removed : added) += row;
    }
    changes::Written written;
    if (!removed.isEmpty())
        written = co_await m_tables.removeRows(m_target.path, removed);
    Json now = current;
    Json goal = wanted;
    if (!added.isEmpty()) {
        // The tools only add rows of defaults, which are what the given cells leave out.
        const changes::Written adding = co_await m_tables.addRows(m_target.path, added);
        written.add(adding);
        const auto defaults = co_await m_tables.rows(m_target.path, added);
        if (!defaults || !adding.accepted())
            co_return written;
        for (const auto& [row, cells] : fieldsOf(*defaults)) {
            now[row] = cells;
            goal[row] = unreal::wholeCell(cells, member(wanted, row));
        }
    }
    if (const Json cells = cellsToSend(now, goal); !cells.is_null()) {
        const changes::Written setting = co_await m_tables.setRows(m_target.path, cells);
        written.add(setting);
    }
    co_return written;
}

ChangeBegun RowsSlot::describe(const changes::Part& part, const Json& before, const Json& wanted) const {
    ChangeBegun begun = Slot::describe(part, before, wanted);
    begun.details = {{"source", "table"}, {"part", part.steps.size() > 1 ? "cell" : "row"}, {"row", part.steps[0]}};
    if (part.steps.size() > 1)
        begun.details["column"] = part.steps[1];
    return begun;
}

Task<changes::Reading> RowNamesSlot::read() {
    const auto names = co_await m_tables.rowNames(m_target.path);
    if (!names)
        co_return changes::Reading::of(names);
    Json value = Json::object();
    for (const auto& [first, second] : fieldsOf(m_newNames)) {
        const bool hasFirst = names->contains(QString::fromStdString(first), Qt::CaseInsensitive);
        const bool hasSecond = names->contains(textOf(second), Qt::CaseInsensitive);
        // Of two rows with these names, nothing tells which is meant.
        value[first] = hasFirst == hasSecond ? Json() : hasFirst ? Json(first) : second;
    }
    co_return changes::Reading{.value = value};
}

Task<changes::Written> RowNamesSlot::write(const Json& current, const Json& wanted) {
    Json renames = Json::object();
    for (const auto& [row, name] : fieldsOf(current))
        if (name != member(wanted, row))
            renames[textOf(name).toStdString()] = member(wanted, row);
    return m_tables.renameRows(m_target.path, renames);
}

ChangeBegun RowNamesSlot::describe(const changes::Part& part, const Json& before, const Json& wanted) const {
    ChangeBegun begun = Slot::describe(part, before, wanted);
    begun.details = {{"source", "table"}, {"part", "row_name"}, {"row", part.steps[0]}};
    return begun;
}

} // namespace callsheet::assets
