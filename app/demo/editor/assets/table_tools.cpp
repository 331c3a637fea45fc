#include "app/demo/editor/assets/tables.h"
#include "app/demo/editor/assets/toolsets.h"
#include "app/demo/editor/classes.h"
#include "app/demo/editor/declarations.h"
#include "app/demo/editor/graphs/graph_call.h"

#include <QRegularExpression>

namespace callsheet::demo {
namespace {

DataTable& tableIn(const ToolCall& call) {
    return call.object("data_table", "DataTable").asset->table;
}

DataTable& editedTable(const ToolCall& call) {
    call.object("data_table", "DataTable").asset->markEdited();
    return tableIn(call);
}

TableRow& existingRow(DataTable& table, const QString& name) {
    if (TableRow* row = rowNamed(table, name))
        return *row;
    throw ToolFailure{QString("Row '%1' does not exist in the data table.").arg(name)};
}

Json createTable(const ToolCall& call) {
    const QString rowStruct = textAt(call.value("schema"), "refPath");
    if (!rowStructs().contains(rowStruct.toStdString()))
        throw ToolFailure{
            QString("Parameter error: %1 is not valid ScriptStruct for property 'schema'.").arg(rowStruct)};
    const QString package = createAsset(call, "DataTable");
    call.world.assets[package].table.rowStruct = rowStruct;
    return assetReference(package);
}

Json searchRowStructs(const ToolCall& call) {
    const auto pattern =
        QRegularExpression::fromWildcard(call.has("struct_name") ? call.text("struct_name") : "*", Qt::CaseInsensitive);
    Json found = Json::array();
    for (const auto& [key, columns] : fieldsOf(rowStructs()))
        if (const QString path = QString::fromStdString(key); path.section('.', -1).contains(pattern))
            found.push_back(referenceTo(path));
    return found;
}

/// A reference is described as an object, although its cell is a text.
Json schemaOfColumn(const QString& name, const Json& blank) {
    Json schema = schemaOfValue(name, blank, engineReferentOf(name));
    if (blank.is_number_integer())
        schema["type"] = "integer";
    return schema;
}

Json tableSchema(const ToolCall& call) {
    Json schema = Json::object();
    for (const auto& [column, blank] : fieldsOf(member(rowStructs(), tableIn(call).rowStruct.toStdString())))
        schema[column] = schemaOfColumn(QString::fromStdString(column), blank);
    return toText(schema);
}

Json listRows(const ToolCall& call) {
    Json names = Json::array();
    for (const TableRow& row : tableIn(call).rows)
        names.push_back(row.name);
    return names;
}

Json getRows(const ToolCall& call) {
    Json rows = Json::object();
    for (const QString& name : textsOf(call.value("row_names")))
        rows[name.toStdString()] = existingRow(tableIn(call), name).cells;
    return toText(rows);
}

/// What comes before a bad row or cell is written.
Json setRows(const ToolCall& call) {
    const Json rows = parseJson(call.text("values").toUtf8()).value_or(Json());
    if (!rows.is_object())
        throw ToolFailure{"values must be a JSON object, written as a string."};
    DataTable& table = editedTable(call);
    for (const auto& [name, cells] : fieldsOf(rows))
        writeCells(call.world, table, existingRow(table, QString::fromStdString(name)), cells);
    return {};
}

Json addRows(const ToolCall& call) {
    for (const QString& name : textsOf(call.value("row_names")))
        addRow(editedTable(call), name);
    return {};
}

Json removeRows(const ToolCall& call) {
    DataTable& table = editedTable(call);
    for (const QString& name : textsOf(call.value("row_names")))
        table.rows.erase(table.rows.begin() + (&existingRow(table, name) - table.rows.data()));
    return {};
}

Json renameRows(const ToolCall& call) {
    DataTable& table = editedTable(call);
    for (const auto& [name, newName] : fieldsOf(call.value("renames"))) {
        TableRow& row = existingRow(table, QString::fromStdString(name));
        if (isBlank(newName) || rowNamed(table, textOf(newName)) != nullptr)
            throw ToolFailure{QString("Row '%1' cannot be renamed to '%2'.").arg(row.name, textOf(newName))};
        row.name = textOf(newName);
    }
    return {};
}

Json createDataAsset(const ToolCall& call) {
    const QString className = call.className("asset_type");
    if (!classes::isA(className, "DataAsset"))
        throw ToolFailure{className + " is not a DataAsset class."};
    const QString package = createAsset(call, className);
    if (const QString key = classKeyIn(call, "asset_type"); key != className)
        call.world.assets[package].blueprintClass = key;
    return assetReference(package);
}

} // namespace

SimulatedToolset tableTools() {
    const QString table = "data_table:DataTable";
    const QString rows = table + " row_names:[text]";
    return {"editor_toolset.toolsets.data_table.DataTableTools",
            "EditorToolset.DataTableToolset",
            "Data tables and their rows.",
            {{"create", "folder_path:text asset_name:text schema:ScriptStruct", "DataTable", "Makes an empty table.",
              createTable},
             {"search_row_structs", "struct_name?:text", "[ScriptStruct]",
              "The structs that a table can have, by a wildcard.", searchRowStructs},
             {"get_schema", table, "text", "A table's columns, as JSON text.", tableSchema},
             {"list_rows", table, "[text]", "The names of a table's rows.", listRows},
             {"get_rows", rows, "text", "The cells of the named rows, as JSON text.", getRows},
             {"set_rows", table + " values:text", "",
              "Sets cells from `values`, a JSON object of rows written as a string.", setRows},
             {"add_rows", rows, "", "Adds rows with default values.", addRows},
             {"remove_rows", rows, "", "Removes rows.", removeRows},
             {"rename_rows", table + " renames:object", "", "Renames rows.", renameRows}}};
}

SimulatedToolset dataAssetTools() {
    return {"editor_toolset.toolsets.data_asset.DataAssetTools",
            "EditorToolset.DataAssetToolset",
            "Data assets.",
            {{"create", "folder_path:text asset_name:text asset_type:Class", "DataAsset",
              "Makes a data asset of a class.", createDataAsset}}};
}

} // namespace callsheet::demo
