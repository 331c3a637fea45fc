#include "core/widgets/tool/layout_plan.h"

#include "core/blueprints/graph/type.h"
#include "core/changes/values.h"
#include "core/widgets/widget_classes.h"

namespace callsheet::widgets {
namespace {

/// A widget that hugs one edge keeps its distance at another. One that was dragged far away has no margin to keep.
double marginToKeep(const Json& present, const Anchor& wanted) {
    constexpr double widest = 100;
    const std::optional<Anchor> anchor = Anchor::of(present);
    const double margin = anchor ? anchor->marginIn(present) : 0;
    const bool isThere = anchor == wanted && changes::identical(present, wanted.appliedTo(present, margin));
    const bool isKept = isThere || (anchor && margin > 0 && margin <= widest && anchor->fills == wanted.fills);
    return isKept ? margin : 0;
}

QString alignmentOf(const Anchor& anchor, bool isHorizontal) {
    const double along = isHorizontal ? anchor.x : anchor.y;
    const QString prefix = isHorizontal ? "HAlign_" : "VAlign_";
    if (anchor.fills || along == 0.5)
        return prefix + (anchor.fills ? "Fill" : "Center");
    if (isHorizontal)
        return prefix + (along == 0 ? "Left" : "Right");
    return prefix + (along == 0 ? "Top" : "Bottom");
}

/// Whether the anchor names a side along which the panel stacks its children, where an alignment does nothing.
bool fightsStacking(const Anchor& anchor, const QString& panel, bool isNew) {
    const bool isVertical = panel == "VerticalBox" || panel == "ScrollBox";
    if (anchor.fills || (!isVertical && panel != "HorizontalBox"))
        return false;
    const double along = isVertical ? anchor.y : anchor.x;
    return along == 1 || (along == 0 && !isNew);
}

} // namespace

void planOnCanvas(changes::Job& job, const Widget& widget, Layout layout, bool isNew, ValueDraft& slot) {
    Json data = slot.value("layoutData");
    const std::optional<Anchor> present = Anchor::of(data);
    if (isNew && !layout.anchor && layout.size.empty() && widget.own.classPath == canvasClass)
        layout.anchor = Anchor{.fills = true};
    const std::optional<Anchor> anchor = layout.anchor ? layout.anchor : present;
    if (!anchor || (anchor->fills && !layout.size.empty() && !layout.anchor)) {
        job.fail(widget.name + " is stretched or has anchors of its own. Give it an `anchor` too.");
        return;
    }
    if (layout.anchor || layout.margin)
        data = anchor->appliedTo(data, layout.margin.value_or(marginToKeep(data, *anchor)));
    // The offsets of a stretched widget are no size.
    const bool lacksSize = isNew || !present || present->fills;
    Json size = lacksSize ? WidgetClass::of(widget.own.classPath).size : Json();
    if (!layout.size.empty())
        size.update(layout.size);
    // A slot fits its content on both sides or on neither, so one side alone would squash the other.
    if (size.size() == 1 && !anchor->fills && (lacksSize || slot.value("bAutoSize") == true)) {
        if (widget.own.classPath != sizeBoxClass)
            job.fail(widget.name + " fits its content, so `size` needs both x and y. To fix only one, make a SizeBox "
                                   "of that size its `parent`.");
        size = Json();
    }
    if (!anchor->fills && size.contains("x"))
        data["offsets"]["right"] = size["x"];
    if (!anchor->fills && size.contains("y"))
        data["offsets"]["bottom"] = size["y"];
    if (anchor->fills ? present != anchor : lacksSize || !size.empty())
        slot.put("bAutoSize", !anchor->fills && size.empty());
    slot.put("layoutData", data);
}

void planInPanel(changes::Job& job, const Tree& tree, const Widget& widget, const Layout& layout, bool isNew,
                 ValueDraft& slot) {
    const QString panel = blueprints::classNameIn(tree.classOf(widget.parent));
    const QString lies = QString("%1 lies in the %2 %3").arg(widget.name, panel, widget.parent);
    const QString wayOut =
        QString("To move it on the screen, anchor %1, or give it the root canvas as its `parent`.").arg(widget.parent);
    if ((layout.anchor && slot.value("horizontalAlignment").is_null()) ||
        (layout.margin && slot.value("padding").is_null()))
        job.fail(lies + ", which gives it no anchor or margin. " + wayOut);
    else if (layout.anchor && fightsStacking(*layout.anchor, panel, isNew))
        job.fail(lies + ", where `index` orders it. " + wayOut);
    if (layout.anchor) {
        slot.put("horizontalAlignment", alignmentOf(*layout.anchor, true));
        slot.put("verticalAlignment", alignmentOf(*layout.anchor, false));
    }
    // A size box that is stretched to fill its slot would lose its size.
    for (const auto& [side, name] : {std::pair("x", "horizontalAlignment"), std::pair("y", "verticalAlignment")})
        if (const QString alignment = textOf(slot.value(name));
            !layout.anchor && layout.size.contains(side) && alignment.endsWith("_Fill"))
            slot.put(name, alignment.section('_', 0, 0) + "_Center");
    if (const std::optional<double> margin = layout.margin)
        slot.put("padding", {{"left", *margin}, {"top", *margin}, {"right", *margin}, {"bottom", *margin}});
    const QString warning = lies + ", and is anchored only within that. " + wayOut;
    const bool isInside = !tree.placeOf(widget.parent).parent.isEmpty();
    if (layout.anchor && !isNew && isInside && !slot.edit().parts.empty() && !job.findings.warnings.contains(warning))
        job.findings.warnings += warning;
}

} // namespace callsheet::widgets
