#include "core/unreal/checks/stock_changes.h"

#include "core/base/text.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/references.h"

#include <QDir>

namespace callsheet::unreal {
namespace {

Json transformAskedFor(const Json& arguments) {
    const bool relative = member(arguments, "worldspace") == false || member(arguments, "bWorldSpace") == false ||
                          !pathIn(member(arguments, "parent")).isEmpty();
    const bool snaps = member(arguments, "snap_to_ground") == true || member(arguments, "bSnapToGround") == true;
    const Json& given = arguments.contains("xform") ? arguments["xform"] : arguments;
    Json parts = Json::object();
    for (const auto& [key, part] :
         {std::pair("location", "location"), std::pair("translation", "location"), std::pair("rotation", "rotation"),
          std::pair("scale", "scale"), std::pair("scale3D", "scale")})
        if (!relative && !snaps && member(given, key).is_object())
            parts[part] = given[key];
    return parts;
}

StockCall aboutActor(const QString& name, const Json& arguments) {
    StockCall call{.object = pathIn(member(arguments, "actor")), .objectArgument = "actor"};
    if (name == "setactortransform" || name == "lookat") {
        call.effect = StockEffect::Transform;
        call.wanted = transformAskedFor(arguments);
    } else if (name == "setlabel") {
        call.effect = StockEffect::Label;
        call.name = textAt(arguments, "label");
    } else if (name == "setactorfolder") {
        call.effect = StockEffect::Folder;
        call.name = textOf(argumentLike(arguments, "folder_path"));
    } else if (name == "addtag" || name == "removetag") {
        call.effect = StockEffect::Tags;
        call.name = textAt(arguments, "tag");
        call.wanted = name == "addtag";
    } else if (name == "removefromscene") {
        call.effect = StockEffect::Remove;
    } else if (name == "addtoscenefromclass" || name == "addtoscenefromasset") {
        call.effect = StockEffect::Place;
        call.object = pathIn(argumentLike(arguments, name.endsWith("class") ? "actor_type" : "asset_path"));
        call.name = textAt(arguments, "name");
        call.wanted = transformAskedFor(arguments);
    } else if (name == "saveactor") {
        call = {.effect = StockEffect::SaveActor, .object = call.object};
    } else if (name == "setcomponenttransform") {
        call = {.effect = StockEffect::Properties,
                .object = pathIn(member(arguments, "component")),
                .names = {"relativeLocation", "relativeRotation", "relativeScale3D"}};
    }
    return call;
}

StockCall aboutObject(const QString& name, const Json& arguments) {
    StockCall call{.object = pathIn(member(arguments, "instance")),
                   .objectArgument = "instance",
                   .names = textsOf(member(arguments, "properties"))};
    if (name == "getproperties")
        call.effect = StockEffect::ReadProperties;
    if (name == "setproperties" || name == "resetproperties")
        call.effect = StockEffect::Properties;
    if (name == "setproperties")
        call.wanted = parseJson(textAt(arguments, "values").toUtf8()).value_or(Json());
    for (const auto& [property, value] : fieldsOf(call.wanted))
        call.names += QString::fromStdString(property);
    return call;
}

StockCall aboutMaterial(const QString& name, const Json& arguments) {
    for (const QString type : {"Scalar", "Vector", "Texture", "StaticSwitch"})
        if (name == "set" + type.toLower() + "parameter")
            return {.effect = StockEffect::Parameter,
                    .object = pathIn(member(arguments, "instance")),
                    .name = textAt(arguments, "name"),
                    .wanted = member(arguments, "value"),
                    .parameterType = type};
    return {};
}

} // namespace

StockCall readStockCall(const ToolId& tool, const Json& arguments) {
    const QString toolset = classNameOf(tool.toolset).section("Tools", 0, 0);
    const QString name = folded(tool.name);
    if (toolset == "Actor" || toolset == "Scene" || toolset == "Level")
        return aboutActor(name, arguments);
    if (toolset == "Object")
        return aboutObject(name, arguments);
    if (toolset == "MaterialInstance")
        return aboutMaterial(name, arguments);
    if (toolset == "Callsheet" && name == "runpython")
        return {StockEffect::Script};
    if (toolset == "Asset" && name == "saveassets")
        return {.effect = StockEffect::Save, .names = textsOf(member(arguments, "asset_paths"))};
    if (toolset == "Asset" && name == "saveasset")
        return {.effect = StockEffect::Save, .names = {textAt(arguments, "assetPath")}};
    return {};
}

} // namespace callsheet::unreal
