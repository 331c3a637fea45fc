#pragma once

#include <QByteArray>
#include <cstdint>
#include <functional>
#include <system_error>

/// The few things that Qt has no portable call for.
namespace callsheet::platform {

/// Runs `action` once, in the event loop, on Ctrl+C or a request to terminate.
/// A second Ctrl+C ends the program at once.
void onInterrupt(std::function<void()> action);

/// Whether a person can be asked: both the input and the error stream are a terminal.
bool hasTerminal();

enum class Stream : std::uint8_t { Output, Errors };

/// Writes at once. A terminal shows the bytes as UTF-8, and a file or a pipe gets them unchanged.
std::error_code writeTo(Stream stream, const QByteArray& bytes);

/// Waits for a line from the terminal, and gives it in UTF-8 with its line break. Empty at the end of the input.
QByteArray readTerminalLine();
void discardTypedAhead();
/// Waits for the next bytes of the standard input, and gives them unchanged. Empty at the end of the input.
QByteArray readInput();

/// Lets a program with a window write to the terminal that started it. Windows gives such a program none.
void useParentTerminal();

bool isRoot();

/// Hands freed memory back to the system, where the C library would keep it.
void returnFreedMemory();

/// Ends the program. Call it from `main`, once all that must be written has been.
[[noreturn]] void exitWith(int status);

} // namespace callsheet::platform
