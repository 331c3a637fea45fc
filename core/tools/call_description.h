#pragma once

#include "core/conversation/entry.h"

#include <functional>

namespace callsheet {

/// Gives the label of the actor or the name of the asset at a path; empty if it is not known.
using LabelOf = std::function<QString(const QString& path)>;

/// What a person calls the object at a path, such as "Torch › Flame".
QString nameOfPath(const QString& path, const LabelOf& labelOf);
/// What a call does, such as "Change intensity of Street_Lamp_*". Invisible characters are spelled out.
QString describeCall(const ToolId& tool, const Json& arguments, const LabelOf& labelOf);

} // namespace callsheet
