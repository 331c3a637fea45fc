#include "core/widgets/tree.h"

#include "core/unreal/editor/references.h"
#include "core/widgets/widget_classes.h"

#include <QObject>

namespace callsheet::widgets {
namespace {

Widget widgetIn(const Json& info, const QString& blueprint) {
    const QString object = unreal::pathIn(member(info, "widget"));
    const QString slot = unreal::pathIn(member(info, "slot"));
    const QString parent = unreal::pathIn(member(info, "parent"));
    const QString host = unreal::pathIn(member(info, "namedSlotHost"));
    // The editor names a slot after its class.
    const QString slotClass = slot.isEmpty() ? QString() : "/Script/UMG." + slot.section('.', -1).section('_', 0, 0);
    return {.name = object.section('.', -1),
            .parent = (parent.isEmpty() ? host : parent).section('.', -1),
            .own = {object, unreal::pathIn(member(info, "widgetClassPath"))},
            .slot = {slot, slotClass},
            .isVariable = member(info, "bIsVariable") == true,
            // The editor's own flag is also set for a widget that a C++ parent merely binds.
            .isInherited = unreal::packageOf(object) != unreal::packageOf(blueprint),
            .isInNamedSlot = parent.isEmpty() && !host.isEmpty(),
            .hasComponents = !member(info, "uIComponents").empty()};
}

} // namespace

Place Place::from(const Json& value) {
    return {textAt(value, "parent"), static_cast<int>(integerOf(member(value, "index"))),
            textsOf(member(value, "order"))};
}

Json Place::toJson() const {
    return {{"parent", parent}, {"index", index}, {"order", order}};
}

Result<Tree> Tree::from(const Json& answer, const QString& blueprint) {
    // 5.9 leaves out the list of an empty tree.
    if (!answer.is_object())
        return fail("The editor's answer is not a tree of widgets.");
    Tree tree;
    // A binding that the C++ parent asks for and the tree lacks is listed with no widget.
    for (const Json& info : listOf(member(answer, "widgets")))
        if (Widget widget = widgetIn(info, blueprint); !widget.name.isEmpty())
            tree.m_widgets.push_back(std::move(widget));
    return tree;
}

QStringList Tree::names() const {
    QStringList list;
    for (const Widget& widget : m_widgets)
        list += widget.name;
    return list;
}

const Widget* Tree::find(const QString& name) const {
    const auto found = std::ranges::find_if(
        m_widgets, [&](const Widget& widget) { return widget.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == m_widgets.end() ? nullptr : &*found;
}

const Widget* Tree::root() const {
    const auto found = std::ranges::find(m_widgets, QString(), &Widget::parent);
    return found == m_widgets.end() ? nullptr : &*found;
}

QString Tree::classOf(const QString& name) const {
    const Widget* widget = find(name);
    return widget != nullptr ? widget->own.classPath : QString();
}

QStringList Tree::children(const QString& parent) const {
    QStringList list;
    for (const Widget& widget : m_widgets)
        if (widget.parent == parent)
            list += widget.name;
    return list;
}

QStringList Tree::subtree(const QString& name) const {
    QStringList list(name);
    for (const QString& child : children(name))
        list += subtree(child);
    return list;
}

Place Tree::placeOf(const QString& name) const {
    const Widget* widget = find(name);
    if (widget == nullptr)
        return {};
    const QStringList order = children(widget->parent);
    return {widget->parent, static_cast<int>(order.indexOf(widget->name)), order};
}

Place Tree::placeFor(const QString& name, const QString& parent, qsizetype index) const {
    QStringList order = children(parent);
    order.removeAll(name);
    index = index < 0 ? order.size() : std::min(index, order.size());
    order.insert(index, name);
    return {parent, static_cast<int>(index), order};
}

bool Tree::isAt(const QString& name, const Place& place) const {
    const Place now = placeOf(name);
    if (find(name) == nullptr || now.parent != place.parent)
        return false;
    return std::ranges::all_of(place.order, [&](const QString& other) {
        const qsizetype position = now.order.indexOf(other);
        return position < 0 || (position < now.index) == (place.order.indexOf(other) < place.index);
    });
}

int Tree::indexFor(const QString& name, const Place& place) const {
    QStringList others = children(place.parent);
    others.removeAll(name);
    for (qsizetype before = std::min<qsizetype>(place.index, place.order.size()) - 1; before >= 0; --before)
        if (const qsizetype position = others.indexOf(place.order[before]); position >= 0)
            return static_cast<int>(position + 1);
    return place.order.isEmpty() ? std::clamp(place.index, 0, static_cast<int>(others.size())) : 0;
}

QString Tree::reasonAgainst(const QString& name, const QString& parent) const {
    using enum WidgetClass::Holds;
    QStringList others = children(parent);
    others.removeAll(name);
    if (parent.isEmpty())
        return others.isEmpty() ? QString() : QObject::tr("%1 is the root").arg(others.first());
    if (find(parent) == nullptr)
        return QObject::tr("%1 is not there").arg(parent);
    if (subtree(name).contains(parent))
        return QObject::tr("%1 would lie inside itself").arg(name);
    const WidgetClass::Holds holds = WidgetClass::of(classOf(parent)).holds;
    if (holds == One && !others.isEmpty())
        return QObject::tr("%1 holds only one widget, and has %2").arg(parent, others.first());
    return holds == Nothing ? QObject::tr("%1 cannot hold other widgets").arg(parent) : QString();
}

void Tree::put(Widget widget, const Place& place) {
    const int index = indexFor(widget.name, place);
    std::erase_if(m_widgets, [&](const Widget& other) { return other.name == widget.name; });
    const QString slotClass = WidgetClass::of(classOf(place.parent)).slot;
    // A widget gets a new slot wherever it is put.
    widget.slot = {{}, slotClass};
    widget.parent = place.parent;
    const QString next = children(place.parent).value(index);
    m_widgets.insert(std::ranges::find(m_widgets, next, &Widget::name), std::move(widget));
}

void Tree::remove(const QString& name) {
    std::erase_if(m_widgets, [gone = subtree(name)](const Widget& widget) { return gone.contains(widget.name); });
}

void Tree::setVariable(const QString& name, bool isVariable) {
    for (Widget& widget : m_widgets)
        if (widget.name == name)
            widget.isVariable = isVariable;
}

void Tree::rename(const QString& name, const QString& newName) {
    for (Widget& widget : m_widgets)
        for (QString* mention : {&widget.name, &widget.parent})
            if (*mention == name)
                *mention = newName;
}

} // namespace callsheet::widgets
