#include "core/widgets/widget_arguments.h"

#include "core/assets/changed_values.h"
#include "core/changes/values.h"
#include "core/widgets/anchor.h"
#include "core/widgets/value_reader.h"
#include "core/widgets/widget_calls.h"
#include "core/widgets/widget_classes.h"

namespace callsheet::widgets {
namespace {

Json plainNumber(const Json& number) {
    return parseJson(assets::settingText(number).toUtf8()).value_or(number);
}

/// Takes out of a canvas slot's values what `anchor`, `margin` and `size` say exactly.
void describeLayout(Json& slot, Json& entry) {
    const Json layout = member(slot, "layoutData");
    const std::optional<Anchor> anchor = Anchor::of(layout);
    if (!anchor || !changes::identical(layout, anchor->appliedTo(layout, anchor->marginIn(layout))))
        return;
    entry["anchor"] = anchor->name();
    if (const double margin = anchor->marginIn(layout); margin != 0)
        entry["margin"] = plainNumber(margin);
    if (!anchor->fills && member(slot, "bAutoSize") != true)
        entry["size"] = {{"x", plainNumber(member(layout["offsets"], "right"))},
                         {"y", plainNumber(member(layout["offsets"], "bottom"))}};
    slot.erase("layoutData");
}

Task<bool> describeValues(ValueReader& reader, const Widget& widget, Json& entry) {
    auto state = co_await reader.state(widget);
    if (!state)
        co_return false;
    Json& own = (*state)["values"];
    Json& slot = (*state)["slot"];
    if (member(own, "text").is_string()) {
        entry["text"] = own["text"];
        own.erase("text");
    }
    describeLayout(slot, entry);
    Json settings = co_await reader.changedSettings(widget.own, own);
    Json ofSlot;
    if (!slot.empty())
        ofSlot = co_await reader.changedSettings(widget.slot, slot);
    for (const Json& setting : listOf(ofSlot))
        settings.push_back({{"property", "slot." + textAt(setting, "property")}, {"value", setting["value"]}});
    if (!settings.empty())
        entry["set"] = std::move(settings);
    co_return true;
}

Json entryFor(const Widget& widget) {
    Json entry = {{"name", widget.name}, {"class", blueprints::classText(widget.own.classPath)}};
    if (!widget.parent.isEmpty())
        entry["parent"] = widget.parent;
    else if (widget.own.classPath != canvasClass)
        entry["parent"] = "None";
    if (widget.isVariable)
        entry["variable"] = true;
    return entry;
}

Task<> describeWidgets(unreal::Editor& editor, const Tree& tree, blueprints::BlueprintArguments& read) {
    for (const Widget& widget : tree.all()) {
        read.arguments["widgets"].push_back(entryFor(widget));
        read.unread += widget.name;
    }
    ValueReader reader(editor);
    size_t index = 0;
    for (const Widget& widget : tree.all()) {
        const bool isWhole = co_await describeValues(reader, widget, read.arguments["widgets"][index++]);
        if (isWhole)
            read.unread.removeOne(widget.name);
    }
}

} // namespace

void showWidgets(const Tree& tree, blueprints::Outline& outline) {
    outline.isWidget = true;
    outline.components.clear();
    for (const Widget& widget : tree.all())
        outline.components.push_back({.name = widget.name,
                                      .classPath = widget.own.classPath,
                                      .path = outline.path + ":WidgetTree." + widget.name,
                                      .inherited = widget.isInherited,
                                      .events = WidgetClass::of(widget.own.classPath).events});
}

Task<Result<>> readArguments(unreal::Editor& editor, QString package, blueprints::BlueprintArguments& read) {
    auto outline = co_await blueprints::readOutline(editor, package);
    if (!outline)
        co_return fail(outline.error());
    // Every actor has components, so only other Blueprints need be asked for a tree.
    WidgetCalls calls(editor.link, outline->path);
    Result<Tree> tree = fail(QString());
    if (outline->components.empty())
        tree = co_await calls.tree();
    if (tree)
        showWidgets(*tree, *outline);
    Result<> done = co_await blueprints::readArguments(editor, *outline, read);
    if (tree && done)
        co_await describeWidgets(editor, *tree, read);
    else if (done && outline->parent.contains("UserWidget"))
        read.unread += "its widgets";
    if (const auto& halt = editor.link.halted())
        done = fail(*halt);
    co_return done;
}

} // namespace callsheet::widgets
