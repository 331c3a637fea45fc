#pragma once

#include "app/demo/editor/play/screen.h"
#include "app/demo/editor/widgets/hand_made_widget.h"
#include "app/demo/editor/widgets/tree.h"
#include "core/changes/values.h"
#include "tests/blueprints/blueprint_rig.h"

namespace callsheet::test {

/// Such as `Root(Menu(Resume Quit))`, from the state of a tree.
inline QString shapeOfTree(const Json& widget) {
    QStringList children;
    for (const Json& child : listOf(member(widget, "children")))
        children += shapeOfTree(child);
    return textAt(widget, "name") + (children.isEmpty() ? QString() : '(' + children.join(' ') + ')');
}

/// The demo's courtyard with a hand-made menu, which is the subject unless a test names another.
class WidgetRig : public BlueprintRig {
public:
    static constexpr auto hud = "/Game/UI/WBP_HUD";
    static constexpr auto fresh = "/Game/UI/WBP_New";

    void SetUp() override {
        BlueprintRig::SetUp();
        demo::HandMadeWidget made = byHand();
        made.add("Root", "CanvasPanel")
            .add("List", "VerticalBox", "Root", {}, {{"zOrder", 2}})
            .add("Title", "TextBlock", "List", json(R"({"text": "Game", "font": {"size": 40}})"),
                 json(R"({"padding": {"bottom": 12}})"))
            .add("Play", "Button", "List", {}, {{"horizontalAlignment", "HAlign_Left"}})
            .add("PlayText", "TextBlock", "Play", {{"text", "Play"}})
            .add("Logo", "Image", "Root", {{"renderOpacity", 0.5}});
        const QString clicked = made.event("Play", "OnClicked");
        made.logic.wire(clicked, made.logic.node("Development|PrintString", {{"InString", "by hand"}}));
        made.finish();
    }

    demo::HandMadeWidget byHand() { return {world(), asset}; }
    /// `arguments` lacks the asset. Gives the result's text, and fails the test on any other outcome.
    QString change(const QByteArray& arguments, Outcome expected = Outcome::Succeeded) {
        Json whole = json(arguments);
        whole["asset"] = asset;
        return run("edit_widget", toBytes(whole), expected);
    }
    QString place(const QByteArray& widgets, Outcome expected = Outcome::Succeeded) {
        return change(R"({"widgets": [)" + widgets + "]}", expected);
    }
    Json tree() { return demo::stateOfWidgets(world(), asset); }
    QString shape() { return shapeOfTree(tree()); }
    Json widgetReference(const QString& name) { return demo::referenceTo(demo::widgetPath(asset, name)); }
    Json slotReference(const QString& name) {
        return demo::referenceTo(demo::slotPath(asset, demo::WidgetEditor(world(), asset).widget(name)));
    }
    QString objectTool(const char* name) { return (world().is59() ? "ObjectToolset." : "ObjectTools.") + stock(name); }
    /// For such as `Title.font.size` or `Title.slot.padding`.
    Json valueAt(const QString& field) {
        const QStringList steps = field.split('.');
        const int first = steps[1] == "slot" ? 2 : 1;
        const Json object = first == 2 ? slotReference(steps[0]) : widgetReference(steps[0]);
        const Json values =
            call(objectTool("get_properties"), {{"instance", object}, {"properties", steps.mid(first, 1)}}).value;
        const Json* value = changes::partAt(values, steps.mid(first));
        return value != nullptr ? *value : Json();
    }
    /// The anchors, alignment and offsets of a widget on a canvas, as one list of numbers.
    std::vector<double> layoutOf(const QString& name) {
        const Json layout = valueAt(name + ".slot.layoutData");
        std::vector<double> numbers;
        for (const char* field :
             {"anchors.minimum.x", "anchors.minimum.y", "anchors.maximum.x", "anchors.maximum.y", "alignment.x",
              "alignment.y", "offsets.left", "offsets.top", "offsets.right", "offsets.bottom"})
            numbers.push_back(changes::partAt(layout, changes::stepsOf(field))->get<double>());
        return numbers;
    }

    QString asset = "/Game/UI/WBP_Menu";
};

// NOLINTNEXTLINE(readability-identifier-naming): matchers are named so.
MATCHER_P(IsAbout, text, "") {
    return changes::matchesWithinTolerance({}, arg, json(text));
}

} // namespace callsheet::test
