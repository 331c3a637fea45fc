#pragma once

#include "core/tools/working_set.h"

namespace callsheet {

struct StandingInstructions {
    QString usersOwn;
    /// The instructions from a file in the project, which anyone on its team may have written.
    QString projects;
};

/// What the model is told before the conversation: our advice, the servers' own, the directory of tools that are
/// not declared, and the standing instructions.
QString instructionFor(const WorkingSet& tools, const StandingInstructions& standing);

} // namespace callsheet
