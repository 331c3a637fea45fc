#pragma once

#include <QString>

namespace callsheet::ui::document {

/// Writes the small formulas that models put between dollar signs, such as `$90^\circ$`, in ordinary characters.
/// Prices, and any formula with a command that is not known here, stay as they are.
QString withPlainMath(const QString& text);

} // namespace callsheet::ui::document
