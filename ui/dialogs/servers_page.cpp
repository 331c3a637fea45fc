#include "ui/dialogs/servers_page.h"

#include "ui/dialogs/server_dialog.h"
#include "ui/theme/words.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>

namespace callsheet::ui {

ServersPage::ServersPage(const Shell& shell, SavedServers& savedServers, Toolbox& toolbox)
    : m_shell(shell), m_saved(savedServers), m_toolbox(toolbox),
      m_list(named(new QTreeWidget, "servers", tr("Servers"))),
      m_log(codeView("serverLog", tr("The selected server's log"))), m_message(new Banner(Banner::Tone::Warning)),
      m_edit(button("editServer", tr("Edit…"), [this] { m_shell.tasks.add(edit(selectedName())); })),
      m_review(button("reviewServer", tr("Confirm…"), [this] { m_shell.tasks.add(review(selectedName())); })),
      m_remove(button("removeServer", tr("Remove…"), [this] {
          confirm(this, tr("Remove %1?").arg(selectedName()), tr("Its tokens and its approval rules go with it."),
                  tr("Remove"), [this, name = selectedName()] { m_shell.tasks.add(remove(name)); });
      })) {
    SavedServers* saved = &m_saved;
    m_list->setHeaderLabels({tr("Server"), tr("State")});
    m_list->setRootIsDecorated(false);
    m_list->header()->resizeSection(0, 240);
    m_log->setPlaceholderText(m_log->accessibleName());
    m_message->setObjectName("serversMessage");
    m_message->present(
        saved->forThisRunOnly()
            ? (QStringList(tr("This run's servers were named at its start, so changes here are not saved.")) +
               saved->notes())
                  .join('\n')
            : QString());
    const auto chooseFile = [this] {
        choosePath(this, "*",
                   [this](const QString& path) { m_shell.tasks.add(importFile(path, SecretPlace::Keychain)); });
    };
    QPushButton* import = button("importServers", tr("Import…"), chooseFile);
    import->setToolTip(tr("From a file that Unreal, Claude, Cursor, VS Code, Gemini CLI or Codex wrote."));
    setLayout(column({row({m_list, column({button("addServer", tr("Add…"), [this] { openEditor({}); }), import, m_edit,
                                           m_review, m_remove, Stretch()})}),
                      m_message, m_log}));
    layout()->setContentsMargins(12, 12, 12, 12);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &ServersPage::showSelected);
    connect(m_list, &QTreeWidget::itemChanged, this, [saved](const QTreeWidgetItem* item) {
        saved->setEnabled(item->text(0), item->checkState(0) == Qt::Checked);
    });
    connect(&m_toolbox, &Toolbox::statusChanged, this, &ServersPage::showServers, Qt::QueuedConnection);
    connect(&shell.settings, &Settings::changed, this, [this](const QString& key) {
        if (key == setting::savedServers.key)
            QMetaObject::invokeMethod(this, &ServersPage::showServers, Qt::QueuedConnection);
    });
    connect(&m_toolbox.events(), &ServerEvents::logged, this, [this](const QString& server, const QString& line) {
        if (server == selectedName())
            m_log->appendPlainText(line);
    });
    m_log->setMaximumBlockCount(1000);
    connect(saved, &SavedServers::changed, this, &ServersPage::showServers, Qt::QueuedConnection);
    showServers();
}

void ServersPage::showServers() {
    const QString selected = selectedName();
    const auto stateOf = [this](const QString& name) {
        const ServerLink* link = m_toolbox.link(name);
        if (link == nullptr)
            return linkStateText({}, 0);
        return link->status().state == LinkState::Waiting
                   ? link->status().problem.simplified()
                   : linkStateText(link->status(), std::ssize(link->inventory()->tools));
    };
    {
        const QSignalBlocker notByUser(m_list);
        m_list->clear();
        const std::vector<SavedServer> saved = m_saved.list();
        for (const auto& link : m_toolbox.links())
            if (std::ranges::none_of(saved,
                                     [&](const SavedServer& server) { return server.config.name == link->name(); }))
                new QTreeWidgetItem(m_list, {link->name(), stateOf(link->name())});
        for (const SavedServer& server : saved)
            (new QTreeWidgetItem(m_list, {server.config.name, server.confirmed ? stateOf(server.config.name)
                                                                               : tr("Waits for you to confirm it")}))
                ->setCheckState(0, server.config.enabled ? Qt::Checked : Qt::Unchecked);
        m_list->setCurrentItem(m_list->findItems(selected, Qt::MatchExactly).value(0));
    }
    showSelected();
}

QString ServersPage::selectedName() const {
    return m_list->currentItem() != nullptr ? m_list->currentItem()->text(0) : QString();
}

std::optional<SavedServer> ServersPage::selectedServer() const {
    for (const SavedServer& server : m_saved.list())
        if (server.config.name == selectedName())
            return server;
    return std::nullopt;
}

void ServersPage::showSelected() {
    const auto server = selectedServer();
    m_edit->setEnabled(server.has_value());
    m_remove->setEnabled(server.has_value());
    m_review->setEnabled(server && !server->confirmed);
    QStringList lines = m_toolbox.events().log(selectedName());
    if (const ServerLink* link = m_toolbox.link(selectedName()); link != nullptr && !link->status().problem.isEmpty())
        lines += link->status().problem;
    m_log->setPlainText(lines.join('\n'));
}

void ServersPage::openEditor(const mcp::ServerConfig& server) {
    const auto editor = std::make_shared<QPointer<ServerDialog>>();
    const auto keep = [this, editor, replaces = server.name](const mcp::ServerConfig& edited) {
        m_shell.tasks.add(save(edited, replaces, SecretPlace::Keychain, *editor));
    };
    *editor = new ServerDialog(server, keep, this);
    (*editor)->open();
}

Task<> ServersPage::edit(QString name) {
    const auto server = co_await m_saved.load(name, m_shell.tasks.token());
    if (server)
        openEditor(*server);
    else
        m_message->present(server.error().message);
}

Task<> ServersPage::review(QString name) {
    SavedServers* saved = &m_saved;
    const auto server = co_await saved->load(name, m_shell.tasks.token());
    if (server)
        confirm(this, tr("Start %1 as follows? Do so only if you trust it.").arg(spelledOut(name)),
                serverInFull(*server), tr("Start it"), [saved, name] { saved->confirm(name); });
    else
        m_message->present(server.error().message);
}

bool ServersPage::offerPrivateFile(const Error& error, const std::function<void()>& again) {
    if (error.fault == Fault::NoKeychain)
        confirm(this, tr("Keep the tokens in a file that only you can read?"), error.message, tr("Use a file"), again);
    return error.fault == Fault::NoKeychain;
}

Task<> ServersPage::save(mcp::ServerConfig server, QString replaces, SecretPlace place, QPointer<ServerDialog> editor) {
    const auto saved = co_await m_saved.save(server, replaces, place, m_shell.tasks.token());
    if (editor.isNull())
        co_return;
    if (saved)
        editor->accept();
    else if (!offerPrivateFile(saved.error(),
                               [=, this] { m_shell.tasks.add(save(server, replaces, SecretPlace::File, editor)); }))
        editor->showProblem(saved.error().message);
}

Task<> ServersPage::importFile(QString path, SecretPlace place) {
    const auto notes = co_await m_saved.importFile(path, place, m_shell.tasks.token());
    if (notes ||
        !offerPrivateFile(notes.error(), [=, this] { m_shell.tasks.add(importFile(path, SecretPlace::File)); }))
        m_message->present(notes ? notes->join('\n') : notes.error().message);
}

Task<> ServersPage::remove(QString name) {
    const auto removed = co_await m_saved.remove(name, m_shell.tasks.token());
    m_message->present(removed ? QString() : removed.error().message);
}

} // namespace callsheet::ui
