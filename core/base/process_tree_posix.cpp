#include "core/base/process_tree.h"

#include <csignal>
#include <unistd.h>
#include <utility>
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace callsheet {

ProcessTree::ProcessTree(QProcess& process) {
    process.setChildProcessModifier([] {
        // A session of its own also keeps the child from our terminal, and from the Ctrl+C typed there.
        setsid();
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    });
    QObject::connect(&process, &QProcess::started, &m_context, [this, &process] { m_group = process.processId(); });
    // The group is killed at once, because the system may later give its id to another group.
    QObject::connect(&process, &QProcess::finished, &m_context, [this] { kill(); });
}

void ProcessTree::terminate() {
    if (m_group > 0)
        killpg(static_cast<pid_t>(m_group), SIGTERM);
}

void ProcessTree::kill() {
    if (m_group > 0)
        killpg(static_cast<pid_t>(std::exchange(m_group, 0)), SIGKILL);
}

} // namespace callsheet
