#pragma once

namespace callsheet::ui {

/// Call before the application is made, and `dressApplication` after.
void prepareForWindow(bool runningAsRoot);
void dressApplication();

} // namespace callsheet::ui
