#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// What compiling the Blueprint would complain of, in the editor's words.
QStringList compileErrorsOf(const World& world, const QString& package);

/// Gives the Blueprint's members their nodes and properties, and logs and gives its errors. Every placed copy is made
/// anew under another name. It gains and loses components and variables, but keeps its old values, except in the
/// variables that it may not edit.
QStringList compileBlueprint(World& world, const QString& package);

} // namespace callsheet::demo
