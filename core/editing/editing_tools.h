#pragma once

#include "core/editing/editor_session.h"

namespace callsheet::editing {

/// Callsheet's own tools for working in an editor, on offer whenever one is connected.
class EditingTools final : public ToolSource {
public:
    explicit EditingTools(EditorSession& session) : m_session(session) {}

    [[nodiscard]] InventoryPtr inventory() const override;
    /// What `inventory` gives while there is an editor.
    [[nodiscard]] static InventoryPtr whenConnected();
    Task<ToolReply> call(const Tool& tool, Json arguments, const CallContext& context, std::stop_token stop) override;
    [[nodiscard]] Question sketch(const Tool& tool, const Json& arguments,
                                  const ForeseenPlans& foreseen) const override;

private:
    Task<ToolReply> runIn(QString server, const Tool& tool, const Json& arguments, const CallContext& context,
                          std::stop_token stop);
    /// Each change is reverted or redone in the editor that it was made in.
    Task<ToolReply> replayInEachEditor(const Tool& tool, const Json& arguments, const CallContext& context,
                                       std::stop_token stop);

    EditorSession& m_session;
};

/// Splits changes by the editor that each was made in, keeping their order.
Task<std::vector<std::pair<QString, Changes>>> changesByEditor(EditorSession& session, Changes changes,
                                                               std::stop_token stop);

/// What is wrong with a tool's arguments that neither its schema nor the editor is needed to tell. Empty if nothing is.
QString mistakeIn(const QString& tool, const Json& arguments);

/// Runs one of these tools, other than `finish`, in the job's editor. The arguments outlive the task.
Task<ToolReply> runEditingTool(const QString& name, const Json& arguments, level::LevelJob& job);

} // namespace callsheet::editing
