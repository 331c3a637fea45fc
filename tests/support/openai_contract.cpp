#include "tests/support/openai_contract.h"

#include <QRegularExpression>

namespace callsheet::test {
namespace {

class ChatJudge {
public:
    void judge(const Json& request, const QStringList& ownFields) {
        onlyKeys(request, ownFields + QStringList{"model", "messages", "stream", "stream_options", "tools",
                                                  "tool_choice", "parallel_tool_calls"});
        require(!textAt(request, "model").isEmpty(), "the model is missing");
        require(!request.contains("stream_options") || member(request, "stream") == true,
                "stream_options needs stream");
        require(!request.contains("tools") || !listOf(request["tools"]).empty(), "tools is empty");
        require(!request.contains("parallel_tool_calls") || request.contains("tools"),
                "parallel_tool_calls needs tools");
        require(listOf(member(request, "tools")).size() <= 128, "there are more than 128 tools");
        for (const Json& tool : listOf(member(request, "tools")))
            judgeTool(tool);
        for (const Json& message : listOf(member(request, "messages")))
            judgeMessage(message);
        require(m_lastRole == "user" || m_lastRole == "tool", "the model is not the next to speak");
        require(m_unanswered.isEmpty(), "a call has no result");
    }

    QStringList violations;

private:
    void require(bool holds, const QString& otherwise) {
        if (!holds)
            violations += otherwise;
    }

    void onlyKeys(const Json& object, const QStringList& known) {
        for (const auto& [key, value] : fieldsOf(object))
            require(known.contains(key.c_str()), "unknown field " + QString::fromStdString(key));
    }

    void judgeSchema(const Json& schema) {
        static const QStringList types{"string", "number", "integer", "boolean", "array", "object"};
        // Ollama reads a schema into a fixed structure, and llama.cpp turns it into a grammar.
        onlyKeys(schema, {"type", "description", "properties", "required", "items", "enum", "minimum", "maximum"});
        require(types.contains(textAt(schema, "type")), "a schema has no single type in lower case");
        require(member(schema, "type") != "array" || schema.contains("items"), "an array has no items");
        require(member(schema, "type") != "object" || member(schema, "properties").is_object(), "no properties");
        for (const auto& [name, property] : fieldsOf(member(schema, "properties")))
            judgeSchema(property);
        if (schema.contains("items"))
            judgeSchema(schema["items"]);
    }

    void judgeTool(const Json& tool) {
        static const QRegularExpression nameForm(R"(\A[a-zA-Z0-9_-]{1,64}\z)");
        const QString name = textAt(member(tool, "function"), "name");
        require(member(tool, "type") == "function", "a tool is not a function");
        require(name.contains(nameForm) && !m_tools.contains(name), "a bad or repeated name: " + name);
        m_tools += name;
        onlyKeys(member(tool, "function"), {"name", "description", "parameters"});
        judgeSchema(member(member(tool, "function"), "parameters"));
    }

    void judgeCalls(const Json& message) {
        require(!textAt(message, "content").isEmpty() || message.contains("tool_calls"), "an empty answer");
        for (const Json& call : listOf(member(message, "tool_calls"))) {
            const Json& function = member(call, "function");
            onlyKeys(call, {"id", "type", "function", "extra_content"});
            require(!textAt(call, "id").isEmpty() && !m_unanswered.contains(textAt(call, "id")), "a bad call id");
            require(!textAt(function, "name").isEmpty() && !textAt(function, "name").contains("<|"),
                    "a call has no plain name");
            require(Json::parse(textAt(function, "arguments").toStdString(), nullptr, false).is_object(),
                    "a call's arguments are not a JSON object in a string");
            m_unanswered += textAt(call, "id");
        }
    }

    void judgeMessage(const Json& message) {
        const QString role = textAt(message, "role");
        require((role == "system") == m_lastRole.isEmpty(), "the system message is not the first and only one");
        require(role == "tool" || role != m_lastRole, "the roles do not alternate");
        require(role == "tool" || m_unanswered.isEmpty(), "a call has no result");
        require(role != "assistant" || m_lastRole != "system", "the model speaks first");
        // OpenAI's own client sends null content for an answer that has only calls.
        const bool onlyCalls = member(message, "content").is_null() && !member(message, "tool_calls").empty();
        require(member(message, "content").is_string() || role == "user" || onlyCalls,
                "only the user's content may be parts");
        m_lastRole = role;
        if (role == "assistant") {
            onlyKeys(message, {"role", "content", "tool_calls", "reasoning", "reasoning_content", "reasoning_details"});
            judgeCalls(message);
        } else if (role == "tool") {
            onlyKeys(message, {"role", "content", "tool_call_id"});
            require(m_unanswered.removeOne(textAt(message, "tool_call_id")), "a result answers no call");
        } else {
            onlyKeys(message, {"role", "content"});
            require(!isBlank(member(message, "content")), "an empty message");
        }
        for (const Json& part : listOf(member(message, "content")))
            require(member(part, "type") == "text" || member(part, "type") == "file" ||
                        textAt(member(part, "image_url"), "url").startsWith("data:image/"),
                    "a part is neither text nor a picture");
    }

    QStringList m_tools;
    QStringList m_unanswered;
    QString m_lastRole;
};

} // namespace

QStringList chatViolations(const Json& request, const QStringList& ownFields) {
    ChatJudge judge;
    judge.judge(request, ownFields);
    return judge.violations;
}

} // namespace callsheet::test
