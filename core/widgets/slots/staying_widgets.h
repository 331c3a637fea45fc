#pragma once

#include "core/widgets/slots/tree_slot.h"

namespace callsheet::widgets {

/// Why a revert must leave each of the widgets that one call added, by its name. Such a widget keeps its values too.
/// `own` are that call's changes to the tree that are yet to be reverted. The arguments outlive the task.
Task<QHash<QString, QString>> findStayingWidgets(TreeContext& context, const Tree& tree, const Changes& own);

} // namespace callsheet::widgets
