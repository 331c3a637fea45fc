#include "app/demo/editor/simulated_tool.h"

#include "app/demo/editor/classes.h"

#include <QRegularExpression>

namespace callsheet::demo {
namespace {

Json schemaOfFields(const QString& fields, bool on59);

Json schemaOfType(const QString& type, bool on59) {
    static const QHash<QString, QString> scalars{
        {"text", "string"}, {"flag", "boolean"}, {"number", "number"}, {"whole", "integer"}, {"object", "object"}};
    static const QHash<QString, QString> structs{
        {"vector", "x:number y:number z:number"},
        {"rotator", "pitch:number yaw:number roll:number"},
        {"colour", "r:number g:number b:number a:number"},
        {"box", "min:vector max:vector isValid:flag"},
        {"point", "x:whole y:whole"},
        {"code", "content?:text language?:text"},
        {"actorFilter", "root?:Actor name?:text actorType?:Class tag?:text bounds?:box"},
        {"assetFilter", "folderPath?:text name?:text assetType?:Class bRecursive?:flag tags?:[pair] maxResults?:whole"},
        {"binding", "bindingId:text sequence:LevelSequence"},
        {"pair", "key?:text value?:text"}};
    if (type.startsWith('['))
        return {{"type", "array"}, {"items", schemaOfType(type.mid(1).chopped(1), on59)}};
    if (scalars.contains(type))
        return {{"type", scalars[type]}};
    if (structs.contains(type))
        return schemaOfFields(structs[type], on59);
    if (type == "pin")
        return schemaOfFields(on59 ? "node?:EdGraphNode indexId?:whole direction?:text"
                                   : "direction:text index_id:whole node:EdGraphNode",
                              on59);
    if (type == "transform")
        return schemaOfFields(on59 ? "translation?:vector rotation?:rotator scale3D?:vector"
                                   : "location?:vector rotation?:rotator scale?:vector",
                              on59);
    Json reference = schemaOfFields("refPath:text", on59);
    reference["title"] = type == "Class" ? "/Script/CoreUObject.Class" : classes::pathOf(type);
    return reference;
}

Json schemaOfFields(const QString& fields, bool on59) {
    Json object = {{"type", "object"}};
    for (const QString& field : fields.split(' ', Qt::SkipEmptyParts)) {
        const QString name = field.section(':', 0, 0).remove('?');
        object["properties"][name.toStdString()] = schemaOfType(field.section(':', 1), on59);
        if (!field.contains('?'))
            object["required"].push_back(name);
    }
    return object;
}

/// As in the real editor, the access mode says nothing of risk: deleting is a write. A tool that declares no mode is
/// `execute`.
const char* accessModeOf(const QString& dottedName) {
    static const QRegularExpression reads("^(Get|Find|List|Is|Has|Exists|Trace|Capture|Search|LoadAsset|read_me)");
    const QString bareName = dottedName.section('.', -1);
    const bool declaresNone = dottedName.contains("CallsheetTools") || dottedName.startsWith("AutomationTestToolset.");
    if (declaresNone || bareName == "execute_python")
        return "execute";
    return bareName.contains(reads) ? "read" : "write";
}

} // namespace

QString argumentsOn59(const QString& arguments) {
    QStringList fields = arguments.split(' ', Qt::SkipEmptyParts);
    for (QString& field : fields) {
        const QString name = field.section(':', 0, 0).remove('?');
        field.replace(0, name.size(), argumentNameOn59(name, field.endsWith(":flag")));
    }
    return fields.join(' ');
}

Json describe(const SimulatedTool& tool, Profile profile) {
    const bool on59 = profile == Profile::Unreal59;
    Json described = {
        {"name", tool.name}, {"description", tool.description}, {"inputSchema", schemaOfFields(tool.arguments, on59)}};
    if (!tool.returns.isEmpty())
        described["outputSchema"] = schemaOfFields("returnValue:" + tool.returns, on59);
    if (on59 && tool.name.contains('.')) {
        described["inputSchema"]["additionalProperties"] = false;
        described["annotations"]["accessMode"] = accessModeOf(tool.name);
    }
    return described;
}

std::vector<SimulatedTool> toolsOf(const SimulatedToolset& toolset, Profile profile) {
    const bool on59 = profile == Profile::Unreal59;
    const QString& toolsetName = on59 ? toolset.nameOn59 : toolset.nameOn58;
    std::vector<SimulatedTool> tools;
    for (SimulatedTool tool : toolset.tools) {
        if (toolsetName.isEmpty() || tool.releases == (on59 ? Releases::Only58 : Releases::Only59))
            continue;
        if (on59 && tool.releases == Releases::Both && toolset.nameOn59 != toolset.nameOn58) {
            tool.name = pascalCase(tool.name);
            tool.arguments = argumentsOn59(tool.arguments);
        }
        tool.name.prepend(toolsetName + '.');
        tools.push_back(std::move(tool));
    }
    return tools;
}

} // namespace callsheet::demo
