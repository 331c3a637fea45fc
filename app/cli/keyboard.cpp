#include "app/cli/keyboard.h"

#include "app/cli/console.h"
#include "app/launch/platform.h"

#include <QCoreApplication>
#include <atomic>
#include <thread>

namespace callsheet::cli {
namespace {

struct LineBeingRead {
    std::atomic_bool typed = false;
    std::optional<QByteArray> line;
    Condition arrived;
};

/// A read cannot be interrupted, so a read that a withdrawn question left waiting serves the next question.
std::shared_ptr<LineBeingRead> nextLine() {
    static std::weak_ptr<LineBeingRead> latest;
    if (auto waiting = latest.lock(); waiting && !waiting->typed)
        return waiting;
    auto reading = std::make_shared<LineBeingRead>();
    latest = reading;
    // The read gets a thread of its own, since the pool is waited for at exit.
    std::thread([reading] {
        const QByteArray line = platform::readTerminalLine();
        reading->typed = true;
        QMetaObject::invokeMethod(qApp, [reading, line] {
            reading->line = line;
            reading->arrived.notify();
        });
    }).detach();
    return reading;
}

} // namespace

Task<std::optional<QString>> readAnswer(QString question, std::stop_token stop) {
    platform::discardTypedAhead();
    const auto reading = nextLine();
    printQuestion(question);
    while (!reading->line && !stop.stop_requested())
        co_await reading->arrived.wait(stop);
    const QByteArray line = reading->line.value_or(QByteArray());
    co_return line.isEmpty() ? std::nullopt : std::optional(QString::fromUtf8(line).trimmed());
}

} // namespace callsheet::cli
