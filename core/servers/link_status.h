#pragma once

#include "core/base/result.h"
#include "core/base/wait.h"
#include "core/tools/tool.h"

namespace callsheet {

enum class LinkState : std::uint8_t {
    Off,
    Connecting,
    Connected,
    Waiting, ///< The server cannot be reached; `LinkStatus::problem` says why.
};

/// The state of the connection to one server, as the user is shown it.
struct LinkStatus {
    LinkState state = LinkState::Off;
    QString problem;
    /// Progress through the toolsets that must be described before connecting.
    int described = 0;
    int toDescribe = 0;
    /// Whether a request went unanswered, and no ping has been answered since.
    bool blocked = false;
    /// Why the server is refusing a request that will be sent again. Empty if the server is not refusing.
    QString busy;
    bool operator==(const LinkStatus&) const = default;
};

/// What the parts of a link know about their server: its status, its tools, and whether it is an editor.
class ServerState {
public:
    /// `changed` is called when the status or the inventory does.
    ServerState(QString name, bool editorExpected, Clock& clock, std::function<void()> changed);

    [[nodiscard]] const QString& name() const { return m_name; }
    [[nodiscard]] const LinkStatus& status() const { return m_status; }
    [[nodiscard]] bool is(LinkState state) const { return m_status.state == state; }
    [[nodiscard]] const InventoryPtr& inventory() const { return m_inventory; }
    /// Whether the server's tools are an editor's. While it lists no tools, whether an editor is expected at its
    /// address.
    [[nodiscard]] bool isEditor() const;
    /// Also true of an unrecognised server at the editor's address, since a starting editor may list only a plugin's
    /// tools.
    [[nodiscard]] bool mayBeEditor() const { return m_editorExpected || m_inventory->fromEditor; }
    /// How often the server has gone away while it was an editor, and when it last did.
    [[nodiscard]] int restarts() const { return m_restarts; }
    [[nodiscard]] const QDateTime& lastRestart() const { return m_lastRestart; }

    void setStatus(const LinkStatus& status);
    void setBlocked(bool blocked);
    void setBusy(const QString& reason);
    void setInventory(InventoryPtr inventory);
    /// Learns from a failed request whether the server is blocked, has restarted or has gone.
    void noteFailure(const Error& error);

    /// Notified when the server has gone, or has announced that its tools changed.
    Condition needsAttention;

private:
    QString m_name;
    /// The server's name in the log.
    QString m_loggedName;
    bool m_editorExpected;
    Clock& m_clock;
    std::function<void()> m_changed;
    LinkStatus m_status;
    InventoryPtr m_inventory = std::make_shared<const Inventory>();
    int m_restarts = 0;
    QDateTime m_lastRestart;
};

} // namespace callsheet
