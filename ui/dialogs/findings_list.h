#pragma once

#include "core/workspace/setup/doctor.h"
#include "ui/theme/theme.h"

namespace callsheet::ui {

/// A line for each finding, with its sign and its fix.
QWidget* findingsList(const std::vector<Finding>& findings, const Theme& theme);

} // namespace callsheet::ui
