#pragma once

#include "app/serve/agent_service.h"
#include "core/mcp/serving/server.h"
#include "tests/support/rig.h"
#include "tests/support/scripted_agent.h"

namespace callsheet::test {

/// The server in this process, on the rig's clock, with a scripted agent at its other end.
class ServeRig : public Rig {
public:
    /// Gives the result of the handshake.
    Json serve(bool flat = false) {
        open(ConnectionMode::KeepConnected);
        m_service = std::make_unique<serve::AgentService>(*workspace, flat);
        m_server = std::make_unique<mcp::Server>(*m_service, std::bind_front(&ScriptedAgent::receive, &agent));
        m_service->listChanged = [this] { m_server->announceNewTools(); };
        agent.write = [this](const QByteArray& bytes) { m_server->receive(bytes); };
        return agent.open();
    }
    void TearDown() override {
        if (m_server) {
            editor.unblock();
            finish(m_server->stop());
            finish(m_service->stop());
        }
        m_server.reset();
        m_service.reset();
        Rig::TearDown();
    }

    demo::World& world() { return editor.world(); }
    [[nodiscard]] qsizetype countLabelled(const QString& start) {
        return std::ranges::count_if(world().actors.all(),
                                     [&](const demo::Actor* actor) { return actor->label.startsWith(start); });
    }
    [[nodiscard]] bool has(const QString& label) {
        return std::ranges::any_of(world().actors.all(),
                                   [&](const demo::Actor* actor) { return actor->label == label; });
    }
    [[nodiscard]] const Changes& changes() const { return workspace->chat().conversation().changes().all(); }
    /// The editor stops answering at the first call of this tool.
    void blockAt(const QString& tool) {
        editor.mishapFor = [tool, done = false](const EditorCall& call) mutable {
            return call.tool == tool && !std::exchange(done, true) ? Mishap::Blocks : Mishap::None;
        };
    }

    static QByteArray cubes(int count, const QByteArray& label = "Box_{n}") {
        return R"({"what": "Cube", "step": {"x": 200}, "at": {"z": 900}, "label": ")" + label + R"(", "count": )" +
               QByteArray::number(count) + '}';
    }
    static constexpr auto deleteDoor = R"({"where": {"label": "Door"}})";

    ScriptedAgent agent;

private:
    std::unique_ptr<serve::AgentService> m_service;
    std::unique_ptr<mcp::Server> m_server;
};

} // namespace callsheet::test
