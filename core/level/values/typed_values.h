#pragma once

#include "core/level/level_job.h"

/// Turning the values that a call gives into what the editor stores. A mistake fails the job.
namespace callsheet::level {

/// `#rrggbb`, `#rrggbbaa` or a web colour's name as a linear colour. Null for any other text.
Json linearColourOf(const QString& text);
/// The schema of a value that the user has named, such as a material's parameter. Its colour is linear even if it is
/// called LightColor.
Json withOwnName(Json schema);
/// Whether the value's colour is kept as sRGB bytes.
bool holdsByteColour(const QString& name, const Json& schema);
/// The parts of a colour that was given in hex, as a value of this name stores them. Other parts stay as they are.
Json fromScreen(const QString& name, const Json& given, Json parts, const Json& schema);
/// Whether the text is such as `1,5`, which could be one number or two.
bool hasDecimalComma(const QString& text);

/// JSON that was written as text, a list for a struct and a colour in hex, as what they stand for.
Json readLoosely(const Json& given, const Json& like);

/// The whole value that `given` makes of `current`.
Task<Json> typedValue(LevelJob& job, const QString& name, const Json& given, const Json& current, const Json& schema);

/// The choice that a text means, such as `TC_Normalmap` for `normalmap`. Empty if there is none.
QString choiceNamed(const QStringList& choices, const QString& text);

/// Fails the job with a message that says what the property takes. Gives null.
Json refuseValue(LevelJob& job, const QString& name, const Json& given, const QString& expected);

/// `/Engine/BasicShapes/Cube` for `Cube`; empty for any name but those of the engine's shapes.
QString engineShape(const QString& name);

} // namespace callsheet::level
