#pragma once

#include "core/base/json.h"

#include <optional>

namespace callsheet::widgets {

/// One of the nine places in a parent, or all of it. A layout is the `layoutData` of a canvas's slot.
struct Anchor {
    /// Takes such as `top-left`, `Left Top` and `bottom center`.
    static std::optional<Anchor> named(const QString& name);
    /// Nothing if the layout's anchors are none of the ten.
    static std::optional<Anchor> of(const Json& layout);

    [[nodiscard]] QString name() const;
    /// The layout with this anchor, `margin` away from the edges that it touches. Its size stays, unless it fills.
    [[nodiscard]] Json appliedTo(Json layout, double margin) const;
    /// How far a layout that has this anchor stays from the nearest of those edges.
    [[nodiscard]] double marginIn(const Json& layout) const;
    bool operator==(const Anchor& other) const = default;

    /// 0, 0.5 or 1, from the left and from the top.
    double x = 0;
    double y = 0;
    bool fills = false;
};

} // namespace callsheet::widgets
