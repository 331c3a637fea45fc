#pragma once

#include "core/workspace/chat/chat.h"
#include "ui/widgets/approval_bar.h"
#include "ui/widgets/shell.h"

#include <QSystemTrayIcon>

namespace callsheet::ui {

/// Tells the user, through the desktop, when a turn ends or needs approval while the window is not in front.
class Notifier : public QObject {
    Q_OBJECT
public:
    Notifier(const Shell& shell, const Chat& chat, const ApprovalBar& approval, QWidget* window);

Q_SIGNALS:
    void notified(const QString& text);

private:
    void notify(const QString& text);

    Shell m_shell;
    QWidget* m_window;
    QSystemTrayIcon* m_tray = nullptr;
};

} // namespace callsheet::ui
