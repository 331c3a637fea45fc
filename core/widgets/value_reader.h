#pragma once

#include "core/unreal/editor/editor.h"
#include "core/widgets/tree.h"

namespace callsheet::widgets {

/// Reads the properties of widgets and slots. What it learns of a class is kept. Arguments outlive the tasks.
class ValueReader {
public:
    explicit ValueReader(unreal::Editor& editor) : m_editor(editor) {}

    /// Each property's schema by its name.
    Task<Result<Json>> schemas(Holder holder);
    /// All that can be read, but for the links within the tree. A planned object has its class's defaults.
    Task<Result<Json>> values(Holder holder);
    /// A list of `{property, value}` for the values that are not the class's defaults.
    Task<Json> changedSettings(Holder holder, Json values);

    /// The widget's `class`, `values`, `slot` and `variable`.
    Task<Result<Json>> state(Widget widget);
    /// All that is needed to make the widget again: its state, its place, and its `children`, each with its `name`.
    /// Fails if it has something that no tool could make again.
    Task<Result<Json>> description(const Tree& tree, QString name);

private:
    Task<Result<Json>> everyValue(Holder holder);

    unreal::Editor& m_editor;
    QHash<QString, Json> m_schemas;
    QHash<QString, QStringList> m_readableNames;
    QHash<QString, Json> m_defaults;
    /// The widgets that have an object of their own, such as their rules of navigation.
    QSet<QString> m_withSubobjects;
};

/// Equal for two states or descriptions only if their values, slots and children are the same.
QString digestOfValues(const Json& description);

} // namespace callsheet::widgets
