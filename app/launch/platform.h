#pragma once

#include <functional>

/// The few things that Qt has no portable call for.
namespace callsheet::platform {

/// Runs `action` once, in the event loop, on Ctrl+C or a request to terminate.
/// A second Ctrl+C ends the program at once.
void onInterrupt(std::function<void()> action);

/// Whether a person can be asked: both the input and the error stream are a terminal.
bool hasTerminal();

bool isRoot();

} // namespace callsheet::platform
