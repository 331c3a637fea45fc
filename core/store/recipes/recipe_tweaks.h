#pragma once

#include "core/conversation/changes.h"

namespace callsheet {

/// Whether `followCard` knows the arguments of this tool.
bool followsCard(const QString& tool);
/// Brings the arguments of a level tool into line with what the user has made of its changes on their card. A value
/// that was tweaked is the one that is set, an amount scales a relative edit, and what was reverted is left out. An
/// edit whose actors no longer agree with each other stays as it was. `changes` are the call's own.
void followCard(Json& arguments, const Changes& changes);

} // namespace callsheet
