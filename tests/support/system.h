#pragma once

#include <QProcess>
#include <memory>

#define SKIP_ON_WINDOWS(reason)                                                                                        \
    if (callsheet::test::onWindows)                                                                                    \
    GTEST_SKIP() << (reason)

/// What the tests need of the operating system, where Qt has no portable call for it.
namespace callsheet::test {

#ifdef Q_OS_WIN
constexpr bool onWindows = true;
#else
constexpr bool onWindows = false;
#endif
bool underWine();

/// Whether other users of the machine may read the file or folder.
bool isOpenToOthers(const QString& path);

bool processHasEnded(qint64 id);

/// Does what Ctrl+C would. The process must have been through `makeInterruptible` before it started.
void interrupt(QProcess& process);
void makeInterruptible(QProcess& process);

/// A real terminal for a child process's input and errors: a pseudo-terminal, or a console on Windows.
class Terminal {
public:
    /// Construct the terminal before the process starts.
    explicit Terminal(QProcess& process);
    ~Terminal();
    Q_DISABLE_COPY_MOVE(Terminal)

    void type(const QByteArray& keys);
    /// All that the terminal has shown so far.
    QString shown();

private:
    struct Handles;
    std::unique_ptr<Handles> m_handles;
};

} // namespace callsheet::test
