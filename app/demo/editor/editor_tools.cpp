#include "app/demo/editor/simulated_tool.h"
#include "app/demo/editor/viewport.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/materials/thumbnail.h"
#include "app/demo/editor/play/play.h"
#include "app/demo/editor/play/play_tools.h"
#include <QBuffer>

namespace callsheet::demo {
namespace {

Json pictureOf(const QImage& image) {
    QBuffer png;
    image.save(&png, "png");
    return {{"mimeType", "image/png"}, {"data", png.data().toBase64().toStdString()}};
}

Json captureViewport(const ToolCall& call) {
    World& world = call.world;
    for (const char* argument : {"captureTransform", "annotations"})
        if (!world.is59() && !call.mentions(argument))
            throw ToolFailure{QString("input param \"%1\" needs a default value").arg(argument)};
    const Transform camera = call.has("captureTransform") ? call.transform("captureTransform") : world.camera;
    const QImage fresh = drawLevel(world, camera, {960, 540});
    const QImage earlier = std::exchange(world.lastCapture, fresh);
    const Json image = pictureOf(world.endings.firstCaptureIsStale && !earlier.isNull() ? earlier : fresh);
    if (!world.is59())
        return {{"image", image},
                {"cameraLocation", toJson(camera.location)},
                {"cameraRotation", toJson(camera.rotation)},
                {"cameraFOV", fieldOfView}};
    const Json described = {{"location", toJson(camera.location)},
                            {"rotation", toJson(camera.rotation)},
                            {"projectionMode", "Perspective"},
                            {"fOV", fieldOfView}};
    return {
        {"image", image}, {"width", fresh.width()}, {"height", fresh.height()}, {"metadata", {{"camera", described}}}};
}

Json thumbnailOf(const World& world, const QString& path) {
    const auto found = world.assets.find(path.section('.', 0, 0));
    if (found == world.assets.end())
        throw ToolFailure{"Asset not found: " + path};
    if (found->second.isBlueprint() ||
        QStringList{"NiagaraSystem", "World", "DataTable"}.contains(found->second.className))
        throw ToolFailure{"Asset type does not support image capture"};
    if (classes::isA(found->second.className, "MaterialInterface"))
        return pictureOf(drawMaterial(world, found->first));
    QImage thumbnail(256, 256, QImage::Format_RGB32);
    thumbnail.fill(Qt::gray);
    return pictureOf(thumbnail);
}

Json thumbnailsOf(const ToolCall& call) {
    Json pictures = Json::array();
    for (const QString& path : textsOf(call.value("assetPaths")))
        pictures.push_back(thumbnailOf(call.world, path));
    return pictures;
}

Json captureEditor(const ToolCall& call) {
    if (call.world.endings.editorImageFails)
        throw ToolFailure{"Failed to capture any editor windows"};
    return pictureOf(drawGame(call.world, playerView(call.world), {1280, 720}));
}

Json selectedActors(const ToolCall& call) {
    std::vector<Actor*> selected;
    for (const QString& name : call.world.selection)
        if (Actor* actor = call.world.actors.named(name))
            selected.push_back(actor);
    return call.references(selected);
}

Json selectActors(const ToolCall& call) {
    QStringList names;
    for (const Actor* actor : call.actors("actors"))
        names += actor->name;
    call.world.selection = names;
    return {};
}

/// 5.8 asks for package paths, and then selects only what is written as `Package.Object`.
Json selectAssets(const ToolCall& call) {
    World& world = call.world;
    QStringList packages;
    for (const QString& path : textsOf(call.value("assetPaths"))) {
        const QString package = path.section('.', 0, 0);
        if (!world.assets.contains(package) || (path == package && !world.is59()))
            throw ToolFailure{"Timed out waiting for the content browser to select " + path};
        packages += package;
    }
    // An empty list does not clear the selection.
    if (!packages.isEmpty())
        world.selectedAssets = packages;
    return {};
}

Json openAssetEditor(const ToolCall& call) {
    const QString package = call.text("assetPath").section('.', 0, 0);
    if (!call.world.assets.contains(package))
        throw ToolFailure{"Asset not found: " + call.text("assetPath")};
    if (!call.world.openAssets.contains(package))
        call.world.openAssets += package;
    return {};
}

Json focusOnActors(const ToolCall& call) {
    World& world = call.world;
    if (world.playing)
        throw ToolFailure{"Cannot focus on actors while PIE is active."};
    for (const Actor* actor : call.actors("actors")) {
        world.crashed = world.crashed || actor->className == "Cesium3DTileset";
        world.cameraTarget = {actor->transform.location - world.camera.rotation * Vector{600, 0, 0},
                              world.camera.rotation};
    }
    return {};
}

Json cameraTransform(const ToolCall& call) {
    World& world = call.world;
    const Transform arriving = std::exchange(world.cameraTarget, std::nullopt).value_or(world.camera);
    return call.written(std::exchange(world.camera, arriving));
}

Json updateCamera(const ToolCall& call) {
    if (call.has("translation"))
        call.world.camera.location = vectorFrom(call.value("translation"));
    if (call.has("rotation"))
        call.world.camera.rotation = rotatorFrom(call.value("rotation"));
    return {};
}

Json listWorlds(const ToolCall& call) {
    const World& world = call.world;
    const auto describeWorld = [&](const Json& reference, const char* type, int instance) {
        return Json{{"world", reference},
                    {"worldType", type},
                    {"mapPath", world.level},
                    {"pIEInstance", instance},
                    {"bCanCapture", true}};
    };
    Json worlds = Json::array({describeWorld(assetReference(world.level), "Editor", -1)});
    if (world.playing)
        worlds.push_back(describeWorld(referenceTo(playWorldPath(world)), "PIE", 0));
    return worlds;
}

Json captureGame(const ToolCall& call) {
    World& world = call.world;
    if (!world.playing || (call.has("world") && call.value("world") != referenceTo(playWorldPath(world))))
        throw ToolFailure{"There is no game viewport to capture."};
    const qint64 most = integerOf(call.value("maxResolution"));
    const int width = most > 0 ? static_cast<int>(std::clamp<qint64>(most, 16, 1280)) : 1280;
    const QImage image = drawGame(world, playerView(world), {width, width * 9 / 16});
    return {{"image", pictureOf(image)}, {"width", image.width()}, {"height", image.height()}};
}

} // namespace

SimulatedToolset editorTools() {
    SimulatedToolset toolset{
        "EditorToolset.EditorAppToolset",
        "EditorToolset.EditorAppToolset",
        "The editor itself: the selection, the camera, playing and pictures.",
        {{"GetSelectedActors", "", "[Actor]", "The actors that are selected.", selectedActors},
         {"SelectActors", "actors:[Actor]", "", "Replaces the selection.", selectActors},
         {"GetSelectedAssets", "", "[text]", "The packages that are selected in the content browser.",
          [](const ToolCall& call) { return Json(call.world.selectedAssets); }},
         {"GetContentBrowserPath", "", "text", "The folder that the content browser shows.",
          [](const ToolCall& call) { return Json(call.world.browserFolder); }},
         {"SelectAssets", "assetPaths:[text]", "", "Selects assets in the content browser.", selectAssets},
         {"FocusOnActors", "actors:[Actor]", "", "Sends the camera to actors.", focusOnActors},
         {"GetCameraTransform", "", "transform", "Where the viewport's camera is.", cameraTransform},
         {"SetCameraTransform", "transform:transform", "", "Places the viewport's camera.",
          [](const ToolCall& call) {
              call.world.camera = call.transform("transform");
              return Json();
          },
          Releases::Only58},
         {"SetCameraTransform", "translation?:vector rotation?:rotator", "", "Places the viewport's camera.",
          updateCamera, Releases::Only59},
         {"GetOpenAssets", "", "[text]", "The assets that are open in their own editors.",
          [](const ToolCall& call) { return Json(call.world.openAssets); }},
         {"OpenEditorForAsset", "assetPath:text", "", "Opens an asset in its own editor.", openAssetEditor},
         {"CaptureViewport", "captureTransform?:transform annotations?:object bShowUI?:flag", "object",
          "A picture of the level.", captureViewport, Releases::Only58},
         {"CaptureAssetImage", "assetPath:text", "object", "An asset's thumbnail.",
          [](const ToolCall& call) { return thumbnailOf(call.world, call.text("assetPath")); }},
         {"GetAssetThumbnails", "assetPaths:[text]", "[object]", "Several assets' thumbnails.", thumbnailsOf,
          Releases::Only59},
         {"CaptureEditorImage", "", "object", "A picture of the whole editor.", captureEditor}}};
    std::ranges::move(playTools(), std::back_inserter(toolset.tools));
    return toolset;
}

SimulatedToolset captureTools() {
    return {{},
            "SceneCaptureToolset.SceneCaptureToolset",
            "Pictures of the level.",
            {{"CaptureEditorViewport", "captureTransform?:transform annotations?:object", "object",
              "A picture of the level.", captureViewport},
             {"CaptureGameViewport", "world:World maxResolution:whole", "object", "A picture of the running game.",
              captureGame},
             {"ListWorlds", "", "[object]", "The editor's world and, during play, the game's.", listWorlds}}};
}

} // namespace callsheet::demo
