#pragma once

#include "core/blueprints/graph/ownership.h"
#include "core/changes/job.h"

namespace callsheet::blueprints {

/// The logic that Callsheet has built in one Blueprint, in this conversation or in any other.
class Authorship {
public:
    Authorship(const changes::Job& job, const QString& blueprint);

    /// Anything that is not exactly as Callsheet built it is hand-made.
    [[nodiscard]] Logic logicOf(const Graph& graph, const EntryPoint& entry) const;
    /// Takes the Return node that a new function comes with for Callsheet's own.
    void adoptReturnNode(const Graph& function);
    /// Keeps what the job has built for later conversations.
    void keep(const changes::Job& job);

private:
    void add(const QString& entry, const Json& logic);

    QString m_blueprint;
    QString m_file;
    /// Each entry's latest logic, the newest first.
    Json m_built;
    bool m_isChanged = false;
};

} // namespace callsheet::blueprints
