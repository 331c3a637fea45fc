#pragma once

#include "core/blueprints/tool/authorship.h"
#include "core/blueprints/tool/members_plan.h"

/// What a call takes out of a Blueprint. Arguments outlive the tasks.
namespace callsheet::blueprints {

struct Removals {
    /// Logic of Callsheet's that is taken off its entries.
    changes::Edits emptyings;
    /// The hidden and local variables of that logic.
    changes::Edits locals;
    changes::Edits members;
    /// The names of the hand-made entries among them.
    QStringList irreversible;
};

/// A name that is no member fails the job.
Task<Removals> planRemovals(level::LevelJob& job, PaletteLookup& lookup, const Outline& outline,
                            const Authorship& authorship, const QStringList& names);

/// The edit that adds or removes a body's hidden or local variable.
changes::Edit localEdit(level::LevelJob& job, const QString& blueprint, const Graph& graph, const Body::Local& local,
                        bool adds);

} // namespace callsheet::blueprints
