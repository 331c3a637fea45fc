#pragma once

#include <QString>

namespace callsheet {

/// Where a file is stored. On a network share, programs on two computers share no memory and may not see each other's
/// locks.
enum class Volume : std::uint8_t { Local, Network };

/// Classifies a volume by its file system's type and its device, as `QStorageInfo` names them.
Volume volumeOf(const QString& fileSystem, const QString& device);
Volume volumeOfFolder(const QString& folder);

} // namespace callsheet
