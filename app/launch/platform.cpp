#include "app/launch/platform.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <QSocketNotifier>
#include <array>
#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace callsheet::platform {

#ifdef Q_OS_WIN

void onInterrupt(std::function<void()> action) {
    static std::function<void()> pending;
    pending = std::move(action);
    SetConsoleCtrlHandler(
        [](DWORD) -> BOOL {
            return pending && QMetaObject::invokeMethod(qApp, std::exchange(pending, {}), Qt::QueuedConnection);
        },
        TRUE);
}

bool hasTerminal() {
    return _isatty(0) != 0 && _isatty(2) != 0;
}

bool isRoot() {
    return false;
}

#else

void onInterrupt(std::function<void()> action) {
    // A signal handler may do next to nothing, so it only wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, [notifier, action = std::move(action)] {
        notifier->setEnabled(false);
        action();
    });
    struct sigaction handling{};
    handling.sa_sigaction = [](int number, siginfo_t* origin, void*) {
        // Only the keyboard can insist. A wrapper such as `timeout` delivers one request twice: to the program
        // and to its process group.
        static std::atomic_flag typedBefore;
        const bool typed = number == SIGINT && origin->si_pid == 0;
        if (typed && typedBefore.test_and_set()) {
            std::ignore = signal(SIGINT, SIG_DFL);
            std::ignore = raise(SIGINT);
        }
        std::ignore = write(ends[1], "!", 1);
    };
    handling.sa_flags = SA_SIGINFO | SA_RESTART;
    for (const int number : {SIGINT, SIGTERM})
        sigaction(number, &handling, nullptr);
}

bool hasTerminal() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0;
}

bool isRoot() {
    return geteuid() == 0;
}

#endif

} // namespace callsheet::platform
