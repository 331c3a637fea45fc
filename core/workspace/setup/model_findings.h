#pragma once

#include "core/workspace/setup/doctor.h"

namespace callsheet {

/// The doctor's findings on the chosen model's provider.
struct ModelFindings {
    Finding key;
    Finding model;
};

Task<ModelFindings> examineModelAccess(ModelAccess& models, std::stop_token stop);

} // namespace callsheet
