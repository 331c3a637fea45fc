#pragma once

#include "core/base/json.h"

namespace callsheet::unreal {

/// `/Game/Props/SM_Crate` as `/Game/Props/SM_Crate.SM_Crate`, or with `_C` for the class that a Blueprint generates.
/// Anything but a package's path stays as it is.
QString objectPathOf(const QString& written, bool wantsClass = false);
QString describePathRepair(const QString& written, const QString& whole);

/// The package that an object's path lies in.
inline QString packageOf(const QString& path) {
    return path.section('.', 0, 0);
}

/// The actor that a component belongs to; any other path itself.
QString actorPathOf(const QString& object);

inline Json referenceTo(const QString& path) {
    return {{"refPath", path}};
}

/// Empty for a reference to nothing, which the editor writes as null or as "None".
QString pathIn(const Json& reference);

/// Makes a whole reference of a name, a path, a package's path or one of 5.9's actor descriptors, and says what it did.
QString repairReference(Json& value, bool wantsClass);

/// Whether an asset's class is an engine class with this in its name. A Blueprint's class has the Blueprint's own name.
inline bool isAssetOfKind(const QString& className, const char* kind) {
    return !className.endsWith("_C") && className.contains(QLatin1String(kind));
}

} // namespace callsheet::unreal
