#pragma once

#include "core/tools/tool_executor.h"
#include "core/workspace/self_test/report.h"
#include "core/workspace/self_test/stage.h"

namespace callsheet::self_test {

/// Does the steps of resources/self-test.json with Callsheet's own tools, and then reverts them, the last first. What
/// each step and each revert leaves is read with the editor's own tools.
class ToolChecks {
public:
    /// `journal` is the executor's. `skipped` are the names of the tools that the user has switched off.
    ToolChecks(Stage& stage, ToolExecutor& executor, const Journal& journal, QStringList skipped)
        : m_stage(stage), m_executor(executor), m_journal(journal), m_skipped(std::move(skipped)) {}

    /// Once the editor's link has halted, nothing more is done or judged. `started` hears each tool's name.
    Task<std::vector<ToolResult>> run(std::function<void(const QString&)> started);

private:
    /// A step that has changed something.
    struct Done {
        Json step;
        int turn = 0;
        /// What each of the step's `reads` gave before it ran.
        Json before;
    };

    /// Why the step failed; empty if it did not.
    Task<QString> perform(Json step);
    Task<QString> revert(Done done);
    Task<Result<QString>> call(QString tool, Json arguments);
    Task<Json> readAll(Json step);
    Task<Result<Json>> read(Json wanted);
    [[nodiscard]] Json withNames(const Json& step) const;
    [[nodiscard]] QString reasonToSkip(const Json& step) const;
    void note(const QString& tool, Health health, const QString& reason = {});

    Stage& m_stage;
    ToolExecutor& m_executor;
    const Journal& m_journal;
    QStringList m_skipped;
    std::vector<Done> m_done;
    std::vector<ToolResult> m_results;
};

} // namespace callsheet::self_test
