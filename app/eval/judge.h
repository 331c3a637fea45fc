#pragma once

#include "app/demo/editor/world.h"
#include "app/eval/jobs.h"

namespace callsheet::eval {

/// Fails with the first reason why `after` is not what the message asks for. The worlds are copies, since judging a
/// Blueprint plays it.
Result<> judge(const Message& message, demo::World before, demo::World after);

} // namespace callsheet::eval
