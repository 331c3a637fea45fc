#include "core/widgets/slots/staying_widgets.h"

#include "core/changes/values.h"
#include "core/widgets/slots/tree_edits.h"
#include "core/widgets/slots/widget_slot.h"
#include "core/widgets/widget_classes.h"

#include <QObject>
#include <ranges>

namespace callsheet::widgets {
namespace {

const Change* changeOfPart(const Changes& own, const QString& field) {
    const auto found = std::ranges::find(own, field, &Change::field);
    return found == own.end() ? nullptr : &*found;
}

/// The widget's state once the call's own values have been taken back.
Json withoutOwnValues(Json state, const QString& name, const Changes& own) {
    for (const Change& change : own) {
        const Json& details = change.begun->details;
        if (member(details, "part") != "value" || textAt(details, "name") != name)
            continue;
        Json* value = changes::partAt(state[details["of_slot"] == true ? "slot" : "values"], stepsOfValue(change));
        if (value != nullptr && changes::liesBetween(change.field, *value, change.before, change.after))
            *value = change.before;
    }
    return state;
}

Task<QString> reasonOfItsOwn(TreeContext& context, const Tree& tree, const Changes& own, const Widget& widget) {
    const Json added = changeOfPart(own, widget.name + " widget")->after;
    if (widget.parent != textAt(added, "parent"))
        co_return QObject::tr("%1 has been moved since").arg(widget.name);
    const auto state = co_await context.values.state(widget);
    bool differs = true;
    if (state)
        differs = co_await differsFromRecord(context.values, widget, withoutOwnValues(*state, widget.name, own), added);
    if (differs)
        co_return QObject::tr("%1 has been changed since").arg(widget.name);
    QString reason = co_await reasonWidgetsAreUsed(context.job.editor, context.job.recorder.all(), context.blueprint,
                                                   tree, QStringList(widget.name));
    co_return reason;
}

} // namespace

Task<QHash<QString, QString>> findStayingWidgets(TreeContext& context, const Tree& tree, const Changes& own) {
    const auto isAdded = [&](const QString& name) {
        const Change* change = changeOfPart(own, name + " widget");
        return change != nullptr && change->before.is_null();
    };
    QHash<QString, QString> reasons;
    // The tree was read parents first, and a parent stays for its children.
    for (const Widget& widget : tree.all() | std::views::reverse) {
        if (!isAdded(widget.name))
            continue;
        QString reason;
        for (const QString& child : tree.children(widget.name))
            if (isAdded(child) ? reasons.contains(child) : changeOfPart(own, child + " place") == nullptr)
                reason = QObject::tr("%1 lies in %2").arg(child, widget.name);
        if (reason.isEmpty())
            reason = co_await reasonOfItsOwn(context, tree, own, widget);
        if (!reason.isEmpty())
            reasons[widget.name] = reason;
    }
    // A button that stays keeps its label.
    for (const Widget& widget : tree.all())
        if (isAdded(widget.name) && !reasons.contains(widget.name) && reasons.contains(widget.parent) &&
            WidgetClass::of(tree.classOf(widget.parent)).holds == WidgetClass::Holds::One)
            reasons[widget.name] = reasons.value(widget.parent);
    co_return reasons;
}

} // namespace callsheet::widgets
