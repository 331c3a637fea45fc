#pragma once

#include "app/launch/launch.h"

namespace callsheet::cli {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, Usage = 2, Cancelled = 130 };

/// One run of one command.
struct Invocation {
    Workspace& workspace;
    const Options& options;
    QStringList arguments;
    /// The command's own flags that were given, such as `json`.
    QStringList flags;
    std::stop_token stop;
    /// The values of the flags that take one, such as `attach`.
    QHash<QString, QStringList> values;
};

/// Prints the error, unless it is a cancellation.
ExitStatus failWith(const Error& error, ExitStatus status = ExitStatus::Failed);

/// Waits for the servers, showing progress. Fails if none can be reached.
Task<Result<>> connectServers(const Invocation& run);
/// For a command that can do without the servers: waits a few seconds for them, and reports no failure to connect.
Task<> tryConnectingServers(const Invocation& run);
/// From now on, prints the reason whenever a busy editor keeps a call waiting.
void showWaits(Toolbox& toolbox);

/// Reports the progress of any indexing from now on.
void showIndexing(knowledge::Library& library);
/// Fails if the chosen model needs a key and there is none.
Task<Result<>> requireKey(const Invocation& run);
/// Asks whether to take an action such as "make these changes". Without a yes, fails with the words of `otherwise`.
/// `--allow all` is a yes.
Task<Result<>> confirm(const Invocation& run, QString action, QString otherwise);

} // namespace callsheet::cli
