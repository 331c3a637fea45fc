#include "core/assets/made_assets.h"

#include "core/unreal/editor/asset_digest.h"

#include <ranges>

namespace callsheet::assets {
namespace {

/// Another project may have an asset of the same path and content.
QString digestIn(const QString& project, const unreal::AssetDigest& digest) {
    return digest.text + ' ' + project;
}

} // namespace

bool MadeAssets::wasSeenSaved(const QString& package) const {
    for (const EntryPtr& entry : m_journal.entries() | std::views::reverse) {
        const auto* read = entry->as<AssetRead>();
        const auto* saved = entry->as<ChangesSaved>();
        if ((read != nullptr && read->package == package && !read->dirty) ||
            (saved != nullptr && saved->packages.contains(package)))
            return true;
    }
    return false;
}

bool MadeAssets::wasRead(const QString& package) const {
    for (const EntryPtr& entry : m_journal.entries() | std::views::reverse) {
        if (const auto* read = entry->as<AssetRead>(); read != nullptr && read->package == package)
            return true;
        const auto* begun = entry->as<ChangeBegun>();
        if (begun != nullptr && begun->kind == ChangeKind::Added && begun->path.startsWith(package + '.'))
            return false;
    }
    return false;
}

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
    // The edit that follows will hide that the user has saved the asset.
    if (untouched && then.dirty && !now->dirty)
        std::ignore = m_journal.append(AssetRead{package, false, then.digest}, m_journal.entries().back()->origin);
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

} // namespace callsheet::assets
