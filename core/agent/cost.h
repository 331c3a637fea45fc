#pragma once

#include "core/agent/digest.h"

namespace callsheet {

struct Cost {
    int requests = 0;
    Usage usage;
    /// Of the requests whose model has a price.
    double dollars = 0;
    /// Whether some tokens had no price, so that `dollars` is too low.
    bool partlyUnpriced = false;
};

Cost costOf(EntrySpan entries);

/// The entries of the running turn, or else of the one that ended last.
EntrySpan latestTurn(const Entries& entries);

/// Such as "3 requests · 18.2k tokens (12.0k cached) · $0.02".
QString describeCost(const Cost& cost);

} // namespace callsheet
