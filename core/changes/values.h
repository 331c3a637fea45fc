#pragma once

#include "core/base/json.h"

/// Comparing and taking apart the values that an editor holds.
namespace callsheet::changes {

/// `settings.colorSaturation` and `overrideMaterials[0]` as their steps.
QStringList stepsOf(const QString& field);
/// The part that these steps lead to, in any letter case. Null if there is none.
Json* partAt(Json& value, const QStringList& steps);
const Json* partAt(const Json& value, const QStringList& steps);

/// Equal but for the last digits, so that writing one over the other would change nothing.
bool identical(const Json& one, const Json& other);
/// Whether what was read is what was asked for, allowing for what the editor does to a value that it stores.
bool matchesWithinTolerance(const QString& field, const Json& read, const Json& wanted);
/// Whether a write of `wanted` over `before` that was cut off could have left this.
bool liesBetween(const QString& field, const Json& read, const Json& before, const Json& wanted);

/// Whether a value holds a number that is not finite, or too large for the editor to store.
bool overflows(const Json& value);
/// The packages of the project's assets that a value refers to.
QStringList referredAssets(const Json& value);

/// As JSON text, with the members that differ from `current` first.
QString changedFirst(const Json& wanted, const Json& current);

} // namespace callsheet::changes
