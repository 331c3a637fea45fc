#include "core/assets/asset_texts.h"

#include "core/assets/changed_values.h"
#include "core/unreal/editor/asset_registry.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/table_calls.h"

namespace callsheet::assets {

Task<Result<QString>> tableText(unreal::Editor& editor, QString package) {
    const QString table = unreal::objectPathOf(package);
    unreal::TableCalls tables(editor.link);
    const auto names = co_await tables.rowNames(table);
    if (!names)
        co_return fail(names.error());
    const auto cells = co_await tables.rows(table, *names);
    if (!cells)
        co_return fail(cells.error());
    Json rows = Json::array();
    for (const QString& name : *names) {
        Json set = Json::array();
        for (const auto& [column, cell] : fieldsOf(member(*cells, name.toStdString())))
            set.push_back({{"property", column}, {"value", settingText(cell)}});
        rows.push_back({{"row", name}, {"set", set}});
    }
    const Json edit = {{"where", {{"name", package}}}, {"rows", rows}};
    QString text = toText({{"edits", Json::array({edit})}});
    if (names->isEmpty()) {
        const auto columns = co_await tables.columns(table);
        text += "\nIt has no rows. Its columns are: " + propertyNamesIn(columns.value_or(Json())).join(", ") + '.';
    }
    co_return text;
}

Task<Result<Json>> instanceSettings(unreal::Editor& editor, QString package) {
    const QString instance = unreal::objectPathOf(package);
    const auto types = co_await editor.materials.parameters(instance);
    if (!types)
        co_return fail(types.error());
    Json set = Json::array();
    for (const auto& parameter : fieldsOf(*types)) {
        const QString name = QString::fromStdString(parameter.first);
        const auto value = co_await editor.materials.parameter(instance, name, textOf(parameter.second));
        if (!value)
            co_return fail(value.error());
        set.push_back({{"property", name}, {"value", settingText(value->is_null() ? Json("None") : *value)}});
    }
    unreal::AssetRegistry registry(editor.link);
    const auto tags = co_await registry.tags(package);
    Json settings = {{"set", set}};
    if (const QString parent = unreal::parentInTags(tags.value_or(Json())); !parent.isEmpty())
        settings["parent"] = unreal::packageOf(parent);
    co_return settings;
}

} // namespace callsheet::assets
