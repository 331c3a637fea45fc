#include "core/level/made_assets.h"

#include "core/unreal/editor/asset_digest.h"

#include <ranges>

namespace callsheet::level {
namespace {

/// Another project may have an asset of the same path and content.
QString digestIn(const QString& project, const unreal::AssetDigest& digest) {
    return digest.text + ' ' + project;
}

} // namespace

Task<bool> MadeAssets::isUntouched(const unreal::EditorReader& editor, QString project, QString package) {
    if (m_untouched.contains(package))
        co_return m_untouched.value(package);
    EntryPtr last;
    for (const EntryPtr& entry : m_journal.entries() | std::views::reverse)
        if (const auto* read = entry->as<AssetRead>(); read != nullptr && read->package == package) {
            last = entry;
            break;
        }
    if (!last)
        co_return false;

    const AssetRead& then = *last->as<AssetRead>();
    const auto now = co_await unreal::digestOf(editor, package);
    bool untouched = now && digestIn(project, *now) == then.digest && (then.dirty || !now->dirty);
    // An edit that the tools cannot show needs time, and the asset's own editor.
    if (untouched && !now->whole) {
        const auto open = co_await editor.ask("EditorAppToolset.GetOpenAssets");
        const bool closed = open && textsOf(*open).filter(package).isEmpty();
        untouched = closed && now->dirty == then.dirty && last->origin.turn == m_journal.entries().back()->origin.turn;
    }
    m_untouched[package] = untouched;
    co_return untouched;
}

Task<> MadeAssets::record(const unreal::EditorReader& editor, QString project, QString package, Origin origin) {
    if (!m_untouched.value(package))
        co_return;
    // Without a new record the old one no longer matches, so the next edit asks.
    const auto now = co_await unreal::digestOf(editor, package);
    if (now)
        std::ignore = m_journal.append(AssetRead{package, now->dirty, digestIn(project, *now)}, origin);
}

} // namespace callsheet::level
