#include "app/demo/editor_server.h"

#include <QUuid>

namespace callsheet::demo {
namespace {

constexpr auto jsonType = "application/json;charset=utf-8";

} // namespace

EditorServer::EditorServer() {
    for (const auto& group : {levelTools(), projectTools()})
        for (const SimulatedTool& tool : group) {
            const QString toolset = tool.name.section('.', 0, -2);
            if (toolsetNamed(toolset).is_null())
                m_toolsets.push_back({{"name", toolset}, {"version", "1.0"}, {"description", "Simulated tools:"}});
            Json& described = m_toolsets.back();
            described["description"] = textAt(described, "description") + (described.contains("tools") ? ", " : " ") +
                                       tool.name.section('.', -1);
            described["tools"].push_back(tool.described());
            m_tools.emplace(tool.name, tool);
        }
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
    sendResult(call, request,
               {{"protocolVersion", version},
                {"capabilities", {{"tools", {{"listChanged", true}}}}},
                {"serverInfo", {{"name", ""}, {"version", ""}}}},
               "Mcp-Session-Id: " + session + "\r\n");
}

void EditorServer::answer(const HttpCall& call, const Json& request) {
    const QString method = textAt(request, "method");
    const Json& params = member(request, "params");
    if (!request.contains("id"))
        call.respond(202, jsonType, {});
    else if (method == "ping")
        sendResult(call, request, Json::object());
    else if (method == "tools/list")
        sendResult(call, request, {{"tools", listedTools()}});
    else if (method != "tools/call")
        sendError(call, request, 400, -32601, QString("Call to unknown method \"%1\"").arg(method));
    else if (const auto result = callListedTool(textAt(params, "name"), member(params, "arguments")))
        sendResult(call, request, *result);
    else
        sendError(call, request, 400, -32602, result.error().message);
}

Json EditorServer::listedTools() {
    const Json text = schema::of("string");
    const std::vector<SimulatedTool> management{
        {"list_toolsets", "Names the toolsets."},
        {"describe_toolset", "Describes one toolset's tools.", {{"toolset_name", text}}},
        {"call_tool",
         "Calls a tool of a toolset.",
         {{"toolset_name?", text}, {"tool_name", text}, {"arguments?", schema::of("object")}}}};
    Json tools;
    for (const SimulatedTool& tool : management)
        tools.push_back(tool.described());
    return tools;
}

const Json& EditorServer::toolsetNamed(const QString& name) const {
    static const Json none;
    const auto found =
        std::ranges::find_if(m_toolsets, [&](const Json& toolset) { return textAt(toolset, "name") == name; });
    return found == m_toolsets.end() ? none : *found;
}

Result<Json> EditorServer::callListedTool(const QString& name, const Json& arguments) {
    const QString toolset = textAt(arguments, "toolset_name");
    if (name == "call_tool")
        return callInToolset(toolset, textAt(arguments, "tool_name"), member(arguments, "arguments"));
    if (name == "describe_toolset")
        return toolsetNamed(toolset).is_null() ? textResult(QString("Toolset '%1' not found.").arg(toolset), true)
                                               : textResult(toText(toolsetNamed(toolset)));
    if (name != "list_toolsets")
        return fail("Unknown tool: " + name);
    QString list;
    for (const Json& described : m_toolsets)
        list += "- " + textAt(described, "name") + ": " + textAt(described, "description") + '\n';
    return textResult(list);
}

Json EditorServer::callInToolset(const QString& toolset, const QString& bareName, const Json& arguments) {
    if (toolsetNamed(toolset).is_null())
        return textResult("Toolset not found", true);
    for (const Json& tool : listOf(member(toolsetNamed(toolset), "tools"))) {
        if (textAt(tool, "name").section('.', -1) != bareName)
            continue;
        for (const QString& required : textsOf(member(tool["inputSchema"], "required")))
            if (!arguments.contains(required.toStdString()))
                return textResult(
                    QString(
                        "Function \"%1\", input param \"%2\" is required, but is missing.\nFunction schema Json -\n%3")
                        .arg(bareName, required, toText(tool["inputSchema"])),
                    true);
        return runTool(tool, arguments);
    }
    return textResult("Unknown tool " + bareName, true);
}

Json EditorServer::runTool(const Json& tool, const Json& arguments) {
    const auto value = m_tools.at(textAt(tool, "name")).run(m_world, arguments);
    return value ? textResult(toText({{"returnValue", *value}})) : textResult(value.error().message, true);
}

} // namespace callsheet::demo
