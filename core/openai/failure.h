#pragma once

#include "core/base/json.h"
#include "core/model/failure.h"

namespace callsheet::openai {

/// Turns the errors of compatible servers, which agree on neither shape nor status, into failures in plain words.
struct Failures {
    /// The provider's name.
    QString provider;
    /// The key to mask in whatever the server said. Empty if no key was sent.
    QByteArray key;

    /// Explains an HTTP error, or with `status` 200 an error inside the stream. `retryAfter` is zero if the server
    /// asked for no wait.
    [[nodiscard]] ModelFailure explain(int status, const QByteArray& body, Duration retryAfter = {}) const;
};

/// The other form of a request that a refusal asks for, if any.
struct Remedy {
    bool useResponses = false;
    bool sendAllReasoning = false;
    /// The longest answer that the account's credit still covers.
    qint64 affordableTokens = 0;
};

Remedy remedyIn(int status, const QByteArray& body);

bool holdsError(const Json& body);

/// The wait that a `Retry-After` header asks for, in seconds or as a date; zero if it cannot be read.
Duration parseRetryAfter(const QByteArray& header, const QDateTime& now);

} // namespace callsheet::openai
