#pragma once

#include "core/changes/job.h"
#include "core/level/search/where.h"

namespace callsheet::level {

/// A job together with the level as it has read and planned it.
class LevelJob : public changes::Job {
public:
    LevelJob(changes::JobSetup setup, Cache& cache);

    /// Learns which level is open, and fails if it is being played.
    Task<> prepareToChange();
    /// The answer of a tool that changes things.
    ToolReply reply();
    /// The changes of this turn's earlier calls of `tool` that did not get to their end, and that this call repeats.
    [[nodiscard]] Changes changesOfRepeatedCalls(const QString& tool,
                                                 const std::function<bool(const Json&)>& repeats) const;
    /// What the message's digest noted under this key, since the user may have clicked elsewhere meanwhile. Null if
    /// it noted nothing, or the call is made by hand.
    [[nodiscard]] const Json& notedAtSend(const char* key) const;

    Scene scene;
    Matcher matcher;
    /// The paths that this job has looked up for references, by the kind of property and the name.
    QHash<QString, QString> references;
    /// The actors that saving is known to include.
    QSet<QString> markedActors;
};

/// The one actor's label, or such as `40 actors`.
QString formatActors(const QStringList& labels);

} // namespace callsheet::level
