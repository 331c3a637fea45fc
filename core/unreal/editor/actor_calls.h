#pragma once

#include "core/unreal/editor/answers.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::unreal {

/// Reads and writes one actor. A transform is `{location, rotation, scale}` in world space.
class ActorCalls {
public:
    explicit ActorCalls(EditorLink& link) : m_link(link) {}

    Task<Result<QString>> label(const QString& actor);
    Task<Result<Json>> transform(const QString& actor);
    Task<Result<QStringList>> tags(const QString& actor);
    /// Includes editor icons and invisible parts.
    Task<Result<Json>> bounds(const QString& actor);
    Task<Result<QStringList>> components(const QString& actor);
    Task<Result<QString>> rootComponent(const QString& actor);
    /// The actor that this one is attached to; empty if there is none, or if that cannot be told.
    Task<QString> parentOf(const QString& actor);
    /// As `parentOf`, but fails if it cannot be told.
    Task<Result<QString>> parent(const QString& actor);
    /// The component that this one hangs from; empty if there is none.
    Task<Result<QString>> parentComponent(const QString& component);

    Task<Written> setLabel(const QString& actor, const QString& label);
    Task<Written> setTransform(const QString& actor, const Json& transform);
    Task<Written> setTag(const QString& actor, const QString& tag, bool tagged);
    /// Leaves the actor where it is in the world. An empty `parent` detaches it.
    Task<Written> attach(const QString& actor, const QString& parent);

private:
    EditorLink& m_link;
};

} // namespace callsheet::unreal
