#include "core/widgets/slots/widget_slot.h"

#include <QObject>

namespace callsheet::widgets {
namespace {

/// The names of all that lies in a described widget.
QStringList namesWithin(const Json& description) {
    QStringList names;
    for (const Json& child : listOf(member(description, "children")))
        names << textAt(child, "name") << namesWithin(child);
    return names;
}

void putDescribed(Tree& tree, const QString& name, const Json& description) {
    if (tree.find(name) == nullptr)
        tree.put({.name = name,
                  .own = {{}, textAt(description, "class")},
                  .isVariable = member(description, "variable") == true},
                 Place::from(description));
    for (const Json& child : listOf(member(description, "children")))
        putDescribed(tree, textAt(child, "name"), child);
}

} // namespace

Task<bool> differsFromRecord(ValueReader& reader, Widget widget, Json now, Json recorded) {
    if (recorded.contains("values") || recorded.contains("digest"))
        co_return digestOfValues(now) !=
            (recorded.contains("values") ? digestOfValues(recorded) : textAt(recorded, "digest"));
    // The widget was never read, so it must be as its class makes it. The editor gives a new text its first words.
    if (member(now["values"], "text") == "Text Block")
        now["values"].erase("text");
    const Json own = co_await reader.changedSettings(widget.own, now["values"]);
    Json ofSlot;
    if (!now["slot"].empty() && !recorded.contains("slot"))
        ofSlot = co_await reader.changedSettings(widget.slot, now["slot"]);
    co_return !own.empty() || !ofSlot.empty();
}

Task<bool> WidgetSlot::isDoneIn(const Tree& tree) {
    const Widget* widget = tree.find(m_step.name);
    if (removes() || widget == nullptr)
        co_return removes() && widget == nullptr;
    if (widget->own.classPath != textAt(m_step.goal, "class") || (m_step.wasCutOff && m_step.goal.contains("slot")))
        co_return false;
    if (!m_step.goal.contains("values"))
        co_return true;
    // The user may have undone the removal, or have made another widget of that name.
    const auto now = co_await m_context->values.description(tree, m_step.name);
    co_return now&& digestOfValues(*now) == digestOfValues(m_step.goal);
}

QString WidgetSlot::obstacleIn(const Tree& tree) const {
    const QString& name = m_step.name;
    if (!removes()) {
        for (const QString& taken : QStringList(name) + namesWithin(m_step.goal))
            if (tree.find(taken) != nullptr && !m_step.wasCutOff)
                return QObject::tr("another widget is named %1 now").arg(taken);
        return tree.reasonAgainst(name, textAt(m_step.goal, "parent"));
    }
    if (tree.classOf(name) != textAt(m_step.start, "class"))
        return QObject::tr("%1 is not there").arg(name);
    if (tree.placeOf(name).parent != textAt(m_step.start, "parent"))
        return QObject::tr("%1 has been moved since").arg(name);
    const QStringList known = QStringList(name) + namesWithin(m_step.start);
    for (const QString& inner : tree.subtree(name))
        if (!known.contains(inner))
            return QObject::tr("%1 lies in %2").arg(inner, name);
    return {};
}

void WidgetSlot::applyTo(Tree& tree) const {
    if (removes())
        tree.remove(m_step.name);
    else
        putDescribed(tree, m_step.name, m_step.goal);
}

Task<Result<Json>> WidgetSlot::value() {
    const Widget* widget = m_tree.find(m_step.name);
    Result<Json> read = Json();
    if (widget != nullptr && (removes() || m_step.goal.contains("values"))) {
        read = co_await m_context->values.description(m_tree, m_step.name);
    } else if (widget != nullptr) {
        read = co_await m_context->values.state(*widget);
        read = read.map([&](const Json& state) {
            Json added = m_step.goal;
            added.update(m_tree.placeOf(m_step.name).toJson());
            added.update({{"class", widget->own.classPath}, {"digest", digestOfValues(state)}});
            return added;
        });
    }
    co_return read;
}

bool WidgetSlot::isAtGoal() const {
    if (removes())
        return m_tree.find(m_step.name) == nullptr;
    // The user may have put the neighbours in another order, which no position could match.
    return m_tree.find(m_step.name) != nullptr && m_tree.placeOf(m_step.name).parent == textAt(m_step.goal, "parent") &&
           std::ranges::all_of(namesWithin(m_step.goal),
                               [&](const QString& inner) { return m_tree.find(inner) != nullptr; });
}

Task<QString> WidgetSlot::reasonToKeep(const Json& fresh) {
    if (!removes())
        co_return QString();
    const bool differs = co_await differsFromRecord(m_context->values, *m_tree.find(m_step.name), fresh, m_step.start);
    // A widget whose making again was cut off has only a part of its old values.
    if (differs && !(m_step.wasCutOff && m_step.start.contains("values")))
        co_return QObject::tr("%1 has been changed since").arg(m_step.name);
    const QStringList names = m_tree.subtree(m_step.name);
    QString reason = co_await reasonInUse(names);
    co_return reason;
}

Task<Written> WidgetSlot::make(QString name, Json description) {
    WidgetCalls& calls = m_context->calls;
    Written written{Written::Delivery::Accepted};
    if (m_tree.find(name) == nullptr) {
        const Place place = Place::from(description);
        const QString classPath = textAt(description, "class");
        written = co_await calls.add(name, classPath, m_tree.find(place.parent), m_tree.indexFor(name, place));
        if (!written.path.isEmpty() && written.path.section('.', -1) != name) {
            // The editor gives a name that is taken a number, and no record would cover that widget.
            co_await calls.remove(written.path);
            co_return Written{Written::Delivery::Refused, "The name is taken. Choose another."};
        }
        if (!written.accepted() || !description.contains("slot"))
            co_return written;
        co_await readTree();
    }
    if (m_tree.find(name) == nullptr)
        co_return written;
    const Widget widget = *m_tree.find(name);
    if (description.contains("variable") && description["variable"] != widget.isVariable)
        co_await calls.setVariable(widget, !widget.isVariable);
    co_await restore(name, widget.own, member(description, "values"));
    co_await restore(name, widget.slot, member(description, "slot"));
    for (const Json& child : listOf(member(description, "children")))
        written.add(co_await make(textAt(child, "name"), child));
    co_return written;
}

Task<Written> WidgetSlot::write(const Json& /*current*/, const Json& /*wanted*/) {
    return removes() ? m_context->calls.remove(m_tree.find(m_step.name)->own.object) : make(m_step.name, m_step.goal);
}

} // namespace callsheet::widgets
