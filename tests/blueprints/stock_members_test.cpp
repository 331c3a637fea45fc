// The editor's own tools for variables and components are recorded, unless what they remove could not be put back.

#include "app/demo/editor/graphs/by_hand.h"
#include "tests/blueprints/stock_rig.h"

namespace callsheet::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

class StockMembers : public StockBlueprintRig {
public:
    static constexpr auto package = "/Game/Blueprints/BP_Torch";

    ModelCall variableTool(const char* tool, const QString& name, Json arguments = Json::object(),
                           const char* container = nullptr) {
        arguments.update({{"blueprint", demo::referenceTo(torch)}, {"name", name}});
        if (container != nullptr && world().is59())
            arguments["options"] = {{"containerType", container}};
        else if (container != nullptr)
            arguments["container_type"] = QString(container).toUpper();
        return blueprintTool(tool, arguments);
    }
    static Json componentNamed(const QString& name) {
        return demo::referenceTo(QString(torch) + "_C:" + name + "_GEN_VARIABLE");
    }
    ModelCall addComponent(const QString& name, const Json& owner) {
        return {
            stock("add_component"),
            {{"owner", owner}, {"name", name}, {"component_type", demo::referenceTo("/Script/Engine.BoxComponent")}}};
    }
    ModelCall removeComponent(const QString& name) {
        return {stock("remove_component"), {{"component", componentNamed(name)}}};
    }
    ModelCall compile() { return blueprintTool("compile_blueprint", {{"blueprint", demo::referenceTo(torch)}}); }
    demo::HandMade torchByHand() { return {world(), package, "Actor"}; }
    /// Without the order of its members, which a revert does not keep.
    Json compiledState() {
        byHand(compile());
        Json whole = state(package);
        for (Json& part : whole)
            if (part.is_array())
                std::sort(part.begin(), part.end());
        return whole;
    }
    void expectIrreversible(const ModelCall& made) {
        SCOPED_TRACE(toText(made.arguments).toStdString());
        EXPECT_THAT(irreversibleIn(made), SizeIs(1));
        EXPECT_FALSE(changes().back().canRevert());
    }
};

TEST_P(StockMembers, AddingAsksNothingAndGoesBackAndForth) {
    const Json original = compiledState();
    for (const ModelCall& made :
         {variableTool("add_variable", "Fuel", {{"type_name", "float"}}),
          variableTool("add_variable", "Names", {{"type_name", "name"}}, "Array"),
          variableTool("add_object_variable", "Holder", {{"object_class", demo::referenceTo("/Script/Engine.Pawn")}}),
          variableTool("add_struct_variable", "LastHit",
                       {{"struct_type", demo::referenceTo("/Script/Engine.HitResult")}}),
          addComponent("Heat", demo::referenceTo(torch)), addComponent("Glow", componentNamed("Heat"))})
        EXPECT_FALSE(byModel(made)) << toText(made.arguments).toStdString();
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Succeeded));
    EXPECT_TRUE(changes().at(0).field == "Fuel variable" && changes().at(0).after == json(R"({"type": "float"})"));
    const Json edited = compiledState();
    EXPECT_THAT(revert({.afterTurn = 0}).text, Says("reverted: 6."));
    EXPECT_EQ(compiledState(), original);
    EXPECT_THAT(redo().text, Says("redone: 6."));
    EXPECT_EQ(compiledState(), edited);
}

TEST_P(StockMembers, AddingUnderATakenNameAsks) {
    expectIrreversible(addComponent("Flame", demo::referenceTo(torch)));
    expectIrreversible(variableTool("add_variable", "Flame", {{"type_name", "int"}}));
}

TEST_P(StockMembers, WhatIsRemovedComesBackWithItsValues) {
    torchByHand()
        .variable("Fuel", "float", 7.5, false)
        .component("Heat", "BoxComponent", {{"boxExtent", {{"x", 5}, {"y", 6}, {"z", 7}}}}, "Stick")
        .finish();
    const Json original = compiledState();
    EXPECT_THAT(irreversibleIn(variableTool("remove_variable", "Fuel")), IsEmpty());
    EXPECT_THAT(irreversibleIn(removeComponent("Heat")), IsEmpty());
    const Json edited = compiledState();
    EXPECT_THAT(revert({.afterTurn = 0}).text, Says("reverted: 2."));
    EXPECT_EQ(compiledState(), original);
    EXPECT_THAT(redo().text, Says("redone: 2."));
    EXPECT_EQ(compiledState(), edited);
}

TEST_P(StockMembers, AVariableOfTheConversationsOwnComesBackWithItsType) {
    byModel(variableTool("add_variable", "Title", {{"type_name", "text"}}));
    const Json added = compiledState();
    EXPECT_THAT(irreversibleIn(variableTool("remove_variable", "Title")), IsEmpty());
    revert();
    EXPECT_EQ(compiledState(), added);
}

TEST_P(StockMembers, ARemovalThatCannotBePutBackSaysSo) {
    demo::HandMade made = torchByHand();
    made.variable("Used", "float", 1.0, false)
        .variable("Words", "name", "Ash", false)
        .variable("Tuned", "float", 1.0, true);
    made.component("Arm", "SceneComponent", Json::object(), "Stick")
        .component("Hand", "SceneComponent", Json::object(), "Arm");
    made.component("Heat", "BoxComponent", Json::object(), "Stick");
    made.node("Variables|Default|GetUsed");
    made.componentEvent("Heat", "OnComponentBeginOverlap");
    made.finish();
    demo::addActor(world(), package, "Special");
    edit(
        R"({"where": {"label": "Special"}, "set": [{"property": "Tuned", "value": "2"}, {"property": "Flame.intensity", "value": "3"}]})");
    for (const char* name : {"Used", "Words", "Tuned"})
        expectIrreversible(variableTool("remove_variable", name));
    for (const char* name : {"Arm", "Heat", "Flame"})
        expectIrreversible(removeComponent(name));
}

TEST_P(StockMembers, AMemberThatTheUserHasWorkedWithSinceStays) {
    byModel(variableTool("add_variable", "Fuel", {{"type_name", "float"}}));
    byModel(addComponent("Heat", demo::referenceTo(torch)));
    byHand(compile());
    addByHand("Variables|Default|GetFuel", 0);
    byHand({stock("set_properties"),
            {{"instance", componentNamed("Heat")}, {"values", R"({"boxExtent": {"x": 1, "y": 2, "z": 3}})"}}});
    const Json users = compiledState();
    EXPECT_THAT(revert({.afterTurn = 0}).text, testing::AllOf(Says("uses Fuel"), Says("Heat has been changed since")));
    EXPECT_EQ(compiledState(), users);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, StockMembers, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
