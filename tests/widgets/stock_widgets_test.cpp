#include "tests/widgets/widget_rig.h"

namespace callsheet::test {
namespace {

using testing::IsEmpty;

class StockWidgetTools : public WidgetRig {
public:
    ModelCall umg(const QString& name, Json arguments) {
        if (name != "CreateWidgetBlueprint")
            arguments["widgetBlueprint"] = demo::referenceTo(asset + '.' + asset.section('/', -1));
        if (!world().is59())
            return {"UMGToolSet." + name, arguments};
        return {"WidgetBlueprintEditorSubsystem." + (name == "AddWidget" ? "CreateAndAddWidget" : name), arguments};
    }
    ModelCall adding(const QString& name, const QString& className, const QString& parent) {
        Json arguments = {{"widgetClass", demo::referenceTo("/Script/UMG." + className)}, {"widgetDisplayName", name}};
        if (!parent.isEmpty())
            arguments.update({{"parentWidget", widgetReference(parent)}, {"childIndex", 1}});
        return umg("AddWidget", arguments);
    }
    ModelCall setting(const Json& object, const char* values) {
        return {objectTool("set_properties"), {{"instance", object}, {"values", values}}};
    }
    void expectUnasked(const ModelCall& made) {
        EXPECT_THAT(questionsFor({made}), IsEmpty()) << made.name.toStdString();
        EXPECT_EQ(outcomes().back(), Outcome::Succeeded) << recorded<CallFinished>().back().text.toStdString();
    }
    void expectRevertAndRedo(const Json& before) {
        const Json after = tree();
        const RevertResult reverted = revert({.afterTurn = 0});
        EXPECT_TRUE(reverted.complete) << reverted.text.toStdString();
        EXPECT_EQ(tree(), before);
        const RevertResult redone = redo();
        EXPECT_TRUE(redone.complete) << redone.text.toStdString();
        EXPECT_EQ(tree(), after);
    }
};

TEST_P(StockWidgetTools, TheyDoNotAskAndCanBeRevertedAndRedone) {
    const Json before = tree();
    const Json logic = state(asset);
    expectUnasked(adding("Help", "Button", "List"));
    expectUnasked(setting(slotReference("Help"), R"({"padding": {"top": 6}})"));
    expectUnasked(setting(widgetReference("Title"), R"({"text": "New", "font": {"size": 9}})"));
    expectUnasked(umg("MoveWidget", {{"widget", widgetReference("Help")}, {"newParent", widgetReference("Root")}}));
    expectUnasked(setting(slotReference("Help"), R"({"zOrder": 3})"));
    expectUnasked(
        umg("MoveWidget",
            {{"widget", widgetReference("Title")}, {"newParent", widgetReference("List")}, {"childIndex", 0}}));
    expectUnasked(umg("ToggleWidgetAsVariable", {{"widget", widgetReference("Help")}, {"bIsVariable", true}}));
    expectUnasked(umg("CompileWidgetBlueprint", Json::object()));
    expectUnasked(umg("BindToEventProperty", {{"propertyName", "Help"},
                                              {"eventName", "OnHovered"},
                                              {"propertyClass", demo::referenceTo("/Script/UMG.Button")}}));
    if (!world().is59())
        expectUnasked(umg("RenameWidget", {{"widget", widgetReference("Title")}, {"newDisplayName", "Heading"}}));
    EXPECT_TRUE(std::ranges::all_of(changes(), &Change::canRevert));
    expectRevertAndRedo(before);
    revert({.afterTurn = 0});
    EXPECT_EQ(state(asset), logic);
}

TEST_P(StockWidgetTools, ARemovalStillAsksButCanBeReverted) {
    const Json before = tree();
    const auto questions = questionsFor({umg("RemoveWidget", {{"widget", widgetReference("Title")}})});
    ASSERT_EQ(questions.size(), 1);
    EXPECT_THAT(questions[0].irreversible, IsEmpty());
    expectRevertAndRedo(before);
}

TEST_P(StockWidgetTools, WhatCouldNotBePutBackIsAskedAboutAsSuch) {
    for (const ModelCall& made :
         {adding("Title", "Image", "Root"), umg("RemoveWidget", {{"widget", widgetReference("List")}}),
          umg("ToggleWidgetAsVariable", {{"widget", widgetReference("Play")}, {"bIsVariable", false}})}) {
        const auto questions = questionsFor({made}, Decision::Deny);
        ASSERT_EQ(questions.size(), 1) << made.name.toStdString();
        EXPECT_EQ(questions[0].irreversible.size(), 1) << made.name.toStdString();
    }
}

TEST_P(StockWidgetTools, AnAssetThatTheyMadeIsDeletedAndMadeAgain) {
    asset = fresh;
    expectUnasked(umg("CreateWidgetBlueprint", {{"folderPath", "/Game/UI"},
                                                {"assetName", "WBP_New"},
                                                {"parentClass", demo::referenceTo("/Script/UMG.UserWidget")}}));
    expectUnasked(adding("Root", "Overlay", {}));
    EXPECT_TRUE(revert({.afterTurn = 0}).complete);
    EXPECT_FALSE(world().assets.contains(asset));
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(shape(), "Root");
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, StockWidgetTools, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
