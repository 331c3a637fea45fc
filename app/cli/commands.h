#pragma once

#include "app/cli/invocation.h"

namespace callsheet::cli {

Task<ExitStatus> askCommand(const Invocation& run);
Task<ExitStatus> toolsCommand(const Invocation& run);
Task<ExitStatus> callCommand(const Invocation& run);
Task<ExitStatus> modelsCommand(const Invocation& run);
Task<ExitStatus> evalCommand(const Invocation& run);
Task<ExitStatus> docsCommand(const Invocation& run);
Task<ExitStatus> doctorCommand(const Invocation& run);
Task<ExitStatus> setupCommand(const Invocation& run);
Task<ExitStatus> selfTestCommand(const Invocation& run);
Task<ExitStatus> historyCommand(const Invocation& run);
Task<ExitStatus> exportCommand(const Invocation& run);
Task<ExitStatus> changesCommand(const Invocation& run);
Task<ExitStatus> revertCommand(const Invocation& run);
Task<ExitStatus> redoCommand(const Invocation& run);
constexpr auto recipeOperands =
    "save NAME [ID] | run NAME | show [NAME] | list | keep NAME | rename NAME NEW | delete NAME";
Task<ExitStatus> recipeCommand(const Invocation& run);
Task<ExitStatus> serveCommand(const Invocation& run);
/// `options` are those that the client is to start `serve` with.
ExitStatus printClientConfig(const QString& client, const QStringList& options);

} // namespace callsheet::cli
