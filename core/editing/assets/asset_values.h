#pragma once

#include "core/level/level_job.h"

/// Putting what a call gives into an asset's values. A mistake fails the job.
namespace callsheet::editing {

/// One value that a call sets or computes.
struct Assignment {
    /// From the whole value to the part that is meant.
    QStringList steps;
    Json given;
    /// A computed number is rounded where the editor stores a whole one. One that was written out is refused there.
    bool isComputed = false;
};

/// The whole value that the assignment makes of `whole`, which messages call `name`.
Task<Json> withAssigned(level::LevelJob& job, QString name, Json whole, Json schema, Assignment assignment);

/// The list's own spelling of a name, which may lack a Boolean's `b`; empty if there is none.
QString nameAmong(const QStringList& names, const QString& asked);

/// As a formula sees a value: a reference is the asset's name, or `None`.
Json valueForFormula(const Json& value);

} // namespace callsheet::editing
