#pragma once

#include "core/base/json.h"

namespace callsheet::cli {

/// Each print function writes one line. Control characters are made visible, so that no text can command the terminal.
void printOutput(const QString& text);
void printProgress(const QString& text);
void printJson(const Json& value);
/// Writes the bytes unchanged, as a file's content needs.
void printBytes(const QByteArray& bytes);

/// Leaves the line open for the answer.
void printQuestion(const QString& text);

/// Fails if any of the output so far could not be written.
Result<> outputWritten();

} // namespace callsheet::cli
