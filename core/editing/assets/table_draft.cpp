#include "core/editing/assets/table_draft.h"

#include "core/assets/changed_values.h"
#include "core/assets/rows_slot.h"
#include "core/base/text.h"
#include "core/changes/values.h"
#include "core/editing/assets/asset_fields.h"
#include "core/formula/evaluator.h"
#include "core/formula/parser.h"
#include "core/level/search/name_pattern.h"
#include "core/level/search/names.h"
#include "core/level/values/typed_values.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QRegularExpression>

namespace callsheet::editing {
namespace {

/// An empty cell of a schema's type, for a table that has no row to go by.
Json blankCell(const Json& schema) {
    const QString type = textAt(schema, "type");
    if (type == "boolean" || type == "integer" || type == "number")
        return type == "boolean" ? Json(false) : Json(0);
    if (type == "array" || type == "string")
        return type == "array" ? Json::array() : Json("");
    Json cell;
    for (const auto& [name, part] : fieldsOf(member(schema, "properties")))
        cell[name] = blankCell(part);
    return cell.contains("refPath") ? Json("None") : cell;
}

/// The members of a whole cell that were given, since those of a new row's cell have no known value otherwise.
Json givenMembersOf(const Json& whole, const QStringList& steps, const Json& given) {
    if (!whole.is_object())
        return whole;
    const Json members =
        steps.isEmpty() ? level::readLoosely(given, whole) : Json::object({{steps[0].toStdString(), given}});
    Json kept = Json::object();
    for (const auto& [key, value] : fieldsOf(members))
        if (const QString own = nameAmong(assets::propertyNamesIn(whole), QString::fromStdString(key)); !own.isEmpty())
            kept[own.toStdString()] = givenMembersOf(member(whole, own.toStdString()), steps.mid(1), value);
    return kept;
}

} // namespace

Task<> TableDraft::readRows(QStringList names) {
    names.removeIf([this](const QString& name) { return m_seen.contains(name.toStdString()); });
    unreal::TableCalls tables(m_job.editor.link);
    const auto rows = co_await tables.rows(unreal::objectPathOf(m_package), names);
    if (!rows) {
        m_job.fail(QString("The rows of %1 could not be read. %2").arg(m_package, rows.error().message));
        co_return;
    }
    m_seen.update(*rows);
    m_wanted.update(*rows);
    for (const Change& change : m_repeated) {
        const std::string row = textAt(change.begun->details, "row").toStdString();
        const std::string column = textAt(change.begun->details, "column").toStdString();
        if (change.isInEffect() && unreal::packageOf(change.path) == m_package && member(*rows, row).contains(column) &&
            changes::matchesWithinTolerance(change.field, m_wanted[row][column], change.after))
            m_wanted[row][column] = change.before;
    }
}

Task<> TableDraft::learnTable() {
    if (!m_sample.is_null())
        co_return;
    m_sample = Json::object();
    const QString table = unreal::objectPathOf(m_package);
    unreal::TableCalls tables(m_job.editor.link);
    const auto schemas = co_await tables.columns(table);
    const auto names = co_await tables.rowNames(table);
    if (!names)
        m_job.fail(QString("The rows of %1 could not be read. %2").arg(m_package, names.error().message));
    m_schemas = schemas.value_or(Json());
    m_names = names.value_or(QStringList());
    if (m_names.isEmpty()) {
        for (const auto& [column, schema] : fieldsOf(m_schemas))
            m_sample[column] = blankCell(schema);
        co_return;
    }
    co_await readRows(m_names.first(1));
    m_sample = member(m_seen, m_names[0].toStdString());
}

Task<QStringList> TableDraft::rowsFor(QString pattern, bool mayAdd) {
    static const QRegularExpression plainName(R"(\A(?!none\z)[^\s"',]{1,200}\z)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QString own = unreal::spellingIn(m_names, pattern);
    QStringList rows = own.isEmpty() ? m_names : QStringList(own);
    rows.removeIf([&](const QString& row) { return row != own && !level::fitsPattern(row, pattern); });
    if (!rows.isEmpty()) {
        co_await readRows(rows);
        co_return rows;
    }
    const QString hint = level::nearestHint(pattern, m_names);
    if (level::isPattern(pattern) || !mayAdd)
        m_job.fail(QString("%1 has no row \"%2\".%3").arg(assetNameOf(m_package), shortened(pattern, 200), hint));
    else if (!pattern.contains(plainName))
        m_job.fail(QString("A new row cannot be named \"%1\". Leave out spaces, quotes and commas.")
                       .arg(shortened(pattern, 200)));
    m_names += pattern;
    m_seen[pattern.toStdString()] = nullptr;
    m_wanted[pattern.toStdString()] = Json::object();
    co_return QStringList(pattern);
}

QString TableDraft::columnFor(const QString& name) {
    const QStringList columns = assets::propertyNamesIn(m_sample);
    QString own = nameAmong(columns, name);
    if (own.isEmpty())
        m_job.fail(QString("%1 has no column \"%2\". It has: %3.")
                       .arg(assetNameOf(m_package), shortened(name, 200), shortened(columns.join(", "), 800)));
    return own;
}

Task<> TableDraft::assign(QString row, QString property, Json given, bool isComputed) {
    const QStringList steps = changes::stepsOf(property);
    const QString column = columnFor(steps.value(0));
    if (m_job.failed())
        co_return;
    Json& cell = m_wanted[row.toStdString()][column.toStdString()];
    Json current = cell;
    if (isNew(row)) {
        const Json& sample = member(m_sample, column.toStdString());
        current = cell.is_null() ? sample : unreal::wholeCell(sample, cell);
    }
    const Json schema = unreal::memberLike(m_schemas, column);
    const Assignment assignment{steps.mid(1), given, isComputed};
    const Json typed = co_await withAssigned(m_job, column, current, schema, assignment);
    const Json whole = unreal::wholeCell(Json(), typed);
    cell = isNew(row) ? unreal::wholeCell(cell, givenMembersOf(whole, steps.mid(1), given)) : whole;
    m_assigned.emplace(row, column);
}

Result<Json> TableDraft::valueIn(const QString& row, const QString& name) const {
    QStringList steps = changes::stepsOf(name);
    const QStringList columns = assets::propertyNamesIn(m_sample);
    const QString column = nameAmong(columns, steps.value(0));
    if (column.isEmpty() && (folded(name) == "row" || folded(name) == "name"))
        return Json(row);
    if (column.isEmpty())
        return fail(
            QString("There is no column \"%1\". The table has: %2.").arg(name, shortened(columns.join(", "), 800)));
    steps[0] = column;
    if (const Json* value = changes::partAt(member(m_wanted, row.toStdString()), steps))
        return valueForFormula(*value);
    return fail(isNew(row) ? QString("The row is new, so its %1 has no value until `set` gives one.").arg(name)
                           : QString("%1 has no part \"%2\".").arg(column, steps.mid(1).join('.')));
}

Task<> TableDraft::compute(QStringList rows, Json item) {
    const formula::Expression expression = formula::parse(textAt(item, "formula")).value_or(formula::Expression());
    const QStringList names = formula::namesIn(expression);
    for (qsizetype index = 0; index < rows.size() && !m_job.failed(); ++index) {
        QHash<QString, Result<Json>> values;
        for (const QString& name : names)
            values[name] = valueIn(rows[index], name);
        const Evaluation result = evaluateWith(expression, values, index, rows.size());
        if (result.value)
            co_await assign(rows[index], textAt(item, "property"), *result.value, true);
        else
            m_job.fail(
                QString("In `compute`: %1 That was for the row %2.").arg(result.value.error().message, rows[index]));
    }
}

Task<> TableDraft::plan(Json item) {
    co_await learnTable();
    // A formula needs values, so a row that is only computed and is missing must be misspelt.
    const bool mayAdd = item.contains("set") || !item.contains("compute");
    const QStringList rows = co_await rowsFor(textAt(item, "row").trimmed(), mayAdd);
    for (const Json& value : listOf(member(item, "set")))
        for (const QString& row : rows)
            co_await assign(row, textAt(value, "property"), member(value, "value"), false);
    for (const Json& value : listOf(member(item, "compute")))
        co_await compute(rows, value);
}

changes::Edits TableDraft::editsFor(const QString& package) const {
    std::vector<changes::Part> parts;
    Json wanted = m_seen;
    for (const QString& row : m_names) {
        const std::string key = row.toStdString();
        if (m_seen.contains(key) && isNew(row)) {
            wanted[key] = member(m_wanted, key);
            parts.push_back(assets::RowsSlot::rowPart(row));
            continue;
        }
        for (const auto& [column, cell] : fieldsOf(member(m_wanted, key))) {
            const QString name = QString::fromStdString(column);
            if (!m_assigned.contains({row, name}) || changes::identical(wanted[key][column], cell))
                continue;
            wanted[key][column] = cell;
            parts.push_back(assets::RowsSlot::cellPart(row, name));
        }
    }
    return assets::RowsSlot::editsOf(m_job, assets::tableTarget(package), m_seen, wanted, parts);
}

QStringList TableDraft::tools() const {
    return std::ranges::any_of(m_seen, &Json::is_null) ? QStringList("DataTableTools.add_rows") : QStringList();
}

} // namespace callsheet::editing
