#include "core/unreal/editor/app_calls.h"

#include "core/unreal/editor/object_calls.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::unreal {
namespace {

constexpr auto performanceSettings = "/Script/UnrealEd.Default__EditorPerformanceSettings";
constexpr auto throttleSetting = "bThrottleCPUWhenNotForeground";

Result<bool> throttleIn(const Json& values) {
    return flagIn(memberLike(values, throttleSetting));
}

} // namespace

Task<Result<bool>> AppCalls::isPlaying() {
    return readAs(m_link.read("EditorAppToolset.IsPIERunning"), flagIn);
}

Task<Result<Json>> AppCalls::camera() {
    return readAs(m_link.read("EditorAppToolset.GetCameraTransform"), transformIn);
}

Task<Result<QStringList>> AppCalls::selectedActors() {
    return readAs(m_link.read("EditorAppToolset.GetSelectedActors"), pathsIn);
}

Task<Result<QStringList>> AppCalls::selectedAssets() {
    return readAs(m_link.read("EditorAppToolset.GetSelectedAssets"), pathsIn);
}

Task<Result<bool>> AppCalls::isThrottled() {
    return readAs(ObjectCalls(m_link).properties(performanceSettings, QStringList(throttleSetting)), throttleIn);
}

Task<Written> AppCalls::setThrottled(bool throttled) {
    return ObjectCalls(m_link).setProperties(performanceSettings, toText({{throttleSetting, throttled}}));
}

Task<bool> AppCalls::show(const QStringList& actors, const QStringList& assets) {
    if (!assets.isEmpty()) {
        // A package's path selects nothing, and the call times out.
        Json chosen;
        for (const QString& asset : assets)
            chosen["assetPaths"].push_back(objectPathOf(asset));
        const Written shown = co_await m_link.write("EditorAppToolset.SelectAssets", chosen);
        if (!shown.accepted() || actors.isEmpty())
            co_return shown.accepted();
    }
    Json chosen = {{"actors", Json::array()}};
    for (const QString& actor : actors)
        chosen["actors"].push_back(referenceTo(actor));
    const Written selected = co_await m_link.write("EditorAppToolset.SelectActors", chosen);
    // Focusing on a Cesium actor can crash the editor.
    if (selected.accepted() && actors.filter("Cesium").isEmpty())
        co_await m_link.write("EditorAppToolset.FocusOnActors", chosen);
    co_return selected.accepted();
}

} // namespace callsheet::unreal
