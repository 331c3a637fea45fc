#pragma once

#include <QStringList>
#include <vector>

namespace callsheet {

/// An agent that people use, and how it is told of `callsheet-cli serve`.
struct AgentClient {
    /// As `--print-config` names it.
    QString key;
    QString name;
    /// The file that takes the lines: in the project's folder, or in the user's own if it starts with `~`.
    QString file;

    /// `options` follow `serve` on the command line.
    [[nodiscard]] QString configFor(const QStringList& options) const;
    /// A sentence that says where the lines go.
    [[nodiscard]] QString advice() const;
};

const std::vector<AgentClient>& agentClients();

} // namespace callsheet
