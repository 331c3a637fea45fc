#include "core/assets/table_source.h"

#include "core/assets/rows_slot.h"
#include "core/changes/values.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::assets {
namespace {

using TableAction = changes::ReplayStep::Action;

QString tablePartOf(const Change& change) {
    return textAt(change.begun->details, "part");
}

QString reasonToSpareRow(const changes::ReplayStep& step, const QString& row) {
    if (step.change.wasNeverReadBack() || step.change.replayWasCutOff())
        return QObject::tr("writing the row %1 was cut off, and what it holds may be your own work").arg(row);
    return step.start().is_null() ? QObject::tr("another row is named %1 now").arg(row)
                                  : QObject::tr("the row %1 has been changed since").arg(row);
}

} // namespace

QStringList TableSource::toolsFor(const changes::ReplayStep& step) {
    const QString part = tablePartOf(step.change);
    if (part == "row_name")
        return {"DataTableTools.rename_rows"};
    if (part == "row" && step.goal().is_null())
        return {"DataTableTools.remove_rows"};
    return part == "row" ? QStringList{"DataTableTools.add_rows", "DataTableTools.set_rows"}
                         : QStringList("DataTableTools.set_rows");
}

Task<> TableSource::readAhead(const Changes& changes) {
    std::map<QString, QStringList> rows;
    for (const Change& change : changes) {
        if (!owns(change))
            continue;
        QStringList& names = rows[unreal::packageOf(change.path)];
        names += textAt(change.begun->details, "row");
        if (tablePartOf(change) == "row_name")
            names += textOf(change.begun->wanted);
    }
    for (auto& entry : rows) {
        entry.second.removeDuplicates();
        RowsSlot slot(m_job, tableTarget(entry.first), entry.second);
        const changes::Reading seen = co_await slot.read();
        m_tables[entry.first] = Table{seen, seen.value};
    }
}

void TableSource::planRow(changes::ReplayStep& step, Table& table) {
    const Change& change = step.change;
    const QString row = textAt(change.begun->details, "row");
    const bool isCell = tablePartOf(change) == "cell";
    changes::Part part =
        isCell ? RowsSlot::cellPart(row, textAt(change.begun->details, "column")) : RowsSlot::rowPart(row);
    part.change = change.number;
    Json* now = changes::partAt(table.planned[row.toStdString()], part.steps.mid(1));
    if (now == nullptr) {
        step.reason = QObject::tr("the table no longer has %1").arg(change.field);
        return;
    }
    step.compareWith(*now);
    // A comparison lets texts differ in their letter case, and takes a reference to nothing for an empty text.
    if (!isCell && step.action == TableAction::Write && step.goal().is_null() && !change.wasNeverReadBack() &&
        !change.replayWasCutOff() && !changes::identical(*now, step.start()))
        step.action = TableAction::Skip;
    if (!isCell && step.action == TableAction::Skip)
        step.reason = reasonToSpareRow(step, row);
    if (step.action != TableAction::Write)
        return;
    if (!isCell && step.purpose == changes::Purpose::Revert && !step.goal().is_null())
        step.remark = QObject::tr("The rows that are back now stand at the end of their table: %1");
    *now = step.goal();
    table.parts.push_back(std::move(part));
}

void TableSource::planName(changes::ReplayStep& step, Table& table) {
    const Change& change = step.change;
    const std::string first = textOf(change.before).toStdString();
    const Json& second = change.begun->wanted;
    const bool redoing = step.purpose == changes::Purpose::Redo;
    const Json start = redoing ? change.before : second;
    const Json goal = redoing ? second : change.before;
    Json& atStart = table.planned[textOf(start).toStdString()];
    Json& atGoal = table.planned[textOf(goal).toStdString()];
    if (atStart.is_null() == atGoal.is_null()) {
        step.reason = atStart.is_null() ? QObject::tr("the table no longer has %1").arg(textOf(start))
                                        : QObject::tr("another row is named %1 now").arg(textOf(goal));
        return;
    }
    step.action = atStart.is_null() ? TableAction::NothingToWrite : TableAction::Write;
    if (step.action != TableAction::Write)
        return;
    std::swap(atStart, atGoal);
    changes::Part part = RowNamesSlot::partFor(textOf(change.before));
    part.change = change.number;
    const changes::Target target = tableTarget(unreal::packageOf(change.path));
    m_renames.push_back({.slot = std::make_shared<RowNamesSlot>(m_job, target, Json{{first, second}}),
                         .seen = {{first, start}},
                         .wanted = {{first, goal}},
                         .parts = {part}});
}

Task<> TableSource::plan(changes::ReplayStep& step) {
    const QString package = unreal::packageOf(step.change.path);
    Table& table = m_tables[package];
    if (!table.planned.is_object()) {
        const bool isGone = table.seen.gap == changes::Reading::Gap::Gone;
        if (isGone && step.isPreview && step.purpose == changes::Purpose::Redo && m_assets.isMadeHere(step.change.path))
            step.action = TableAction::Write;
        else
            step.reason = isGone ? QObject::tr("it no longer exists") : QObject::tr("its rows cannot be read");
        co_return;
    }
    if (tablePartOf(step.change) == "row_name")
        planName(step, table);
    else
        planRow(step, table);
    if (step.action == TableAction::Write && !step.isPreview)
        co_await m_assets.noteWrite(step.change.path);
}

Task<changes::Edits> TableSource::takeEdits() {
    changes::Edits edits = std::exchange(m_renames, changes::Edits());
    for (const auto& [package, table] : std::exchange(m_tables, {}))
        std::ranges::move(RowsSlot::editsOf(m_job, tableTarget(package), table.seen.value, table.planned, table.parts),
                          std::back_inserter(edits));
    co_return edits;
}

} // namespace callsheet::assets
