#pragma once

#include "ui/widgets/approval_bar.h"
#include "ui/widgets/context.h"

#include <QSystemTrayIcon>

namespace callsheet::ui {

/// Tells the user, through the desktop, when a turn ends or needs approval while the window is not in front.
class Notifier : public QObject {
    Q_OBJECT
public:
    Notifier(const Context& context, const ApprovalBar& approval, QWidget* window);

Q_SIGNALS:
    void notified(const QString& text);

private:
    void notify(const QString& text);

    Context m_context;
    QWidget* m_window;
    QSystemTrayIcon* m_tray = nullptr;
};

} // namespace callsheet::ui
