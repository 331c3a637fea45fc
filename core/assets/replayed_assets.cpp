#include "core/assets/replayed_assets.h"

#include "core/unreal/editor/references.h"

#include <ranges>

namespace callsheet::assets {
namespace {

/// Whether the asset was read once its call had written all of it, so that a hand edit since would be noticed.
bool wasReadSinceWritten(const Journal& journal, const Change& made) {
    for (const EntryPtr& entry : journal.entries() | std::views::reverse) {
        if (const auto* read = entry->as<AssetRead>(); read != nullptr && made.packages.contains(read->package))
            return true;
        if (const auto* begun = entry->as<ChangeBegun>();
            begun != nullptr && begun->path == made.path && journal.changes().find(begun->change)->call == made.call)
            return false;
    }
    return false;
}

} // namespace

void ReplayedAssets::prepare(const Changes& chosen) {
    m_partsOfNewAssets.clear();
    m_madeHere.clear();
    for (const Change& made : chosen) {
        if (!made.isNewAsset())
            continue;
        m_madeHere += made.path;
        if (m_purpose == changes::Purpose::Redo || !wasReadSinceWritten(m_job.context().journal, made))
            continue;
        for (const Change& part : chosen)
            if (part.call == made.call && part.path == made.path && part.isInEffect())
                m_partsOfNewAssets.insert(part.number);
    }
}

Task<> ReplayedAssets::noteWrite(QString path) {
    if (m_written.contains(path))
        co_return;
    m_written += path;
    const unreal::EditorReader reader = m_job.reader();
    co_await m_madeAssets.isUntouched(reader, m_job.recorder.site.project, unreal::packageOf(path));
}

Task<> ReplayedAssets::recordWrites() {
    const unreal::EditorReader reader = m_job.reader();
    const QStringList paths = std::exchange(m_written, QStringList());
    for (const QString& path : paths)
        co_await m_madeAssets.record(reader, m_job.recorder.site.project, unreal::packageOf(path),
                                     m_job.context().origin);
    m_madeAssets.forget();
}

} // namespace callsheet::assets
