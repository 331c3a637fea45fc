#pragma once

#include "app/demo/scripts.h"

#include <optional>
#include <span>

namespace callsheet::demo {

struct JobScript {
    [[nodiscard]] ScriptedAnswer answerAfter(const Rounds& rounds) const;

    /// A pattern that matches other ways of asking for the job.
    const char* pattern;
    /// A list of `[tool, arguments]`.
    const char* calls;
    /// Null for a question whose answer needs the results.
    const char* closingWords;
    /// What the user may say next. May be null.
    const char* reply = nullptr;
};

/// The example's script or, for a number below 0, the first whose pattern matches. Null if there is none.
const JobScript* scriptFor(std::span<const JobScript> scripts, qsizetype exampleNumber, const QString& request);

/// The next answer to one of the example jobs or a similar request; nothing for any other request. `digests` is all
/// that the messages have said about the level.
std::optional<ScriptedAnswer> playJob(const QString& request, const Rounds& rounds, const QString& digests);

} // namespace callsheet::demo
