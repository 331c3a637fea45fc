#pragma once

#include "ui/window/panes.h"

#include <QMenuBar>

namespace callsheet::ui {

/// Every command of the window, with its shortcut.
class Menus : public QMenuBar {
    Q_OBJECT
public:
    /// `startAction` may be empty.
    Menus(const Context& context, Panes& panes, const QString& startAction);

Q_SIGNALS:
    void startWanted();
    void privacyWanted();

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu(const QString& startAction);
    /// Dialogs are made when first needed, and live as long as the window, since tasks may be using them.
    template <typename Dialog>
    Dialog* openDialog();

    Context m_context;
    Panes& m_panes;
};

} // namespace callsheet::ui
