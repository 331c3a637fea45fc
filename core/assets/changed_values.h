#pragma once

#include "core/unreal/editor/editor.h"

namespace callsheet::assets {

/// Those of these properties that the editor can read. The editor must outlive the task.
Task<Result<Json>> readableProperties(unreal::Editor& editor, QString object, QStringList names);
/// The names in a map of schemas.
QStringList propertyNamesIn(const Json& schemas);

/// A value as the edit tools take it: a text or a reference bare, and anything else as JSON.
QString settingText(const Json& value);
/// A list of `{property, value}` for the values that differ from `usual`. A large struct is given by its members.
Json changedSettings(const Json& values, const Json& usual);

} // namespace callsheet::assets
