#pragma once

#include "core/mcp/rpc_channel.h"

namespace callsheet::mcp {

/// Which handshake a client tries first. If the server does not know that handshake, the client tries the other.
enum class Handshake : std::uint8_t {
    Editor,     ///< `initialize`, offering no capability, since the editor has no use for any.
    Initialize, ///< `initialize`, for a server that may turn out to be an editor.
    Discover,   ///< `server/discover`.
};

/// Finds out which revision of MCP a server speaks, and keeps what the server said in the handshake.
class Session {
public:
    Session(RpcChannel& channel, Clock& clock, Handshake handshake)
        : m_channel(channel), m_clock(clock), m_handshake(handshake) {}

    /// Starts a new session, in place of any earlier one.
    Task<Result<>> open(std::stop_token stop);

    /// What the server said in the handshake. Each value is empty before the first handshake.
    [[nodiscard]] const QString& revision() const { return m_revision; }
    [[nodiscard]] const Json& capabilities() const { return m_capabilities; }
    [[nodiscard]] const QString& instructions() const { return m_instructions; }
    [[nodiscard]] const Json& meta() const { return m_meta; }
    /// Whether the revision has no sessions on the wire, so that each request must carry `statelessMeta`.
    [[nodiscard]] bool stateless() const;
    [[nodiscard]] static Json statelessMeta();

private:
    /// Each kind of handshake gives nothing when the server does not know that kind.
    Task<std::optional<Result<>>> discover(std::stop_token stop);
    Task<std::optional<Result<>>> initialize(Error& refusal, std::stop_token stop);
    void begin(const QString& revision, const Json& answer);

    RpcChannel& m_channel;
    Clock& m_clock;
    Handshake m_handshake;
    QString m_revision;
    Json m_capabilities;
    QString m_instructions;
    Json m_meta;
};

} // namespace callsheet::mcp
