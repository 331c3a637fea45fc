#include "app/demo/editor/play/screen.h"
#include "app/demo/editor/widgets/hand_made_widget.h"
#include "tests/demo/graph_rig.h"

namespace callsheet::test {
namespace {

using testing::ElementsAre;

class SimulatedWidgets : public GraphRig {
public:
    static constexpr auto menu = "/Game/WBP_Menu";

    static Json umg(const QString& name) { return demo::referenceTo("/Script/UMG." + name); }
    static Json inTree(const QString& name) { return demo::referenceTo("/Game/WBP_Menu.WBP_Menu:WidgetTree." + name); }
    Json createWidget(const QString& name, const Json& parent = umg("UserWidget")) {
        return call("CreateWidgetBlueprint", {{"folderPath", "/Game"}, {"assetName", name}, {"parentClass", parent}});
    }
    Json onMenu(const QString& tool, Json arguments = Json::object()) {
        arguments["widgetBlueprint"] = asset;
        return call(tool, arguments);
    }
    Json add(const QString& name, const QString& className, const QString& parent = {}, int index = -1) {
        return onMenu(world.is59() ? "CreateAndAddWidget" : "AddWidget",
                      {{"widgetClass", umg(className)},
                       {"widgetDisplayName", name},
                       {"parentWidget", parent.isEmpty() ? Json() : inTree(parent)},
                       {"childIndex", index}});
    }
    QStringList names() {
        QStringList found;
        const Json answer = onMenu("GetWidgets");
        for (const Json& widget : listOf(member(answer, "widgets")))
            found += textAt(widget, "widgetName");
        return found;
    }
    Json write(const Json& instance, const char* values) {
        return use("set_properties", {{"instance", instance}, {"values", values}});
    }
    QString compiled() { return failureOf("CompileWidgetBlueprint", {{"widgetBlueprint", asset}}); }
    /// A menu whose Construct event writes into its label.
    demo::HandMadeWidget labelledMenu() {
        demo::HandMadeWidget byHand(world, menu);
        byHand.add("Root", "VerticalBox").add("Label", "TextBlock").add("Resume", "Button").expose("Label");
        const QString label = byHand.logic.node("Variables|WBP_Menu|GetLabel");
        const QString writes = byHand.logic.node("Widget|SetText(Text)", {{"self", '<' + label}, {"InText", "Paused"}});
        byHand.logic.wire(byHand.logic.event("Construct"), writes).finish();
        return byHand;
    }

    const Json asset = createWidget("WBP_Menu");
};

TEST_P(SimulatedWidgets, ATreeIsListedDepthFirstAndATakenNameGainsANumber) {
    EXPECT_THAT(names(), testing::IsEmpty());
    EXPECT_FALSE(member(add("Root", "CanvasPanel"), "slot").is_object());
    EXPECT_EQ(add("Box", "VerticalBox", "Root")["slot"], inTree("Root.CanvasPanelSlot_0"));
    add("Title", "TextBlock", "Root");
    EXPECT_EQ(add("Title", "TextBlock", "Box")["widget"], inTree("Title_1"));
    EXPECT_NE(member(add("Play", "Button", "Box", 0), "bIsVariable"), true);
    EXPECT_THAT(names(), ElementsAre("Root", "Box", "Play", "Title_1", "Title"));
    onMenu("RemoveWidget", {{"widget", inTree("Box")}});
    EXPECT_THAT(names(), ElementsAre("Root", "Title"));
    EXPECT_EQ(use("get_asset_class", {{"asset_path", menu}}), "WBP_Menu_C");
    EXPECT_TRUE(createWidget("WBP_Menu").is_null());
}

TEST_P(SimulatedWidgets, AButtonHoldsOneChildAndARefusalMayBeSilent) {
    add("Play", "Button");
    add("Label", "TextBlock", "Play");
    EXPECT_THROW(add("Icon", "Image", "Play"), demo::ToolFailure);
    EXPECT_THROW(add("Icon", "Image", "Label"), demo::ToolFailure);
    world.endings.refusedWidgetEditIsSilent = true;
    EXPECT_FALSE(member(add("Icon", "Image", "Play"), "widget").is_object());
    EXPECT_THAT(names(), ElementsAre("Play", "Label"));
    world.endings.newWidgetNeedsSaving = true;
    EXPECT_THROW(names(), demo::ToolFailure);
}

TEST_P(SimulatedWidgets, APartialStructKeepsTheRestAndAMoveLosesTheSlot) {
    add("Root", "CanvasPanel");
    const Json slot = add("Title", "TextBlock", "Root")["slot"];
    const Json untouched = demo::stateOfWidgets(world, menu);
    EXPECT_EQ(write(slot, R"({"Alignment": {"x": 1, "y": 1}})"), true);
    EXPECT_EQ(demo::stateOfWidgets(world, menu), untouched);
    write(slot, R"({"layoutData": {"offsets": {"left": 40}}})");
    EXPECT_EQ(valueOf(slot, "layoutData")["offsets"], json(R"({"left": 40, "top": 0, "right": 100, "bottom": 30})"));

    const Json newSlot = onMenu("MoveWidget", {{"widget", inTree("Title")}, {"newParent", inTree("Root")}})["slot"];
    EXPECT_NE(newSlot, slot);
    EXPECT_THROW(valueOf(slot, "layoutData"), demo::ToolFailure);
    EXPECT_EQ(demo::stateOfWidgets(world, menu), untouched);
    EXPECT_THROW(onMenu("MoveWidget", {{"widget", inTree("Root")}, {"newParent", inTree("Root")}}), demo::ToolFailure);

    Json font = valueOf(inTree("Title"), "font");
    write(inTree("Title"), R"({"font": {"size": 28}})");
    font["size"] = 28;
    EXPECT_EQ(valueOf(inTree("Title"), "font"), font);
    EXPECT_EQ(write(inTree("Title"), toBytes({{"font", font}}).constData()), true) << "What is read can be written.";
}

TEST_P(SimulatedWidgets, AnEventNeedsAVariableThatWasCompiled) {
    add("Play", "Button");
    const Json click = {{"eventName", "OnClicked"}, {"propertyName", "Play"}, {"propertyClass", umg("Button")}};
    onMenu("ToggleWidgetAsVariable", {{"widget", inTree("Play")}, {"bIsVariable", true}});
    EXPECT_THROW(onMenu("BindToEventProperty", click), demo::ToolFailure);
    EXPECT_EQ(compiled(), "It answered true");
    EXPECT_EQ(onMenu("BindToEventProperty", click), true);
    const Json events = use("get_graph", {{"blueprint", asset}, {"graph_name", "EventGraph"}});
    EXPECT_EQ(use("find_nodes", {{"graph", events}, {"title", "OnClicked(Play)"}}).size(), 1);
    EXPECT_THAT(
        textsOf(use("find_node_types",
                    {{"graph", events}, {"type_id_filter", "Variables|WBP_Menu"}, {"context_pins", Json::array()}})),
        ElementsAre("Variables|WBP_Menu|GetPlay"));
}

TEST_P(SimulatedWidgets, RemovingAWidgetInUseBreaksTheCompile) {
    labelledMenu();
    onMenu("RemoveWidget", {{"widget", inTree("Label")}});
    EXPECT_THAT(compiled(), Says("This blueprint (self) is not a TextBlock"));
    world.endings.widgetCompileAnswersFalse = true;
    EXPECT_EQ(compiled(), "It answered false");
    EXPECT_EQ(logHolding("is not a TextBlock").size(), 2);
}

TEST_P(SimulatedWidgets, AParentsUnfilledBindingIsListedAndFailsTheCompile) {
    const Json hud = {{"widgetBlueprint", createWidget("WBP_Bound", demo::referenceTo("/Script/Courtyard.HealthHud"))}};
    EXPECT_THAT(failureOf("CompileWidgetBlueprint", hud), Says("HealthBar"));
    const Json listed = call("GetWidgets", hud)["widgets"][0];
    EXPECT_EQ(listed["widgetName"], "HealthBar");
    EXPECT_FALSE(member(listed, "widget").is_object());
    demo::HandMadeWidget(world, "/Game/WBP_Bound").add("HealthBar", "ProgressBar");
    EXPECT_EQ(call("CompileWidgetBlueprint", hud), true);
}

TEST_P(SimulatedWidgets, AWrapperTakesTheWidgetsPlaceAndSlot) {
    labelledMenu().setSlot("Label", json(R"({"padding": {"top": 8}})"));
    const Json before = demo::stateOfWidgets(world, menu);
    const Json wrapper =
        onMenu("WrapWidgets", {{"widgets", Json::array({inTree("Label")})}, {"wrapperClass", umg("SizeBox")}})[0];
    EXPECT_THAT(names(), ElementsAre("Root", "SizeBox_0", "Label", "Resume"));
    EXPECT_EQ(valueOf(wrapper["slot"], "padding")["top"], 8);
    demo::WidgetEditor(world, menu).replaceWithChild("SizeBox_0", "Label");
    EXPECT_EQ(demo::stateOfWidgets(world, menu), before);
}

TEST_P(SimulatedWidgets, AMenuIsShownPausesTheGameAndAnswersAClick) {
    demo::HandMadeWidget made = labelledMenu();
    made.logic.chain({made.event("Resume", "OnClicked"), made.logic.node("Game|SetGamePaused"),
                      made.logic.node("Widget|RemovefromParent")});
    made.add("Quit", "Button");
    made.logic.wire(made.event("Quit", "OnClicked"), made.logic.node("Game|QuitGame")).finish();
    demo::HandMade opener(world, package);
    const QString created = opener.node("UserInterface|CreateWidget", {{"Class", "/Game/WBP_Menu.WBP_Menu_C"}});
    const QString shown =
        opener.node("UserInterface|Viewport|AddtoViewport", {{"self", '<' + created + ".ReturnValue"}});
    opener
        .chain({opener.event("ReceiveBeginPlay"), created, shown,
                opener.node("Game|SetGamePaused", {{"bPaused", "true"}})})
        .finish();
    demo::addActor(world, package, "Opener");

    demo::startPlay(world);
    EXPECT_THAT(demo::shownWidgets(world), ElementsAre(menu));
    EXPECT_EQ(demo::widgetValueInPlay(world, menu, "Label", "text"), "Paused");
    EXPECT_TRUE(demo::isGamePaused(world));
    demo::clickButton(world, menu, "Resume");
    EXPECT_FALSE(demo::isGamePaused(world));
    EXPECT_THAT(demo::shownWidgets(world), testing::IsEmpty());
    EXPECT_THROW(demo::clickButton(world, menu, "Quit"), demo::ToolFailure);
    EXPECT_THAT(compiled(), Says("during play"));
    demo::showWidget(world, menu);
    demo::clickButton(world, menu, "Quit");
    EXPECT_FALSE(world.playing);
    EXPECT_EQ(valueOf(inTree("Label"), "text"), "Text Block");
}

TEST_P(SimulatedWidgets, AWidgetInsideAnotherRunsItsOwnGraphAndCannotHoldItsHolder) {
    labelledMenu();
    demo::HandMadeWidget(world, "/Game/UI/WBP_HUD").add("Menu", menu).finish();
    EXPECT_THROW(demo::WidgetEditor(world, menu).add("/Game/UI/WBP_HUD", "Hud"), demo::ToolFailure);
    EXPECT_THAT(textsOf(use("get_referencers", {{"asset_path", menu}})), ElementsAre("/Game/UI/WBP_HUD"));
    demo::startPlay(world);
    demo::showWidget(world, "/Game/UI/WBP_HUD");
    EXPECT_EQ(demo::widgetValueInPlay(world, menu, "Label", "text"), "Paused");
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, SimulatedWidgets, everyRelease(), releaseName);

/// The tools that are on record only for 5.8.
class SimulatedWidgets58 : public SimulatedWidgets {};

TEST_P(SimulatedWidgets58, GraphsFollowARenameAndLoseWhatANewClassLacks) {
    labelledMenu().set("Label", {{"text", "Hi"}, {"renderOpacity", 0.5}});
    const Json renamed = onMenu("RenameWidget", {{"widget", inTree("Label")}, {"newDisplayName", "Title"}});
    EXPECT_EQ(renamed["widget"], inTree("Title"));
    EXPECT_EQ(compiled(), "It answered true");
    const Json report =
        onMenu("ReplaceWidgetWithTemplate", {{"widgetToReplace", inTree("Title")}, {"templateClass", umg("Image")}});
    EXPECT_EQ(report["unmatchedProperties"][0]["name"], "Text");
    EXPECT_EQ(onMenu("GetWidgets")["widgets"][1]["slot"], renamed["slot"]);
    EXPECT_EQ(valueOf(inTree("Title"), "renderOpacity"), 0.5);
    EXPECT_THAT(compiled(), Says("is not a TextBlock"));
}

TEST_P(SimulatedWidgets58, TheContentOfANamedSlotHasAHostAndNoParent) {
    add("Area", "ExpandableArea");
    const Json body = onMenu(
        "SetNamedSlotContent",
        {{"hostWidget", inTree("Area")}, {"slotName", "Body"}, {"widgetClass", umg("Image")}, {"widgetName", "Map"}});
    EXPECT_EQ(body["parent"], "None");
    EXPECT_EQ(body["namedSlotHost"], inTree("Area"));
    EXPECT_EQ(onMenu("GetNamedSlots")[1]["contentWidget"], inTree("Map"));
    EXPECT_EQ(onMenu("GetWidgetDescription")["description"], "[0] ExpandableArea Area\n  [1] Image Map\n");
    EXPECT_EQ(onMenu("ReplaceWidgetWithNamedSlot", {{"widgetToReplace", inTree("Area")}, {"namedSlot", "Body"}}), true);
    EXPECT_THAT(names(), ElementsAre("Map"));
}

INSTANTIATE_TEST_SUITE_P(OnRecord, SimulatedWidgets58, testing::Values(demo::Profile::Unreal583), releaseName);

} // namespace
} // namespace callsheet::test
