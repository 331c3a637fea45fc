#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace callsheet {

Result<QByteArray> readFile(const QString& path);

/// Creates the folder if it is missing, closed to other users.
Result<> makePrivateFolder(const QString& path);

/// Replaces the file whole or not at all. Only this user can read it.
Result<> writePrivateFile(const QString& path, const QByteArray& content);

} // namespace callsheet
