#pragma once

#include "tests/level/level_rig.h"

namespace callsheet::test {

/// This release's share of a random test's seeds. CALLSHEET_SEEDS and CALLSHEET_FIRST_SEED choose others.
inline std::vector<unsigned> seedsOfRelease(int standard) {
    const int count =
        qEnvironmentVariableIsSet("CALLSHEET_SEEDS") ? qEnvironmentVariableIntValue("CALLSHEET_SEEDS") : standard;
    const int first = qEnvironmentVariableIntValue("CALLSHEET_FIRST_SEED");
    std::vector<unsigned> seeds;
    for (int seed = first; seed < first + count; ++seed)
        if (seed % 3 == static_cast<int>(LevelRig::release()))
            seeds.push_back(seed);
    return seeds;
}

} // namespace callsheet::test
