#pragma once

#include <QStringList>

namespace callsheet::unreal {

/// Where the editor keeps its settings for this user, in a folder for each engine version.
QString engineSettingsFolder();

/// The `.uproject` files that any version of the editor opened lately and that still exist, the latest first.
/// It may wait for a network drive, so call it on the pool.
QStringList recentProjects(const QString& settingsFolder = engineSettingsFolder());

} // namespace callsheet::unreal
