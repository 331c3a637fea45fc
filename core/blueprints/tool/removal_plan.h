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

/// A name that is no member fails the job. Only with `mayWrite` is each variable's type made sure of.
Task<Removals> planRemovals(level::LevelJob& job, PaletteLookup& lookup, const Outline& outline,
                            const Authorship& authorship, const QStringList& names, bool mayWrite);

/// Fails the job if one of these members would still be in use once the defs are written and the others removed.
Task<> requireUnused(level::LevelJob& job, const Outline& outline, const Authorship& authorship,
                     const QStringList& names, const std::vector<formula::Definition>& definitions);

/// The edit that adds or removes a body's hidden or local variable.
changes::Edit localEdit(level::LevelJob& job, const QString& blueprint, const Graph& graph, const Body::Local& local,
                        bool adds);

} // namespace callsheet::blueprints
