#include "app/demo/editor/assets/tables.h"

#include "app/demo/editor/assets/editing_by_hand.h"
#include "app/demo/editor/classes.h"
#include "app/demo/editor/declarations.h"
#include "core/base/resource.h"

namespace callsheet::demo {
namespace {

const Json& tableData() {
    static const Json file = resourceJson("demo/tables.json");
    return file;
}

/// A soft reference takes any text, and nothing else. A hard one must name an asset.
Json referenceCell(World& world, const std::string& column, const Json& given) {
    const QString path = given.is_string() ? textOf(given) : textAt(given, "refPath");
    if (tableData()["softReferences"].contains(column))
        return given.is_string() && !path.isEmpty() ? given : Json("None");
    const auto target = path.contains('.') ? objectAt(world, path) : std::nullopt;
    return target && classes::isA(target->className, classes::referentOf(QString::fromStdString(column)))
               ? Json(target->path)
               : Json("None");
}

/// A struct is built anew from its defaults, so the members that are left out are reset.
Json cellFrom(World& world, const std::string& column, const Json& blank, const Json& given) {
    const QString name = QString::fromStdString(column);
    if (!classes::referentOf(name).isEmpty())
        return referenceCell(world, column, given);
    if (blank.is_number() && given.is_number())
        return blank.is_number_integer()
                   ? Json(static_cast<int>(std::clamp<double>(given.get<double>(), INT32_MIN, INT32_MAX)))
                   : Json(given.get<float>());
    const QStringList choices = classes::choicesOf(name);
    if (blank.type() != given.type() || (!choices.isEmpty() && !choices.contains(textOf(given))))
        throw ToolFailure{QString("Failed to set the column '%1' to %2.").arg(name, toText(given))};
    if (!blank.is_object())
        return given;
    Json cell = blank;
    for (const auto& [sent, value] : fieldsOf(given))
        if (const std::string key = keyIn(blank, QString::fromStdString(sent)); !key.empty())
            cell[key] = cellFrom(world, key, blank[key], value);
    return cell;
}

} // namespace

const Json& rowStructs() {
    return tableData()["rowStructs"];
}

TableRow* rowNamed(DataTable& table, const QString& name) {
    const auto found = std::ranges::find_if(
        table.rows, [&](const TableRow& row) { return row.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == table.rows.end() ? nullptr : &*found;
}

TableRow& addRow(DataTable& table, const QString& name) {
    if (name.isEmpty() || rowNamed(table, name) != nullptr)
        throw ToolFailure{QString("Row '%1' already exists or is not a valid name.").arg(name)};
    table.rows.push_back({name, member(rowStructs(), table.rowStruct.toStdString())});
    return table.rows.back();
}

void writeCells(World& world, const DataTable& table, TableRow& row, const Json& cells) {
    const Json& columns = member(rowStructs(), table.rowStruct.toStdString());
    for (const auto& [sent, value] : fieldsOf(cells)) {
        if (const std::string column = keyIn(columns, QString::fromStdString(sent)); !column.empty())
            row.cells[column] = cellFrom(world, column, columns[column], value);
        else if (world.endings.unknownColumnFails)
            throw ToolFailure{QString("The table has no column '%1'.").arg(QString::fromStdString(sent))};
    }
}

void editRowByHand(World& world, const QString& package, const QString& row, const Json& cells) {
    DataTable& table = openByHand(world, package).table;
    TableRow* found = rowNamed(table, row);
    if (cells.is_null())
        std::erase_if(table.rows, [&](const TableRow& other) { return other.name == row; });
    else
        writeCells(world, table, found != nullptr ? *found : addRow(table, row), cells);
}

Json stateOfTable(const World& world, const QString& package) {
    Json rows = Json::array();
    for (const TableRow& row : world.assets.at(package).table.rows)
        rows.push_back({{"name", row.name}, {"cells", row.cells}});
    return rows;
}

} // namespace callsheet::demo
