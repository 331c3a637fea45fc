#pragma once

#include <QString>

namespace callsheet {

/// One of the engine's properties, classes or tools, as `formatName` words it, in the user's language. A name that is
/// not among the usual ones stays as the editor has it.
QString translatedName(const QString& phrase);

} // namespace callsheet
