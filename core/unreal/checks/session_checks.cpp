// Checks around scripts, searching the level, playing, tests and the camera.

#include "core/base/text.h"
#include "core/unreal/checks/call_checks.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/project/editor_identity.h"

#include <QObject>

namespace callsheet::unreal {
namespace {

Task<GuardResult> warnOfOpenMaterial(const CheckedCall& call) {
    constexpr qsizetype mostChecked = 10;
    const auto open = co_await call.editor.ask("EditorAppToolset.GetOpenAssets");
    const QStringList paths = textsOf(open.value_or(Json()));
    if (paths.isEmpty())
        co_return GuardResult();
    const EditorIdentity identity = co_await readIdentity(call.editor);
    if (identity.engine >= QVersionNumber(5, 8, 3))
        co_return GuardResult();
    for (const QString& path : paths.mid(0, mostChecked)) {
        const auto className = co_await call.editor.ask("AssetTools.get_asset_class", "asset_path", packageOf(path));
        if (!className || classOfAsset(packageOf(path), textOf(*className)).startsWith("Material"))
            co_return warn(QObject::tr("%1 is open in its own editor. If this script fails, Unreal undoes it, and that "
                                       "can crash with a material open. Close it first.")
                               .arg(path));
    }
    co_return GuardResult();
}

/// Bounds that are marked as not valid still filter.
QStringList dropInvalidBounds(Json& arguments, const Json& /*options*/) {
    if (member(member(arguments, "bounds"), "isValid") != false)
        return {};
    arguments["bounds"] = nullptr;
    return {"bounds: not valid, so sent as null"};
}

Task<> confirmPlayStopped(const CheckedCall& call, ToolReply& reply) {
    // Each call waits for a frame of the editor's, so these need no pause between them.
    constexpr int polls = 6;
    for (int poll = 0; poll < polls; ++poll) {
        const auto playing = co_await call.editor.ask("EditorAppToolset.IsPIERunning");
        if (playing != Json(true))
            co_return;
    }
    reply = replyOf(Outcome::Failed, "The level is still being played. Call StopPIE again.");
}

Task<> fetchTestResults(const CheckedCall& call, ToolReply& reply) {
    if (reply.outcome != Outcome::Failed)
        co_return;
    const auto results = co_await call.editor.ask("AutomationTestToolset.GetTestResults");
    if (results && results->is_object())
        addRemark(reply, "This call can report an error although the tests ran. The latest results: " +
                             shortened(toText(*results), 16'000));
}

Task<GuardResult> refuseCesiumFocus(const CheckedCall& call) {
    for (const Json& actor : listOf(call.argument("actors")))
        if (pathIn(actor).section('.', -1).contains("Cesium"))
            co_return refuse("focusing on a Cesium actor can crash the editor. Place the camera with "
                             "SetCameraTransform instead.");
    co_return GuardResult();
}

} // namespace

Checks sessionChecks() {
    return {{"toolScript", {.before = warnOfOpenMaterial}},
            {"findActors", {.repair = dropInvalidBounds}},
            {"stopPlay", {.after = confirmPlayStopped}},
            {"testsByFilter", {.after = fetchTestResults}},
            {"focus", {.before = refuseCesiumFocus}}};
}

} // namespace callsheet::unreal
