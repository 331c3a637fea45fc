// `callsheet` itself, with an onlooker that says when it is painted, ready and connected, sends one message, and says
// when that is answered.
#include "app/window/desktop.h"
#include "core/net/traffic.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QTimer>
#include <iostream>

namespace {

void sendWhenConnected(const QWidget* window) {
    auto* box = window->findChild<QPlainTextEdit*>("message");
    if (!window->findChild<QWidget*>("send")->isEnabled()) {
        QTimer::singleShot(2, box, [window] { sendWhenConnected(window); });
        return;
    }
    std::cout << "connected\n" << std::flush;
    box->setPlainText("Spawn a PointLight at position X=0, Y=0, Z=300");
    QApplication::postEvent(box, new QKeyEvent(QEvent::KeyPress, Qt::Key_Return, {}));
}

/// Ready means that, as for the bare window, the page has loaded too.
void watchPainted(const QWidget* window) {
    std::cout << "painted\n" << std::flush;
    const auto ready = [window] {
        std::cout << "ready\n" << std::flush;
        sendWhenConnected(window);
    };
    QObject::connect(&callsheet::TrafficTap::instance(), &callsheet::TrafficTap::exchanged, window,
                     [](const auto& exchange) {
                         if (exchange.response.contains("place**"))
                             std::cout << "answered\n" << std::flush;
                     });
    const callsheet::ui::TranscriptView& view = window->findChild<callsheet::ui::Transcript*>()->view();
    if (view.isReady())
        ready();
    else
        QObject::connect(&view, &callsheet::ui::TranscriptView::ready, window, ready);
}

class Onlooker final : public QObject {
public:
    using QObject::QObject;

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Paint)
            return false;
        if (auto* window = qobject_cast<callsheet::ui::MainWindow*>(watched)) {
            qApp->removeEventFilter(this);
            m_window = window;
            // It arrives as soon as the painting is over.
            QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::HighEventPriority);
        }
        return false;
    }
    void customEvent(QEvent* /*event*/) override { watchPainted(m_window); }

    const QWidget* m_window = nullptr;
};

} // namespace

int main(int argc, char** argv) {
    qAddPreRoutine([] { qApp->installEventFilter(new Onlooker(qApp)); });
    return callsheet::runDesktop(argc, argv);
}
