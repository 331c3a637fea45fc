#pragma once

#include "core/knowledge/library.h"
#include "core/servers/toolbox.h"

namespace callsheet::knowledge {

/// Returns a script for the editor to the model if it came before any look-up, or uses names that do not exist.
class PythonCheck final : public CallCheck {
public:
    PythonCheck(Library& library, const Toolbox& toolbox) : m_library(library), m_toolbox(toolbox) {}

    Task<CheckResult> check(const Tool& tool, Json arguments, const Entries& entries, std::stop_token stop) override;

private:
    /// What the two look-ups would have told the model.
    Task<QString> lookUpFor(QString script, QString request, Result<ScriptReview> review, std::stop_token stop);

    Library& m_library;
    const Toolbox& m_toolbox;
};

} // namespace callsheet::knowledge
