#pragma once

#include "core/level/values/property_edits.h"
#include "core/widgets/anchor.h"

namespace callsheet::widgets {

/// Where in its parent a widget is to be, and how large.
struct Layout {
    [[nodiscard]] bool isEmpty() const { return !anchor && !margin && size.empty(); }

    std::optional<Anchor> anchor;
    std::optional<double> margin;
    /// With `x`, `y`, both or neither.
    Json size;
};

/// One entry of a call's `widgets`.
struct Request {
    QString name;
    /// Each is empty unless it was given.
    QString className;
    QString parent;
    std::optional<qsizetype> index;
    std::optional<QString> text;
    std::optional<bool> isVariable;
    Layout layout;
    std::vector<level::PropertyValue> values;
    /// The box that gives the widget its size, and whose slot therefore lays it out. May be empty.
    QString sizeBox;
};

/// Parents come before their children. A mistake fails the job.
std::vector<Request> requestsIn(changes::Job& job, const Json& widgets);

} // namespace callsheet::widgets
