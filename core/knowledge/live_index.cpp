#include "core/knowledge/live_index.h"

namespace callsheet::knowledge {

Task<Result<QString>> LiveIndex::update(QStringList roots, std::stop_token stop) {
    if (stop.stop_requested())
        co_return cancelled();
    if (!m_latest || m_latest->path || m_latest->roots != roots || m_latest->cancellation.stop_requested()) {
        cancel();
        m_latest = std::make_shared<Update>();
        m_latest->roots = roots;
        m_tasks.add(perform(m_latest));
    }
    const auto awaited = m_latest;
    while (!awaited->path && !stop.stop_requested())
        co_await awaited->finished.wait(stop);
    co_return awaited->path.value_or(cancelled());
}

Task<> LiveIndex::perform(std::shared_ptr<Update> update) {
    const auto show = [this, update](int percent) {
        if (update != m_latest)
            return;
        update->building = true;
        m_progress(percent);
    };
    const auto post = [show](int percent) {
        QMetaObject::invokeMethod(qApp, [show, percent] { show(percent); }, Qt::QueuedConnection);
    };
    const IndexRequest request{m_recipe, m_cacheFolder, update->roots, post, update->cancellation.get_token()};
    const auto job = [request] {
        // Seconds of indexing must not take a thread from the short jobs that a turn waits for.
        QThreadPool::globalInstance()->releaseThread();
        auto path = ensureIndex(request);
        QThreadPool::globalInstance()->reserveThread();
        return path;
    };
    // The job watches the cancellation itself. Seeing it out means that no report of progress outlives us.
    const std::stop_token unstoppable;
    update->path = co_await inBackground(job, unstoppable);
    if (update->building)
        m_progress(std::nullopt);
    update->finished.notify();
}

void LiveIndex::cancel() {
    if (m_latest)
        m_latest->cancellation.request_stop();
}

Task<> LiveIndex::stop() {
    cancel();
    return m_tasks.stop();
}

} // namespace callsheet::knowledge
