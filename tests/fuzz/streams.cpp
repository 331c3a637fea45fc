// What arrives from models and from servers.
#include "core/gemini/answer_reader.h"
#include "core/gemini/failure.h"
#include "core/unreal/dialect/editor_result.h"
#include "core/unreal/dialect/toolset_discovery.h"
#include "tests/fuzz/fuzzing.h"

void fuzz(const QByteArray& input) {
    using namespace callsheet;
    const auto eventsWithCut = [&](qsizetype cut) {
        SseParser parser;
        QByteArrayList events = parser.feed(input.left(cut)).value();
        events += parser.feed(input.mid(cut)).value();
        return events + parser.finish();
    };
    demand(eventsWithCut(0) == eventsWithCut(input.size() / 2), "events do not depend on where the bytes are cut");

    gemini::AnswerReader reader([](const Event&) {});
    reader.feed(input);
    const ModelReply reply = reader.finish();
    demand(reply.failure || !reply.answer.parts.empty(), "an answer that is accepted has parts");
    const ModelFailure failure = gemini::failureFrom(429, input);
    demand(failure.retryAfter >= Duration() && failure.retryAfter <= std::chrono::minutes(5), "a wait is bounded");

    for (const auto& [name, summary] : unreal::parseToolsetList(input))
        demand(name.contains('.'), "a toolset's name is dotted");
    if (const auto result = parseJson(input)) {
        demand(parseJson(toBytes(*result)).has_value(), "what was parsed can be written and read again");
        std::ignore = unreal::readEditorResult({}, *result);
    }
}
