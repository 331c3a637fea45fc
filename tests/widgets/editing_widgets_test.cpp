#include "tests/widgets/widget_rig.h"

#include "core/base/resource.h"

namespace callsheet::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class EditingWidgets : public WidgetRig {
public:
    void expectRefused(const QByteArray& arguments, const char* pattern) {
        const qsizetype before = writes();
        EXPECT_THAT(change(arguments, Outcome::Failed), Fits(pattern));
        EXPECT_EQ(writes(), before) << arguments.toStdString();
    }
};

Json pauseMenu() {
    return json(R"j({"asset": "/Game/UI/WBP_New", "widgets": [
        {"name": "Menu", "class": "VerticalBox", "anchor": "center"},
        {"name": "Resume", "class": "Button", "parent": "Menu", "text": "Resume", "margin": 8},
        {"name": "Quit", "class": "Button", "parent": "Menu", "text": "Quit", "margin": 8}],
        "logic": "def Construct():\n    SetGamePaused(True)\ndef Resume_Clicked():\n    SetGamePaused(False)\n    RemoveFromParent()\ndef Quit_Clicked():\n    print('bye')\n    QuitGame()"})j");
}

TEST_P(EditingWidgets, APauseMenuTakesOneRequestAndWorksInPlay) {
    gemini.calls({{"edit_widget", pauseMenu()}, finishWith("Made it.")});
    ask("A pause menu with Resume and Quit");
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Succeeded));
    EXPECT_EQ(recorded<ModelAnswer>().size(), 1);
    EXPECT_LE(editor.calls.size(), 220);
    EXPECT_THAT(user.asked, IsEmpty());
    asset = fresh;
    EXPECT_EQ(shape(), "Root(Menu(Resume(Resume_Label) Quit(Quit_Label)))");
    EXPECT_EQ(valueAt("Quit_Label.text"), "Quit");
    EXPECT_EQ(valueAt("Menu.slot.bAutoSize"), true);
    EXPECT_FALSE(hasScratch());

    demo::startPlay(world());
    demo::showWidget(world(), asset);
    EXPECT_TRUE(demo::isGamePaused(world()));
    demo::clickButton(world(), asset, "Resume");
    EXPECT_FALSE(demo::isGamePaused(world()));
    EXPECT_THAT(demo::shownWidgets(world()), IsEmpty());
    demo::stopPlay(world());

    const Json made = tree();
    EXPECT_TRUE(revert().complete);
    EXPECT_FALSE(world().assets.contains(fresh));
    const RevertResult redone = redo();
    EXPECT_TRUE(redone.complete) << redone.text.toStdString();
    EXPECT_EQ(tree(), made);
    EXPECT_TRUE(revert().complete);
    EXPECT_FALSE(world().assets.contains(fresh));
}

TEST_P(EditingWidgets, TheGuidesExampleWorksAsWritten) {
    const QString guide = resourceText("guides/shared/widgets.md");
    Json arguments = json(guide.section("```json", 1).section("```", 0, 0).toUtf8());
    arguments["logic"] = guide.section("```python", 1).section("```", 0, 0);
    const Json shower = {{"asset", subject},
                         {"logic", "def BeginPlay():\n    CreateWidget(WBP_Pause).AddToViewport()"}};
    EXPECT_THAT(questionsFor({{"edit_widget", arguments}, {"edit_blueprint", shower}}), IsEmpty());
    ASSERT_THAT(outcomes(), testing::Each(Outcome::Succeeded)) << recorded<CallFinished>()[0].text.toStdString();
    play();
    demo::startPlay(world());
    EXPECT_TRUE(demo::isGamePaused(world()));
    demo::clickButton(world(), textAt(arguments, "asset"), "Resume");
    EXPECT_FALSE(demo::isGamePaused(world()));
    demo::stopPlay(world());
    change(
        R"j({"widgets": [{"name": "Volume", "class": "Slider"}, {"name": "Mute", "class": "CheckBox", "text": "Mute"}],
        "logic": "def Volume_ValueChanged(Value):\n    Logo.SetVisibility(Hidden)\n    print(Value)\ndef Mute_CheckStateChanged(bIsChecked):\n    print(bIsChecked)"})j");
}

TEST_P(EditingWidgets, TheHealthBarGoesToTheBottomAndTurnsRed) {
    asset = hud;
    const Json before = tree();
    place(R"({"name": "health", "anchor": "bottom", "set": [{"property": "color", "value": "#ff0000"}]})");
    EXPECT_THAT(layoutOf("Health"), ElementsAre(0.5, 1, 0.5, 1, 0.5, 1, 0, -40, 400, 30));
    EXPECT_THAT(valueAt("Health.fillColorAndOpacity"), IsAbout(R"({"r": 1, "g": 0, "b": 0, "a": 1})"));
    EXPECT_LE(editor.calls.size(), 40);
    ASSERT_EQ(changes().size(), 2);
    EXPECT_EQ(changes()[0].field, "Health.slot.layoutData");
    EXPECT_EQ(changes()[1].field, "Health.fillColorAndOpacity");
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(tree(), before);
}

TEST_P(EditingWidgets, ABlueprintOfTheSameAnswerShowsTheHudInEitherOrder) {
    for (const bool isWidgetFirst : {true, false}) {
        const QString name = isWidgetFirst ? "WBP_First" : "WBP_Second";
        asset = "/Game/UI/" + name;
        Json widget = json(R"j({"widgets": [{"name": "Bar", "class": "ProgressBar", "anchor": "top-left"},
            {"name": "Coins", "class": "Text", "anchor": "top-right", "text": "0"}],
            "logic": "def Show(Share: float):\n    Bar.SetPercent(Share)"})j");
        widget["asset"] = asset;
        const QString logic = "def BeginPlay():\n    hud = CreateWidget(" + name +
                              ")\n    hud.AddToViewport()\n    hud.Show(0.25)\n    hud.Coins.SetText('7')";
        std::vector<ModelCall> calls{{"edit_widget", widget},
                                     {"edit_blueprint", {{"asset", subject}, {"logic", logic}}}};
        if (!isWidgetFirst)
            std::ranges::reverse(calls);
        EXPECT_THAT(questionsFor(calls), IsEmpty());
        ASSERT_THAT(outcomes(), testing::Each(Outcome::Succeeded))
            << recorded<CallFinished>().back().text.toStdString();
        play();
        demo::startPlay(world());
        EXPECT_THAT(demo::shownWidgets(world()), ElementsAre(asset));
        EXPECT_EQ(demo::widgetValueInPlay(world(), asset, "Bar", "percent"), 0.25);
        EXPECT_EQ(demo::widgetValueInPlay(world(), asset, "Coins", "text"), "7");
        demo::stopPlay(world());
    }
}

TEST_P(EditingWidgets, AnchorsPointInwardsAndKeepWhatIsNotGiven) {
    place(R"({"name": "Logo", "anchor": "Right Bottom", "margin": 20, "size": {"x": 64, "y": 48}})");
    EXPECT_THAT(layoutOf("Logo"), ElementsAre(1, 1, 1, 1, 1, 1, -20, -20, 64, 48));
    place(R"({"name": "Logo", "anchor": "middle-left", "size": {"x": 90}})");
    EXPECT_THAT(layoutOf("Logo"), ElementsAre(0, 0.5, 0, 0.5, 0, 0.5, 20, 0, 90, 48));
    place(R"({"name": "Logo", "anchor": "fill", "margin": 5})");
    EXPECT_THAT(layoutOf("Logo"), ElementsAre(0, 0, 1, 1, 0, 0, 5, 5, 5, 5));
    expectRefused(R"({"widgets": [{"name": "Logo", "size": {"x": 9, "y": 9}}]})", "stretched.*`anchor`");
    place(R"({"name": "Logo", "anchor": "top"}, {"name": "Bar", "class": "ProgressBar", "anchor": "top"})");
    EXPECT_EQ(valueAt("Logo.slot.bAutoSize"), true);
    EXPECT_THAT(layoutOf("Bar"), ElementsAre(0.5, 0, 0.5, 0, 0.5, 0, 0, 0, 300, 30));
}

TEST_P(EditingWidgets, AWidgetThatWasDraggedAwayGoesToTheCornerThatItIsAnchoredTo) {
    place(R"({"name": "Logo", "set": [{"property": "layoutData.offsets.left", "value": "800"},
                                      {"property": "layoutData.offsets.top", "value": "500"}]})");
    place(R"({"name": "Logo", "anchor": "top-left"})");
    EXPECT_THAT(layoutOf("Logo"), ElementsAre(0, 0, 0, 0, 0, 0, 0, 0, 100, 30));
    place(R"({"name": "Logo", "margin": 300})");
    EXPECT_THAT(place(R"({"name": "Logo", "anchor": "top-left"})"), Fits("Nothing needed changing"));
}

TEST_P(EditingWidgets, ASizeOnOneSideLeavesTheOtherSideAndTheAlignmentAlone) {
    expectRefused(R"({"widgets": [{"name": "Side", "class": "VerticalBox", "size": {"x": 400}}]})", "both x and y");
    place(R"({"name": "Wide", "class": "SizeBox", "size": {"x": 400}})");
    EXPECT_EQ(valueAt("Wide.widthOverride"), 400);
    EXPECT_EQ(valueAt("Wide.slot.bAutoSize"), true);
    place(R"({"name": "Play", "size": {"x": 300}}, {"name": "Title", "size": {"x": 300}})");
    EXPECT_EQ(valueAt("Play_Size.slot.horizontalAlignment"), "HAlign_Left");
    EXPECT_EQ(valueAt("Title_Size.slot.horizontalAlignment"), "HAlign_Center");
    EXPECT_EQ(valueAt("Title_Size.slot.verticalAlignment"), "VAlign_Fill");
}

TEST_P(EditingWidgets, AnErrorSpeaksOfWhatWasGiven) {
    expectRefused(R"({"widgets": [{"name": "Go On", "class": "Button", "parent": "List", "size": {"x": 9}}]})",
                  "Go On[^_]");
    expectRefused(
        R"({"widgets": [{"name": "Bar", "class": "ProgressBar", "set": [{"property": "percent", "value": "75"}]}]})",
        "fraction from 0 to 1");
}

TEST_P(EditingWidgets, InABoxASizeBringsASizeBoxThatGoesWhereTheWidgetGoes) {
    const QByteArray help = R"({"name": "Help", "class": "Button", "parent": "List", "index": 1, "text": "Help",
                                "size": {"x": 200, "y": 50}, "margin": 4})";
    place(help);
    EXPECT_EQ(shape(), "Root(List(Title Help_Size(Help(Help_Label)) Play(PlayText)) Logo)");
    EXPECT_EQ(valueAt("Help_Size.widthOverride"), 200);
    EXPECT_EQ(valueAt("Help_Size.bOverride_HeightOverride"), true);
    EXPECT_EQ(valueAt("Help_Size.slot.padding.top"), 4);
    EXPECT_THAT(place(help), Fits("Nothing needed changing"));
    place(R"({"name": "Help", "index": 0}, {"name": "Title", "size": {"x": 80}})");
    EXPECT_EQ(shape(), "Root(List(Help_Size(Help(Help_Label)) Title_Size(Title) Play(PlayText)) Logo)");
    EXPECT_EQ(valueAt("Title_Size.slot.padding.bottom"), 12);
    change(R"({"remove": ["Help"]})");
    EXPECT_EQ(shape(), "Root(List(Title_Size(Title) Play(PlayText)) Logo)");
}

TEST_P(EditingWidgets, AMoveKeepsTheLayoutWhereTheNewParentIsAlike) {
    place(
        R"({"name": "Title", "index": 9}, {"name": "Play", "parent": "Side"}, {"name": "Side", "class": "VerticalBox"})");
    EXPECT_EQ(shape(), "Root(List(Title) Logo Side(Play(PlayText)))");
    EXPECT_EQ(valueAt("Title.slot.padding.bottom"), 12);
    EXPECT_EQ(valueAt("Play.slot.horizontalAlignment"), "HAlign_Left");
    place(R"({"name": "Title", "parent": "Root", "index": 0, "anchor": "top"})");
    EXPECT_EQ(shape(), "Root(Title List Logo Side(Play(PlayText)))");
    EXPECT_EQ(valueAt("Title.slot.bAutoSize"), true);
}

TEST_P(EditingWidgets, ValuesAreTakenAsAPersonWouldGiveThem) {
    place(
        R"j({"name": "Title", "set": [{"property": "color", "value": "#808080"}, {"property": "Font.Size", "value": "28"},
            {"property": "horizontal_alignment", "value": "centre"}, {"property": "padding", "value": "10, 5"},
            {"property": "size", "value": "fill"}, {"property": "shadowColor", "value": "#000000"}]},
        {"name": "Play", "text": "PLAY", "set": [{"property": "colour", "value": "dark red"},
            {"property": "textColor", "value": "(0, 1, 0)"}, {"property": "fontSize", "value": "9"},
            {"property": "enabled", "value": "False"}, {"property": "widgetStyle.hovered", "value": "blue"}]},
        {"name": "Logo", "set": [{"property": "brush", "value": "Brick"}, {"property": "visibility", "value": "hidden"},
            {"property": "alignment", "value": "0.5"}]})j");
    EXPECT_THAT(valueAt("Title.colorAndOpacity.specifiedColor"), IsAbout(R"({"r": 0.216, "b": 0.216, "a": 1})"));
    EXPECT_THAT(valueAt("Title.font"), IsAbout(R"({"size": 28, "typefaceFontName": "Bold"})"));
    EXPECT_EQ(valueAt("Title.slot.horizontalAlignment"), "HAlign_Center");
    EXPECT_THAT(valueAt("Title.slot.padding"), IsAbout(R"({"left": 10, "top": 5, "right": 10, "bottom": 5})"));
    EXPECT_EQ(valueAt("Title.slot.size.sizeRule"), "Fill");
    EXPECT_EQ(valueAt("Title.shadowColorAndOpacity.a"), 1);
    EXPECT_EQ(valueAt("PlayText.text"), "PLAY");
    EXPECT_EQ(valueAt("PlayText.font.size"), 9);
    EXPECT_THAT(valueAt("PlayText.colorAndOpacity.specifiedColor"), IsAbout(R"({"r": 0, "g": 1, "b": 0})"));
    EXPECT_THAT(valueAt("Play.backgroundColor"), IsAbout(R"({"r": 0.258, "g": 0})"));
    EXPECT_THAT(valueAt("Play.widgetStyle.hovered.tintColor.specifiedColor"), IsAbout(R"({"r": 0, "b": 1})"));
    EXPECT_EQ(valueAt("Play.bIsEnabled"), false);
    EXPECT_THAT(toText(valueAt("Logo.brush.resourceObject")), Fits("Imported/Brick.Brick"));
    EXPECT_EQ(valueAt("Logo.visibility"), "Hidden");
    EXPECT_EQ(valueAt("Logo.slot.layoutData.alignment.y"), 0.5);
}

TEST_P(EditingWidgets, AMistakeChangesNothingAndSaysWhatToDo) {
    const auto widgets = [](const QByteArray& list) -> QByteArray { return R"({"widgets": [)" + list + "]}"; };
    expectRefused(widgets(R"({"name": "Titel", "text": "x"})"), "no widget Titel.*Nearest: Title");
    expectRefused(widgets(R"({"name": "A", "class": "ProgresBar"})"), "ProgressBar");
    expectRefused(widgets(R"({"name": "A", "class": "Image", "parent": "Lst"})"), "no widget Lst.*List");
    expectRefused(widgets(R"({"name": "A", "class": "Image", "parent": "Play"})"), "only one widget, and has PlayText");
    expectRefused(widgets(R"({"name": "A", "class": "Image", "parent": "Title"})"), "cannot hold");
    expectRefused(widgets(R"({"name": "A", "class": "Image"}, {"name": "a", "class": "Image"})"), "listed twice");
    expectRefused(widgets(R"({"name": "A b", "class": "Image"})"), "no name");
    expectRefused(widgets(R"({"name": "A", "class": "WBP_Menu"})"), "inside itself");
    expectRefused(widgets(R"({"name": "List", "parent": "Play"})"), "inside itself");
    expectRefused(widgets(R"({"name": "Title", "class": "Image"})"), "class cannot be changed");
    expectRefused(widgets(R"({"name": "PlayText", "size": {"x": 9}})"), "Give the `size` to Play");
    expectRefused(widgets(R"({"name": "Logo", "anchor": "north"})"), "no anchor");
    expectRefused(widgets(R"({"name": "Title", "anchor": "bottom"})"), "lies in the VerticalBox List.*anchor List");
    expectRefused(widgets(R"({"name": "A", "class": "ProgressBar", "set": [{"property": "percnt", "value": "1"}]})"),
                  "Nearest: percent");
    expectRefused(widgets(R"({"name": "A", "class": "Text", "set": [{"property": "font.size", "value": "big"}]})"),
                  "A: font.size takes a finite number");
    expectRefused(R"({"variables": [{"name": "Title", "type": "int"}]})", "has a member of the name Title");
    expectRefused(R"({"remove": ["Lgo"]})", "Nearest: Logo");
    expectRefused(R"({"logic": "def Play_Clickd():\n    pass"})",
                  "Line 1: Play has no event Clickd. It has: OnClicked");
    expectRefused(R"({"logic": "def Stop_Clicked():\n    pass"})", "no widget Stop");
    expectRefused(R"({"logic": "def BeginPlay():\n    pass"})", "Construct");
    asset = fresh;
    expectRefused(R"({"parent": "WBP_HUD", "widgets": [{"name": "A", "class": "Image"}]})", "parent WBP_HUD.*replace");
    EXPECT_THAT(run("edit_blueprint", R"({"asset": "WBP_Menu"})", Outcome::Failed), Fits("Use edit_widget"));
    EXPECT_THAT(run("edit_widget", R"({"asset": "BP_Door"})", Outcome::Failed), Fits("Use edit_blueprint"));
    EXPECT_THAT(changes(), IsEmpty());
}

TEST_P(EditingWidgets, OnlyTheWidgetsThatLogicUsesBecomeVariables) {
    change(R"j({"variables": [{"name": "Age", "type": "float", "default": "2"}],
        "logic": "def Tick(DeltaSeconds):\n    Age += DeltaSeconds\n    Title.SetText(f'{round(Age)} List')"})j");
    const demo::WidgetEditor now(world(), asset);
    EXPECT_TRUE(now.widget("Title").isVariable);
    EXPECT_FALSE(now.widget("List").isVariable);
    demo::startPlay(world());
    demo::showWidget(world(), asset);
    demo::advancePlay(world(), 1);
    EXPECT_EQ(demo::widgetValueInPlay(world(), asset, "Title", "text"), "3 List");
}

TEST_P(EditingWidgets, ACanvasIsFoundInsideAScaleBoxAndANamedSlotIsLeftAlone) {
    asset = "/Game/UI/WBP_Scaled";
    demo::HandMadeWidget made = byHand();
    made.add("Scale", "ScaleBox").add("Stage", "CanvasPanel", "Scale").add("Area", "ExpandableArea", "Stage");
    made.tree.fillNamedSlot("Area", "Body", "TextBlock", "Inner");
    made.finish();
    place(R"({"name": "Hud", "class": "WBP_HUD", "anchor": "fill"}, {"name": "Inner", "text": "Hi"})");
    EXPECT_EQ(shape(), "Scale(Stage(Area(Inner) Hud))");
    EXPECT_EQ(valueAt("Inner.text"), "Hi");
    expectRefused(R"({"remove": ["Area"]})", "Inner fills a named slot");
    expectRefused(R"({"widgets": [{"name": "Inner", "parent": "Stage"}]})", "named slot");
    EXPECT_THAT(run("edit_widget", run("read_asset", R"({"asset": "WBP_Scaled"})").toUtf8()),
                Fits("Nothing needed changing"));
}

TEST_P(EditingWidgets, ARemovalAsksAndIsRefusedWhileANodeUsesTheWidget) {
    change(R"j({"logic": "def Construct():\n    Title.SetText('x')"})j");
    EXPECT_THAT(change(R"({"remove": ["List"]})", Outcome::Failed), Fits("Title cannot be removed.*EventGraph"));
    const Json before = tree();
    const ModelCall removal{"edit_widget", {{"asset", asset}, {"remove", {"Logo"}}}};
    EXPECT_EQ(questionsFor({removal}, Decision::Deny).size(), 1);
    EXPECT_EQ(tree(), before);
    change(R"({"remove": ["Construct", "Title"]})");
    EXPECT_EQ(shape(), "Root(List(Play(PlayText)) Logo)");
}

TEST_P(EditingWidgets, OneThatStopsCompilingIsPutBack) {
    asset = "/Game/UI/WBP_Bound";
    demo::HandMadeWidget(world(), asset, "HealthHud")
        .add("Root", "CanvasPanel")
        .add("HealthBar", "ProgressBar", "Root", {{"percent", 0.5}}, {{"zOrder", 3}})
        .finish();
    const Json before = tree();
    for (const bool answersFalse : {false, true}) {
        world().endings.widgetCompileAnswersFalse = answersFalse;
        EXPECT_THAT(
            change(R"({"widgets": [{"name": "Bar", "class": "Image"}], "remove": ["HealthBar"]})", Outcome::Failed),
            Fits("does not compile.*HealthBar.*\n.*taken back"));
        EXPECT_EQ(tree(), before);
        EXPECT_THAT(world().assets.at(asset).logic.errors, IsEmpty());
    }
    asset = fresh;
    EXPECT_THAT(change(R"({"parent": "HealthHud", "widgets": [{"name": "Bar", "class": "Image"}]})", Outcome::Failed),
                Fits("HealthBar.*\n.*taken back"));
    EXPECT_FALSE(world().assets.contains(asset));
    change(R"({"parent": "HealthHud", "widgets": [{"name": "HealthBar", "class": "ProgressBar"}]})");
}

TEST_P(EditingWidgets, TheCompilersErrorIsGivenItsLine) {
    const Json before = Json::array({tree(), state(asset)});
    editor.mishapFor = [&](const EditorCall& /*call*/) {
        editor.results.erase("CompileWidgetBlueprint");
        if (toText(state(asset)).contains("SetRenderOpacity"))
            editor.answerWith("CompileWidgetBlueprint", "Compilation failed: Set Render Opacity is broken.", true);
        return Mishap::None;
    };
    EXPECT_THAT(change(R"j({"widgets": [{"name": "Title", "parent": "Root"}],
        "logic": "def Construct():\n    print(1)\n    Title.SetRenderOpacity(0.5)"})j",
                       Outcome::Failed),
                Fits("Line 3: Set Render Opacity is broken.*\n.*taken back"));
    EXPECT_EQ(Json::array({tree(), state(asset)}), before);
}

TEST_P(EditingWidgets, AnEditThatTheEditorSilentlyRefusesIsNotCalledDone) {
    world().endings.refusedWidgetEditIsSilent = true;
    const Json before = tree();
    EXPECT_THAT(place(R"({"name": "A", "class": "Image"}, {"name": "B", "class": "PanelWidget"})", Outcome::Failed),
                Fits("B widget did not take.*\n.*taken back"));
    EXPECT_THAT(
        change(R"j({"widgets": [{"name": "Hud", "class": "WBP_HUD"}], "logic": "def Hud_Died():\n    print(1)"})j",
               Outcome::Failed),
        Fits("Hud_Died event did not take.*\n.*taken back"));
    EXPECT_EQ(tree(), before);
}

TEST_P(EditingWidgets, ItCopesWithTheEditorsOtherHabits) {
    world().endings.newWidgetNeedsSaving = true;
    EXPECT_THAT(run("edit_widget", toBytes(pauseMenu()), Outcome::Failed), Fits("never been saved.*\n.*taken back"));
    EXPECT_FALSE(world().assets.contains(fresh));
    world().endings.newWidgetNeedsSaving = false;
    world().endings.newButtonIsVariable = true;
    world().endings.omittedMembersAreKept = false;
    run("edit_widget", toBytes(pauseMenu()));
    EXPECT_EQ(std::ranges::count(changes(), "Quit is variable", &Change::field), 0);
}

TEST_P(EditingWidgets, WhatReadAssetGivesChangesNothingAndMakesACopy) {
    place(R"({"name": "Logo", "anchor": "bottom-right", "margin": 8, "size": {"x": 64, "y": 64},
              "set": [{"property": "brush", "value": "Brick"}, {"property": "color", "value": "#336699"}]},
             {"name": "Help", "class": "Button", "parent": "List", "size": {"x": 9}, "text": "Help"},
             {"name": "Odd", "class": "Border", "set": [{"property": "offsets", "value": "3, 4, 5, 6"}]})");
    const Json before = tree();
    const qsizetype written = writes();
    Json read = json(run("read_asset", R"({"asset": "WBP_Menu"})").toUtf8());
    EXPECT_EQ(writes(), written);
    EXPECT_THAT(textAt(read, "logic"), Fits("def Play_Clicked\\(\\):\n.*by hand"));
    EXPECT_THAT(toText(read["widgets"]), Fits(R"("anchor":"bottom-right","class":"Image","margin":8,"name":"Logo")"));
    EXPECT_THAT(run("edit_widget", toBytes(read)), Fits("Nothing needed changing"));
    EXPECT_EQ(tree(), before);
    read["asset"] = asset = fresh;
    run("edit_widget", toBytes(read));
    EXPECT_THAT(tree(), IsAbout(toBytes(before)));
    EXPECT_THAT(before, IsAbout(toBytes(tree())));
    EXPECT_THAT(run("edit_widget", run("read_asset", R"({"asset": "WBP_New"})").toUtf8()),
                Fits("Nothing needed changing"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, EditingWidgets, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
