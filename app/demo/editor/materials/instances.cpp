#include "app/demo/editor/materials/instances.h"

#include "app/demo/editor/assets/toolsets.h"

namespace callsheet::demo {
namespace {

QString parameterType(const Json& value) {
    if (value.is_number())
        return "Scalar";
    if (value.is_boolean())
        return "StaticSwitch";
    return value.contains("refPath") ? "Texture" : "Vector";
}

Json listParameters(const ToolCall& call) {
    const Asset* material = call.object("material", "MaterialInterface").asset;
    while (call.world.assets.contains(material->parent))
        material = &call.world.assets[material->parent];
    Json list = Json::array();
    for (const auto& [name, value] : fieldsOf(material->parameters))
        list.push_back({{"name", name}, {"type", parameterType(value)}});
    return list;
}

Json getParameter(const ToolCall& call, const QString& type) {
    const QString package = packageIn(call, "instance", "MaterialInstanceConstant");
    Json value = call.world.parameterOf(package, call.text("name").toStdString());
    if (value.is_null() || parameterType(value) != type)
        throw ToolFailure{QString("%1 parameter '%2' not found.").arg(type, call.text("name"))};
    return value;
}

Asset& editedInstance(const ToolCall& call) {
    Asset& instance = *call.object("instance", "MaterialInstanceConstant").asset;
    instance.markEdited();
    return instance;
}

Json setParameter(const ToolCall& call, const QString& type) {
    getParameter(call, type);
    if (type == "Texture")
        call.object("value", "Texture");
    Json value = call.value("value");
    for (Json& number : value)
        number = number.is_number() ? Json(number.get<float>()) : number;
    editedInstance(call).parameters[call.text("name").toStdString()] = value;
    return {};
}

} // namespace

void reparentInstance(World& world, Asset& instance, const QString& parent) {
    for (QString above = parent; world.assets.contains(above); above = world.assets[above].parent)
        if (&world.assets[above] == &instance)
            throw ToolFailure{"An instance cannot descend from itself."};
    instance.parent = parent;
}

SimulatedToolset materialInstanceTools() {
    SimulatedToolset toolset{
        "editor_toolset.toolsets.material_instance.MaterialInstanceTools",
        "EditorToolset.MaterialInstanceToolset",
        "Material instances and their parameters.",
        {{"create", "folder_path:text asset_name:text parent:MaterialInterface", "MaterialInstanceConstant",
          "Makes an instance of a material.",
          [](const ToolCall& call) {
              const QString parent = packageIn(call, "parent", "MaterialInterface");
              const QString package = createAsset(call, "MaterialInstanceConstant");
              call.world.assets[package].parent = parent;
              return assetReference(package);
          }},
         {"list_parameters", "material:MaterialInterface", "[object]", "A material's parameters.", listParameters},
         {"set_parent", "instance:MaterialInstanceConstant parent:MaterialInterface", "",
          "Gives an instance another parent.",
          [](const ToolCall& call) {
              const QString parent = packageIn(call, "parent", "MaterialInterface");
              reparentInstance(call.world, *call.object("instance", "MaterialInstanceConstant").asset, parent);
              return Json();
          }},
         {"clear_parameters", "instance:MaterialInstanceConstant", "", "Drops an instance's overrides.",
          [](const ToolCall& call) {
              auto& overrides = editedInstance(call).parameters.get_ref<Json::object_t&>();
              std::erase_if(overrides, [](const auto& parameter) { return !parameter.second.is_boolean(); });
              return Json();
          }}}};
    const QString arguments = "instance:MaterialInstanceConstant name:text";
    for (const auto& [kind, valueType] : {std::pair<QString, QString>("scalar", "number"),
                                          {"vector", "colour"},
                                          {"texture", "Texture"},
                                          {"static_switch", "flag"}}) {
        const QString type = pascalCase(kind);
        toolset.tools.push_back({"get_" + kind + "_parameter", arguments, valueType, "A parameter, own or inherited.",
                                 [type](const ToolCall& call) { return getParameter(call, type); }});
        toolset.tools.push_back({"set_" + kind + "_parameter", arguments + " value:" + valueType, "",
                                 "Overrides a parameter.",
                                 [type](const ToolCall& call) { return setParameter(call, type); }});
    }
    return toolset;
}

} // namespace callsheet::demo
