#pragma once

#include "app/demo/editor/graphs/blueprint.h"

namespace callsheet::demo {

/// Edits the tree of one Widget Blueprint by the editor's rules, for its tools and for a person alike. What the editor
/// refuses throws `ToolFailure`, and changes nothing.
class WidgetEditor {
public:
    WidgetEditor(World& world, const QString& package);

    [[nodiscard]] const QString& package() const { return m_package; }
    [[nodiscard]] const Asset& asset() const { return m_asset; }
    [[nodiscard]] const WidgetTree& tree() const { return m_asset.widgets; }
    [[nodiscard]] const TreeWidget& widget(const QString& name) const;
    TreeWidget& edit(const QString& name);

    /// Gives the widget's name, which gains a number if it is taken. Without a parent, the widget becomes the root or
    /// else goes into the root. An index outside the children means the end.
    QString add(const QString& classKey, const QString& name, const QString& parent = {}, int index = -1);
    /// Replaces what the host's named slot holds, and gives the new widget's name.
    QString fillNamedSlot(const QString& host, const QString& slotName, const QString& classKey, const QString& name);
    /// The widget gets a new slot with default values, even in the same panel.
    void move(const QString& name, const QString& parent, int index = -1);
    /// Also removes what the widget holds, and their getters. Their events stay.
    void remove(const QString& name);
    /// The graphs follow. Gives the name as it is kept.
    QString rename(const QString& name, const QString& newName);
    /// Puts a new panel in the widget's place and the widget in it, and gives the panel's name.
    QString wrap(const QString& name, const QString& panelClass);
    /// The child takes the widget's place.
    void replaceWithChild(const QString& name, const QString& child);
    /// Keeps the name, the slot, and what fits the new class. Gives the properties that were lost.
    QStringList changeClass(const QString& name, const QString& classKey);

    /// Adds the node for a widget's event, unless the event graph has it, and gives its name. The widget must have been
    /// a variable at the last compile.
    QString bindEvent(const QString& name, const QString& event);

private:
    void checkClass(const QString& classKey) const;
    void checkRoomIn(const QString& panel, const QString& forWidget) const;
    [[nodiscard]] TreeWidget newWidget(const QString& classKey, const QString& name) const;
    [[nodiscard]] int indexOf(const QString& name) const;
    TreeWidget takeOut(const QString& name);
    void putIn(TreeWidget widget, const QString& parent, int index);
    void giveSlot(TreeWidget& widget);
    /// Each graph's name with the name of one of its getters of this widget.
    [[nodiscard]] std::vector<std::pair<QString, QString>> gettersOf(const QString& name) const;

    World& m_world;
    QString m_package;
    Asset& m_asset;
    BlueprintEditor m_graphs;
};

} // namespace callsheet::demo
