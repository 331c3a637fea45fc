#pragma once

#include "core/materials/language/node_class.h"
#include "core/unreal/editor/editor.h"

#include <deque>

namespace callsheet::materials {

/// What the user's editor says of the classes of nodes, and of textures. Each thing is asked once.
class Palette {
public:
    explicit Palette(unreal::Editor& editor) : m_editor(editor) {}

    /// By a class's name without `MaterialExpression`, or by a function's. Null if the editor has no such class.
    Task<const NodeClass*> classNamed(QString name);
    /// The class with these pins. Unless they are only `guessed`, `classNamed` gives it from now on.
    const NodeClass* withPins(const NodeClass& type, const QStringList& pins, bool guessed);
    /// The editor's classes, by those names.
    Task<QStringList> allNames();
    /// The `samplerType` that the compiler demands for this texture.
    Task<QString> samplerFor(QString texture);

private:
    Task<std::optional<NodeClass>> findInEditor(QString name);
    /// Adds the properties that the class's default object has.
    Task<> addProperties(NodeClass& type);

    unreal::Editor& m_editor;
    std::deque<NodeClass> m_classes;
    QHash<QString, const NodeClass*> m_byName;
    std::optional<QStringList> m_classPaths;
    QHash<QString, QString> m_samplers;
};

} // namespace callsheet::materials
