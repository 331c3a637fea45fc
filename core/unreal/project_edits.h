#pragma once

#include "core/base/result.h"

#include <QStringList>

/// Edits to a project's files that leave every other line as it was, line ends included.
namespace callsheet::unreal {

/// The text of a `.uproject` with this plugin enabled. Fails if it is not a project's JSON.
Result<QString> withPluginEnabled(const QString& text, const QString& plugin);

/// The text of an ini file with `key=True` in `section`.
QString withSettingOn(const QString& text, const QString& section, const QString& key);

} // namespace callsheet::unreal
