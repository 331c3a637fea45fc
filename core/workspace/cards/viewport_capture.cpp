#include "core/workspace/cards/viewport_capture.h"

#include "core/base/text.h"
#include "core/editing/editor_session.h"
#include "core/tools/single_call.h"

namespace callsheet {
namespace {

/// The camera that a capture's answer names, in the form of `Viewpoint::json`. Null if it names none.
Json cameraOfCapture(const Json& answer) {
    if (answer.contains("cameraLocation"))
        return {{"location", answer["cameraLocation"]},
                {"rotation", member(answer, "cameraRotation")},
                {"field_of_view", member(answer, "cameraFOV")}};
    const Json& camera = member(member(answer, "metadata"), "camera");
    if (!camera.contains("location"))
        return {};
    const bool isFlat = textAt(camera, "projectionMode") == "Orthographic";
    return {{"location", camera["location"]},
            {"rotation", member(camera, "rotation")},
            {"field_of_view", member(camera, "fOV")},
            {"flat_width", isFlat ? member(camera, "orthoWidth") : Json()}};
}

Fault faultOfCapture(Outcome outcome) {
    if (outcome == Outcome::Unknown)
        return Fault::Lost;
    return outcome == Outcome::Succeeded || outcome == Outcome::Failed ? Fault::Failed : Fault::Unreachable;
}

} // namespace

Task<Result<Picture>> captureViewport(Executors executors, CaptureOrder order, std::stop_token stop) {
    const CataloguePtr catalogue = executors.toolbox.catalogue();
    const auto* tool = unreal::editorTool(*catalogue, "EditorAppToolset.CaptureViewport");
    if (tool == nullptr)
        co_return fail(QObject::tr("No connected editor can take a picture of its viewport."), Fault::Unreachable);
    SingleCall call{.catalogue = catalogue,
                    .name = tool->declaredName,
                    .timeouts = order.timeouts,
                    .isStillWanted = order.isStillWanted};
    if (order.camera)
        call.arguments["captureTransform"] = level::Transform{order.camera->location, order.camera->rotation}.json();
    const CallResult result = co_await callOnce(call, executors.clock, stop);
    if (result.finished.pictures.isEmpty())
        co_return fail(
            QObject::tr("The editor gave no picture of its viewport. %1").arg(shortened(result.finished.text, 300)),
            faultOfCapture(result.finished.outcome));

    const auto editor = executors.editors.editor(tool->tool->id.server, stop);
    Json view = cameraOfCapture(result.value);
    if (view.is_null() && order.camera) {
        view = order.camera->json();
    } else if (view.is_null()) {
        const auto camera = co_await editor->app.camera();
        view = camera.value_or(Json());
    }
    const auto open = co_await editor->level.current();
    Picture picture = result.finished.pictures.first();
    if (view.is_object()) {
        view["level"] = open.value_or(QString());
        picture.view = level::Viewpoint::from(view).json();
    }
    co_return Result<Picture>(std::move(picture));
}

} // namespace callsheet
