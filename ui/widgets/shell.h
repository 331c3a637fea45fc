#pragma once

#include "core/base/wait.h"
#include "ui/theme/theme.h"
#include "ui/widgets/banner.h"

namespace callsheet::ui {

/// What the window lends to each of its parts.
struct Shell {
    Settings& settings;
    Theme& theme;
    Banners& banners;
    /// The tasks are stopped and awaited before any widget is destroyed.
    TaskGroup& tasks;

    /// Shows the error, if there is one. True if there is none.
    template <typename Value>
    bool check(const Result<Value>& result) const {
        if (!result && result.error().fault != Fault::Cancelled)
            banners.warn("problem", result.error().message);
        return result.has_value();
    }
};

} // namespace callsheet::ui
