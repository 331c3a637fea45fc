#pragma once

#include "core/conversation/changes.h"
#include "core/unreal/editor/editor.h"

namespace callsheet::changes {

/// What the editor says of the packages that hold some changes.
struct SaveState {
    /// Nothing if none of them turned out to be saved.
    std::optional<ChangesSaved> saved;
    /// The packages that are unsaved, or may be.
    QStringList unsaved;
    /// The levels among those that must be saved together with their external actors.
    QStringList withActors;
};

/// Only looks at changes of the project that is open. `everythingWasSaved` settles the external actors, whose state no
/// stock tool can read. The arguments must outlive the task.
Task<SaveState> readSaveState(unreal::Editor& editor, const Changes& changes, const EditorSite& now,
                              bool everythingWasSaved = false);

/// The packages that have unsaved changes now, with an external actor's level in place of its own package. Without
/// our plugin, only the open level is looked at.
Task<QStringList> readDirtyPackages(unreal::Editor& editor, QString level);

/// Saving skips an asset that an edit has left clean. Empty if the editor has marked the package, or does not say.
Task<QString> warningIfLeftClean(unreal::Editor& editor, QString package);

/// A level that has never been saved.
inline bool isUntitled(const QString& package) {
    return package.startsWith("/Temp/");
}

/// The folder that holds a level's external actors, as a package path.
QString externalActorsFolder(const QString& level);

} // namespace callsheet::changes
