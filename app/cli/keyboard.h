#pragma once

#include "core/base/wait.h"

namespace callsheet::cli {

/// Shows a question and reads one line, discarding what was typed before the question showed. Gives nothing at the end
/// of the input, or when stopped.
Task<std::optional<QString>> readAnswer(QString question, std::stop_token stop);

} // namespace callsheet::cli
