#pragma once

#include <QFileDevice>

namespace callsheet {

/// These functions restrict access to the current user, and return false if they cannot. The file must be open.
bool closeFileToOthers(QFileDevice& file);
bool closeFolderToOthers(const QString& path);

} // namespace callsheet
