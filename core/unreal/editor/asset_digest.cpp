#include "core/unreal/editor/asset_digest.h"

#include "core/base/text.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/material_calls.h"
#include "core/unreal/editor/references.h"

#include <QCryptographicHash>

namespace callsheet::unreal {
namespace {

bool comesWithNewBlueprint(const Json& node) {
    const QString name = pathIn(node).section('.', -1).section('_', 1, 1);
    return name == "Event" || name == "FunctionEntry" || name == "CallParentFunction";
}

/// Hashes each answer, and remembers whether any was missing.
class AssetReader {
public:
    AssetReader(const EditorReader& editor, const QString& package)
        : m_editor(editor), m_asset(referenceTo(objectPathOf(package))) {}

    Task<> readBlueprint();
    Task<> readMaterial(bool isFunction);
    Task<> readMaterialInstance();
    /// Calls `lister` for the asset's rows, and `getter` for each.
    Task<> readRows(const char* lister, const char* getter, const char* table, const char* row);
    Task<> readDataTable();
    /// Only a data asset is no more than its properties.
    Task<> readOther(QString className);
    /// Gives the values.
    Task<Json> readProperties(Json object);
    Task<Json> readOwnProperties() { return readProperties(m_asset); }

    [[nodiscard]] QString digest() const { return QString::fromLatin1(m_hash.result().toHex().left(32)); }
    bool whole = true;
    bool isBare = false;

private:
    Task<Json> read(QString tool, Json arguments, bool needed = true);
    Task<Json> readOf(const QString& tool, const char* argument, const Json& object, bool needed = true) {
        return read(tool, {{argument, object}}, needed);
    }

    const EditorReader& m_editor;
    Json m_asset;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

Task<Json> AssetReader::read(QString tool, Json arguments, bool needed) {
    auto answer = co_await m_editor.ask(tool, std::move(arguments));
    whole = whole && (answer || !needed);
    m_hash.addData(toBytes(answer.value_or(Json())));
    co_return std::move(answer).value_or(Json());
}

Task<Json> AssetReader::readProperties(Json object) {
    const auto listed = co_await m_editor.ask("ObjectTools.list_properties", "instance", object);
    const Json names = listed.value_or(Json());
    QStringList wanted = textsOf(names);
    for (const auto& [name, schema] : fieldsOf(member(names, "type") == "object" ? member(names, "properties") : names))
        wanted += QString::fromStdString(name);
    whole = whole && listed;
    if (wanted.isEmpty())
        co_return Json();
    const Json arguments = {{"instance", object}, {"properties", wanted}};
    Json values = co_await read("ObjectTools.get_properties", arguments);
    co_return values;
}

Task<> AssetReader::readOther(QString className) {
    const Json values = co_await readOwnProperties();
    const Json search = {{"base_class", referenceTo("/Script/Engine.DataAsset")}, {"class_name", className}};
    const auto classes = co_await m_editor.ask("ObjectTools.search_subclasses", search);
    const Json found = classes.value_or(Json());
    const bool isDataAsset =
        std::ranges::any_of(listOf(found), [&](const Json& one) { return pathIn(one).endsWith('.' + className); });
    // An object inside the asset has values of its own, which were not read.
    whole = whole && isDataAsset && !toText(values).contains(pathIn(m_asset) + ':');
}

Task<> AssetReader::readBlueprint() {
    co_await readOf("BlueprintTools.get_parent", "blueprint", m_asset);
    const Json variables = co_await readOf("BlueprintTools.list_variables", "blueprint", m_asset);
    const Json graphs = co_await readOf("BlueprintTools.list_graphs", "blueprint", m_asset);
    Json nodes = Json::array();
    for (const Json& graph : listOf(graphs)) {
        const Json search = {{"graph", graph}, {"title", ""}};
        const Json found = co_await read("BlueprintTools.find_nodes", search);
        std::ranges::copy(listOf(found), std::back_inserter(nodes));
    }
    if (!nodes.empty())
        co_await readOf("BlueprintTools.get_node_infos", "nodes", nodes);
    const Json defaults = co_await readOf("BlueprintTools.get_default_object", "blueprint", m_asset);
    if (!defaults.contains("refPath"))
        co_return;
    co_await readProperties(defaults);
    // Only an actor has components, and only a widget has widgets.
    const Json components = co_await readOf("ActorTools.get_components", "actor", defaults, false);
    const QString own = pathIn(m_asset) + "_C:";
    isBare = variables.empty() && graphs.size() <= 2 && std::ranges::all_of(nodes, comesWithNewBlueprint) &&
             std::ranges::all_of(listOf(components), [&](const Json& component) {
                 return !pathIn(component).startsWith(own) || pathIn(component).contains(":DefaultSceneRoot_");
             });
    for (const Json& component : listOf(components))
        co_await readProperties(component);
    if (components.is_array())
        co_return;
    const Json tree = co_await readOf("UMGToolSet.GetWidgets", "widgetBlueprint", m_asset, false);
    isBare = isBare && std::ranges::none_of(listOf(member(tree, "widgets")), [](const Json& info) {
                 return member(info, "widget").contains("refPath");
             });
    for (const Json& widget : listOf(tree.is_array() ? tree : member(tree, "widgets")))
        for (const char* part : {"widget", "slot"})
            if (member(widget, part).contains("refPath"))
                co_await readProperties(widget[part]);
}

Task<> AssetReader::readMaterial(bool isFunction) {
    co_await readOwnProperties();
    const Json expressions = co_await readOf("MaterialTools.get_expressions", "material_or_function", m_asset);
    for (const Json& expression : listOf(expressions)) {
        const Json node = {{"material_or_function", m_asset}, {"expression", expression}};
        co_await read("MaterialTools.get_expression_inputs", node);
        co_await readProperties(expression);
    }
    if (isFunction)
        co_return;
    for (const QString& output : textsOf(editorData()["materialOutputs"])) {
        const Json wire = {{"material", m_asset}, {"material_property", output}};
        co_await read("MaterialTools.get_property_input", wire);
    }
}

Task<> AssetReader::readMaterialInstance() {
    co_await readOwnProperties();
    const Json parameters = co_await readOf("MaterialInstanceTools.list_parameters", "material", m_asset);
    for (const Json& parameter : listOf(parameters)) {
        const QString type = parameter.contains("type") ? textAt(parameter, "type") : "Scalar";
        const Json named = {{"instance", m_asset}, {"name", textAt(parameter, "name")}};
        co_await read(parameterTool("get", type), named);
    }
}

Task<> AssetReader::readRows(const char* lister, const char* getter, const char* table, const char* row) {
    const Json names = co_await readOf(lister, table, m_asset);
    for (const Json& name : listOf(names)) {
        const Json one = {{table, m_asset}, {row, name}};
        co_await read(getter, one);
    }
}

Task<> AssetReader::readDataTable() {
    const Json names = co_await readOf("DataTableTools.list_rows", "data_table", m_asset);
    const Json all = {{"data_table", m_asset}, {"row_names", textsOf(names)}};
    co_await read("DataTableTools.get_rows", all);
}

} // namespace

QString classOfAsset(const QString& package, const QString& named) {
    return named == package.section('/', -1) + "_C" ? "Blueprint" : named;
}

Task<std::optional<AssetDigest>> digestOf(const EditorReader& editor, QString package) {
    const auto named = co_await editor.ask("AssetTools.get_asset_class", "asset_path", package);
    const auto dirty = co_await editor.ask("AssetTools.is_dirty", "asset_path", package);
    if (!named || !dirty)
        co_return std::nullopt;
    const QString className = classOfAsset(package, textOf(*named));
    AssetReader reader(editor, package);
    if (className == "Blueprint" || className == "WidgetBlueprint") {
        co_await reader.readBlueprint();
    } else if (className == "Material" || className == "MaterialFunction") {
        co_await reader.readMaterial(className != "Material");
    } else if (className == "MaterialInstanceConstant") {
        co_await reader.readMaterialInstance();
    } else if (className == "DataTable") {
        co_await reader.readDataTable();
    } else if (className == "StringTable") {
        co_await reader.readRows("StringTableTools.list_keys", "StringTableTools.get_entry", "string_table", "key");
    } else if (className == "CurveTable") {
        co_await reader.readRows("CurveTableTools.list_rows", "CurveTableTools.get_keys", "curve_table", "row_name");
    } else {
        co_await reader.readOther(className);
    }
    co_return AssetDigest{className + ' ' + reader.digest(), *dirty == true, reader.whole,
                          reader.whole && reader.isBare};
}

} // namespace callsheet::unreal
