#include "core/unreal/editor_inventory.h"

#include "core/conversation/entry_json.h"
#include "core/unreal/editor_data.h"

#include <QObject>
#include <algorithm>

namespace callsheet::unreal {
namespace {

std::optional<Access> annotatedAccess(const Json& annotations) {
    const Json& mode = member(annotations, "accessMode");
    if (mode == "execute" ||
        (member(annotations, "destructiveHint") == true && member(annotations, "readOnlyHint") != true))
        return Access::Risky;
    if (mode == "write")
        return Access::Write;
    if (mode == "read" || member(annotations, "readOnlyHint") == true)
        return Access::Read;
    if (member(annotations, "destructiveHint") == false)
        return Access::Write;
    return std::nullopt;
}

/// The stricter of what we know and what the server says. A namesake's class counts only beside an annotation.
Access accessOf(const Hint& hint, const Json& annotations) {
    const auto annotated = annotatedAccess(annotations);
    if (hint.fields == nullptr || (!hint.exact && !annotated))
        return annotated.value_or(Access::Risky);
    const Access known = accessNamed(textAt(*hint.fields, "access")).value_or(Access::Risky);
    // The editor calls playing and running tests "execute" too, and those are ordinary.
    const bool merelyExecutes =
        member(annotations, "accessMode") == "execute" && member(annotations, "destructiveHint") != true;
    return std::max(known, merelyExecutes ? Access::Write : annotated.value_or(Access::Read));
}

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

void applyHint(Tool& tool, const Hint& hint) {
    const Json& fields = *hint.fields;
    tool.searchWords = searchWordsOf(fields);
    tool.companions = textsOf(member(fields, "with"));
    tool.runsCode = tool.runsCode || member(fields, "runsCode") == true;
    tool.riskyWhen = member(fields, "riskyWhen");
    tool.verbatim = member(fields, "verbatim") == true;
    if (hint.exact && fields.contains("note"))
        tool.description = textAt(fields, "note") + '\n' + tool.description;
    for (const auto& [argument, value] : fieldsOf(member(fields, "fill"))) {
        if (!member(tool.inputSchema, "properties").contains(argument))
            continue;
        tool.fill[argument] = value;
        if (Json& property = tool.inputSchema["properties"][argument]; property.is_object())
            property["default"] = value;
    }
    const auto names = [&](const QString& everyday) {
        return hint.exact ? everyday == tool.id.shortName() : everyday.section('.', -1) == tool.id.name;
    };
    tool.everyday = std::ranges::any_of(textsOf(editorData()["everyday"]), names);
}

Tool toolFrom(ToolId id, const Json& listed, bool wrapped) {
    const Hint hint = hintFor(id);
    Tool tool{.id = std::move(id),
              .description = textAt(listed, "description"),
              .inputSchema = member(listed, "inputSchema"),
              .outputSchema = member(listed, "outputSchema"),
              .access = accessOf(hint, member(listed, "annotations")),
              .wrapped = wrapped};
    const Json& arguments = member(tool.inputSchema, "properties");
    const bool runsPython = editorData()["pythonTools"].contains(tool.id.name.toStdString());
    tool.runsCode = runsPython || (!hint.exact && tool.access != Access::Read &&
                                   (arguments.contains("code") || arguments.contains("script")));
    dropBoilerplate(tool.inputSchema);
    if (hint.fields != nullptr)
        applyHint(tool, hint);
    tool.everyday = tool.everyday || runsPython;
    if (tool.runsCode)
        tool.access = Access::Risky;
    return tool;
}

} // namespace

ToolId idOf(const QString& server, const QString& dottedName) {
    const qsizetype dot = dottedName.lastIndexOf('.');
    if (dot <= 0 || dot == dottedName.size() - 1)
        return {server, {}, dottedName};
    return {server, dottedName.left(dot), dottedName.mid(dot + 1)};
}

bool listsTool(const Json& listed, const char* name) {
    return std::ranges::any_of(listed, [&](const Json& tool) { return member(tool, "name") == name; });
}

Inventory inventoryOf(const QString& server, const Json& listed, const DescribedToolsets& toolsets) {
    static const QStringList management{"list_toolsets", "describe_toolset", "describe_toolsets", "call_tool"};
    const bool managed = listsTool(listed, "list_toolsets");
    Inventory inventory;
    const auto add = [&](ToolId id, const Json& tool, bool wrapped) {
        if (id.name.isEmpty())
            inventory.problems += QObject::tr("%1 lists a tool without a name.").arg(server);
        else
            inventory.tools.push_back(toolFrom(std::move(id), tool, wrapped));
    };
    for (const Json& tool : listed)
        if (const QString name = textAt(tool, "name"); !managed || !management.contains(name))
            add(idOf(server, name), tool, false);
    for (const auto& [name, toolset] : toolsets)
        if (toolset.tools)
            for (const Json& tool : *toolset.tools)
                add({server, name, textAt(tool, "name").section('.', -1)}, tool, true);

    QSet<QString> seen{QString()};
    for (const Tool& tool : inventory.tools) {
        const QString& name = tool.id.toolset;
        if (!seen.contains(name))
            inventory.toolsets.push_back(
                {name, toolsets.contains(name) ? toolsets.at(name).summary : QString(), toolsetSearchWords(name)});
        seen += name;
    }
    inventory.problems.removeDuplicates();
    const auto known = [](const Tool& tool) { return !tool.id.toolset.isEmpty() && hintFor(tool.id).exact; };
    inventory.fromEditor = (managed && listsTool(listed, "call_tool")) || std::ranges::any_of(inventory.tools, known);
    if (!inventory.toolsets.empty())
        inventory.kits = toolKits();
    return inventory;
}

} // namespace callsheet::unreal
