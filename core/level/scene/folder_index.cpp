#include "core/level/scene/folder_index.h"

namespace callsheet::level {

void FolderIndex::forget() {
    m_allFolders.reset();
    m_listed.clear();
    m_folderOfActor.clear();
}

Task<> FolderIndex::list(const QString& folder) {
    if (folder.isEmpty() || m_listed.contains(folder))
        co_return;
    m_listed += folder;
    const auto held = co_await m_editor.level.actorsInFolder(folder, false);
    for (const unreal::FoundActor& found : held.value_or(unreal::FoundActors()))
        m_folderOfActor[found.path] = folder;
}

Task<Result<QString>> FolderIndex::folderOf(const QString& actor, const QString& likely) {
    if (m_editor.level.findsUnloaded()) {
        const unreal::ActorFilter filter{.root = actor};
        const auto family = co_await m_editor.level.find(filter);
        for (const unreal::FoundActor& found : family.value_or(unreal::FoundActors()))
            if (found.path == actor && found.folder)
                co_return Result<QString>(*found.folder);
    }
    co_await list(likely);
    if (!m_folderOfActor.contains(actor) && !m_allFolders) {
        const auto all = co_await m_editor.level.folders();
        if (!all)
            co_return fail(all.error());
        m_allFolders = *all;
    }
    for (const QString& folder : m_allFolders.value_or(QStringList())) {
        if (m_folderOfActor.contains(actor))
            break;
        co_await list(folder);
    }
    if (const auto& halt = m_editor.link.halted())
        co_return fail(halt->message, Fault::Unreachable);
    co_return m_folderOfActor.value(actor);
}

} // namespace callsheet::level
