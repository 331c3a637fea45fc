#pragma once

#include "core/level/scene/viewpoint.h"
#include "core/workspace/work/executors.h"

namespace callsheet {

struct CaptureOrder {
    /// Without one, the picture is from the viewport's own camera. The viewport stays where it is either way.
    std::optional<level::Viewpoint> camera;
    Timeouts timeouts;
    /// As in `SingleCall`.
    std::function<bool()> isStillWanted;
};

/// Takes one picture of the first editor's viewport, with its camera and level in `Picture::view`. Nothing is recorded.
/// `Fault::Lost` means that the editor did not answer, and `Fault::Unreachable` that it was not asked.
Task<Result<Picture>> captureViewport(Executors executors, CaptureOrder order, std::stop_token stop);

} // namespace callsheet
