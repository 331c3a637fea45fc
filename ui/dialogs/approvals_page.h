#pragma once

#include "core/servers/toolbox.h"
#include "ui/widgets/shell.h"

#include <QListWidget>
#include <QPushButton>

namespace callsheet::ui {

/// The mode, the "always allow" rules, and whose read-only marks are trusted.
class ApprovalsPage : public QWidget {
    Q_OBJECT
public:
    ApprovalsPage(const Shell& shell, const Toolbox& toolbox);

private:
    void showRules();
    void revokeSelected();
    void showServers();

    Shell m_shell;
    const Toolbox& m_toolbox;
    QListWidget* m_rules;
    QPushButton* m_revoke;
    QListWidget* m_servers;
    /// The rule of each row, even if the settings file has changed since.
    std::vector<Rule> m_shownRules;
};

} // namespace callsheet::ui
