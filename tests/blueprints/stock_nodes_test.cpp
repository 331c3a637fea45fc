// The editor's own node tools are recorded, and a revert leaves the graph as it was.

#include "tests/blueprints/stock_rig.h"

#include <random>

namespace callsheet::test {
namespace {

using testing::ContainerEq;
using testing::ElementsAre;
using testing::IsEmpty;

/// BeginPlay runs a PrintString that says "Hello", and a Delay and a random number lie loose.
class StockNodes : public StockBlueprintRig {
public:
    void SetUp() override {
        StockBlueprintRig::SetUp();
        begin = addByHand("AddEvent|EventBeginPlay", 0);
        print = addByHand("Development|PrintString", 300);
        delay = addByHand("Utilities|FlowControl|Delay", 600);
        number = addByHand("Math|Random|RandomFloatinRange", 900);
        byHand(wire(begin, "then", print, "execute"));
        byHand(setPin(print, "InString", "Hello there"));
        original = picture();
    }
    RevertResult revertAll() { return revert({.afterTurn = 0}); }

    QString begin;
    QString print;
    QString delay;
    QString number;
    QStringList original;
};

TEST_P(StockNodes, EditsOfTheUsersGraphAskNothingAndGoBackAndForth) {
    EXPECT_FALSE(byModel(create("Utilities|FlowControl|Branch", 1200)));
    const QString branch = nodeTitled("Branch");
    EXPECT_FALSE(byModel(setPin(branch, "Condition", "false")));
    EXPECT_FALSE(byModel(wire(print, "then", branch, "execute")));
    EXPECT_FALSE(byModel(wire(number, "ReturnValue", print, "InString")));
    EXPECT_FALSE(byModel(wire(begin, "then", print, "execute", "break_pins")));
    ASSERT_FALSE(nodeTitled("ToString").isEmpty());
    QStringList words;
    for (const Change& change : changes())
        words += QString("%1 %2: %3 > %4").arg(change.label, change.field, textOf(change.before), textOf(change.after));
    EXPECT_THAT(words, ElementsAre("BP_Torch Branch node:  > in EventGraph", "BP_Torch Branch Condition: true > false",
                                   "BP_Torch wire after PrintString:  > Branch",
                                   "BP_Torch wire into PrintString InString:  > RandomFloatinRange",
                                   "BP_Torch wire after EventBeginPlay: PrintString > "));

    const QStringList edited = picture();
    const auto plan = finish(workspace->reverts().plan({.afterTurn = 0}, {}));
    ASSERT_TRUE(plan);
    EXPECT_THAT(plan->rows, testing::Each(testing::Field(&PlanRow::skipped, QString())));
    for (int round = 0; round < 2; ++round) {
        EXPECT_THAT(revertAll().text, Says("reverted: 5."));
        EXPECT_THAT(picture(), ContainerEq(original));
        EXPECT_THAT(redo().text, Says("redone: 5."));
        EXPECT_THAT(picture(), ContainerEq(edited));
    }
}

TEST_P(StockNodes, AReplacedWireComesBack) {
    EXPECT_THAT(irreversibleIn(wire(begin, "then", delay, "execute")), IsEmpty())
        << "It asks only since it cuts a wire.";
    EXPECT_TRUE(changes().at(0).before == "PrintString" && changes().at(0).after == "Delay");
    revert();
    EXPECT_THAT(picture(), ContainerEq(original));
}

TEST_P(StockNodes, AnOperatorKeepsItsValueWhenItsOnlyWireGoesBack) {
    const QString sum = addByHand("Utilities|Operators|Add", 1200);
    const QString other = addByHand("Math|Random|RandomFloatinRange", 1500);
    byHand(wire(number, "ReturnValue", sum, "A"));
    byHand(setPin(sum, "B", "5"));
    const QStringList users = picture();
    EXPECT_FALSE(byModel(wire(other, "ReturnValue", sum, "A")));
    EXPECT_FALSE(byModel(wire(other, "ReturnValue", sum, "A", "break_pins")));
    EXPECT_THAT(revertAll().text, Says("reverted: 2."));
    EXPECT_THAT(picture(), ContainerEq(users));
}

TEST_P(StockNodes, ADeletedNodeComesBackWithItsWiresAndItsEarlierChangesFollowIt) {
    byModel(wire(print, "then", delay, "execute"));
    byModel(setPin(print, "Duration", "9"));
    const QStringList beforeDeleting = picture();
    EXPECT_THAT(irreversibleIn(deleteNode(print)), IsEmpty());
    const QStringList afterDeleting = picture();
    revert();
    EXPECT_THAT(picture(), ContainerEq(beforeDeleting));
    redo();
    EXPECT_THAT(picture(), ContainerEq(afterDeleting));
    EXPECT_THAT(revertAll().text, Says("reverted: 3."));
    EXPECT_THAT(picture(), ContainerEq(original));
}

TEST_P(StockNodes, DeletingANodeThatCannotBeMadeAgainIsNotCalledRevertible) {
    for (const QString& node :
         {begin, addByHand("Utilities|Operators|Add", 1500), addByHand("Utilities|FlowControl|Sequence", 1800)}) {
        EXPECT_THAT(irreversibleIn(deleteNode(node)), testing::SizeIs(1));
        EXPECT_FALSE(changes().back().canRevert());
    }
}

TEST_P(StockNodes, MakingOrFeedingAHarmfulNodeStillAsks) {
    const auto isCode = ElementsAre(testing::Field(&Irreversible::kind, Irreversible::Kind::Code));
    EXPECT_THAT(irreversibleIn(create("Development|ExecuteConsoleCommand", 1200)), isCode);
    const QString console = nodeTitled("ExecuteConsoleCommand");
    EXPECT_THAT(irreversibleIn(setPin(console, "Command", "stat fps")), isCode);
    EXPECT_THAT(irreversibleIn(wire(print, "then", console, "execute")), isCode);
    revertAll();
    EXPECT_THAT(picture(), ContainerEq(original));
}

TEST_P(StockNodes, ACallWhoseNodesCannotBeReadAsks) {
    const ModelCall call = setPin(delay, "Duration", "3");
    editor.answerWith(stock("get_node_infos"), "It could not be read.", true);
    EXPECT_THAT(irreversibleIn(call), testing::SizeIs(1));
    EXPECT_FALSE(changes().at(0).canRevert());
}

TEST_P(StockNodes, WhatWasChangedByHandSinceIsSkippedAndReported) {
    byModel(setPin(delay, "Duration", "3"));
    byModel(create("Utilities|FlowControl|Branch", 1200));
    byModel(wire(print, "then", delay, "execute"));
    byHand(setPin(delay, "Duration", "4"));
    byHand(wire(print, "then", nodeTitled("Branch"), "execute"));
    const QStringList users = picture();
    EXPECT_THAT(revertAll().text, testing::AllOf(Says("reverted: 0."), Says("Duration has been changed since, to 4"),
                                                 Says("its wires have been changed since")));
    EXPECT_THAT(picture(), ContainerEq(users));
}

TEST_P(StockNodes, AnEventThatWasThereAlreadyIsNotDeletedByARevert) {
    byModel(create("AddEvent|EventBeginPlay", 1200));
    revert();
    EXPECT_THAT(picture(), ContainerEq(original));
}

TEST_P(StockNodes, ANewBlueprintGoesWithItsNodes) {
    const QString coin = "/Game/Blueprints/BP_Coin";
    ModelCall node = create("Development|PrintString", 0);
    node.arguments["graph"] = demo::referenceTo(coin + ".BP_Coin:EventGraph");
    byModel(blueprintTool(
        "create",
        {{"folder_path", "/Game/Blueprints"}, {"asset_name", "BP_Coin"}, {"asset_type", "/Script/Engine.Actor"}}));
    byModel(node);
    EXPECT_THAT(revertAll().text, Says("reverted: 2."));
    EXPECT_FALSE(world().assets.contains(coin));
}

TEST_P(StockNodes, ANodeWhoseMakingWasNeverAnsweredIsFoundAgain) {
    onCall("create_node", 1, [] { return Mishap::DropsAfterRunning; });
    byModel(create("Utilities|FlowControl|Branch", 1200));
    ASSERT_EQ(changes().at(0).state, ChangeState::Unknown);
    revert();
    EXPECT_THAT(picture(), ContainerEq(original));

    byModel(deleteNode(print));
    onCall("create_node", 1, [] { return Mishap::DropsAfterRunning; });
    revert();
    ASSERT_NE(picture(), original);
    revert();
    EXPECT_THAT(picture(), ContainerEq(original));
}

TEST_P(StockNodes, RandomEditsAreRevertedAndRedone) {
    const QStringList ids{"Utilities|FlowControl|Branch",   "Development|PrintString", "Utilities|FlowControl|Delay",
                          "Math|Random|RandomFloatinRange", "Math|Float|Truncate",     "Math|Boolean|NOTBoolean"};
    std::mt19937 random(static_cast<unsigned>(release()) + 1);
    const auto anyOf = [&](const auto& items) { return items[random() % items.size()]; };
    for (int step = 0; step < 50; ++step) {
        const blueprints::Graph now = graph();
        const blueprints::Node from = anyOf(now.nodes());
        const blueprints::Node to = anyOf(now.nodes());
        const unsigned choice = random() % 10;
        ModelCall made = create(anyOf(ids), 1200 + step);
        if (choice == 0 && !to.isEntry()) {
            made = deleteNode(to.name);
        } else if (choice > 1 && !to.inputs.empty() && !from.outputs.empty()) {
            const blueprints::Pin input = anyOf(to.inputs);
            if (!input.links.empty())
                made = wire(input.links[0].node, now.node(input.links[0].node)->outputs[input.links[0].index].name,
                            to.name, input.name, "break_pins");
            else if (choice == 2 && input.type.isNumber())
                made = setPin(to.name, input.name, QString::number(step));
            else
                made = wire(from.name,
                            (input.isExec() ? from.outputs[std::max(0, blueprints::firstExecPin(from.outputs))]
                                            : from.outputs.back())
                                .name,
                            to.name, input.name);
        }
        call(made.name, made.arguments);
    }
    const QStringList edited = picture();
    EXPECT_GT(std::ranges::count_if(changes(), &Change::canRevert), 15);
    EXPECT_THAT(revertAll().text, testing::Not(Says("Skipped")));
    EXPECT_THAT(picture(), ContainerEq(original));
    EXPECT_THAT(redo().text, testing::Not(Says("Skipped")));
    EXPECT_THAT(picture(), ContainerEq(edited));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, StockNodes, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
