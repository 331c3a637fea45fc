#pragma once

#include "core/level/level_job.h"
#include "core/materials/graph/graph.h"
#include "core/materials/language/compiler.h"

namespace callsheet::materials {

/// Parses a formula, looks its names up in the editor, and compiles it. Only reads. `existing` may be null.
Task<Result<CompiledFormula>> compileInEditor(level::LevelJob& job, Graph& graph, QString formula, TermPtr existing);

/// The object path of the texture that a name or a path means.
Task<Result<QString>> findTexture(level::LevelJob& job, QString name);

} // namespace callsheet::materials
