#include "core/blueprints/tool/scratch.h"

#include "core/assets/asset_slot.h"
#include "core/base/files.h"
#include "core/blueprints/graph/blueprint_calls.h"
#include "core/changes/replay/choice.h"
#include "core/unreal/editor/references.h"

#include <QDir>
#include <QUuid>

namespace callsheet::blueprints {
namespace {

const QString scratchPrefix = "BP_CallsheetScratch_";

QDir markerFolder(const QString& dataFolder) {
    return {dataFolder + "/blueprints/scratch", scratchPrefix + '*'};
}

/// True once it is known to be gone.
Task<bool> deleteScratch(unreal::Editor& editor, QString dataFolder, QString package) {
    auto exists = co_await editor.assets.exists(package);
    if (exists == true) {
        co_await editor.assets.remove(package);
        exists = co_await editor.assets.exists(package);
    }
    if (exists == false && !dataFolder.isEmpty())
        markerFolder(dataFolder).remove(package.section('/', -1));
    co_return exists == false;
}

} // namespace

Task<QString> Scratch::open(QString parentClass, bool isWidget) {
    if (!m_package.isEmpty())
        co_return unreal::objectPathOf(m_package);
    if (m_job.context().previews) {
        m_job.fail("A preview makes no scratch Blueprint.");
        co_return QString();
    }
    // The name of a deleted asset can stay blocked, so each has its own.
    const QString name = scratchPrefix + QUuid::createUuid().toString(QUuid::Id128).left(8);
    const QString folder = markerFolder(m_job.setup().dataFolder).path();
    if (!m_job.setup().dataFolder.isEmpty()) {
        const auto noted = makePrivateFolder(folder).and_then(
            [&] { return writePrivateFile(folder + '/' + name, m_job.recorder.site.project.toUtf8()); });
        if (!noted)
            m_job.fail(noted.error().message);
    }
    m_package = "/Game/" + name;
    m_finishing = m_job.finishing();
    changes::Written made;
    if (isWidget)
        made = co_await m_job.editor.link.write(widgetMakingTool, widgetMakingArguments(m_package, parentClass));
    else
        made = co_await assets::createBlueprint(m_job.editor.link, m_package, parentClass);
    if (!made.accepted())
        m_job.fail("A scratch Blueprint, in which to look up nodes, could not be made. " + made.message);
    co_return unreal::objectPathOf(m_package);
}

Task<> Scratch::close() {
    const QString package = std::exchange(m_package, QString());
    if (package.isEmpty())
        co_return;
    // After a call without an answer nothing more is sent, and a later job sweeps up.
    std::optional<Error> halt = m_job.editor.link.halted();
    if (halt && (halt->fault == Fault::Failed || halt->fault == Fault::Cancelled))
        m_job.editor.link.resume();
    const bool isGone = co_await deleteScratch(m_job.editor, m_job.setup().dataFolder, package);
    if (!isGone && !m_job.failed())
        m_job.findings.warnings +=
            "The scratch Blueprint " + package + " could not be deleted. Tell the user to delete it.";
    if (halt)
        m_job.editor.link.halt(*halt);
    m_finishing.reset();
}

bool mayHaveLeftScratch(const QString& dataFolder) {
    return !dataFolder.isEmpty() && !markerFolder(dataFolder).entryList(QDir::Files).isEmpty();
}

Task<QStringList> sweepScratch(unreal::Editor& editor, QString dataFolder, QString project) {
    const QDir folder = markerFolder(dataFolder);
    const QStringList names = folder.entryList(QDir::Files);
    const auto playing = co_await editor.app.isPlaying();
    QStringList left;
    for (const QString& name : names) {
        const QString madeIn = QString::fromUtf8(readFile(folder.filePath(name)).value_or(QByteArray()));
        if (!changes::isSameProject(madeIn, project))
            continue;
        bool isGone = false;
        if (playing == false)
            isGone = co_await deleteScratch(editor, dataFolder, "/Game/" + name);
        if (!isGone)
            left += "/Game/" + name;
    }
    co_return left;
}

} // namespace callsheet::blueprints
