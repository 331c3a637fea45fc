#pragma once

#include "core/workspace/workspace.h"
#include "ui/look/theme.h"
#include "ui/widgets/banner.h"

namespace callsheet::ui {

/// What every part of the window is given.
struct Context {
    Workspace& workspace;
    Theme& theme;
    Banners& banners;
    /// Stopped and awaited before any widget is destroyed.
    TaskGroup& tasks;

    [[nodiscard]] Settings& settings() const { return workspace.settings(); }
    [[nodiscard]] Chat& chat() const { return workspace.chat(); }
    [[nodiscard]] Toolbox& toolbox() const { return workspace.toolbox(); }
    [[nodiscard]] ModelAccess& models() const { return workspace.models(); }
    [[nodiscard]] bool connected() const { return toolbox().status().state == LinkState::Connected; }

    /// Shows the error, if there is one. True if there is none.
    template <typename Value>
    bool check(const Result<Value>& result) const {
        if (!result && result.error().fault != Fault::Cancelled)
            banners.warn("problem", result.error().message);
        return result.has_value();
    }
};

} // namespace callsheet::ui
