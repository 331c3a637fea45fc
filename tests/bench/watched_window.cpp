// `callsheet` itself, with an onlooker that says when it is ready, sends one message, and says when that is answered.
#include "app/window/desktop.h"
#include "core/net/traffic.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QTimer>
#include <iostream>

namespace {

/// Ready means that the page has loaded and that the message box, which waits for the catalogue, takes keys.
void sendWhenReady(QPlainTextEdit* box) {
    if (!box->isEnabled()) {
        QTimer::singleShot(1, box, [box] { sendWhenReady(box); });
        return;
    }
    std::cout << "ready\n" << std::flush;
    box->setPlainText("Spawn a PointLight at position X=0, Y=0, Z=300");
    QApplication::postEvent(box, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
}

void watchWindow() {
    for (const QWidget* window : QApplication::topLevelWidgets()) {
        const auto* transcript = window->findChild<callsheet::ui::Transcript*>();
        if (transcript == nullptr)
            continue;
        const auto announce = [window] { sendWhenReady(window->findChild<QPlainTextEdit*>("message")); };
        QObject::connect(transcript->view(), &callsheet::ui::PageView::ready, window, announce);
        QObject::connect(&callsheet::TrafficTap::instance(), &callsheet::TrafficTap::exchanged, window,
                         [](const auto& exchange) {
                             if (exchange.response.contains("place**"))
                                 std::cout << "answered\n" << std::flush;
                         });
    }
}

} // namespace

int main(int argc, char** argv) {
    qAddPreRoutine([] { QMetaObject::invokeMethod(qApp, watchWindow, Qt::QueuedConnection); });
    return callsheet::runDesktop(argc, argv);
}
