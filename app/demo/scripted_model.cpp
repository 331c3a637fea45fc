#include "app/demo/scripted_model.h"

#include <QTimer>

namespace callsheet::demo {
namespace {

QByteArray eventOf(const Json& parts, bool last) {
    Json candidate = {{"content", {{"role", "model"}, {"parts", parts}}}};
    if (last)
        candidate["finishReason"] = "STOP";
    return "data: " + toBytes({{"candidates", Json::array({candidate})}, {"modelVersion", scriptedModelId}}) +
           "\r\n\r\n";
}

void streamInPieces(const HttpCall& call, const QStringList& words) {
    constexpr qsizetype wordsPerPiece = 8;
    const bool last = words.size() <= wordsPerPiece;
    call.write(eventOf(Json::array({{{"text", words.mid(0, wordsPerPiece).join(' ') + (last ? "" : " ")}}}), last));
    if (last)
        call.hangUp();
    else if (call.socket)
        QTimer::singleShot(20, call.socket, [call, words] { streamInPieces(call, words.mid(wordsPerPiece)); });
}

} // namespace

ScriptedAnswer answerTo(const Json& body, const Script& script) {
    QString request;
    Rounds rounds;
    QString error;
    QString digests;
    for (const Json& content : listOf(member(body, "contents"))) {
        const auto& parts = listOf(member(content, "parts"));
        if (member(content, "role") != "user" || parts.empty())
            continue;
        if (parts.back().contains("text")) {
            request = textAt(parts.back(), "text");
            for (const Json& part : parts)
                if (textAt(part, "text").startsWith("[The editor,"))
                    digests += textAt(part, "text") + '\n';
            rounds.clear();
            error.clear();
            continue;
        }
        QStringList& outputs = rounds.emplace_back();
        for (const Json& part : parts) {
            const Json& response = member(member(part, "functionResponse"), "response");
            outputs += textAt(response, "output");
            if (error.isEmpty())
                error = textAt(response, "error");
        }
    }
    if (error.startsWith("Denied"))
        return {"That call was not allowed, so I stopped there."};
    const bool on59 = toBytes(member(body, "tools")).contains("LevelToolset_");
    return error.isEmpty() ? script(request, rounds, on59, digests)
                           : ScriptedAnswer{"I stopped, because a call did not succeed:\n\n> " + error};
}

SimulatedModel ScriptedModel::asChoice() const {
    return {{scriptedModelId, scriptedModelId, "Simulated: knows only the example requests",
             "Simulado: solo conoce las solicitudes de ejemplo"},
            url(),
            "demo"};
}

void ScriptedModel::handle(const HttpCall& call) {
    const ScriptedAnswer answer = answerTo(parseJson(call.body).value_or(Json()), script);
    call.startStream("text/event-stream");
    if (answer.calls.empty()) {
        streamInPieces(call, answer.text.split(' '));
        return;
    }
    Json parts;
    for (const ScriptedCall& scripted : answer.calls)
        parts.push_back(
            {{"functionCall", {{"name", QString(scripted.tool).replace('.', '_')}, {"args", scripted.arguments}}}});
    // Gemini accepts this signature on a call that it did not make, should a real model take over.
    parts[0]["thoughtSignature"] = "skip_thought_signature_validator";
    call.write(eventOf(parts, true));
    call.hangUp();
}

} // namespace callsheet::demo
