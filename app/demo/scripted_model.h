#pragma once

#include "app/demo/http_server.h"
#include "app/demo/scripts.h"
#include "core/providers/model_options.h"

namespace callsheet::demo {

inline constexpr auto scriptedModelId = "demo-script";

using Script = std::function<decltype(playScript)>;

/// What the script says next, given the body of a request to Gemini.
ScriptedAnswer answerTo(const Json& body, const Script& script = playScript);

/// Plays the example requests over Gemini's streaming protocol.
class ScriptedModel final : public HttpServer {
public:
    [[nodiscard]] QUrl url() const { return urlOf({}); }
    [[nodiscard]] SimulatedModel asChoice() const;

    Script script = playScript;

private:
    void handle(const HttpCall& call) override;
};

} // namespace callsheet::demo
