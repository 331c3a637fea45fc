#pragma once

#include "core/changes/job.h"

namespace callsheet::blueprints {

/// An unsaved Blueprint in which nodes are made to learn their pins, so that the user's own stays clean. A file in the
/// data folder names it for as long as it may exist.
class Scratch {
public:
    explicit Scratch(changes::Job& job) : m_job(job) {}

    /// Makes it unless it is there, and gives its object path. Fails the job otherwise.
    Task<QString> open(QString parentClass, bool isWidget);
    /// Is tried also after a mistake or a cancel.
    Task<> close();

private:
    changes::Job& m_job;
    QString m_package;
    std::shared_ptr<void> m_finishing;
};

[[nodiscard]] bool mayHaveLeftScratch(const QString& dataFolder);
/// Deletes the scratch Blueprints that a crash or a lost connection has left in this project. No other job may be
/// writing to the editor.
/// Gives the packages that are still there.
Task<QStringList> sweepScratch(unreal::Editor& editor, QString dataFolder, QString project);

} // namespace callsheet::blueprints
