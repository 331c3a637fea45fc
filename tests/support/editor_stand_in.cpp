#include "tests/support/editor_stand_in.h"

#include "tests/support/environment.h"
#include "tests/support/gemini_stand_in.h"
#include "tests/support/real_python.h"
#include "tests/support/waiting.h"

#include <QTimer>

namespace callsheet::test {
namespace {

void addMissingTools(Json& recorded, const Json& simulatedToolsets) {
    QStringList names;
    for (const Json& tool : recorded["tools"])
        names += textAt(tool, "name");
    for (const Json& simulated : simulatedToolsets) {
        if (simulated["name"] != recorded["name"])
            continue;
        for (const Json& tool : simulated["tools"])
            if (!names.contains(textAt(tool, "name")))
                recorded["tools"].push_back(tool);
    }
}

/// A toolset that is only partly on record keeps the simulated tools that the record lacks.
Json recordedToolsetsOf59(const Json& simulatedToolsets) {
    Json toolsets = captureJson("unreal/catalogue-5.9-core.json")["toolsets"];
    Json more = captureJson("unreal/catalogue-5.9-more.json");
    for (Json& toolset : more["toolsets"]) {
        if (more["coverage"][toolset["name"].get<std::string>()]["whole"] != true)
            addMissingTools(toolset, simulatedToolsets);
        toolsets.push_back(std::move(toolset));
    }
    return toolsets;
}

} // namespace

EditorStandIn::EditorStandIn() {
    interpreter = realPython(*this);
    EXPECT_TRUE(listen());
}

void EditorStandIn::useRealCatalogue() {
    toolsets() = captureJson("unreal/catalogue-5.8.0.json")["toolsets"];
    m_recordedList = capture("unreal/list_toolsets-5.8.0.txt");
}

void EditorStandIn::imitate(demo::Profile release, const QString& pluginListedAs) {
    become(release, pluginListedAs);
    forgetSessions();
    framing = release == demo::Profile::Unreal580 ? Framing::OpenStream : Framing::Json;
    const Json simulated = toolsets();
    m_recordedList.clear();
    if (world().is59())
        toolsets() = recordedToolsetsOf59(simulated);
    else
        useRealCatalogue();
    for (const Json& toolset : simulated) {
        if (!toolsetNamed(textAt(toolset, "name")).is_null())
            continue;
        toolsets().push_back(toolset);
        if (!m_recordedList.isEmpty())
            m_recordedList += "\n- " + textAt(toolset, "name") + ": " + textAt(toolset, "description");
    }
}

std::string releaseName(const testing::TestParamInfo<demo::Profile>& info) {
    return std::array{"Unreal580", "Unreal583", "Unreal59"}.at(static_cast<size_t>(info.param));
}

void EditorStandIn::addTool(const QString& dottedName, const Json& inputSchema, const Json& more) {
    Json tool = {{"name", dottedName}, {"description", "A tool for a test."}, {"inputSchema", inputSchema}};
    if (world().is59())
        tool["annotations"]["accessMode"] = "execute";
    tool.update(more);
    const QString name = dottedName.section('.', 0, -2);
    if (toolsetNamed(name).is_null())
        toolsets().push_back({{"name", name}, {"description", "Tools for a test."}});
    for (Json& toolset : toolsets())
        if (textAt(toolset, "name") == name)
            toolset["tools"].push_back(tool);
}

void EditorStandIn::answerWith(const QString& bareName, const QString& text, bool isError) {
    results[bareName] = textResult(text, isError);
}

void EditorStandIn::unblock() {
    m_blocked = false;
    for (const auto& work : std::exchange(m_heldBack, {}))
        work();
}

void EditorStandIn::goAway() {
    close();
    forgetSessions();
    m_heldBack.clear();
    m_blocked = false;
    m_running = false;
}

void EditorStandIn::comeBack() {
    EXPECT_TRUE(listen(port()));
}

void EditorStandIn::handle(const demo::HttpCall& call) {
    noteProgress();
    EXPECT_NE(call.headers.value("connection").toLower(), "close") << "The editor loses the result.";
    EXPECT_FALSE((call.headers.values().join() + call.body).contains(GeminiStandIn::key))
        << "The key reached the editor.";
    if (call.method == "POST") {
        EXPECT_EQ(call.headers.value("accept"), "application/json, text/event-stream");
    }
    const QString method = textAt(parseJson(call.body).value_or(Json()), "method");
    ++m_counts[method];
    EXPECT_FALSE(method == "tools/call" && m_running) << "Overlapping calls deadlock the editor.";
    if (m_blocked)
        m_heldBack.emplace_back([this, call] { EditorServer::handle(call); });
    else
        EditorServer::handle(call);
}

void EditorStandIn::answer(const demo::HttpCall& call, const Json& request) {
    if (request["method"] == "tools/list") {
        answerPage(call, request);
        return;
    }
    if (request["method"] != "tools/call") {
        EditorServer::answer(call, request);
        return;
    }
    const QString name = textAt(request["params"], "name");
    const Json& arguments = member(request["params"], "arguments");
    const EditorCall inner = name == "call_tool"
                                 ? EditorCall{textAt(arguments, "tool_name"), member(arguments, "arguments")}
                                 : EditorCall{name.section('.', -1), arguments};
    const bool forProject = textAt(inner.arguments, "pattern").startsWith("Running engine for game");
    askedForProject += forProject ? 1 : 0;
    const bool ofToolset = !forProject && (name == "call_tool" || name.contains('.'));
    const Mishap mishap = ofToolset && mishapFor ? mishapFor(inner) : Mishap::None;
    if (mishap == Mishap::Restarts) {
        forgetSessions();
        EditorServer::handle(call);
        return;
    }
    ++m_counts[inner.tool];
    if (ofToolset)
        calls.push_back(inner);
    m_running = true;
    const auto run = [=, this] { runCall(call, request, mishap); };
    if (mishap == Mishap::Blocks) {
        m_blocked = true;
        m_heldBack.emplace_back(run);
    } else {
        // A later tick, as on the game thread, so that a client that does not wait is caught.
        QTimer::singleShot(0, &m_context, run);
    }
}

void EditorStandIn::runCall(const demo::HttpCall& call, const Json& request, Mishap mishap) {
    if (mishap == Mishap::DropsBeforeRunning) {
        m_running = false;
        call.hangUp();
        return;
    }
    runOnNextFrame(request, [=, this](const Result<Json>& result) {
        m_running = false;
        if (result)
            deliver(call, {{"jsonrpc", "2.0"}, {"id", request["id"]}, {"result", *result}}, mishap);
        else
            sendError(call, request, 400, -32602, result.error().message);
    });
}

void EditorStandIn::deliver(const demo::HttpCall& call, const Json& response, Mishap mishap) const {
    QByteArray body = toBytes(response, framing == Framing::Json ? 1 : -1);
    if (mishap == Mishap::AnswersGarbage)
        body = "\xFF\xFE<html>";
    else if (mishap == Mishap::AnswersTooMuch)
        body = QByteArray(qsizetype{65} * 1024 * 1024, '1');
    else if (mishap == Mishap::AnswersTooDeep)
        body = QByteArray(100'000, '[') + QByteArray(100'000, ']');
    if (framing != Framing::Json)
        body = "event: message\r\ndata: " + body + "\r\n\r\n";

    const QByteArray type = framing == Framing::Json ? "application/json;charset=utf-8" : "text/event-stream";
    const bool cut = mishap == Mishap::CutsAnswerShort;
    if (mishap == Mishap::DropsAfterRunning) {
        call.hangUp();
    } else if (framing == Framing::Json && !cut) {
        call.respond(200, type, body);
    } else {
        call.startStream(type);
        call.write(cut ? body.left(body.size() / 2) : body);
        if (cut || framing == Framing::ClosedStream)
            call.hangUp();
    }
}

void EditorStandIn::answerPage(const demo::HttpCall& call, const Json& request) {
    constexpr size_t pageSize = 300;
    const Json tools = listedTools();
    const size_t first = textAt(member(request, "params"), "cursor").toUInt();
    Json page = {{"tools", Json::array()}};
    for (size_t index = first; index < std::min(first + pageSize, tools.size()); ++index)
        page["tools"].push_back(tools[index]);
    if (first + pageSize < tools.size())
        page["nextCursor"] = std::to_string(first + pageSize);
    sendResult(call, request, page);
}

Json EditorStandIn::listedTools() {
    Json tools = shape == Shape::Flat ? Json::array() : EditorServer::listedTools();
    if (shape == Shape::Preview)
        tools[1]["name"] = "describe_toolsets";
    if (shape == Shape::Flat || shape == Shape::Proxy)
        for (const Json& toolset : toolsets())
            tools.insert(tools.end(), toolset["tools"].begin(), toolset["tools"].end());
    return tools;
}

Result<Json> EditorStandIn::callListedTool(const QString& name, const Json& arguments) {
    if (name.contains('.') && (shape == Shape::Flat || shape == Shape::Proxy))
        return callInToolset(name.section('.', 0, -2), name.section('.', -1), arguments);
    if (shape == Shape::Flat || (shape == Shape::Preview && name == "describe_toolset"))
        return fail("Unknown tool: " + name);
    if (shape == Shape::Preview && name == "describe_toolsets") {
        EXPECT_EQ(member(arguments, "include_schemas"), true);
        Json described;
        for (const QString& toolset : textsOf(member(arguments, "toolset_names"))) {
            if (toolsetNamed(toolset).is_null())
                return textResult("Toolset not found", true);
            described["toolsets"][toolset.toStdString()] = toolsetNamed(toolset);
        }
        return textResult(toText(described));
    }
    if (name == "list_toolsets" && results.contains(name))
        return results[name];
    if (name == "list_toolsets" && !m_recordedList.isEmpty())
        return textResult(m_recordedList);
    return EditorServer::callListedTool(name, arguments);
}

Json EditorStandIn::runTool(const Json& tool, const Json& arguments) {
    for (const auto& [name, value] : fieldsOf(arguments))
        if (const Json& schema = member(member(tool["inputSchema"], "properties"), name);
            member(schema, "properties").contains("refPath") && !value.is_null() &&
            !textAt(value, "refPath").contains('.'))
            return textResult("Parameter error: " + toText(value) + " is not a valid object path.", true);
    const QString name = textAt(tool, "name");
    if (const auto given = results.find(name.section('.', -1)); given != results.end())
        return given->second;
    const auto started = std::chrono::steady_clock::now();
    Json result = simulates(name) ? EditorServer::runTool(tool, arguments) : resultOf(true);
    timeInTools += std::chrono::steady_clock::now() - started;
    if (shape == Shape::Preview && !result.contains("isError"))
        result["structuredContent"] = json(textAt(result["content"][0], "text").toUtf8());
    return result;
}

} // namespace callsheet::test
