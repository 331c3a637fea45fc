#pragma once

#include "core/conversation/entry.h"

namespace callsheet {

/// What some requests have used.
struct Cost {
    int requests = 0;
    Usage usage;
    /// The cost of the requests whose model has a price.
    double dollars = 0;
    /// Whether some tokens had no price, so that `dollars` is too low.
    bool partlyUnpriced = false;
    /// How many requests went to a local model, and so were free.
    int localRequests = 0;

    [[nodiscard]] bool allLocal() const { return requests > 0 && localRequests == requests; }
    Cost& operator+=(const Cost& more);
};

/// The cost of the requests among these entries, including failed ones.
Cost costOf(EntrySpan entries);

/// A cost in words, such as "3 requests · 18.2k tokens (12.0k cached) · about $0.02".
QString describeCost(const Cost& cost);

} // namespace callsheet
