#include "core/changes/save_state.h"

#include "core/changes/replay/choice.h"

namespace callsheet::changes {
namespace {

bool hasDirtyActors(const QStringList& dirty, const QString& level) {
    return std::ranges::any_of(dirty, [folder = externalActorsFolder(level) + '/'](const QString& package) {
        return package.startsWith(folder);
    });
}

/// True also where the editor does not say.
Task<bool> mayBeDirty(unreal::Editor& editor, const QString& package, const EditorSite& now) {
    // An untitled level is no asset, and gets another path when it is saved.
    if (isUntitled(package))
        co_return now.level == package || now.level.isEmpty();
    const auto dirty = co_await editor.assets.isDirty(package);
    if (dirty)
        co_return bool(*dirty);
    // During play the editor reports real assets as missing.
    const auto playing = co_await editor.app.isPlaying();
    const auto exists = co_await editor.assets.exists(package);
    co_return playing != false || exists != false;
}

} // namespace

Task<QString> warningIfLeftClean(unreal::Editor& editor, QString package) {
    const auto dirty = co_await editor.assets.isDirty(package);
    if (dirty != false)
        co_return QString();
    co_return QObject::tr(
        "The editor did not mark the asset as changed, so saving skips it. Open it and save it there.");
}

QString externalActorsFolder(const QString& level) {
    return level.section('/', 0, 1) + "/__ExternalActors__/" + level.section('/', 2);
}

Task<QStringList> readDirtyPackages(unreal::Editor& editor, QString level) {
    auto dirty = co_await editor.plugin.unsavedPackages();
    if (!dirty) {
        const auto levelIsDirty = co_await editor.assets.isDirty(level);
        co_return levelIsDirty == true ? QStringList(level) : QStringList();
    }
    if (hasDirtyActors(*dirty, level))
        dirty->append(level);
    dirty->removeIf([](const QString& package) { return package.contains("/__External"); });
    co_return QStringList(*dirty);
}

Task<SaveState> readSaveState(unreal::Editor& editor, const Changes& changes, const EditorSite& now,
                              bool everythingWasSaved) {
    // For each package, whether its external actors must be saved with it.
    std::map<QString, bool> touched;
    for (const Change& change : changes) {
        if (!change.unsaved() || !reasonInOtherProject(change, now).isEmpty())
            continue;
        for (const QString& package : change.unsavedPackages)
            touched[package] = touched[package] || change.needsActorsSaved(package);
    }
    SaveState state;
    if (touched.empty())
        co_return state;

    const auto listed = co_await editor.plugin.unsavedPackages();
    ChangesSaved saved;
    for (const auto& [package, needsActors] : touched) {
        bool dirty = listed && listed->contains(package);
        if (!listed)
            dirty = co_await mayBeDirty(editor, package, now);
        const bool actorsDirty = listed ? hasDirtyActors(*listed, package) : needsActors && !everythingWasSaved;
        if (actorsDirty)
            state.withActors += package;
        if (dirty || actorsDirty) {
            state.unsaved += package;
        } else {
            saved.packages += package;
            saved.withActors += needsActors ? QStringList(package) : QStringList();
        }
    }
    if (!saved.packages.isEmpty())
        state.saved = saved;
    co_return state;
}

} // namespace callsheet::changes
