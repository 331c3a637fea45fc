#pragma once

#include <QProcess>

namespace callsheet {

/// A process and all that it starts, which Qt has no portable way to end together.
class ProcessTree {
public:
    /// Construct the tree before the process starts. The tree does not receive the Ctrl+C typed in our terminal, and
    /// whatever is left of it is killed when the process ends.
    explicit ProcessTree(QProcess& process);
    ~ProcessTree() { kill(); }
    Q_DISABLE_COPY_MOVE(ProcessTree)

    /// Asks every process of the tree to end, where the system has a way to ask.
    void terminate();
    void kill();

private:
    /// A process group's id, or on Windows a job's handle. Zero when there is none.
    qintptr m_group = 0;
    QObject m_context;
};

} // namespace callsheet
