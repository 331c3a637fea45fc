#pragma once

#include "core/unreal/editor/answers.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::unreal {

/// The class and the properties of any actor, component, asset or settings object.
class ObjectCalls {
public:
    explicit ObjectCalls(EditorLink& link) : m_link(link) {}

    Task<Result<QString>> classOf(const QString& object);
    Task<Result<QStringList>> subclasses(const QString& base, const QString& namePart);
    /// Each property's schema by its name. A schema may be empty.
    Task<Result<Json>> propertySchemas(const QString& object);
    /// One name that cannot be read fails them all.
    Task<Result<Json>> properties(const QString& object, const QStringList& names);
    /// `values` is the text of a JSON object, since the order of its keys counts.
    Task<Written> setProperties(const QString& object, const QString& values);

private:
    EditorLink& m_link;
};

/// Each schema by its name, from a JSON Schema, a map of schemas or a list of names: editors are on record with each.
Result<Json> schemasIn(const Json& answer);

/// The names that a failure of `properties` lists. They are a hint for reading the others again, and no more.
QStringList unreadableNames(const Error& failure);

} // namespace callsheet::unreal
