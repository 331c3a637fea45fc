#include "app/cli/standard_input.h"

#include "app/launch/platform.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <mutex>
#include <thread>

namespace callsheet::cli {

/// A read cannot be interrupted, so the thread may outlive its owner.
struct StandardInput::Shared {
    std::function<void(const QByteArray&)> received;
    /// Keeps a fast sender from filling the event queue.
    QSemaphore room{16};
    std::mutex closing;
    bool isClosed = false;
};

StandardInput::StandardInput(std::function<void(const QByteArray&)> received) : m_shared(std::make_shared<Shared>()) {
    m_shared->received = std::move(received);
    std::thread([shared = m_shared] {
        for (bool isOver = false; !isOver;) {
            shared->room.acquire();
            const QByteArray bytes = platform::readInput();
            const auto deliver = [shared, bytes] {
                shared->room.release();
                if (!shared->isClosed)
                    shared->received(bytes);
            };
            const std::scoped_lock lock(shared->closing);
            if (!shared->isClosed)
                QMetaObject::invokeMethod(qApp, deliver, Qt::QueuedConnection);
            isOver = shared->isClosed || bytes.isEmpty();
        }
    }).detach();
}

StandardInput::~StandardInput() {
    const std::scoped_lock lock(m_shared->closing);
    m_shared->isClosed = true;
}

} // namespace callsheet::cli
