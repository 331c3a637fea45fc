#pragma once

#include "core/base/result.h"

#include <QStringList>

/// Edits to a project's files that leave every other line as it was, line ends included.
namespace callsheet::unreal {

enum class PluginTargets : std::uint8_t { Any, EditorOnly };

/// The text of a `.uproject` with this plugin enabled. An entry that lists its targets keeps them.
/// Fails if the text is not a project's JSON.
Result<QString> withPluginEnabled(const QString& text, const QString& plugin, PluginTargets targets);

/// A flag of the editor's ini files.
struct IniFlag {
    QString section;
    QString key;
};

/// What the text of an ini file sets the flag to; nothing if it does not set it.
std::optional<bool> flagIn(const QString& text, const IniFlag& flag);

/// The text of an ini file with the flag set so.
QString withFlag(const QString& text, const IniFlag& flag, bool on);

} // namespace callsheet::unreal
