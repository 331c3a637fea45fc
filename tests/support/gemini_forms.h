#pragma once

#include "core/agent/projection.h"
#include "core/gemini/declaration.h"
#include "core/gemini/parts.h"
#include "core/gemini/request_writer.h"

/// Shortcuts between Gemini's forms and the neutral ones.
namespace callsheet::test {

/// The answer that is recorded when Gemini sends these parts.
inline ModelAnswer geminiAnswer(const Json& parts, int firstCall = 1, const QString& model = {}) {
    ModelAnswer answer{.provider = gemini::providerName, .firstCall = firstCall, .model = model};
    for (const Json& part : parts)
        gemini::addPart(answer, part);
    return answer;
}

inline Json geminiContents(const Entries& entries) {
    return gemini::contentsOf(projectMessages(entries));
}

} // namespace callsheet::test
