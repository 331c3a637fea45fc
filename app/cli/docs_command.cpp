#include "app/cli/commands.h"
#include "app/cli/console.h"

namespace callsheet::cli {

Task<ExitStatus> docsCommand(const Invocation& run) {
    const QString kind = run.arguments.first().toLower();
    const QString query = run.arguments.sliced(1).join(' ').trimmed();
    if ((kind != "api" && kind != "guide") || query.isEmpty())
        co_return failWith({"docs takes api or guide and a query, such as: callsheet-cli docs api Actor"},
                           ExitStatus::Usage);
    const auto subject = kind == "api" ? knowledge::Subject::Api : knowledge::Subject::Guides;
    // An editor adds its skills, but the guides answer without one.
    if (subject == knowledge::Subject::Guides)
        co_await tryConnectingServers(run);
    const auto answer = co_await run.workspace.lookUps().lookUp(subject, query, run.stop);
    if (!answer)
        co_return failWith(answer.error());
    printOutput(*answer);
    co_return ExitStatus::Done;
}

} // namespace callsheet::cli
