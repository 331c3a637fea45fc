#include "app/launch/platform.h"

#include <QCoreApplication>
#include <QFile>
#include <QSocketNotifier>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <termios.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace callsheet::platform {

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
        // Only a second Ctrl+C from the keyboard ends the program at once. A wrapper such as `timeout` delivers one
        // request twice: to the program and to its process group.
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
    // A closed terminal stops the work in good order too, unless `nohup` has asked for it to go on.
    if (struct sigaction earlier{}; sigaction(SIGHUP, nullptr, &earlier) == 0 && earlier.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &handling, nullptr);
}

bool hasTerminal() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0;
}

std::error_code writeTo(Stream stream, const QByteArray& bytes) {
    std::FILE* file = stream == Stream::Output ? stdout : stderr;
    const size_t size = bytes.size();
    if (std::fwrite(bytes.constData(), 1, size, file) == size && std::fflush(file) == 0)
        return {};
    return {errno, std::generic_category()};
}

QByteArray readTerminalLine() {
    QFile input;
    return input.open(STDIN_FILENO, QIODevice::ReadOnly | QIODevice::Unbuffered) ? input.readLine() : QByteArray();
}

void discardTypedAhead() {
    tcflush(STDIN_FILENO, TCIFLUSH);
}

QByteArray readInput() {
    std::array<char, 65'536> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    return {bytes.data(), std::max<qsizetype>(count, 0)};
}

void useParentTerminal() {}

bool isRoot() {
    return geteuid() == 0;
}

void returnFreedMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void exitWith(int status) {
    std::exit(status);
}

} // namespace callsheet::platform
