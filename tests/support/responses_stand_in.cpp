#include "tests/support/responses_stand_in.h"

namespace callsheet::test {
namespace {

void noteUnknownKeys(const Json& object, const QStringList& known, QStringList& violations) {
    for (const auto& [key, value] : fieldsOf(object))
        if (!known.contains(key.c_str()))
            violations += "Unknown parameter: " + QString::fromStdString(key);
}

Json outputOf(const Json& deltas, const QString& number) {
    Json output = Json::array({{{"id", "rs_" + number},
                                {"type", "reasoning"},
                                {"summary", Json::array()},
                                {"encrypted_content", "sealed-" + number}}});
    QString text;
    Json calls = Json::array();
    for (const Json& delta : deltas) {
        text += textAt(delta, "content");
        for (const Json& piece : listOf(member(delta, "tool_calls"))) {
            if (piece.contains("id"))
                calls.push_back({{"id", "fc_" + textAt(piece, "id")},
                                 {"type", "function_call"},
                                 {"status", "completed"},
                                 {"call_id", piece["id"]},
                                 {"name", piece["function"]["name"]}});
            calls.back()["arguments"] = textAt(calls.back(), "arguments") + textAt(piece["function"], "arguments");
        }
    }
    const Json part = {{"type", "output_text"}, {"text", text}, {"annotations", Json::array()}};
    if (!text.isEmpty())
        output.push_back({{"id", "msg_" + number},
                          {"type", "message"},
                          {"role", "assistant"},
                          {"status", "completed"},
                          {"content", Json::array({part})}});
    output.insert(output.end(), calls.begin(), calls.end());
    return output;
}

class EventWriter {
public:
    void add(const QByteArray& type, Json fields) {
        fields.update({{"type", QString(type)}, {"sequence_number", m_count++}});
        bytes += "event: " + type + "\ndata: " + toBytes(fields) + "\n\n";
    }

    void addItem(const Json& item, int index) {
        const auto about = [&](const char* key, const Json& value) {
            return Json{{"item_id", item["id"]}, {"output_index", index}, {"content_index", 0}, {key, value}};
        };
        Json opened = item;
        if (item.contains("content"))
            opened["content"] = Json::array();
        if (item.contains("arguments"))
            opened["arguments"] = "";
        opened.erase("encrypted_content");
        add("response.output_item.added", {{"output_index", index}, {"item", opened}});
        if (item.contains("arguments"))
            add("response.function_call_arguments.delta", about("delta", item["arguments"]));
        for (const Json& part : listOf(member(item, "content"))) {
            add("response.content_part.added",
                about("part", {{"type", "output_text"}, {"text", ""}, {"annotations", Json::array()}}));
            add("response.output_text.delta", about("delta", part["text"]));
            add("response.output_text.done", about("text", part["text"]));
        }
        add("response.output_item.done", {{"output_index", index}, {"item", item}});
    }

    QByteArray bytes;

private:
    int m_count = 0;
};

} // namespace

QByteArray ResponsesJudge::streamOf(const Json& deltas, const QByteArray& finishReason, qint64 inputTokens) {
    const QString number = QString::number(m_outputs.size() + 1);
    const Json& output = m_outputs.emplace_back(outputOf(deltas, number));
    Json response = {{"id", "resp_" + number},  {"object", "response"}, {"model", "tiny"},
                     {"status", "in_progress"}, {"error", nullptr},     {"output", Json::array()}};
    EventWriter events;
    events.add("response.created", {{"response", response}});
    for (int index = 0; const Json& item : output)
        events.addItem(item, index++);
    const bool whole = finishReason != "length";
    response.update({{"status", whole ? "completed" : "incomplete"}, {"output", output}});
    response["usage"] = {
        {"input_tokens", inputTokens}, {"input_tokens_details", {{"cached_tokens", 10}}}, {"output_tokens", 20}};
    if (!whole)
        response["incomplete_details"] = {{"reason", "max_output_tokens"}};
    events.add(whole ? "response.completed" : "response.incomplete", {{"response", response}});
    return events.bytes;
}

void ResponsesJudge::judgeItem(const Json& item, const Json& next, QStringList& unanswered,
                               QStringList& violations) const {
    const QString type = textAt(item, "type");
    if (type == "reasoning") {
        const auto continues = [&](const Json& output) {
            return output.size() > 1 && member(item, "encrypted_content") == output[0]["encrypted_content"] &&
                   member(next, "id") == output[1]["id"];
        };
        if (std::ranges::none_of(m_outputs, continues))
            violations += "Reasoning came without its encrypted content or its following item.";
    } else if (type == "function_call") {
        if (!member(item, "arguments").is_string() || textAt(item, "name").isEmpty())
            violations += "A call lacks its name or its arguments.";
        unanswered += textAt(item, "call_id");
    } else if (type == "function_call_output") {
        noteUnknownKeys(item, {"type", "call_id", "output"}, violations);
        if (!unanswered.removeOne(textAt(item, "call_id")))
            violations += "No tool call found for function call output.";
    } else {
        noteUnknownKeys(item, {"type", "id", "status", "role", "content"}, violations);
        const QString prefix = member(item, "role") == "assistant" ? "output_" : "input_";
        for (const Json& part : listOf(member(item, "content")))
            if (!textAt(part, "type").startsWith(prefix) || member(part, "image_url").is_object())
                violations += "Invalid content: " + textAt(part, "type");
    }
}

QStringList ResponsesJudge::violationsIn(const Json& request) const {
    QStringList violations;
    noteUnknownKeys(request,
                    {"model", "instructions", "input", "tools", "stream", "store", "include", "parallel_tool_calls"},
                    violations);
    if (member(request, "store") != false)
        violations += "The request would be stored for 30 days.";
    if (!textsOf(member(request, "include")).contains("reasoning.encrypted_content"))
        violations += "The reasoning would be lost.";
    for (const Json& tool : listOf(member(request, "tools"))) {
        noteUnknownKeys(tool, {"type", "name", "description", "parameters", "strict"}, violations);
        if (member(tool, "strict") != false)
            violations += "A strict tool would get zeros for its unused arguments.";
    }
    QStringList unanswered;
    const Json::array_t& input = listOf(member(request, "input"));
    for (size_t index = 0; index < input.size(); ++index)
        judgeItem(input[index], index + 1 < input.size() ? input[index + 1] : Json(), unanswered, violations);
    if (!unanswered.isEmpty())
        violations += "No tool output found for function call " + unanswered.first();
    return violations;
}

} // namespace callsheet::test
