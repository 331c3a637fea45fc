#include "core/base/process_tree.h"

#include <utility>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace callsheet {

ProcessTree::ProcessTree(QProcess& process) {
#ifndef Q_OS_WIN
    process.setChildProcessModifier([] {
        // Its own session also keeps it from our terminal, and from the Ctrl+C typed there.
        setsid();
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    });
#endif
    QObject::connect(&process, &QProcess::started, &m_context, [this, &process] { adopt(process.processId()); });
    // At once, because the system may later give the group's id to another.
    QObject::connect(&process, &QProcess::finished, &m_context, [this] { kill(); });
}

#ifdef Q_OS_WIN

void ProcessTree::adopt(qint64 processId) {
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    const HANDLE process = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(processId));
    AssignProcessToJobObject(job, process);
    CloseHandle(process);
    m_group = reinterpret_cast<qintptr>(job);
}

void ProcessTree::terminate() {
    kill();
}

void ProcessTree::kill() {
    if (m_group != 0)
        CloseHandle(reinterpret_cast<HANDLE>(std::exchange(m_group, 0)));
}

#else

void ProcessTree::adopt(qint64 processId) {
    m_group = processId;
}

void ProcessTree::terminate() {
    if (m_group > 0)
        killpg(static_cast<pid_t>(m_group), SIGTERM);
}

void ProcessTree::kill() {
    if (m_group > 0)
        killpg(static_cast<pid_t>(std::exchange(m_group, 0)), SIGKILL);
}

#endif

} // namespace callsheet
