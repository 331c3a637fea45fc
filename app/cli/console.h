#pragma once

#include "core/base/json.h"
#include "core/base/wait.h"

namespace callsheet::cli {

/// Each writes a line. Control characters are made visible, so that no text can command the terminal.
void printOutput(const QString& text);
void printProgress(const QString& text);
void printJson(const Json& value);
/// Exactly these bytes, for a file's content.
void printBytes(const QByteArray& bytes);

/// Shows a question and reads one line. Nothing at the end of the input, or when stopped.
Task<std::optional<QString>> readAnswer(QString question, std::stop_token stop);

} // namespace callsheet::cli
