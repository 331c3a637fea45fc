#pragma once

#include "app/demo/editor/courtyard.h"
#include "app/demo/editor/graphs/by_hand.h"
#include "app/demo/scripted_model.h"
#include "tests/support/rig.h"

namespace callsheet::test {

/// Gives the stand-ins the demo's project and the demo's answers, so that they outlast one run of the program.
inline void imitateDemo(StandIns& standIns) {
    demo::addGate(standIns.editor.world());
    demo::addDome(standIns.editor.world());
    demo::addSampleBlueprints(standIns.editor.world());
    standIns.gemini.improvise = [&gemini = standIns.gemini](const ModelRequest& request) {
        const demo::ScriptedAnswer answer = demo::answerTo(request.body);
        std::vector<ModelCall> calls;
        for (const demo::ScriptedCall& call : answer.calls) {
            EXPECT_THAT(request.declared(), testing::Contains(call.tool));
            calls.push_back({call.tool, call.arguments});
        }
        calls.empty() ? gemini.says(answer.text) : gemini.calls(calls);
    };
}

} // namespace callsheet::test
