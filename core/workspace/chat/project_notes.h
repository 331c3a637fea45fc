#pragma once

#include "core/store/settings.h"
#include "core/unreal/project/open_project.h"

namespace callsheet {

/// The folder of the project that the editor has open, if that is on this machine, or else of the chosen one.
/// Empty if neither is known.
QString projectFolder(const unreal::OpenProject& openProject, const Settings& settings);

/// A team's own notes for the model: `AGENTS.md` in the project's folder, or else `GEMINI.md`.
struct ProjectNotes {
    /// Where the notes are, or would be. Empty if no project is known.
    QString path;
    /// Empty if there is no such file.
    QString text;
    /// Whether the file is longer than what the model is given.
    bool cut = false;
    /// Whether the file is left out, because it is not in UTF-8.
    bool garbled = false;
};

ProjectNotes readProjectNotes(const QString& projectFolder);

} // namespace callsheet
