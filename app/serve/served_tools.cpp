#include "app/serve/served_tools.h"

#include "core/base/resource.h"
#include "core/base/text.h"
#include "core/editing/editing_tools.h"
#include "core/schema/plain_schema.h"
#include "core/tools/built_in_tools.h"
#include "core/tools/declared_names.h"
#include "core/tools/topics.h"

namespace callsheet::serve {
namespace {

/// What Claude Code, Codex and Gemini CLI take without cutting it.
constexpr qsizetype longestDescription = 2047;
constexpr qsizetype largestSchema = 4999;
constexpr qsizetype longestName = 63 - std::string_view("mcp__callsheet__").size();

const Json& servedFile() {
    static const Json file = resourceJson("served-tools.json");
    return file;
}

const Json& lineOfTool(const QString& name) {
    static const Json none;
    const Json::array_t& lines = listOf(member(servedFile(), "tools"));
    const auto found = std::ranges::find(lines, name, [](const Json& line) { return textAt(line, "name"); });
    return found == lines.end() ? none : *found;
}

/// Leaves `depth` levels of a plain schema, and `letters` of each description. It accepts all that it did.
void abridge(Json& schema, int depth, qsizetype letters) {
    if (!schema.is_object())
        return;
    if (letters == 0)
        schema.erase("description");
    else if (schema.contains("description"))
        schema["description"] = shortened(textAt(schema, "description"), letters);
    if (depth == 0) {
        const Json type = member(schema, "type");
        schema = type.is_null() ? Json::object() : Json{{"type", type}};
        // Some providers refuse a list that does not say what it holds.
        if (type == "array")
            schema["items"] = Json::object();
        return;
    }
    for (const char* key : {"properties", "anyOf"})
        if (schema.contains(key))
            for (Json& inner : schema[key])
                abridge(inner, depth - 1, letters);
    for (const char* key : {"items", "additionalProperties"})
        if (schema.contains(key))
            abridge(schema[key], depth - 1, letters);
}

Json fittedSchema(Json plain) {
    constexpr int deep = 100;
    plain = fieldsOf(plain);
    plain["type"] = "object";
    for (const auto& [depth, letters] :
         {std::pair(deep, 200), {deep, 60}, {4, 60}, {3, 60}, {3, 0}, {2, 0}, {1, 0}, {0, 0}})
        if (toBytes(plain).size() > largestSchema)
            abridge(plain, depth, letters);
    plain.emplace("properties", Json::object());
    return plain;
}

Json listing(const QString& name, const QString& description, Json schema, bool isRead, bool destroys) {
    return {{"name", name},
            {"description", shortened(description, longestDescription)},
            {"inputSchema", fittedSchema(std::move(schema))},
            {"annotations", {{"readOnlyHint", isRead}, {"destructiveHint", destroys}, {"openWorldHint", false}}}};
}

/// An agent does not get the model's instruction, so each tool brings the lines of it that the tool needs.
QString descriptionFor(const Tool& tool, const Json& line) {
    static const QStringList conventions = resourceText("prompts/level.md").split("\n- ");
    QStringList parts(line.contains("description") ? textAt(line, "description") : tool.description);
    for (const QString& start : textsOf(member(line, "conventions")))
        for (const QString& convention : conventions)
            if (convention.startsWith(start))
                parts += convention.trimmed();
    if (const Topic* topic = topicOfTool(tool.id); topic != nullptr && topic->tools.first() == tool.id.name)
        parts += QString("Before the first use, read %1 with the query \"%2\".").arg(guideToolName, topic->query);
    return parts.join('\n');
}

Tool toolNamed(const QString& name, const Catalogue& catalogue) {
    for (const Tool& tool : editing::EditingTools::whenConnected()->tools)
        if (tool.id.name == name)
            return tool;
    const Catalogue::Item* item = catalogue.find({builtInServer, {}, name});
    return item != nullptr ? *item->tool : toolOfServer(name);
}

} // namespace

QString servedInstructions() {
    return textsOf(member(servedFile(), "instructions")).join('\n');
}

bool isServed(const QString& name) {
    return !lineOfTool(name).is_null();
}

bool needsEditor(const QString& name) {
    return member(lineOfTool(name), "needsNoEditor") != true;
}

Tool toolOfServer(const QString& name) {
    const Json& line = lineOfTool(name);
    return builtInTool(name, textAt(line, "description"), member(line, "properties"),
                       textsOf(member(line, "required")));
}

std::map<QString, const Catalogue::Item*> flatNamesOf(const Catalogue& catalogue) {
    Catalogue::Items items;
    std::vector<ToolId> ids;
    for (const Catalogue::Item& item : catalogue.items())
        if (item.part->inventory->fromEditor && item.declarationBytes > 0) {
            items.push_back(&item);
            ids.push_back(item.tool->id);
        }
    for (const Json& line : listOf(member(servedFile(), "tools")))
        ids.push_back({builtInServer, {}, textAt(line, "name")});
    const QStringList names = declaredNames(ids, longestName);
    std::map<QString, const Catalogue::Item*> named;
    for (qsizetype index = 0; const Catalogue::Item* item : items)
        named[names[index++]] = item;
    return named;
}

Json listOfTools(const WorkingSet& tools, bool flat) {
    Json list = Json::array();
    for (const Json& line : listOf(member(servedFile(), "tools"))) {
        const Tool tool = toolNamed(textAt(line, "name"), tools.catalogue());
        if (tools.isOff(tool))
            continue;
        const Json& hint = member(line, "hint");
        Json schema = plainSchema(tool.inputSchema());
        for (const auto& [name, more] : fieldsOf(member(line, "moreProperties")))
            schema["properties"][name].update(more);
        list.push_back(listing(tool.id.name, descriptionFor(tool, line), std::move(schema), hint == "reads",
                               hint == "overwrites"));
        list.back()["annotations"]["title"] = member(line, "title");
    }
    if (!flat)
        return list;
    for (const auto& [name, item] : flatNamesOf(tools.catalogue())) {
        const Tool& tool = *item->tool;
        const bool mayBeRisky = tool.access == Access::Risky || !tool.riskyWhen.empty();
        const bool isRead = tool.access == Access::Read && !mayBeRisky;
        if (!tools.isOff(tool))
            list.push_back(listing(name, tool.description.isEmpty() ? tool.id.dotted() : tool.description,
                                   item->schema(), isRead, mayBeRisky || (!isRead && !tool.changesNoWork)));
    }
    return list;
}

} // namespace callsheet::serve
