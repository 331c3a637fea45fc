#include "tests/widgets/widget_rig.h"

namespace callsheet::test {
namespace {

class RevertingWidgets : public WidgetRig {};

TEST_P(RevertingWidgets, ARemovedBranchComesBackInItsPlaceWithItsValuesAndLogic) {
    change(R"j({"widgets": [{"name": "Box", "class": "Border", "index": 0, "anchor": "top"},
        {"name": "Help", "class": "Button", "parent": "Box", "text": ""}], "logic": "def Help_Clicked():\n    print(1)"})j");
    const Json before = tree();
    const QString read = run("read_asset", R"({"asset": "WBP_Menu"})");
    change(R"({"remove": ["Help", "box", "Title"]})");
    EXPECT_EQ(shape(), "Root(List(Play(PlayText)) Logo)");
    const Json after = tree();
    const RevertResult reverted = revert();
    EXPECT_TRUE(reverted.complete) << reverted.text.toStdString();
    EXPECT_EQ(tree(), before);
    EXPECT_EQ(run("read_asset", R"({"asset": "WBP_Menu"})"), read);
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(tree(), after);
}

TEST_P(RevertingWidgets, PlacesGoByTheNeighboursWhenTheUserHasAddedSome) {
    change(R"({"widgets": [{"name": "Play", "parent": "Root"}], "remove": ["Logo"]})");
    byHand().tree.add("Image", "Mine", "List", 0);
    byHand().tree.add("Image", "Back", "Root", 0);
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(shape(), "Root(Back List(Mine Title Play(PlayText)) Logo)");
    EXPECT_EQ(valueAt("Play.slot.horizontalAlignment"), "HAlign_Left");
}

TEST_P(RevertingWidgets, ANewWidgetThatTheUserHasWorkedOnStaysWithItsValues) {
    place(
        R"({"name": "Box", "class": "HorizontalBox", "anchor": "bottom"}, {"name": "Spare", "class": "Image", "parent": "Box"},
             {"name": "Styled", "class": "Text", "text": "Hi"}, {"name": "Used", "class": "Button", "text": "Go"},
             {"name": "Moved", "class": "Image"}, {"name": "Renamed", "class": "Slider"})");
    demo::HandMadeWidget hand = byHand();
    hand.add("Mine", "Image", "Box").set("Styled", {{"autoWrapText", true}}).event("Used", "OnClicked");
    hand.tree.move("Moved", "List");
    hand.tree.rename("Renamed", "Volume");
    const RevertResult result = revert();
    EXPECT_FALSE(result.complete);
    for (const char* reason :
         {"Mine lies in Box", "Styled has been changed", "uses Used", "Moved has been moved", "renamed to Volume"})
        EXPECT_THAT(result.text, Fits(reason));
    EXPECT_EQ(shape(), "Root(List(Title Play(PlayText) Moved) Logo Box(Mine) Styled Used(Used_Label) Volume)");
    EXPECT_EQ(valueAt("Styled.text"), "Hi");
    EXPECT_EQ(valueAt("Used_Label.text"), "Go");
    EXPECT_EQ(valueAt("Box.slot.layoutData.alignment.y"), 1);
}

TEST_P(RevertingWidgets, ALayoutOrAValueThatTheUserHasChangedIsKept) {
    place(R"({"name": "Title", "parent": "Root", "text": "Mine?", "set": [{"property": "font.size", "value": "9"}]},
             {"name": "Logo", "index": 0})");
    byHand().setSlot("Title", {{"zOrder", 7}}).set("Title", json(R"({"text": "Mine!", "font": {"letterSpacing": 3}})"));
    byHand().setSlot("Logo", {{"zOrder", 5}});
    EXPECT_THAT(revert().text, Fits("layout of Title has been changed"));
    EXPECT_EQ(shape(), "Root(List(Play(PlayText)) Logo Title)");
    EXPECT_EQ(valueAt("Title.slot.zOrder"), 7);
    EXPECT_EQ(valueAt("Logo.slot.zOrder"), 5);
    EXPECT_EQ(valueAt("Title.text"), "Mine!");
    EXPECT_THAT(valueAt("Title.font"), IsAbout(R"({"size": 40, "letterSpacing": 3})"));
}

TEST_P(RevertingWidgets, ANamesakeDoesNotPassForTheRemovedWidget) {
    change(R"({"remove": ["Logo"]})");
    byHand().add("Logo", "Image", "Root");
    const Json mine = tree();
    EXPECT_THAT(revert().text, Fits("another widget is named Logo"));
    EXPECT_EQ(tree(), mine);
}

TEST_P(RevertingWidgets, WhatTheUserUnticksIsLeftOutWithAllThatWouldLieInIt) {
    const ModelCall made{"edit_widget",
                         json(R"({"asset": "WBP_Menu", "widgets": [{"name": "Help", "class": "Button", "text": "Help"},
        {"name": "Title", "text": "New"}], "remove": ["Logo"]})")};
    gemini.calls(std::vector{made}).says("Done.");
    user.answer(Decision::Once, {}, {0});
    ask("Go on");
    EXPECT_EQ(shape(), "Root(List(Title Play(PlayText)))");
    EXPECT_EQ(valueAt("Title.text"), "New");
}

TEST_P(RevertingWidgets, ARedoLeavesTheUsersOwnWorkAlone) {
    change(R"({"widgets": [{"name": "Score", "class": "Text", "text": "0"}], "remove": ["Logo"]})");
    revert();
    byHand().add("Score", "TextBlock", "Root").set("Logo", {{"renderOpacity", 0.1}});
    const Json mine = tree();
    const RevertResult result = redo();
    EXPECT_THAT(result.text, Fits("another widget is named Score"));
    EXPECT_THAT(result.text, Fits("Logo has been changed"));
    EXPECT_EQ(tree(), mine);
}

TEST_P(RevertingWidgets, ANewAssetStaysWholeOnceItsTreeHasBeenTouched) {
    asset = fresh;
    place(R"({"name": "Score", "class": "Text", "text": "0", "anchor": "top"})");
    byHand().setSlot("Score", {{"zOrder", 4}});
    const Json mine = tree();
    EXPECT_THAT(revert().text, Fits("changed by hand"));
    EXPECT_EQ(tree(), mine);
}

TEST_P(RevertingWidgets, ANewAssetGoesTogetherWithItsLaterEdits) {
    asset = fresh;
    place(R"({"name": "Score", "class": "Text", "text": "0"}, {"name": "Box", "class": "VerticalBox"})");
    place(R"({"name": "Score", "parent": "Box", "text": "1"})");
    const RevertResult result = revert({.afterTurn = 0});
    EXPECT_TRUE(result.complete) << result.text.toStdString();
    EXPECT_FALSE(world().assets.contains(asset));
}

INSTANTIATE_TEST_SUITE_P(EveryEditor, RevertingWidgets, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
