#pragma once

#include "core/base/wait.h"

namespace callsheet {

/// Goes on from the event loop, once the events that are waiting have had their turn.
inline Task<> letEventsPass(std::stop_token stop) {
    Condition nextEvent;
    const Task<> waiting = nextEvent.wait(std::move(stop));
    nextEvent.notify();
    co_await waiting;
}

} // namespace callsheet
