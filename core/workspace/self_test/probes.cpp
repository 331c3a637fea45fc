#include "core/workspace/self_test/probes.h"

#include "core/base/text.h"
#include "core/workspace/self_test/probe.h"

namespace callsheet::self_test {

Task<std::vector<ProbeResult>> runProbes(Stage& stage) {
    std::vector<Probe> probes = levelProbes();
    std::ranges::copy(assetProbes(), std::back_inserter(probes));
    std::vector<ProbeResult> results;
    for (const Probe& probe : probes) {
        if (const auto sound = co_await stage.confirm(); !sound)
            break;
        stage.area.startAnotherRound();
        ProbeResult result{.id = probe.id, .question = probe.question, .assumed = probe.assumed};
        try {
            result.answer = co_await probe.ask(stage);
        } catch (const ProbeFailure& failure) {
            result.problem = shortened(failure.message.simplified(), 300);
        }
        if (!stage.editor.link.halted())
            results.push_back(std::move(result));
    }
    co_return results;
}

} // namespace callsheet::self_test
