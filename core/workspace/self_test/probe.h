#pragma once

#include "core/workspace/self_test/stage.h"

namespace callsheet::self_test {

/// One question to the editor. The questions are for Callsheet's maintainers, and so are not translated.
struct Probe {
    const char* id;
    const char* question;
    /// The simulated editor's answer.
    bool assumed;
    Task<bool> (*ask)(Stage& stage);
};

/// What a probe throws when it cannot set its question up.
struct ProbeFailure {
    QString message;
};

template <typename Value>
Value need(Result<Value> result) {
    if (!result)
        throw ProbeFailure{result.error().message};
    return std::move(*result);
}

inline unreal::Written need(unreal::Written written) {
    if (!written.accepted())
        throw ProbeFailure{written.message};
    return written;
}

std::vector<Probe> levelProbes();
std::vector<Probe> assetProbes();

} // namespace callsheet::self_test
