#pragma once

#include "core/blueprints/graph/graph.h"
#include "core/level/level_job.h"

/// Edits that add or remove an entry with nothing wired to it. `before` or `after` is null, and the other describes it.
namespace callsheet::blueprints {

/// `{inputs, outputs}`, each a list of `{name, type, class?}`; or `{override: true}`, whose pins are the parent's.
changes::Edit functionEdit(level::LevelJob& job, const QString& blueprint, const QString& name, const Json& before,
                           const Json& after);
/// `{graph, x, y}` with one of `event`, `event` and `component`, `event`, `widget` and `class`, or `node`, which is
/// an input's id.
changes::Edit eventEdit(level::LevelJob& job, const QString& blueprint, const QString& name, const Json& before,
                        const Json& after);

/// Deletes a hand-made entry with the nodes that only it runs. That cannot be reverted.
changes::Edit erasureEdit(level::LevelJob& job, const QString& blueprint, const QString& graph, const QString& name);

} // namespace callsheet::blueprints
