#pragma once

#include "core/unreal/project/project.h"

#include <optional>
#include <vector>

namespace callsheet::unreal {

/// What a change to a project is for.
enum class SetupGoal : std::uint8_t { Server, Python, Plugin };

/// One goal in plain words.
struct SetupStep {
    QString title;
    QString reason;
    /// False if the project has all of it already.
    bool isNeeded = false;
};

struct FileChange {
    QString path;
    /// Absent if the file does not exist yet.
    std::optional<QByteArray> before;
    QByteArray after;
    /// For a person: the lines that go ("- ") and come ("+ "), or what the file is. A plugin's file has none.
    QStringList lines;
    QList<SetupGoal> goals;
};

struct SetupPlan {
    Project project;
    /// Empty if the project is set up already.
    std::vector<FileChange> changes;
    QStringList warnings;

    /// One step for each goal.
    [[nodiscard]] std::vector<SetupStep> steps() const;
    /// Every file and line that changes, for a person to approve.
    [[nodiscard]] QString description() const;
};

/// The settings file that makes the engine itself start the MCP server; empty if none does.
/// On 5.8 a cook then starts one too, cannot have the open editor's port, and fails.
QString fileThatBreaksPackaging(const Project& project);

/// Plans enabling the plugins, turning Developer Mode on, and having the server start. Writes nothing. Fails for an
/// engine that has no MCP server.
Result<SetupPlan> planSetup(const QString& projectPath, bool editorAnswers);

/// Makes the changes, and gives the paths of the backups.
/// Writes nothing if a file is read-only or has changed since the plan.
Result<QStringList> applySetup(const SetupPlan& plan);

} // namespace callsheet::unreal
