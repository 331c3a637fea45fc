#pragma once

#include "core/widgets/tool/requests.h"
#include "core/widgets/tool/value_draft.h"

/// What `anchor`, `margin` and `size` make of a slot's values. A mistake fails the job.
namespace callsheet::widgets {

/// `isNew` is whether the widget comes to a canvas by this call, and so has no layout to keep.
void planOnCanvas(changes::Job& job, const Widget& widget, Layout layout, bool isNew, ValueDraft& slot);
/// In any other panel, an anchor is an alignment and a margin a padding.
void planInPanel(changes::Job& job, const Tree& tree, const Widget& widget, const Layout& layout, bool isNew,
                 ValueDraft& slot);

} // namespace callsheet::widgets
