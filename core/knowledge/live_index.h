#pragma once

#include "core/base/background.h"
#include "core/base/clock.h"
#include "core/knowledge/index_file.h"

#include <QFile>

namespace callsheet::knowledge {

/// Keeps one kind of index in step with its sources, on the thread pool, one build at a time.
class LiveIndex {
public:
    /// `progress` is called with a percentage while a build runs, and with no value when the build ends.
    LiveIndex(IndexRecipe recipe, QString cacheFolder, Clock& clock, std::function<void(std::optional<int>)> progress)
        : m_recipe(std::move(recipe)), m_cacheFolder(std::move(cacheFolder)), m_clock(clock),
          m_progress(std::move(progress)) {}

    /// `stop` ends only the wait: the build goes on for the next caller.
    Task<Result<IndexFile>> update(QStringList roots, std::stop_token stop);

    /// Brings the index up to date, then runs `reader(Database&)`, which gives a `Result`, on the pool.
    template <typename Reader>
    Task<std::invoke_result_t<Reader, Database&>> read(QStringList roots, Reader reader, std::stop_token stop) {
        for (bool rebuilt = false;; rebuilt = true) {
            const auto index = co_await update(roots, stop);
            if (!index)
                co_return fail(index.error());
            const auto job = [file = index->path, schema = m_recipe.schema, reader] {
                return Database::open(file, {schema}).and_then([&](const auto& database) { return reader(*database); });
            };
            auto answer = co_await inBackground(job, stop);
            if (!answer)
                co_return cancelled();
            // An index is only a cache, so a damaged index is built again.
            if (*answer || rebuilt || !QFile::remove(index->path))
                co_return std::move(*answer);
        }
    }

    void cancel();
    Task<> stop();

private:
    struct Update {
        QStringList roots;
        std::stop_source cancellation;
        std::optional<Result<IndexFile>> index;
        Duration finishedAt{};
        bool building = false;
        Condition finished;
    };

    [[nodiscard]] bool canReuse(const Update& update, const QStringList& roots) const;
    Task<> perform(std::shared_ptr<Update> update);

    IndexRecipe m_recipe;
    QString m_cacheFolder;
    Clock& m_clock;
    std::function<void(std::optional<int>)> m_progress;
    std::shared_ptr<Update> m_latest;
    TaskGroup m_tasks;
};

} // namespace callsheet::knowledge
