#pragma once

#include "app/demo/editor_server.h"
#include "app/demo/scripted_model.h"
#include "app/launch/options.h"
#include "core/workspace/workspace.h"

#include <QTemporaryDir>

namespace callsheet {

/// A workspace opened as the options and the environment say, with the demo's servers if the options ask for the demo.
class Launch {
public:
    /// `key` is used for this run in place of the environment's.
    static Result<std::unique_ptr<Launch>> open(const Options& options, ConnectionMode connectionMode,
                                                const QString& key = {});

    Workspace& workspace() { return *m_workspace; }
    [[nodiscard]] bool isDemo() const { return m_demo != nullptr; }

private:
    struct Demo {
        demo::EditorServer editor;
        demo::ScriptedModel model;
        std::optional<QTemporaryDir> folder;
    };

    Result<> startDemo(Workspace::Options& options, bool keepsData);
    void applyOptions(const Options& options);

    std::unique_ptr<Demo> m_demo;
    std::unique_ptr<Workspace> m_workspace;
};

} // namespace callsheet
