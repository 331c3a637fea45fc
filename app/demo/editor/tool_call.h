#pragma once

#include "app/demo/editor/objects.h"

namespace callsheet::demo {

/// One call's arguments, read as the editor reads them. Each reader takes the argument's 5.8 name, also on 5.9,
/// and throws the editor's own error for a bad reference.
class ToolCall {
public:
    ToolCall(World& editor, Json arguments) : world(editor), m_arguments(std::move(arguments)) {}

    /// Whether the argument was sent, even as null.
    [[nodiscard]] bool mentions(const char* key) const { return m_arguments.contains(spelt(key)); }
    [[nodiscard]] bool has(const char* key) const { return !value(key).is_null(); }
    [[nodiscard]] const Json& value(const char* key) const { return member(m_arguments, spelt(key)); }
    [[nodiscard]] QString text(const char* key) const { return textOf(value(key)); }
    /// A null is false, as Python's None is.
    [[nodiscard]] bool flag(const char* key, bool whenLeftOut = false) const;
    /// A part that the argument leaves out is taken from the identity transform.
    [[nodiscard]] Transform transform(const char* key) const;
    /// The arguments inside an argument, such as a filter.
    [[nodiscard]] ToolCall within(const char* key) const { return {world, value(key)}; }

    Object object(const char* key, const QString& className = "Object") const;
    Actor& actor(const char* key = "actor") const { return *object(key, "Actor").actor; }
    [[nodiscard]] std::vector<Actor*> actors(const char* key) const;
    /// The engine class that the referred class is, or descends from.
    [[nodiscard]] QString className(const char* key) const;

    [[nodiscard]] Json written(const Transform& transform) const;
    [[nodiscard]] Json references(const std::vector<Actor*>& actors) const;

    World& world;

private:
    [[nodiscard]] std::string spelt(const char* key) const;
    [[nodiscard]] QString pathIn(const Json& reference, const char* key) const;
    [[nodiscard]] Object objectIn(const Json& reference, const char* key, const QString& className) const;

    Json m_arguments;
};

/// Turns `snap_to_ground` into `SnapToGround`.
QString pascalCase(const QString& name);
/// An argument's name on 5.9: `asset_path` as `assetPath`, or for a flag, `bSnapToGround`.
QString argumentNameOn59(const QString& name, bool isFlag);

} // namespace callsheet::demo
