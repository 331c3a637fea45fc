#pragma once

#include "core/conversation/changes.h"
#include "core/conversation/words/colours.h"

/// Values, fields and classes as a person reads them.
namespace callsheet {

struct FormattedValue {
    /// The value with its unit, such as `2800 K` or `1200, -800, 370 cm`.
    QString text;
    /// As `#rrggbb` on a screen, if the value is a colour or holds one.
    QString colour;
};

FormattedValue formatValue(const QString& field, const Json& value);
/// Of a rotation or of post-process settings, only the parts that differ.
std::pair<FormattedValue, FormattedValue> formatOldAndNew(const QString& field, Json before, Json after);
/// A tool's or a type's name as a phrase that keeps its abbreviations: `StartPIE` as `Start PIE`.
QString formatName(const QString& name);
/// In lower case, but for abbreviations.
QString midSentence(const QString& phrase);
/// `lightColor` as `Light color`, in the user's language.
QString formatField(const QString& field);
/// A property as `light color`. The name of a part of an asset, such as `Tick logic`, stays as it is.
QString fieldInSentence(const QString& field);
/// `/Script/Engine.PointLight` as `PointLight`, and a Blueprint's class by the Blueprint's name.
QString shortClassName(const QString& classPath);
/// A class's short name, with an engine class in words: `Point light`.
QString formatClass(const QString& classPath);

/// With five digits at most, or one decimal from a thousand on.
QString formatNumber(double number);
/// What follows a number of this field, such as ` cm` or `°`. Empty if the name tells no unit.
QString unitOf(const QString& field);
/// The field to give to `formatValue`, `colourOf` and `withColour` for a change's values. Empty where the name is the
/// user's own and would mislead, as that of a table's column, or of a material's parameter called LightColor.
QString meaningfulField(const Change& change);

} // namespace callsheet
