#include "tests/support/openai_stand_in.h"

#include "tests/support/environment.h"
#include "tests/support/openai_contract.h"
#include "tests/support/waiting.h"

#include <QRegularExpression>

namespace callsheet::test {

QStringList ChatRequest::declared() const {
    QStringList names;
    for (const Json& tool : listOf(member(body, "tools")))
        names += textAt(tool["function"], "name");
    return names;
}

QStringList ChatRequest::said(const char* role) const {
    QStringList texts;
    for (const Json& message : body["messages"])
        if (message["role"] == role)
            texts += message["content"].is_string() ? textOf(message["content"]) : toText(message["content"]);
    return texts;
}

OpenAiStandIn::OpenAiStandIn() {
    EXPECT_TRUE(listen());
}

QByteArray OpenAiStandIn::event(const Json& delta, const Json& finishReason) {
    Json chunk = {{"id", "chatcmpl-1"}, {"object", "chat.completion.chunk"}, {"created", 1}, {"model", "tiny"}};
    chunk["choices"].push_back({{"index", 0}, {"delta", delta}, {"finish_reason", finishReason}});
    return "data: " + toBytes(chunk) + "\n\n";
}

OpenAiStandIn& OpenAiStandIn::replies(Reply reply) {
    m_script.push_back(std::move(reply));
    return *this;
}

OpenAiStandIn& OpenAiStandIn::streams(const Json& deltas, const char* finishReason) {
    return replies([this, deltas, finishReason](const demo::HttpCall& call) {
        call.startStream("text/event-stream");
        if (call.target == "/v1/responses") {
            call.write(m_responses.streamOf(deltas, finishReason, m_promptTokens));
            call.hangUp();
            return;
        }
        if (server == ChatServer::OpenRouter)
            call.write(": OPENROUTER PROCESSING\n\n");
        call.write(event({{"role", "assistant"}, {"content", nullptr}}));
        for (const Json& delta : deltas)
            call.write(event(delta));
        call.write(event(Json::object(), finishReason));
        Json last = {{"id", "chatcmpl-1"}, {"object", "chat.completion.chunk"}, {"choices", Json::array()}};
        last["usage"] = {{"prompt_tokens", m_promptTokens},
                         {"completion_tokens", 20},
                         {"total_tokens", m_promptTokens + 20},
                         {"prompt_tokens_details", {{"cached_tokens", 10}}}};
        if (server == ChatServer::OpenRouter)
            last["usage"]["cost"] = 0.25;
        if (member(member(requests.back().body, "stream_options"), "include_usage") == true)
            call.write("data: " + toBytes(last) + "\n\n");
        call.write("data: [DONE]\n\n");
        call.hangUp();
    });
}

OpenAiStandIn& OpenAiStandIn::says(const QString& text, const char* finishReason) {
    const qsizetype half = text.size() / 2;
    return streams(Json::array({{{"content", text.left(half)}}, {{"content", text.mid(half)}}}), finishReason);
}

OpenAiStandIn& OpenAiStandIn::calls(const std::vector<ModelCall>& calls) {
    const bool oldName =
        server == ChatServer::LlamaCpp || server == ChatServer::LmStudio || server == ChatServer::DeepSeek;
    Json deltas = Json::array({{{oldName ? "reasoning_content" : "reasoning", "Private musing."}}});
    if (server == ChatServer::OpenRouter)
        for (const char* part : {R"("text": "Private ")", R"("text": "musing.")", R"("signature": "sealed")"})
            deltas.push_back(
                json(R"({"reasoning_details": [{"type": "reasoning.text", "index": 0, )" + QByteArray(part) + "}]}"));
    const auto send = [&](const Json& piece) { deltas.push_back({{"tool_calls", Json::array({piece})}}); };
    const bool whole = server == ChatServer::Ollama;
    for (int index = 0; const ModelCall& call : calls) {
        const QString arguments = toText(call.arguments);
        send({{"index", whole ? 0 : index},
              {"id", QString("issued%1").arg(++m_calls, 3, 10, QChar('0'))},
              {"type", "function"},
              {"function", {{"name", call.name}, {"arguments", whole ? arguments : QString()}}}});
        for (qsizetype at = 0; !whole && at < arguments.size(); at += 7)
            send({{"index", index}, {"function", {{"arguments", arguments.mid(at, 7)}}}});
        ++index;
    }
    return streams(deltas, whole ? "stop" : "tool_calls");
}

OpenAiStandIn& OpenAiStandIn::calls(const QString& name, const Json& arguments) {
    return calls(std::vector<ModelCall>{{name, arguments}});
}

OpenAiStandIn& OpenAiStandIn::fails(int status, const QString& message, const QByteArray& moreHeaders) {
    return replies([=, this](const demo::HttpCall& call) { refuse(call, status, message, moreHeaders); });
}

void OpenAiStandIn::refuse(const demo::HttpCall& call, int status, const QString& message,
                           const QByteArray& moreHeaders) const {
    Json error = {{"message", message}, {"type", "invalid_request_error"}, {"code", status}};
    if (server == ChatServer::Vllm)
        error["object"] = "error";
    else
        error = {{"error", server == ChatServer::LmStudio ? Json(message) : error}};
    call.respond(status, "application/json", toBytes(error), moreHeaders);
}

Json OpenAiStandIn::factsAt(const QByteArray& target) const {
    using enum ChatServer;
    const auto filled = [&](QByteArray text, const char* withPictures = "", const char* without = "") {
        return json(text.replace("<context>", QByteArray::number(contextTokens))
                        .replace("<pictures>", takesPictures ? withPictures : without));
    };
    if (target == "/v1/models" && server != Azure && listsModels) {
        const std::map<ChatServer, QByteArray> more{
            {Plain, R"("owned_by": "system")"},
            {Ollama, R"("owned_by": "library")"},
            {OpenAi, R"("owned_by": "system"}, {"id": "gpt-image-1"}, {"id": "gpt-realtime"}, {"id": "sora-2"},
                {"id": "gpt-4o-transcribe"}, {"id": "babbage-002")"},
            {DeepSeek, R"("owned_by": "deepseek")"},
            {Anthropic, R"("type": "model", "display_name": "Tiny", "max_input_tokens": <context>)"},
            {LlamaRouter, R"("owned_by": "llamacpp", "status": {"value": "unloaded", "args": ["llama-server")" +
                              QByteArray(contextInArguments ? R"(, "--ctx-size", "<context>"]})" : "]}")},
            {LmStudio, R"("owned_by": "organization_owner")"},
            {LlamaCpp, R"("owned_by": "llamacpp", "meta": {"n_ctx_train": 262144})"},
            {Vllm, R"("owned_by": "vllm", "max_model_len": <context>)"},
            {OpenRouter, R"("context_length": <context>, "pricing": {"prompt": "0.000003"},
                "supported_parameters": ["tools"], "architecture": {"input_modalities": ["text"<pictures>]})"}};
        return filled(R"({"object": "list", "data": [{"id": "tiny", "object": "model", )" + more.at(server) +
                          R"(}, {"id": "text-embedding-tiny", "object": "model"}]})",
                      R"(, "image")");
    }
    if (server == LlamaRouter && target == "/props")
        return json(R"({"role": "router", "default_generation_settings": {"params": {}, "n_ctx": 0}})");
    if ((server == LlamaCpp && target == "/props") || (server == LlamaRouter && target == "/props?model=tiny"))
        return filled(R"({"default_generation_settings": {"n_ctx": <context>}, "modalities": {"vision": <pictures>}})",
                      "true", "false");
    if (server == LmStudio && target == "/api/v0/models")
        return filled(R"({"data": [{"id": "tiny", "type": "<pictures>", "max_context_length": 262144,
                                    "loaded_context_length": <context>}]})",
                      "vlm", "llm");
    // LM Studio answers 200 to any route.
    if (server == LmStudio)
        return {{"error", "Unexpected endpoint or method. Returning 200 anyway"}};
    if (server == Ollama && target == "/api/ps")
        return filled(loaded ? R"({"models": [{"name": "tiny:latest", "context_length": <context>}]})"
                             : R"({"models": []})");
    if (server == Ollama && target == "/api/show")
        return filled(R"({"model_info": {"llama.context_length": 262144}, "capabilities": ["tools"<pictures>],
                          "parameters": "top_k                          20\ntemperature                    0.6\ntop_p 0.95"})",
                      R"(, "vision")");
    return {};
}

QString OpenAiStandIn::tooLongMessage() const {
    if (server == ChatServer::LmStudio)
        return QString("The number of tokens to keep from the initial prompt is greater than the context length "
                       "(n_keep: %1>= n_ctx: %2).")
            .arg(m_promptTokens)
            .arg(contextTokens);
    if (server == ChatServer::LlamaCpp)
        return QString("request (%1 tokens) exceeds the available context size (%2 tokens), try increasing it")
            .arg(m_promptTokens)
            .arg(contextTokens);
    return QString("This model's maximum context length is %1 tokens.").arg(contextTokens);
}

void OpenAiStandIn::handle(const demo::HttpCall& call) {
    noteProgress();
    ++received;
    EXPECT_FALSE(call.headers.contains("x-goog-api-key"));
    EXPECT_FALSE(!key.isEmpty() && (call.target.contains(key) || call.body.contains(key)))
        << "The key left its header.";
    const bool ownHeader = server == ChatServer::Anthropic && call.target.startsWith("/v1/models");
    const QByteArray given =
        ownHeader ? "Bearer " + call.headers.value("x-api-key") : call.headers.value("authorization");
    if (given != (key.isEmpty() ? QByteArray() : "Bearer " + key)) {
        EXPECT_FALSE(key.isEmpty()) << "A key came to a server that has none.";
        refuse(call, 401, "Incorrect API key provided: " + given.mid(7));
    } else if (ownHeader && !call.headers.contains("anthropic-version")) {
        refuse(call, 400, "anthropic-version: header is required");
    } else if (call.method == "POST" && call.target == basePath() + "/chat/completions") {
        complete(call);
    } else if (call.method == "POST" && call.target == "/v1/responses" && server == ChatServer::OpenAi) {
        respond(call);
    } else if (call.method == "POST" && call.target == "/api/generate" && server == ChatServer::Ollama) {
        EXPECT_EQ(json(call.body), json(R"({"model": "tiny"})"));
        loaded = true;
        call.respond(200, "application/json",
                     R"({"model": "tiny", "response": "", "done": true, "done_reason": "load"})");
    } else if (const Json facts = factsAt(call.target); !facts.is_null()) {
        call.respond(200, "application/json", toBytes(facts));
    } else {
        call.respond(404, "text/plain", "404 page not found");
    }
}

QStringList OpenAiStandIn::ownFields() const {
    if (server == ChatServer::Ollama)
        return {"temperature", "top_p"};
    return server == ChatServer::OpenRouter ? QStringList("max_tokens") : QStringList();
}

bool OpenAiStandIn::refusesInItsOwnWay(const demo::HttpCall& call, const Json& body) const {
    const auto lacksReasoning = [](const Json& message) {
        return message.contains("tool_calls") && textAt(message, "reasoning_content").isEmpty();
    };
    if (server == ChatServer::OpenAi && body.contains("tools"))
        refuse(call, 400,
               "Function tools with reasoning_effort are not supported for tiny in /v1/chat/completions. "
               "To use function tools, use /v1/responses or set reasoning_effort to 'none'.");
    else if (server == ChatServer::DeepSeek && std::ranges::any_of(listOf(member(body, "messages")), lacksReasoning))
        refuse(call, 400, "The `reasoning_content` in the thinking mode must be passed back to the API.");
    else if (affordableTokens > 0 && body.value("max_tokens", 65'536) > affordableTokens)
        refuse(call, 402,
               QString("This request requires more credits, or fewer max_tokens. You requested up to 65536 "
                       "tokens, but can only afford %1.")
                   .arg(affordableTokens));
    else
        return false;
    return true;
}

void OpenAiStandIn::complete(const demo::HttpCall& call) {
    static const QRegularExpression picture(R"("data:image/[^"]*+")");
    const Json body = json(call.body);
    const bool cutsInSilence = server == ChatServer::Plain || server == ChatServer::Ollama;
    // The count assumes the densest tokens that JSON and paths give.
    m_promptTokens = QString(call.body).remove(picture).size() / 3;
    loaded = true;
    if (textAt(body, "model") != "tiny")
        refuse(call, 404, QString("The model `%1` does not exist.").arg(textAt(body, "model")));
    else if (!takesPictures && QString(call.body).contains(picture))
        refuse(call, server == ChatServer::Vllm ? 400 : 500, "tiny is not a multimodal model");
    else if (m_promptTokens > contextTokens && !cutsInSilence)
        refuse(call, 400, tooLongMessage());
    else if (!refusesInItsOwnWay(call, body))
        accept(call, chatViolations(body, ownFields()));
}

void OpenAiStandIn::respond(const demo::HttpCall& call) {
    m_promptTokens = call.body.size() / 3;
    accept(call, m_responses.violationsIn(json(call.body)));
}

void OpenAiStandIn::accept(const demo::HttpCall& call, QStringList violations) {
    if (m_script.empty())
        violations += "no further request was expected";
    if (!violations.isEmpty()) {
        ADD_FAILURE() << "A server would refuse this request:\n" << violations.mid(0, 10).join('\n').toStdString();
        refuse(call, 400, violations.first());
        return;
    }
    m_promptTokens = std::min(m_promptTokens, contextTokens);
    requests.push_back({json(call.body), call.body.size()});
    const Reply reply = std::move(m_script.front());
    m_script.pop_front();
    reply(call);
}

} // namespace callsheet::test
