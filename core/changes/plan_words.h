#pragma once

#include "core/conversation/change_words.h"
#include "core/tools/plan.h"

/// What a plan says of Blueprints, for the window and the terminal alike.
namespace callsheet::changes {

/// The row as a card would have it. Nothing unless it is about a part of a Blueprint.
std::optional<ChangeGroup> formatPartRow(const PlanRow& row);
/// For each row about logic, a heading and the diff's lines after their signs. Characters that cannot be seen are
/// spelled out. Safe on any thread.
QStringList logicDiffsOf(const Plan& plan);

} // namespace callsheet::changes
