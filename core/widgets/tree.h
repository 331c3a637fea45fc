#pragma once

#include "core/base/json.h"

namespace callsheet::widgets {

/// An object that has properties: a widget, or the slot that lays it out in its parent.
struct Holder {
    /// Empty while it is only planned.
    QString object;
    QString classPath;
};

struct Widget {
    QString name;
    /// Empty for the root.
    QString parent;
    Holder own;
    Holder slot;
    bool isVariable = false;
    /// Whether it belongs to a parent Blueprint's tree.
    bool isInherited = false;
    /// Whether `parent` is the host of a named slot, rather than a panel.
    bool isInNamedSlot = false;
    bool hasComponents = false;
};

/// Where a widget stands. It goes by the neighbours, so that it still holds once the user has added or removed others.
struct Place {
    static Place from(const Json& value);
    [[nodiscard]] Json toJson() const;

    QString parent;
    int index = 0;
    /// All the parent's children, the widget among them. If it is empty, any position counts.
    QStringList order;
};

/// The widgets of one Widget Blueprint, as they were read or as a plan leaves them.
class Tree {
public:
    /// From the answer of `GetWidgets`.
    static Result<Tree> from(const Json& answer, const QString& blueprint);

    [[nodiscard]] const std::vector<Widget>& all() const { return m_widgets; }
    [[nodiscard]] QStringList names() const;
    /// Takes a name in any letter case. Null if there is none. A change to the tree invalidates it.
    [[nodiscard]] const Widget* find(const QString& name) const;
    /// Null if there is none.
    [[nodiscard]] const Widget* root() const;
    /// Empty if there is no such widget.
    [[nodiscard]] QString classOf(const QString& name) const;
    [[nodiscard]] QStringList children(const QString& parent) const;
    /// The widget and all that lies in it, parents first.
    [[nodiscard]] QStringList subtree(const QString& name) const;

    /// The place that the widget has, or would have at this index. A negative index is the end.
    [[nodiscard]] Place placeOf(const QString& name) const;
    [[nodiscard]] Place placeFor(const QString& name, const QString& parent, qsizetype index) const;
    [[nodiscard]] bool isAt(const QString& name, const Place& place) const;
    /// The index that would bring the widget to this place, among the parent's other children.
    [[nodiscard]] int indexFor(const QString& name, const Place& place) const;
    /// Why the widget cannot lie in this parent; empty if it can.
    [[nodiscard]] QString reasonAgainst(const QString& name, const QString& parent) const;

    /// Adds the widget, or moves the one of its name.
    void put(Widget widget, const Place& place);
    void remove(const QString& name);
    void setVariable(const QString& name, bool isVariable);
    void rename(const QString& name, const QString& newName);

private:
    /// Siblings stand in their order.
    std::vector<Widget> m_widgets;
};

} // namespace callsheet::widgets
