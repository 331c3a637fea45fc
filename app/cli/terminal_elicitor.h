#pragma once

#include "core/servers/server_events.h"

namespace callsheet::cli {

/// Shows the progress of calls and asks the servers' questions on the terminal. Without a terminal, every question is
/// declined.
class TerminalElicitor final : public mcp::Elicitor {
public:
    explicit TerminalElicitor(ServerEvents& events);
    ~TerminalElicitor() override { m_events.setElicitor(nullptr); }
    Q_DISABLE_COPY_MOVE(TerminalElicitor)

    Task<mcp::ElicitationAnswer> ask(mcp::Elicitation question, std::stop_token stop) override;

private:
    ServerEvents& m_events;
    QObject m_context;
};

} // namespace callsheet::cli
