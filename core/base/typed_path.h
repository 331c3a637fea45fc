#pragma once

#include <QString>

namespace callsheet {

/// The path that a user means by this text, without the spaces and quotes that "Copy as path" on Windows puts around
/// it. A text that already names an existing file is left alone.
QString typedPath(const QString& typed);

} // namespace callsheet
