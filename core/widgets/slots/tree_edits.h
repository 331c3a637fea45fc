#pragma once

#include "core/widgets/slots/tree_slot.h"

/// The edits of a Widget Blueprint's tree. The details of each name its `part`, and the widget's `name`.
namespace callsheet::widgets {

std::shared_ptr<TreeSlot> slotFor(const TreeContextPtr& context, const TreeStep& step);
changes::Edit treeEdit(const TreeContextPtr& context, const TreeStep& step);

/// An edit of these properties of a widget or of its slot, with no parts yet.
changes::Edit valuesEdit(const TreeContext& context, const Widget& widget, bool ofSlot, const QStringList& names);
/// For a property of such an edit, which may be dotted. Its field is such as `Health.slot.layoutData`.
changes::Part valuePart(const QString& widget, bool ofSlot, const QString& property);
/// The steps to the property that a recorded change of a value is about.
QStringList stepsOfValue(const Change& change);

} // namespace callsheet::widgets
