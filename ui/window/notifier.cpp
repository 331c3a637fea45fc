#include "ui/window/notifier.h"

#include "ui/theme/window_settings.h"

#include <QApplication>

#ifdef QT_DBUS_LIB
#include <QtDBus>
#endif

namespace callsheet::ui {

Notifier::Notifier(const Shell& shell, const Chat& chat, const ApprovalBar& approval, QWidget* window)
    : QObject(window), m_shell(shell), m_window(window) {
    connect(&chat, &Chat::turnFinished, this, [this](const TurnEnded& ended) {
        if (ended.ending != Ending::Cancelled)
            notify(ended.ending == Ending::Answered ? tr("The answer is ready.")
                                                    : tr("The turn stopped before it was done."));
    });
    connect(&approval, &ApprovalBar::askingChanged, this, [this, &approval] {
        if (approval.asking())
            notify(tr("A call needs your approval."));
    });
}

void Notifier::notify(const QString& text) {
    if (m_window->isActiveWindow() || !m_shell.settings.get(setting::notifications))
        return;
    QApplication::alert(m_window);
    Q_EMIT notified(text);
#if defined(QT_DBUS_LIB) && defined(Q_OS_LINUX)
    // GNOME has notifications but no tray, which is the only way that Qt offers.
    auto message = QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                                  "org.freedesktop.Notifications", "Notify");
    QDBusConnection::sessionBus().send(message << "Callsheet" << 0U << "callsheet" << "Callsheet" << text
                                               << QStringList() << QVariantMap() << -1);
#else
    if (m_tray == nullptr) {
        m_tray = new QSystemTrayIcon(QApplication::windowIcon(), this);
        connect(m_tray, &QSystemTrayIcon::messageClicked, m_window, &QWidget::activateWindow);
        m_tray->show();
    }
    m_tray->showMessage("Callsheet", text);
#endif
}

} // namespace callsheet::ui
