#pragma once

#include "core/base/result.h"

#include <QStringList>
#include <QVersionNumber>

namespace callsheet::unreal {

/// Where an Unreal project keeps what Callsheet needs.
struct Project {
    /// The absolute path of the `.uproject`.
    QString file;

    [[nodiscard]] QString folder() const;
    [[nodiscard]] QString stub() const { return folder() + "/Intermediate/PythonStub/unreal.py"; }
    /// The user's editor settings: this system's file, whether it exists or not, and those of other systems.
    [[nodiscard]] QStringList userSettingsFiles() const;
    /// Null for an engine built from source, which a project names by an id.
    [[nodiscard]] QVersionNumber engineVersion() const;
    /// The version of the engine that last opened it, from its log. Null if there is no log.
    [[nodiscard]] QVersionNumber lastEngineVersion() const;
    /// Whether the project's log was never closed: an editor has the project open, or crashed with it.
    [[nodiscard]] bool seemsOpen() const;
};

/// From a `.uproject`, or a folder that holds exactly one. The path may be in quotes.
Result<Project> findProject(const QString& typed);

} // namespace callsheet::unreal
