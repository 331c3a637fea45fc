#include "core/base/process_tree.h"

#include <memory>
#include <qt_windows.h>
#include <utility>

namespace callsheet {
namespace {

/// A job's processes end when its handle closes, which Windows does even if Callsheet crashes.
HANDLE newJob() {
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

} // namespace

ProcessTree::ProcessTree(QProcess& process) {
    const auto created = std::make_shared<PROCESS_INFORMATION*>();
    process.setCreateProcessArgumentsModifier([created](QProcess::CreateProcessArguments* arguments) {
        // The process starts suspended, so that it starts no child before it is in the job. A hidden console of its own
        // keeps it from the Ctrl+C typed in ours.
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        *created = arguments->processInformation;
    });
    QObject::connect(&process, &QProcess::started, &m_context, [this, created] {
        const HANDLE job = newJob();
        m_group = reinterpret_cast<qintptr>(job);
        AssignProcessToJobObject(job, (*created)->hProcess);
        ResumeThread((*created)->hThread);
    });
    QObject::connect(&process, &QProcess::finished, &m_context, [this] { kill(); });
}

void ProcessTree::terminate() {
    kill();
}

void ProcessTree::kill() {
    if (m_group != 0)
        CloseHandle(reinterpret_cast<HANDLE>(std::exchange(m_group, 0)));
}

} // namespace callsheet
