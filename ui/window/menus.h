#pragma once

#include "ui/widgets/command.h"
#include "ui/window/panes.h"

#include <QMenu>

namespace callsheet::ui {

/// Every command of the window, with its shortcut, which works while the menu is closed too.
class Menus : public QMenu {
    Q_OBJECT
public:
    /// `demoSwitch` is the text of the command to try or to leave the demo.
    Menus(Settings& settings, Panes& panes, const QString& demoSwitch, QWidget* parent);

private:
    QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                        const std::function<void()>& run);
    void addCommand(QMenu* menu, const char* name, const QString& text, Command command,
                    const QKeySequence& shortcut = {});
    void addConversationMenu();
    void addChangesMenu();
    void addGoMenu();
    void addViewMenu();
    void escape();

    Settings& m_settings;
    Panes& m_panes;
};

} // namespace callsheet::ui
