#pragma once

#include "core/base/json.h"

namespace callsheet::unreal {

/// Properties and their new values, as the JSON text that the editor's setters take.
struct RepairedValues {
    /// The given text itself, unless there are repairs.
    QString text;
    QStringList repairs;
    /// Values that the editor would store as something else without a word.
    QStringList mistakes;
};

/// Completes references and puts a mesh before its materials, keeping the order of the rest, which is the order in
/// which the editor sets them. With the `current` values it also sees which bare texts are references or numbers.
RepairedValues repairValues(const QString& text, const Json& current = {});

/// Whether any value is a bare text, which only the current values can tell the meaning of.
bool holdsBareText(const Json& values);

} // namespace callsheet::unreal
