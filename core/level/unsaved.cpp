#include "core/level/unsaved.h"

#include "core/level/revert_plan.h"

namespace callsheet::level {
namespace {

struct TouchedPackage {
    bool needsActors = false;
    /// Whether the editor has restarted since its last change, and so holds nothing unsaved of it.
    bool fromEarlierRun = false;
};

bool hasDirtyActors(const QStringList& dirty, const QString& level) {
    return std::ranges::any_of(dirty, [folder = externalActorsFolder(level) + '/'](const QString& package) {
        return package.startsWith(folder);
    });
}

/// True also where the editor does not say.
Task<bool> mayBeDirty(unreal::LevelEditor& editor, const QString& package, const ChangePlace& now) {
    // An untitled level is no asset, and gets another path when it is saved.
    if (package.startsWith("/Temp/"))
        co_return now.level == package || now.level.isEmpty();
    const auto dirty = co_await editor.isDirty(package);
    if (dirty)
        co_return bool(*dirty);
    // During play the editor reports real assets as missing.
    const auto playing = co_await editor.isPlaying();
    const auto exists = co_await editor.assetExists(package);
    co_return playing != false || exists != false;
}

} // namespace

QString externalActorsFolder(const QString& level) {
    return level.section('/', 0, 1) + "/__ExternalActors__/" + level.section('/', 2);
}

Task<QStringList> readDirtyPackages(unreal::LevelEditor& editor, QString level) {
    auto dirty = co_await editor.unsavedPackages();
    if (!dirty) {
        const auto levelIsDirty = co_await editor.isDirty(level);
        co_return levelIsDirty == true ? QStringList(level) : QStringList();
    }
    if (hasDirtyActors(*dirty, level))
        dirty->append(level);
    dirty->removeIf([](const QString& package) { return package.contains("/__External"); });
    co_return QStringList(*dirty);
}

Task<SaveState> readSaveState(unreal::LevelEditor& editor, const Changes& changes, const ChangePlace& now,
                              bool everythingWasSaved) {
    std::map<QString, TouchedPackage> touched;
    for (const Change& change : changes) {
        if (!change.unsaved() || !reasonInOtherProject(change, now).isEmpty())
            continue;
        const ChangePlace& then = change.revertBegun ? change.revertBegun->place : change.begun->place;
        for (const QString& package : change.unsavedPackages) {
            TouchedPackage& one = touched[package];
            one.needsActors = one.needsActors || change.needsActorsSaved(package);
            one.fromEarlierRun = !now.project.isEmpty() && then.editorRun != now.editorRun;
        }
    }
    SaveState state;
    if (touched.empty())
        co_return state;

    const auto listed = co_await editor.unsavedPackages();
    ChangesSaved saved;
    for (const auto& [package, facts] : touched) {
        bool dirty = listed && listed->contains(package);
        if (!listed)
            dirty = co_await mayBeDirty(editor, package, now);
        const bool actorsDirty = listed ? hasDirtyActors(*listed, package)
                                        : facts.needsActors && !everythingWasSaved && !facts.fromEarlierRun;
        if (actorsDirty)
            state.withActors += package;
        if (dirty || actorsDirty) {
            state.unsaved += package;
        } else {
            saved.packages += package;
            saved.withActors += facts.needsActors ? QStringList(package) : QStringList();
        }
    }
    if (!saved.packages.isEmpty())
        state.saved = saved;
    co_return state;
}

} // namespace callsheet::level
