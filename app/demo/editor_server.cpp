#include "app/demo/editor_server.h"
#include "app/demo/editor/assets/toolsets.h"
#include "app/demo/editor/materials/material_tools.h"
#include "app/demo/editor/play/play.h"
#include "app/demo/editor/play/play_tools.h"

#include "app/demo/editor/sequences/sequencer_tools.h"
#include "app/demo/editor/widgets/widget_tools.h"

namespace callsheet::demo {
namespace {

constexpr auto jsonType = "application/json;charset=utf-8";
constexpr auto throttleSetting = "bThrottleCPUWhenNotForeground";
constexpr Duration throttledFrame(333);
/// A dialog holds up every answer until somebody closes it.
constexpr Duration dialogStaysOpen(30'000);

/// What is missing or of the wrong kind; empty if nothing is.
QString complaintAbout(const Json& arguments, const Json& schema) {
    for (const QString& required : textsOf(member(schema, "required")))
        if (!arguments.contains(required.toStdString()))
            return QString("input param \"%1\" is required by the function input schema Json, but is missing from the "
                           "incoming function input params Json.")
                .arg(required);
    for (const auto& [name, value] : fieldsOf(arguments)) {
        const QString type = textAt(member(member(schema, "properties"), name), "type");
        // An object where a text belongs gets through, and the tool then answers false.
        const bool fits = type.isEmpty() || value.is_null() || type == value.type_name() ||
                          (type == "integer" && value.is_number()) || (type == "string" && value.is_object());
        if (!fits)
            return QString("input param \"%1\" is not of the type %2.").arg(QString::fromStdString(name), type);
    }
    return {};
}

/// Empty if the schema has every argument.
QString complaintAboutUnknown(const Json& arguments, const Json& schema) {
    QStringList unknown;
    for (const auto& [name, value] : fieldsOf(arguments))
        if (!member(schema, "properties").contains(name))
            unknown += QString::fromStdString(name);
    return unknown.isEmpty() ? QString() : "unrecognized parameter(s): " + unknown.join(", ");
}

/// On 5.8, a misspelt argument is dropped without a word.
Json knownArguments(const Json& arguments, const Json& schema) {
    Json known = Json::object();
    for (const auto& [name, value] : fieldsOf(arguments))
        if (member(schema, "properties").contains(name))
            known[name] = value;
    return known;
}

} // namespace

EditorServer::EditorServer(Profile profile) {
    become(profile);
}

void EditorServer::become(Profile profile, const QString& pluginListedAs) {
    m_world = World(profile);
    m_tools.clear();
    m_toolsets = Json::array();
    for (const SimulatedToolset& toolset : {sceneTools(),
                                            actorTools(),
                                            objectTools(),
                                            assetTools(),
                                            meshTools(),
                                            textureTools(),
                                            tableTools(),
                                            dataAssetTools(),
                                            materialTools(),
                                            materialInstanceTools(),
                                            blueprintTools(),
                                            widgetTools(),
                                            sequencerTools(),
                                            keyframingTools(),
                                            editorTools(),
                                            captureTools(),
                                            inputTools(),
                                            logTools(),
                                            pluginInfoTools(),
                                            testTools(),
                                            toolScriptTools(interpreter),
                                            pythonTools(interpreter),
                                            callsheetTools(interpreter, pluginListedAs)}) {
        Json described = {{"version", "1.0"}, {"description", toolset.description}};
        for (const SimulatedTool& tool : toolsOf(toolset, profile)) {
            described["name"] = tool.name.section('.', 0, -2);
            described["tools"].push_back(describe(tool, profile));
            m_tools.emplace(tool.name, tool);
        }
        if (described.contains("tools"))
            m_toolsets.push_back(std::move(described));
    }
}

void EditorServer::declarePluginReads() {
    static const QStringList reads{"describe_level", "read_slots", "get_undo_state", "get_unsaved"};
    for (Json& toolset : m_toolsets) {
        if (!m_world.is59() || !textAt(toolset, "name").contains("CallsheetTools"))
            continue;
        for (Json& tool : toolset["tools"])
            if (reads.contains(textAt(tool, "name").section('.', -1)))
                tool["annotations"]["accessMode"] = "read";
    }
}

void EditorServer::forgetSessions() {
    m_sessions.clear();
    m_instanceId = QUuid::createUuid();
    m_processId += 4;
}

Json EditorServer::textResult(const QString& text, bool isError) {
    Json result = {{"content", Json::array({{{"type", "text"}, {"text", text}}})}};
    if (isError)
        result["isError"] = true;
    return result;
}

void EditorServer::sendResult(const HttpCall& call, const Json& request, const Json& result,
                              const QByteArray& moreHeaders) {
    call.respond(200, jsonType, toBytes({{"jsonrpc", "2.0"}, {"id", member(request, "id")}, {"result", result}}, 1),
                 moreHeaders);
}

void EditorServer::sendError(const HttpCall& call, const Json& request, int status, int code, const QString& message) {
    call.respond(
        status, jsonType,
        toBytes({{"jsonrpc", "2.0"}, {"id", member(request, "id")}, {"error", {{"code", code}, {"message", message}}}},
                1));
}

void EditorServer::handle(const HttpCall& call) {
    const Json request = parseJson(call.body).value_or(Json());
    const QByteArray session = call.headers.value("mcp-session-id");
    if (call.target != "/mcp") {
        call.respond(404, jsonType, R"({"errorCode":"errors.com.epicgames.httpserver.route_handler_not_found"})");
    } else if (call.method == "DELETE") {
        m_sessions.remove(session);
        call.respond(202, jsonType, {});
    } else if (call.method != "POST") {
        call.respond(405, jsonType, {});
    } else if (!request.is_object()) {
        sendError(call, request, 400, -32700, "Invalid JSON body!");
    } else if (member(request, "method") == "initialize") {
        startSession(call, request);
    } else if (!m_sessions.contains(session)) {
        sendError(call, request, session.isEmpty() ? 400 : 404, -32600,
                  "Unknown session id; client should reinitialize");
    } else if (call.headers.value("mcp-protocol-version", m_sessions[session]) != m_sessions[session]) {
        sendError(call, request, 400, -32600, "The protocol version is not the negotiated one");
    } else {
        answer(call, request);
    }
}

void EditorServer::startSession(const HttpCall& call, const Json& request) {
    static const QStringList versions{"2025-11-25", "2025-06-18", "2024-11-05"};
    const QString asked = textAt(member(request, "params"), "protocolVersion");
    const QString version = versions.contains(asked) ? asked : versions.first();
    const QByteArray session = QUuid::createUuid().toByteArray(QUuid::Id128);
    m_sessions[session] = version.toLatin1();
    Json result = {{"protocolVersion", version},
                   {"capabilities", {{"tools", {{"listChanged", true}}}}},
                   {"serverInfo", {{"name", ""}, {"version", ""}}}};
    if (m_world.is59()) {
        const Json instance = describeInstance();
        result["serverInfo"] = {{"name", "unreal-mcp"}, {"version", instance["engineVersion"]}};
        result["_meta"]["com.epicgames.unrealengine/instance"] = instance;
    }
    sendResult(call, request, result, "Mcp-Session-Id: " + session + "\r\n");
}

Json EditorServer::describeInstance() const {
    const QString version = m_world.engineVersion().section('+', 0, 0);
    const QString& file = m_world.projectFile;
    return {{"instanceId", m_instanceId.toString(QUuid::WithoutBraces)},
            {"processId", m_processId},
            {"engineVersion", version},
            {"engineBranch", m_world.engineVersion().section('+', 1)},
            {"engineChangelist", version.section('-', 1).toInt()},
            {"engineDirectory", "C:/Program Files/Epic Games/UE_5.9/Engine/"},
            {"projectName", file.section('/', -1).section('.', 0, 0)},
            {"projectDirectory", file.left(file.lastIndexOf('/') + 1)},
            {"projectFile", file}};
}

void EditorServer::answer(const HttpCall& call, const Json& request) {
    const QString method = textAt(request, "method");
    if (!request.contains("id"))
        call.respond(202, jsonType, {});
    else if (method == "ping")
        sendResult(call, request, Json::object());
    else if (method == "tools/list")
        sendResult(call, request, {{"tools", listedTools()}});
    else if (method != "tools/call")
        sendError(call, request, 400, -32601, QString("Call to unknown method \"%1\"").arg(method));
    else
        runOnNextFrame(request, [call, request](const Result<Json>& result) {
            if (result)
                sendResult(call, request, *result);
            else
                sendError(call, request, 400, -32602, result.error().message);
        });
}

void EditorServer::afterFrames(int frames, const std::function<void()>& work) {
    const bool throttles = member(m_world.settings["EditorPerformanceSettings"], throttleSetting) != false;
    const bool slow = m_world.minimised || (m_world.inBackground && throttles);
    const Duration wait =
        m_world.slowTask == compileErrorsDialog ? dialogStaysOpen : (slow ? throttledFrame : frameAtFullSpeed) * frames;
    if (wait == Duration::zero()) {
        work();
        return;
    }
    const auto timer = m_frames.emplace(m_frames.end());
    *timer = m_clock->after(wait, [this, timer, work] {
        const Clock::Timer running = std::move(*timer); // Keeps this function alive past the erase.
        m_frames.erase(timer);
        if (m_world.slowTask == compileErrorsDialog)
            m_world.slowTask.clear();
        work();
    });
}

void EditorServer::runOnNextFrame(const Json& request, const std::function<void(const Result<Json>&)>& deliver) {
    afterFrames(1, [this, params = member(request, "params"), deliver] {
        if (m_world.is59() && !m_world.slowTask.isEmpty()) {
            deliver(textResult("Not run: the Unreal Editor is running a slow task: " + m_world.slowTask, true));
            return;
        }
        m_callsFromScript = 0;
        const auto result = callListedTool(textAt(params, "name"), member(params, "arguments"));
        if (m_world.crashed)
            close();
        else
            afterFrames(m_callsFromScript, [deliver, result] { deliver(result); });
    });
}

Json EditorServer::listedTools() {
    const SimulatedTool list{"list_toolsets", "", "", "Names the toolsets."};
    const SimulatedTool describeOne{"describe_toolset", "toolset_name:text", "", "Describes one toolset's tools."};
    const SimulatedTool describeMany{"describe_toolsets", "toolset_names:[text] include_schemas?:flag", "",
                                     "Describes toolsets' tools."};
    const SimulatedTool call{"call_tool", "toolset_name?:text tool_name:text arguments?:object", "",
                             "Calls a tool of a toolset."};
    const SimulatedTool describeSome{"describe_tools", "tool_names:[text]", "",
                                     "Describes tools, each named as Toolset.Tool."};
    Json tools;
    for (const SimulatedTool& tool :
         m_world.is59() ? std::vector{list, describeMany, describeSome, call} : std::vector{list, describeOne, call})
        tools.push_back(describe(tool, m_world.profile));
    return tools;
}

const Json& EditorServer::toolsetNamed(const QString& name) const {
    static const Json none;
    const auto found =
        std::ranges::find_if(m_toolsets, [&](const Json& toolset) { return textAt(toolset, "name") == name; });
    return found == m_toolsets.end() ? none : *found;
}

const Json& EditorServer::toolNamed(const QString& toolset, const QString& bareName) const {
    static const Json none;
    for (const Json& tool : listOf(member(toolsetNamed(toolset), "tools")))
        if (textAt(tool, "name").section('.', -1) == bareName)
            return tool;
    return none;
}

Result<Json> EditorServer::callListedTool(const QString& name, const Json& arguments) {
    const QString toolset = textAt(arguments, "toolset_name");
    if (name == "call_tool")
        return callInToolset(toolset, textAt(arguments, "tool_name"), member(arguments, "arguments"));
    if (name == "describe_toolsets" && m_world.is59())
        return describeToolsets(arguments);
    if (name == "describe_tools" && m_world.is59())
        return describeTools(arguments);
    if (name == "describe_toolset" && !m_world.is59())
        return toolsetNamed(toolset).is_null() ? textResult(QString("Toolset '%1' not found.").arg(toolset), true)
                                               : textResult(toText(toolsetNamed(toolset)));
    if (name != "list_toolsets")
        return fail("Unknown tool: " + name);
    QString list;
    for (const Json& described : m_toolsets)
        list += "- " + textAt(described, "name") + ": " + textAt(described, "description") + '\n';
    return textResult(list);
}

Json EditorServer::describeToolsets(const Json& arguments) {
    Json described;
    for (const QString& name : textsOf(member(arguments, "toolset_names"))) {
        Json toolset = toolsetNamed(name);
        if (toolset.is_null())
            return textResult("Toolset not found", true);
        if (member(arguments, "include_schemas") != true)
            for (Json& tool : toolset["tools"])
                tool.erase("inputSchema");
        described["toolsets"][name.toStdString()] = std::move(toolset);
    }
    return textResult(toText(described));
}

Json EditorServer::describeTools(const Json& arguments) const {
    Json described = {{"tools", Json::array()}};
    for (const QString& name : textsOf(member(arguments, "tool_names"))) {
        const Json& tool = toolNamed(name.section('.', 0, -2), name.section('.', -1));
        if (tool.is_null())
            described["errors"].push_back(QString("Unknown tool %1").arg(name));
        else
            described["tools"].push_back(tool);
    }
    return textResult(toText(described));
}

Json EditorServer::callInToolset(const QString& toolset, const QString& bareName, const Json& arguments) {
    if (toolsetNamed(toolset).is_null())
        return textResult("Toolset not found", true);
    const Json& tool = toolNamed(toolset, bareName);
    if (tool.is_null())
        return textResult("Unknown tool " + bareName, true);
    const Json& schema = member(tool, "inputSchema");
    QString complaint = complaintAbout(arguments, schema);
    if (complaint.isEmpty() && m_world.is59())
        complaint = complaintAboutUnknown(arguments, schema);
    if (!complaint.isEmpty())
        return textResult(
            QString("Function \"%1\", %2\nFunction schema Json -\n%3").arg(bareName, complaint, toText(schema)), true);
    if (beforeCall)
        beforeCall(bareName);
    return runTool(tool, knownArguments(arguments, schema));
}

Json EditorServer::callFromScript(const QString& dottedName, const Json& arguments) {
    ++m_callsFromScript;
    const Json result = callInToolset(dottedName.section('.', 0, -2), dottedName.section('.', -1), arguments);
    const QString text = textAt(result["content"][0], "text");
    if (result.contains("isError"))
        throw ToolFailure{text};
    return member(parseJson(text.toUtf8()).value_or(Json()), "returnValue");
}

Json EditorServer::runTool(const Json& tool, const Json& arguments) {
    const SimulatedTool& simulated = m_tools.at(textAt(tool, "name"));
    std::optional<UndoStep> step;
    if (simulated.undoSteps == UndoSteps::AtMostOne)
        step.emplace(m_world);
    catchUpWith(m_world, m_clock->uptime());
    try {
        Json value = simulated.run(ToolCall(m_world, arguments));
        // This starts the clock of a new game, and fires the overlaps of a teleport.
        catchUpWith(m_world, m_clock->uptime());
        return resultOf(std::move(value));
    } catch (const ToolFailure& failure) {
        return textResult(failure.message, true);
    }
}

Json EditorServer::resultOf(Json value) const {
    if (!m_world.is59())
        return textResult(toText({{"returnValue", value}}));
    Json& picture = value.contains("image") ? value["image"] : value;
    Json block;
    if (picture.contains("data")) {
        block = {{"type", "image"}, {"mimeType", picture["mimeType"]}, {"data", picture["data"]}};
        picture.erase("data");
    }
    const Json answer = {{"returnValue", value}};
    Json result = textResult(toText(answer));
    result["structuredContent"] = answer;
    if (!block.is_null())
        result["content"].push_back(std::move(block));
    return result;
}

} // namespace callsheet::demo
