#include "core/workspace/self_test/scratch_area.h"

#include "core/base/files.h"
#include "core/changes/replay/choice.h"

#include <QDir>
#include <QUuid>

namespace callsheet::self_test {
namespace {

const QString prefix = "CallsheetSelfTest_";

/// True once no actor has the label.
Task<bool> removeActors(unreal::Editor& editor, QString label) {
    auto actors = co_await actorsLabelled(editor, label);
    const QStringList paths = actors.value_or(QStringList());
    for (const QString& path : paths)
        co_await editor.level.remove(path);
    if (!paths.isEmpty())
        actors = co_await actorsLabelled(editor, label);
    co_return actors && actors->isEmpty();
}

/// True once the asset is gone.
Task<bool> removeAsset(unreal::Editor& editor, QString package, QStringList own) {
    auto exists = co_await editor.assets.exists(package);
    if (exists != true)
        co_return exists == false;
    const auto users = co_await editor.assets.users(package);
    const auto isOthers = [&](const QString& user) { return !own.contains(user) && !user.startsWith("/Temp/"); };
    if (!users || std::ranges::any_of(*users, isOthers))
        co_return false;
    co_await editor.assets.remove(package);
    exists = co_await editor.assets.exists(package);
    co_return exists == false;
}

/// Deleting a folder deletes all that is in it, so it must be known to be empty.
Task<> removeIfEmpty(unreal::Editor& editor, QString folder) {
    const auto folders = co_await editor.assets.foldersIn("/Game");
    const auto isThatFolder = [&](const QString& path) { return path == folder || path == folder + '/'; };
    if (!folders || std::ranges::none_of(*folders, isThatFolder))
        co_return;
    Result<QStringList> inside = co_await editor.assets.find(folder, QString(), QString());
    // 5.9's search misses assets that were never saved.
    if (inside && inside->isEmpty() && editor.link.is59()) {
        inside = co_await editor.plugin.unsavedPackages();
        inside = inside.map([&](const QStringList& unsaved) { return unsaved.filter(folder + '/'); });
    }
    if (inside && inside->isEmpty())
        co_await editor.assets.remove(folder);
}

} // namespace

ScratchArea::ScratchArea(const QString& recordFolder, QString project)
    : m_id(prefix + QUuid::createUuid().toString(QUuid::Id128).left(8)), m_file(recordFolder + '/' + m_id + ".json"),
      m_record({{"project", std::move(project)}}) {}

QString ScratchArea::noted(const char* list, const QString& name) {
    if (!textsOf(member(m_record, list)).contains(name)) {
        m_record[list].push_back(name);
        m_recorded = m_recorded.and_then([&] { return writePrivateFile(m_file, toBytes(m_record)); });
    }
    return name;
}

void ScratchArea::startAnotherRound() {
    ++m_round;
    // A record that is gone had nothing left.
    if (!QFile::exists(m_file))
        m_record = {{"project", m_record["project"]}};
}

QString ScratchArea::label(const QString& name) {
    return noted("actors", QString("%1_%2_%3_Actor").arg(m_id, QString::number(m_round), name));
}

QString ScratchArea::package(const QString& name) {
    return noted("assets", QString("%1/%2_SelfTest%3").arg(folder(), name, QString::number(m_round)));
}

Task<Result<QStringList>> actorsLabelled(unreal::Editor& editor, QString label) {
    const unreal::ActorFilter filter{.labelPart = label};
    const auto found = co_await editor.level.find(filter);
    if (!found)
        co_return fail(found.error());
    QStringList paths;
    for (const unreal::FoundActor& actor : *found) {
        const auto whole = co_await editor.actors.label(actor.path);
        if (!whole)
            co_return fail(whole.error());
        if (*whole == label)
            paths += actor.path;
    }
    co_return paths;
}

Task<QStringList> removeRecorded(unreal::Editor& editor, QString recordFolder, QString project) {
    QStringList left;
    const QFileInfoList files = QDir(recordFolder, prefix + "*.json").entryInfoList(QDir::Files);
    for (const QFileInfo& file : files) {
        const Json record =
            readFile(file.filePath()).and_then([](const QByteArray& text) { return parseJson(text); }).value_or(Json());
        if (!changes::isSameProject(textAt(record, "project"), project))
            continue;
        // Whatever the file says, only names of the test's own form are removed.
        const QString folder = "/Game/" + file.baseName();
        QStringList labels = textsOf(member(record, "actors"));
        QStringList packages = textsOf(member(record, "assets"));
        labels.removeIf([&](const QString& label) { return !label.startsWith(file.baseName()); });
        packages.removeIf([&](const QString& package) { return package.section('/', 0, -2) != folder; });
        // A later asset may use an earlier one.
        std::ranges::reverse(packages);
        // During play, the editor finds the game's actors, and calls every asset missing.
        if (const auto playing = co_await editor.app.isPlaying(); playing != false) {
            left += labels + packages;
            continue;
        }
        const qsizetype leftBefore = left.size();
        for (const QString& label : std::as_const(labels))
            if (const bool gone = co_await removeActors(editor, label); !gone)
                left += label;
        for (const QString& package : std::as_const(packages))
            if (const bool gone = co_await removeAsset(editor, package, packages); !gone)
                left += package;
        if (left.size() > leftBefore)
            continue;
        co_await removeIfEmpty(editor, folder);
        QFile::remove(file.filePath());
    }
    co_return left;
}

} // namespace callsheet::self_test
