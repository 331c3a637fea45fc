// Asset tools overwrite without asking, fail by answering `false`, and find nothing while the level is played.

#include "core/unreal/checks/call_checks.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/project/editor_identity.h"

#include <QDir>
#include <QObject>

namespace callsheet::unreal {
namespace {

constexpr auto stopPlayingFirst =
    "the level is being played, and the editor then reports real assets as missing. Stop playing first.";

Task<Result<Json>> askExists(const CheckedCall& call, const QString& path) {
    return call.editor.ask("AssetTools.exists", "path", path);
}

QString newAssetPath(const CheckedCall& call) {
    const QString folder = call.option("folder").isEmpty() ? "folder_path" : call.option("folder");
    return QDir::cleanPath(textOf(call.argument(folder)) + '/' + textOf(call.argument("asset_name")));
}

Task<GuardResult> refuseTakenName(const CheckedCall& call) {
    const QString target = call.option("target");
    const QString path = target.isEmpty() ? newAssetPath(call) : textOf(call.argument(target));
    const auto exists = co_await askExists(call, path);
    if (!exists)
        co_return couldNotCheck(QObject::tr("whether %1 exists already").arg(path), exists.error());
    if (*exists == true)
        co_return refuse(path + " exists already. Choose another name, or ask the user whether to delete it first.");
    co_return GuardResult();
}

Task<> treatFalseAsFailure(const CheckedCall& /*call*/, ToolReply& reply) {
    if (!answeredFalse(reply))
        co_return;
    reply = replyOf(Outcome::Failed, "The editor answered false, and did nothing. The asset may be missing, or may "
                                     "be the open level, or the new name may be taken.");
    reply.changedNothing = true;
}

Task<> explainBlockedName(const CheckedCall& call, ToolReply& reply) {
    if (reply.outcome != Outcome::Failed || !reply.text.contains("already exists"))
        co_return;
    const auto exists = co_await askExists(call, newAssetPath(call));
    if (exists == Json(false))
        addRemark(reply, "No such asset exists. A reference to it was used while it was missing, and that blocks the "
                         "name until the editor restarts. Choose another name.");
}

Task<GuardResult> checkImport(const CheckedCall& call) {
    const QStringList formats = textsOf(member(call.options, "formats"));
    if (!formats.isEmpty() && !formats.contains(textOf(call.argument("source_file")).section('.', -1).toLower()))
        co_return refuse("this tool imports only these kinds of file: " + formats.join(", ") + '.');
    const QString path = newAssetPath(call);
    const auto exists = co_await askExists(call, path);
    if (!exists)
        co_return couldNotCheck(QObject::tr("whether %1 exists already").arg(path), exists.error());
    if (*exists == true)
        co_return warn(QObject::tr("%1 exists already, and the import replaces it.").arg(path));
    if (call.argument("import_materials") != true && call.argument("import_textures") != true)
        co_return GuardResult();
    const QString folder = path.section('/', 0, -2);
    const Json search = {{"folder_path", folder}, {"name", ""}};
    const auto neighbours = co_await call.editor.ask("AssetTools.find_assets", search);
    if (neighbours && neighbours->empty())
        co_return GuardResult();
    co_return warn(QObject::tr("Materials and textures in %1 are overwritten by imported ones of the same name. "
                               "An empty folder avoids that.")
                       .arg(folder));
}

/// The answer says nothing: it can be `false` after a deletion, and `true` without one.
Task<> confirmDeletion(const CheckedCall& call, ToolReply& reply) {
    if (reply.outcome != Outcome::Succeeded)
        co_return;
    const QString package = packageOf(textOf(call.argument("path")));
    const auto exists = co_await askExists(call, package);
    if (!exists) {
        addRemark(reply, "Whether it is gone could not be checked. " + exists.error().message);
        co_return;
    }
    if (*exists == true) {
        reply = replyOf(Outcome::Failed, package + " is still there. Something may use it, or have it open.");
        reply.changedNothing = true;
        co_return;
    }
    if (answeredFalse(reply))
        reply = replyOf(Outcome::Succeeded, "The editor answered false, but the asset is gone.");
    const EditorIdentity identity = co_await readIdentity(call.editor);
    if (identity.projectFile.isEmpty() || !package.startsWith("/Game/"))
        co_return;
    const QString file = QFileInfo(identity.projectFile).path() + "/Content/" + package.section('/', 2);
    for (const char* suffix : {".uasset", ".umap"})
        if (QFile::exists(file + suffix))
            addRemark(reply, "Its file is still on disk, so it comes back when the editor restarts: " + file + suffix);
}

Task<> doubtMissingDuringPlay(const CheckedCall& call, ToolReply& reply) {
    if (!answeredFalse(reply) && reply.outcome != Outcome::Failed)
        co_return;
    const auto playing = co_await call.editor.ask("EditorAppToolset.IsPIERunning");
    if (playing == Json(true))
        reply = replyOf(Outcome::Failed, QString("That cannot be told now: ") + stopPlayingFirst);
}

QStringList pathsToSave(const CheckedCall& call) {
    const Json& one = call.argument("asset_path");
    return one.is_string() ? QStringList(textOf(one)) : textsOf(call.argument("asset_paths"));
}

Task<GuardResult> checkSaving(const CheckedCall& call) {
    const auto playing = co_await call.editor.ask("EditorAppToolset.IsPIERunning");
    if (playing == Json(true))
        co_return refuse(stopPlayingFirst);
    QStringList paths = pathsToSave(call);
    if (paths.isEmpty()) {
        const auto level = co_await call.editor.ask("SceneTools.get_current_level");
        if (!level)
            co_return couldNotCheck(QObject::tr("whether the level has a name yet"), level.error());
        paths += textOf(*level);
    }
    if (std::ranges::any_of(paths, [](const QString& path) { return path.startsWith("/Temp/"); }))
        co_return refuse("the level is untitled, and saving it opens a dialog that blocks the editor. Ask the user to "
                         "save it once with File > Save Current Level As.");
    co_return GuardResult();
}

Task<> lookInActorsFolder(const CheckedCall& call, ToolReply& reply) {
    const QString folder = textOf(call.argument("folder_path"));
    const QString name = textOf(call.argument("name"));
    if (reply.outcome != Outcome::Succeeded || reply.items > 0 || folder.isEmpty())
        co_return;
    const bool inside = (folder + '/').contains("/Actors/");
    const QString overlooked = QDir::cleanPath(inside ? folder : folder + "/Actors");
    const auto hasFolder = co_await askExists(call, overlooked);
    if (hasFolder != Json(true))
        co_return;
    const auto hasAsset = co_await askExists(call, overlooked + '/' + name);
    if (!name.isEmpty() && hasAsset == Json(true))
        addRemark(reply, "The search skips folders named Actors. This exists: " + overlooked + '/' + name);
    else
        addRemark(reply, "The search skips " + overlooked + ". Test a path there with AssetTools.exists.");
}

Task<GuardResult> refuseLeavingUnsavedLevel(const CheckedCall& call) {
    const auto level = co_await call.editor.ask("SceneTools.get_current_level");
    const auto dirty = co_await call.editor.ask("AssetTools.is_dirty", "asset_path", level.value_or(Json()));
    if (dirty == Json(true))
        co_return refuse("the open level has unsaved changes, and the editor will not leave it. Ask the user whether "
                         "to save it first.");
    co_return GuardResult();
}

} // namespace

Checks assetChecks() {
    return {{"freeName", {.before = refuseTakenName, .after = treatFalseAsFailure}},
            {"create", {.after = explainBlockedName}},
            {"import", {.before = checkImport}},
            {"delete", {.after = confirmDeletion}},
            {"notDuringPlay", {.after = doubtMissingDuringPlay}},
            {"save", {.before = checkSaving}},
            {"findAssets", {.after = lookInActorsFolder}},
            {"leaveLevel", {.before = refuseLeavingUnsavedLevel}}};
}

} // namespace callsheet::unreal
