#pragma once

#include "core/base/clock.h"

#include <optional>

namespace callsheet {

/// Why a request to a model brought no usable answer. Failures that have the same remedy share a kind.
enum class FailureKind : std::uint8_t {
    Cancelled,
    BadKey,
    NeedsOtherModel, ///< Unknown model, daily limit, or no quota at all.
    RateLimited,
    Unavailable, ///< The network, a 5xx or a broken stream.
    BadAnswer,   ///< Malformed, or a call written as text.
    EmptyAnswer,
    TooLong,
    SignaturesRejected, ///< The provider refuses what it signed in its earlier answers.
    PicturesRefused,    ///< The model reads only text.
    Blocked,
    Refused,
};

struct ModelFailure {
    FailureKind kind = FailureKind::Refused;
    QString message; ///< For the user: the cause and the next step.
    Duration retryAfter{};
    /// Whether the provider itself said that it is unavailable, which mostly passes within minutes.
    bool busy = false;
    /// With `TooLong`, the model's context if the provider named it.
    qint64 contextTokens = 0;
    /// With `NeedsOtherModel`, the requests that the model allows in a day if the provider named them.
    qint64 dailyLimit = 0;
};

/// The name of a kind of failure, for the log.
const char* nameOf(FailureKind kind);

/// How long to wait after `failures` failed tries, the last being this one; nothing if waiting will not help.
std::optional<Duration> retryDelay(const ModelFailure& failure, int failures);

} // namespace callsheet
