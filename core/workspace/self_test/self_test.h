#pragma once

#include "core/workspace/self_test/report.h"
#include "core/workspace/work/executors.h"

namespace callsheet {

namespace self_test {
struct Stage;
}

/// Finds out whether Callsheet's tools work in the connected editor. It needs no model, and adds to no conversation.
class SelfTest {
public:
    struct Order {
        bool probes = false;
        /// Hears the name of each tool as its check starts.
        std::function<void(const QString& tool)> started = [](const QString&) {};
    };

    SelfTest(const Executors& executors, unreal::OpenProject& openProject, TaskGroup& jobs)
        : m_executors(executors), m_openProject(openProject), m_jobs(jobs) {}

    /// What the test will do, and what the user must do first.
    static QString description();

    /// Calling is the consent. Fails, having changed nothing, unless an untitled level is open and not being played.
    /// A tool that fails is switched off for this build of the editor, and one that works is switched on again.
    Task<Result<self_test::Report>> run(Order order, std::stop_token stop);

    /// For the demo: opens an untitled level, which stays open for as long as the result lives. May be empty.
    std::function<std::shared_ptr<void>()> lendUntitledLevel;

private:
    Task<self_test::Report> runInLevel(Order order, QString level, QString project, std::stop_token stop);
    Task<std::vector<self_test::ToolResult>> checkTools(self_test::Stage& stage, const Order& order,
                                                        QStringList switchedOff);
    void applyResults(const self_test::Report& report);

    Executors m_executors;
    unreal::OpenProject& m_openProject;
    TaskGroup& m_jobs;
};

} // namespace callsheet
