#pragma once

#include "core/level/session.h"

namespace callsheet::level {

/// The level tools and `finish`, on offer whenever an editor is connected.
class LevelTools final : public ToolSource {
public:
    explicit LevelTools(Session& session) : m_session(session) {}

    [[nodiscard]] InventoryPtr inventory() const override;
    Task<ToolReply> call(const Tool& tool, Json arguments, const CallContext& context, std::stop_token stop) override;

private:
    Session& m_session;
};

/// What is wrong with a level tool's arguments that neither its schema nor the editor is needed to tell. Empty if
/// nothing is.
QString mistakeIn(const QString& tool, const Json& arguments);

} // namespace callsheet::level
