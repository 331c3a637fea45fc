#pragma once

#include "core/providers/model_access.h"
#include "core/servers/toolbox.h"
#include "core/store/saved_servers.h"
#include "ui/widgets/shell.h"

#include <QDialog>
#include <QTabWidget>

namespace callsheet::ui {

/// Every choice takes effect, and is saved, as soon as it is made.
class SettingsDialog : public QDialog {
    Q_OBJECT
public:
    SettingsDialog(const Shell& shell, ModelAccess& models, SavedServers& savedServers, Toolbox& toolbox,
                   QWidget* parent);

    void showModels();

private:
    QWidget* generalPage();
    QWidget* limitsPage();

    Shell m_shell;
    const Toolbox& m_toolbox;
};

} // namespace callsheet::ui
