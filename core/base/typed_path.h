#pragma once

#include <QString>

namespace callsheet {

/// The path that a user means by this text: without the spaces and quotes around it, as "Copy as path" on Windows
/// adds them. A text that names an existing file as it stands is left alone.
QString typedPath(const QString& typed);

} // namespace callsheet
