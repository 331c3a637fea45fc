#pragma once

#include "core/servers/toolbox.h"
#include "core/store/saved_servers.h"
#include "ui/widgets/shell.h"

#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QTreeWidget>

namespace callsheet::ui {

class ServerDialog;

/// Every server with its state and its log: add, edit, import, confirm, switch off and remove.
class ServersPage : public QWidget {
    Q_OBJECT
public:
    ServersPage(const Shell& shell, SavedServers& savedServers, Toolbox& toolbox);

private:
    void showServers();
    void showSelected();
    [[nodiscard]] QString selectedName() const;
    [[nodiscard]] std::optional<SavedServer> selectedServer() const;
    void openEditor(const mcp::ServerConfig& server);
    Task<> edit(QString name);
    Task<> review(QString name);
    Task<> save(mcp::ServerConfig server, QString replaces, SecretPlace place, QPointer<ServerDialog> editor);
    Task<> importFile(QString path, SecretPlace place);
    Task<> remove(QString name);
    /// If the error came from the keychain, asks whether to use a private file and then calls `again`.
    bool offerPrivateFile(const Error& error, const std::function<void()>& again);

    Shell m_shell;
    SavedServers& m_saved;
    Toolbox& m_toolbox;
    QTreeWidget* m_list;
    QPlainTextEdit* m_log;
    Banner* m_message;
    QPushButton* m_edit;
    QPushButton* m_review;
    QPushButton* m_remove;
};

} // namespace callsheet::ui
