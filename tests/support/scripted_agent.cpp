#include "tests/support/scripted_agent.h"

#include "tests/support/environment.h"

namespace callsheet::test {

void ScriptedAgent::attach(QProcess& process) {
    write = [&process](const QByteArray& bytes) { process.write(bytes); };
    QObject::connect(&process, &QProcess::readyReadStandardOutput,
                     [this, &process] { receive(process.readAllStandardOutput()); });
}

void ScriptedAgent::receive(const QByteArray& bytes) {
    noteProgress();
    bytesReceived += bytes.size();
    m_unread += bytes;
    for (qsizetype end = m_unread.indexOf('\n'); end >= 0; end = m_unread.indexOf('\n')) {
        const Json message = json(m_unread.left(end));
        m_unread.remove(0, end + 1);
        if (message.is_array())
            batches.push_back(message);
        for (const Json& one : message.is_array() ? message : Json::array({message}))
            take(one);
    }
}

void ScriptedAgent::take(const Json& message) {
    EXPECT_EQ(member(message, "jsonrpc"), "2.0");
    const Json& id = member(message, "id");
    if (!message.contains("method") && !id.is_null()) {
        EXPECT_NE(message.contains("result"), message.contains("error"));
        EXPECT_TRUE(m_responses.emplace(id, message).second) << "Answered twice: " << id;
        return;
    }
    others.push_back(message);
    if (id.is_null())
        return;
    EXPECT_TRUE(revision != stateless && answers && message["method"] == "elicitation/create") << message;
    questions.push_back(member(message, "params"));
    if (const Json result = answers ? answers(questions.back()) : Json(); !result.is_null())
        QMetaObject::invokeMethod(
            qApp, [=, this] { sendLine({{"id", id}, {"result", result}}); }, Qt::QueuedConnection);
}

Json ScriptedAgent::capabilities() const {
    return answers ? json(R"({"elicitation": {}})") : Json::object();
}

void ScriptedAgent::sendLine(const Json& message) const {
    Json whole = message;
    whole["jsonrpc"] = "2.0";
    write(toBytes(whole) + '\n');
}

int ScriptedAgent::send(const QString& method, Json params) {
    if (revision == stateless) {
        params["_meta"]["io.modelcontextprotocol/protocolVersion"] = revision;
        params["_meta"]["io.modelcontextprotocol/clientInfo"] = {{"name", name}, {"version", "1"}};
        params["_meta"]["io.modelcontextprotocol/clientCapabilities"] = capabilities();
    }
    const int id = ++m_lastId;
    sendLine({{"id", id}, {"method", method}, {"params", params}});
    return id;
}

Json ScriptedAgent::open() {
    if (revision == stateless)
        return member(responseTo(send("server/discover")), "result");
    const Json params = {{"protocolVersion", revision},
                         {"capabilities", capabilities()},
                         {"clientInfo", {{"name", name}, {"version", "1"}}}};
    Json result = member(responseTo(send("initialize", params)), "result");
    sendLine({{"method", "notifications/initialized"}});
    return result;
}

int ScriptedAgent::startCall(const QString& tool, const Json& arguments, const Json& meta) {
    return send("tools/call", {{"name", tool}, {"arguments", arguments}, {"_meta", meta}});
}

Json ScriptedAgent::responseTo(const Json& id) {
    waitUntil([&] { return hasResponseTo(id); });
    return m_responses.at(id);
}

Json ScriptedAgent::call(const QString& tool, const Json& arguments) {
    Json response = responseTo(startCall(tool, arguments));
    while (member(member(response, "result"), "resultType") == "input_required") {
        Json again = {{"name", tool}, {"arguments", arguments}, {"requestState", response["result"]["requestState"]}};
        for (const auto& [key, request] : fieldsOf(response["result"]["inputRequests"])) {
            questions.push_back(request["params"]);
            again["inputResponses"][key] = answers(request["params"]);
        }
        response = responseTo(send("tools/call", again));
    }
    EXPECT_FALSE(response.contains("error")) << response;
    return member(response, "result");
}

QString ScriptedAgent::textOf(const Json& result) {
    const Json::array_t& content = listOf(member(result, "content"));
    return content.empty() ? QString() : textAt(content[0], "text");
}

QString ScriptedAgent::succeed(const QString& tool, const QByteArray& arguments) {
    const Json result = call(tool, json(arguments));
    EXPECT_EQ(member(result, "isError"), false) << textOf(result).toStdString();
    return textOf(result);
}

QString ScriptedAgent::fail(const QString& tool, const QByteArray& arguments) {
    const Json result = call(tool, json(arguments));
    EXPECT_EQ(member(result, "isError"), true) << textOf(result).toStdString();
    return textOf(result);
}

Json::array_t ScriptedAgent::tools() {
    return listOf(member(member(responseTo(send("tools/list")), "result"), "tools"));
}

Json::array_t ScriptedAgent::notified(const char* method) const {
    Json::array_t found;
    for (const Json& message : others)
        if (member(message, "method") == method)
            found.push_back(member(message, "params"));
    return found;
}

} // namespace callsheet::test
