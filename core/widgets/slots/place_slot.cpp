#include "core/widgets/slots/place_slot.h"

#include "core/changes/values.h"

#include <QObject>

namespace callsheet::widgets {

bool PlaceSlot::keepsLayout() const {
    return !m_step.startIsUncertain && !m_step.wasCutOff && m_step.goal.contains("slot") &&
           changes::identical(member(m_step.start, "slot"), m_step.goal["slot"]);
}

Task<bool> PlaceSlot::isDoneIn(const Tree& tree) {
    if (!tree.isAt(m_step.name, Place::from(m_step.goal)))
        co_return false;
    // A move to the same place has changed nothing but the layout.
    const bool mayLackLayout = m_step.wasCutOff || tree.isAt(m_step.name, Place::from(m_step.start));
    const Holder slot = tree.find(m_step.name)->slot;
    if (!mayLackLayout || keepsLayout() || !m_step.goal.contains("slot") || slot.object.isEmpty())
        co_return true;
    const auto now = co_await m_context->values.values(slot);
    co_return now&& changes::identical(*now, m_step.goal["slot"]);
}

QString PlaceSlot::obstacleIn(const Tree& tree) const {
    const QString& name = m_step.name;
    if (tree.find(name) == nullptr)
        return QObject::tr("%1 is not there").arg(name);
    if (!tree.isAt(name, Place::from(m_step.start)) && !(m_step.wasCutOff && tree.isAt(name, Place::from(m_step.goal))))
        return QObject::tr("%1 has been moved since").arg(name);
    return tree.reasonAgainst(name, textAt(m_step.goal, "parent"));
}

Task<Result<Json>> PlaceSlot::value() {
    const Widget* widget = m_tree.find(m_step.name);
    if (widget == nullptr)
        co_return Json();
    const auto layout = co_await m_context->values.values(widget->slot);
    co_return layout.map([&](const Json& values) {
        Json place = m_tree.placeOf(m_step.name).toJson();
        place["slot"] = values;
        return place;
    });
}

Task<QString> PlaceSlot::reasonToKeep(const Json& fresh) {
    const bool isKnown = m_step.start.contains("slot") && !m_step.startIsUncertain && !m_step.wasCutOff;
    if (isKnown && !keepsLayout() && !changes::identical(member(fresh, "slot"), m_step.start["slot"]))
        co_return QObject::tr("the layout of %1 has been changed since").arg(m_step.name);
    co_return QString();
}

Task<Written> PlaceSlot::write(const Json& current, const Json& /*wanted*/) {
    const QString name = m_step.name;
    const Place goal = Place::from(m_step.goal);
    const Widget widget = *m_tree.find(name);
    Json layout = member(m_step.goal, "slot");
    if (keepsLayout() || (layout.is_null() && m_tree.classOf(widget.parent) == m_tree.classOf(goal.parent)))
        layout = member(current, "slot");
    m_reached = m_tree.placeFor(name, goal.parent, m_tree.indexFor(name, goal));
    Written written{Written::Delivery::Accepted};
    if (!m_tree.isAt(name, goal))
        written = co_await m_context->calls.move(widget, *m_tree.find(goal.parent), m_reached.index);
    else
        m_reached = goal;
    if (!written.accepted() || layout.empty())
        co_return written;
    const bool isRead = co_await readTree();
    if (isRead && m_tree.placeOf(name).parent == goal.parent)
        co_await restore(name, m_tree.find(name)->slot, layout);
    co_return written;
}

} // namespace callsheet::widgets
