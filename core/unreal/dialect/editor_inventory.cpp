#include "core/unreal/dialect/editor_inventory.h"

#include "core/base/resource.h"
#include "core/servers/plain_dialect.h"
#include "core/unreal/checks/call_checks.h"
#include "core/unreal/dialect/editor_dialect.h"
#include "core/unreal/dialect/editor_evidence.h"
#include "core/unreal/dialect/tool_access.h"

#include <QObject>
#include <QRegularExpression>
#include <algorithm>

namespace callsheet::unreal {
namespace {

void dropBoilerplate(Json& schema) {
    const auto& sentences = listOf(editorData()["boilerplate"]);
    if (std::ranges::find(sentences, member(schema, "description")) != sentences.end())
        schema.erase("description");
    if (member(schema, "items").is_object())
        dropBoilerplate(schema["items"]);
    if (member(schema, "properties").is_object())
        for (Json& property : schema["properties"])
            dropBoilerplate(property);
}

void applyHint(Tool& tool, Json& inputSchema, const Hint& hint) {
    // A note from an earlier dialect would teach that dialect's names, if it cites any.
    static const QRegularExpression citesName(R"([a-z]_[a-z]|\w\.[A-Za-z])");
    const Json& fields = *hint.fields;
    tool.searchWords = hint.searchWords;
    tool.companions = textsOf(member(fields, "with"));
    tool.runsCode = tool.runsCode || member(fields, "runsCode") == true;
    tool.riskyWhen = member(fields, "riskyWhen");
    tool.verbatim = member(fields, "verbatim") == true;
    // 5.9 calls selecting and the camera writes.
    tool.changesNoWork = hint.exact && (member(fields, "changesNoWork") == true || member(fields, "access") == "read");
    const QString note = textAt(fields, "note");
    if (hint.exact && !note.isEmpty() && !(hint.inherited && note.contains(citesName)))
        tool.description = note + '\n' + tool.description;
    for (const auto& [argument, value] : fieldsOf(member(fields, "fill"))) {
        if (!member(inputSchema, "properties").contains(argument))
            continue;
        tool.fill[argument] = value;
        if (Json& property = inputSchema["properties"][argument]; property.is_object())
            property["default"] = value;
    }
    if (hint.exact && !hint.inherited)
        attachChecks(tool, inputSchema, fields);
}

bool isEveryday(const ToolId& id, const Hint& hint, const QString& dialect) {
    const auto names = [&](const QString& everyday) {
        return hint.exact ? everyday == id.shortName() : everyday.section('.', -1) == id.name;
    };
    return hint.fields != nullptr && std::ranges::any_of(textsOf(dialectData(dialect)["everyday"]), names);
}

struct ListedTool {
    ToolId id;
    const Json& listed;
    bool wrapped = false;
};

Tool toolFrom(const ListedTool& given, const QString& dialect) {
    const Hint hint = hintFor(dialect, given.id);
    Tool tool{.id = given.id,
              .description = textAt(given.listed, "description"),
              .outputSchemaText = toBytes(member(given.listed, "outputSchema")),
              .access = accessOf(given.id, given.listed, hint),
              .classedByUs = hint.exact,
              .wrapped = given.wrapped};
    Json inputSchema = member(given.listed, "inputSchema");
    tool.runsCode = runsPython(tool.id) || (!hint.exact && tool.access != Access::Read && takesCode(inputSchema));
    dropBoilerplate(inputSchema);
    if (hint.fields != nullptr)
        applyHint(tool, inputSchema, hint);
    tool.inputSchemaText = toBytes(inputSchema);
    tool.everyday = runsPython(tool.id) || isEveryday(tool.id, hint, dialect);
    if (tool.runsCode)
        tool.access = Access::Risky;
    return tool;
}

/// By the toolsets that only one dialect has. A starting editor may list none of those yet.
QString dialectFrom(const DescribedToolsets& described, const Json& listed) {
    const QStringList older = textsOf(dialectData(dialect58)["ownToolsets"]);
    const QStringList newer = textsOf(dialectData(dialect59)["ownToolsets"]);
    QSet<QString> toolsets;
    for (const Json& tool : listed)
        toolsets += toolIdOf({}, textAt(tool, "name")).toolset;
    for (const auto& [name, toolset] : described)
        toolsets += name;
    int lead = 0;
    for (const QString& toolset : toolsets) {
        const QString className = classNameOf(toolset);
        if (newer.contains(className))
            ++lead;
        else if (older.contains(className))
            --lead;
    }
    return lead > 0 || (lead == 0 && listsTool(listed, "describe_toolsets")) ? dialect59 : dialect58;
}

} // namespace

Inventory inventoryOf(const QString& server, const Json& listed, const DescribedToolsets& toolsets,
                      const std::stop_token& stop) {
    static const QStringList management{"list_toolsets", "describe_toolset", "describe_toolsets", "describe_tools",
                                        "call_tool"};
    const bool managed = listsToolsetTools(listed);
    Inventory inventory;
    const QString dialect = dialectFrom(toolsets, listed);
    const auto add = [&](ToolId id, const Json& tool, bool wrapped) {
        if (id.name.isEmpty())
            inventory.problems += QObject::tr("%1 lists a tool without a name.").arg(server);
        else if (!stop.stop_requested())
            inventory.tools.push_back(toolFrom({std::move(id), tool, wrapped}, dialect));
    };
    for (const Json& tool : listed)
        if (const QString name = textAt(tool, "name"); !managed || !management.contains(name))
            add(toolIdOf(server, name), tool, false);
    for (const auto& [name, toolset] : toolsets)
        for (const Json& tool : parseJson(toolset.tools).value_or(Json::array()))
            add({server, name, textAt(tool, "name").section('.', -1)}, tool, true);

    QSet<QString> seen{QString()};
    for (const Tool& tool : inventory.tools) {
        const QString& name = tool.id.toolset;
        if (!seen.contains(name))
            inventory.toolsets.push_back({name, toolsets.contains(name) ? toolsets.at(name).summary : QString(),
                                          toolsetSearchWords(dialect, name)});
        seen += name;
    }
    inventory.problems.removeDuplicates();
    inventory.fromEditor = true;
    inventory.unwrap = unwrapEditorCall;
    inventory.repairValue = repairEditorValue;
    inventory.dialect = dialect;
    inventory.instruction = resourceText("prompts/editor-" + dialect + ".md");
    if (!inventory.toolsets.empty())
        inventory.kits = toolKits(dialect);
    return inventory;
}

} // namespace callsheet::unreal
