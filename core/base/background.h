#pragma once

#include "core/base/json.h"
#include "core/base/wait.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace callsheet {

template <typename Job>
concept StoppableJob = std::invocable<Job, std::stop_token>;

/// Calls `job`, passing the stop token if the job takes one.
template <typename Job>
auto runJob(Job& job, const std::stop_token& stop) {
    if constexpr (StoppableJob<Job>)
        return job(stop);
    else
        return job();
}

template <typename Job>
using JobResult = decltype(runJob(std::declval<Job&>(), std::stop_token()));

/// Runs a job on the thread pool; gives nothing if stopped first. The job may outlive the wait, so it must own all
/// that it reads. A long job takes a `std::stop_token`, and may return anything once that has fired.
template <typename Job>
Task<std::optional<JobResult<Job>>> inBackground(Job job, std::stop_token stop) {
    struct Shared {
        std::optional<JobResult<Job>> value;
        bool done = false;
        Condition finished;
    };
    const auto shared = std::make_shared<Shared>();
    QThreadPool::globalInstance()->start([shared, job, stop]() mutable {
        shared->value = runJob(job, stop);
        if (StoppableJob<Job> && stop.stop_requested())
            shared->value.reset();
        const auto announce = [shared] {
            shared->done = true;
            shared->finished.notify();
        };
        QMetaObject::invokeMethod(qApp, announce, Qt::QueuedConnection);
    });
    while (!shared->done && !stop.stop_requested())
        co_await shared->finished.wait(stop);
    if (!shared->done)
        co_return std::nullopt;
    co_return std::move(shared->value);
}

/// Runs a job on the thread pool and always waits for it. For bounded work whose result must not be lost.
template <typename Job>
Task<JobResult<Job>> finishInBackground(Job job) {
    const std::stop_token unstoppable;
    auto value = co_await inBackground(job, unstoppable);
    co_return std::move(value).value(); // NOLINT(bugprone-unchecked-optional-access): only a stop leaves it empty.
}

/// `parseLenientJson`, on the thread pool when the text is large enough to stall a frame.
Task<Result<Json>> parseJsonInBackground(QByteArray text, std::stop_token stop);

} // namespace callsheet
