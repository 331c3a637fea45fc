#include "app/demo/editor/graphs/palette.h"
#include "app/demo/editor/play/node_call.h"
#include "tests/demo/graph_rig.h"

namespace callsheet::test {
namespace {

using namespace std::chrono_literals;

class SimulatedPlay : public GraphRig {
public:
    static QString from(const QString& output) { return '<' + output; }
    QString print(const QString& source) { return made.node("Development|PrintString", {{"InString", source}}); }
    QString whole(const QString& value) { return from(made.node("Math|Integer|MakeLiteralInt", {{"Value", value}})); }
    QString real(const QString& value) { return from(made.node("Math|Float|MakeLiteralFloat", {{"Value", value}})); }
    QString worked(const QString& name, const QString& left, const QString& right) {
        return from(made.node("Utilities|Operators|" + name, {{"A", left}, {"B", right}}));
    }
    QString read(const QString& variable) { return from(made.node("Variables|Default|Get" + variable)); }
    QString write(const QString& variable, const QString& source) {
        return made.node("Variables|Default|Set" + variable, {{variable, source}});
    }
    QString flow(const QString& name, const std::vector<std::pair<QString, QString>>& inputs = {}) {
        return made.node("Utilities|FlowControl|" + name, inputs);
    }

    /// Places a copy far from everything, and plays.
    QStringList play(double seconds = 0) {
        made.finish();
        demo::addActor(world, package, "Test", {{0, 5000, 0}});
        demo::startPlay(world);
        demo::advancePlay(world, seconds);
        return demo::printedLines(world);
    }
    Json live(const QString& label) {
        for (const demo::Actor* one : world.visibleActors())
            if (one->label == label)
                return demo::referenceTo(world.pathOf(*one));
        return {};
    }
    void teleport(const QString& label, const demo::Vector& place) {
        if (world.is59())
            call("SetActorTransform", {{"actor", live(label)}, {"translation", demo::toJson(place)}});
        else
            call("set_actor_transform", {{"actor", live(label)}, {"xform", {{"location", demo::toJson(place)}}}});
    }

    demo::HandMade made{world, package};
    const QString begin = "K2Node_Event_0";
    const QString tick = "K2Node_Event_2";
};

INSTANTIATE_TEST_SUITE_P(EveryRelease, SimulatedPlay, everyRelease(), releaseName);

TEST_P(SimulatedPlay, EveryNodeOfThePaletteCanBePlayed) {
    const auto entries =
        demo::paletteOf(world, package, made.editor.graph("EventGraph"), [](const QString&) { return true; });
    EXPECT_GT(entries.size(), 400);
    for (const demo::PaletteEntry& entry : entries)
        EXPECT_TRUE(entry.node.kind.isEmpty() || demo::isPlayable(entry.node)) << entry.id.toStdString();
}

TEST_P(SimulatedPlay, NumbersAndTheirPrintingAreUnreals) {
    const QString word = from(made.node("Utilities|String|MakeLiteralString", {{"Value", "door"}}));
    const QString vector = from(made.node("Math|Vector|MakeVector", {{"X", "1"}, {"Z", "-0.25"}}));
    made.chain({begin, print(worked("Add", whole("2147483647"), "1")), print(worked("Divide", whole("-7"), "2")),
                print(from(made.node("Math|Integer|%(Integer)", {{"A", "-7"}, {"B", "2"}}))),
                print(worked("Divide", whole("1"), "0")), print(worked("Multiply", whole("3"), real("1.5"))),
                print(worked("Multiply", real("1.5"), whole("2"))), print(worked("Divide", real("1"), "3")),
                print(worked("Equal(==)", word, "DOOR")), print(worked("Multiply", vector, real("2")))});
    EXPECT_THAT(play(), testing::ElementsAre("-2147483648", "-3", "-1", "0", "3", "3.0", "0.333333", "true",
                                             "X=2.000 Y=0.000 Z=-0.500"));
    EXPECT_EQ(logHolding("Divide by zero").size(), 1);
}

TEST_P(SimulatedPlay, APureNodeIsWorkedOutAnewForEachNodeThatRuns) {
    made.variable("Count", "int");
    const QString next = worked("Add", read("Count"), "1");
    const QString random = from(made.node("Math|Random|RandomFloat"));
    made.chain({begin, write("Count", next), print(next), print(worked("Subtract", random, random)), print(random),
                print(random)});
    const QStringList lines = play();
    EXPECT_THAT(lines.first(2), testing::ElementsAre("2", "0.0"));
    EXPECT_NE(lines[2], lines[3]);
}

TEST_P(SimulatedPlay, LoopsReadTheirBoundsEachRoundAndBreakAfterTheBody) {
    made.variable("Last", "int", 5).variable("Items", "int[]", {7, 8});
    const QString counting = flow("ForLoop", {{"LastIndex", read("Last")}});
    made.chain({begin, counting, write("Last", "1"), print(from(counting + ".Index"))});
    const QString each = made.node("Utilities|Array|ForEachLoopwithBreak", {{"Array", read("Items")}});
    const QString element = from(each + ".Array Element");
    const QString grow =
        made.node("Utilities|Array|Add", {{"TargetArray", read("Items")}, {"NewItem", worked("Add", element, "2")}});
    const QString enough = flow("Branch", {{"Condition", worked("Greater(>)", element, "8")}});
    made.chain({counting + ".Completed", each, grow, print(element), enough, each + ".Break"})
        .wire(each + ".Completed", print("done"));
    EXPECT_THAT(play(), testing::ElementsAre("0", "1", "7", "8", "9", "done"));
    EXPECT_EQ(valueOf(live("Test"), "items"), Json({7, 8, 9, 10, 11}));
}

TEST_P(SimulatedPlay, ALoopDoesNotWaitAndADelayIgnoresBeingEnteredAgain) {
    const QString loop = flow("ForLoop", {{"LastIndex", "2"}});
    made.chain({begin, loop, flow("Delay", {{"Duration", "1"}}), print("late")})
        .wire(loop + ".Completed", print("done"));
    EXPECT_THAT(play(0.95), testing::ElementsAre("done"));
    demo::advancePlay(world, 3);
    EXPECT_THAT(demo::printedLines(world), testing::ElementsAre("done", "late"));
}

TEST_P(SimulatedPlay, FunctionsRecurseWithLocalsOfTheirOwn) {
    made.function("Factorial", "N:int", "ReturnValue:int").local("Kept", "int");
    const QString given = from("K2Node_FunctionEntry_0.N");
    const QString small = flow("Branch", {{"Condition", worked("Less(<)", given, "2")}});
    const QString inner = made.node("CallFunction|Factorial", {{"N", worked("Subtract", given, "1")}});
    made.chain({"K2Node_FunctionEntry_0", write("Kept", given), small, "K2Node_FunctionResult_0"})
        .set("K2Node_FunctionResult_0.ReturnValue", "1")
        .chain({small + ".else", inner,
                made.node("|AddReturnNode...",
                          {{"ReturnValue", worked("Multiply", read("Kept"), from(inner + ".ReturnValue"))}})});
    const QString outer = made.in("EventGraph").node("CallFunction|Factorial", {{"N", "5"}});
    made.chain({begin, outer, print(from(outer + ".ReturnValue"))});
    EXPECT_THAT(play(), testing::ElementsAre("120"));
}

TEST_P(SimulatedPlay, AnEndlessLoopEndsPlay) {
    world.endings.loopLimit = 1000;
    made.wire(begin, flow("WhileLoop", {{"Condition", "true"}})).finish();
    demo::addActor(world, package, "Test");
    EXPECT_EQ(failureOf("StartPIE", {{"options", Json::object()}}), "PIE ended before warmup completed");
    EXPECT_EQ(logHolding("Infinite loop detected").size(), 1);
    EXPECT_FALSE(world.playing);
}

TEST_P(SimulatedPlay, AnEndlessLoopOfCallsAfterADelayEndsPlayToo) {
    world.endings.loopLimit = 1000;
    made.wire(made.event("Work"), flow("Sequence"));
    made.chain({begin, flow("Delay"), flow("WhileLoop", {{"Condition", "true"}}), made.node("CallFunction|Work")});
    play(1);
    EXPECT_FALSE(world.playing);
}

TEST_P(SimulatedPlay, GatesSwitchesAndSelectsChooseTheirWay) {
    const QString loop = flow("ForLoop", {{"LastIndex", "2"}});
    const QString index = from(loop + ".Index");
    const QString steps = flow("Sequence");
    const QString gate = flow("Gate");
    const QString choice = flow("Switch|SwitchonInt", {{"Selection", index}});
    made.editor.wiring("EventGraph").addPin(choice);
    const QString reroute = made.node("|AddRerouteNode...");
    made.chain({begin, loop, reroute + ".InputPin"})
        .chain({reroute + ".OutputPin", steps, gate, flow("DoOnce"), print("once")});
    made.wire(steps + ".then_1", choice).wire(choice + ".0", gate + ".Open");
    const QString picked =
        made.node("Utilities|Select", {{"Option 0", whole("10")}, {"Option 1", "11"}, {"Index", index}});
    made.wire(choice + ".Default", print(from(picked)));
    EXPECT_THAT(play(), testing::ElementsAre("once", "11", "0"));
}

TEST_P(SimulatedPlay, TicksAndTimersFollowTheClockAndLeaveTheLevelAlone) {
    made.variable("Ticks", "int").wire(tick, write("Ticks", worked("Add", read("Ticks"), "1")));
    const QString flip = flow("FlipFlop");
    made.chain({made.event("Ring"), flip, print("ding")}).wire(flip + ".B", print("dong"));
    made.wire(begin, made.node("Utilities|Time|SetTimerbyFunctionName",
                               {{"FunctionName", "Ring"}, {"Time", "0.5"}, {"bLooping", "true"}}))
        .finish();
    demo::addActor(world, package, "Test");
    const size_t actors = world.actors.size();
    call("StartPIE", {{"options", {{"warmupSeconds", 0.5}}}});
    clock.advance(1s);
    EXPECT_EQ(valueOf(live("Test"), "ticks"), 90);
    EXPECT_THAT(demo::printedLines(world), testing::ElementsAre("ding", "dong", "ding"));
    call("StopPIE");
    EXPECT_EQ(valueOf(actor("Test"), "ticks"), 0);
    EXPECT_EQ(world.actors.size(), actors);
}

TEST_P(SimulatedPlay, AMissingTargetIsAnErrorOnEachTick) {
    made.variable("Victim", "@Actor")
        .chain({tick, made.node("Actor|DestroyActor", {{"self", read("Victim")}}), print("on")});
    EXPECT_EQ(play(0.05).size(), 3);
    EXPECT_THAT(
        logHolding("Runtime Error"),
        testing::AllOf(
            testing::SizeIs(3),
            testing::Each(
                "PIE: Error: Blueprint Runtime Error: \"Accessed None trying to read (real) property Victim in not an UClass\". "
                "Node:  Destroy Actor Graph:  EventGraph Function:  Execute Ubergraph BP Test Blueprint:  BP_Test")));
}

TEST_P(SimulatedPlay, TeleportingFiresOverlapsSoThatAPickupHealsAndADoorOpens) {
    demo::addSampleBlueprints(world);
    made.component("Zone", "SphereComponent");
    const QString touched = made.componentEvent("Zone", "OnComponentBeginOverlap");
    const QString cast = made.node("Utilities|Casting|CastToBP_Player", {{"Object", from(touched + ".OtherActor")}});
    made.chain({touched, cast,
                made.node("Class|BPPlayer|Heal", {{"self", from(cast + ".AsBP Player")}, {"Amount", "20"}}),
                made.node("Actor|DestroyActor"), print("gone")});
    EXPECT_THAT(play(1), testing::IsEmpty());
    teleport("BP_Player0", {0, 5000, 0});
    EXPECT_THAT(demo::printedLines(world), testing::ElementsAre("gone"));
    EXPECT_EQ(live("Test"), nullptr);
    EXPECT_EQ(valueOf(live("BP_Player0"), "health"), 70);
    teleport("BP_Player0", {-2200, 1000, 90});
    teleport("BP_Player0", {0, 0, 900});
    const Json hinge = valueOf(live("Cellar Door"), "hinge");
    EXPECT_NEAR(demo::numberAt(valueOf(hinge, "relativeRotation"), "yaw"), 90, 0.001);
}

TEST_P(SimulatedPlay, AnActorThatMovesItselfBeginsAndEndsOverlaps) {
    made.component("Zone", "BoxComponent");
    const auto moveTo = [&](const char* place) {
        return made.node("Transformation|SetActorLocation", {{"NewLocation", place}});
    };
    made.chain({begin, moveTo("-400,0,90"), print("between"), moveTo("0,5000,0")});
    made.wire("K2Node_Event_1", print(from("K2Node_Event_1.OtherActor")))
        .wire(made.event("ReceiveActorEndOverlap"), print("left"));
    EXPECT_THAT(play(), testing::ElementsAre("Character0", "between", "left"));
}

TEST_P(SimulatedPlay, ASpawnedChildRunsItsParentsEventsAndTakesDamage) {
    demo::HandMade parent(world, "/Game/BP_Parent");
    const QString hurt = parent.event("ReceiveAnyDamage");
    parent.wire(begin, parent.node("Development|PrintString", {{"InString", "born"}}))
        .wire(hurt, parent.node("Development|PrintString", {{"InString", from(hurt + ".Damage")}}))
        .finish();
    demo::HandMade(world, "/Game/BP_Child", "/Game/BP_Parent").finish();
    const QString spawn =
        made.node("Game|SpawnActorfromClass", {{"Class", "/Game/BP_Child.BP_Child_C"},
                                               {"SpawnTransform", from(made.node("Math|Transform|MakeTransform"))}});
    made.chain({begin, spawn,
                made.node("Game|Damage|ApplyDamage",
                          {{"DamagedActor", from(spawn + ".ReturnValue")}, {"BaseDamage", "2.5"}})});
    EXPECT_THAT(play(), testing::ElementsAre("born", "2.5"));
}

TEST_P(SimulatedPlay, InputReachesOnlyActorsThatTakeIt) {
    demo::addSampleBlueprints(world);
    const QString key = made.node("Input|KeyboardEvents|F");
    const QString action = made.node("Input|EnhancedActionEvents|IA_Interact");
    EXPECT_EQ(made.node("Input|EnhancedActionEvents|IA_Interact"), action);
    made.wire(key, print("down")).wire(key + ".Released", print("up")).wire(action + ".Started", print("act"));
    demo::addActor(world, package, "Listener").edits["autoReceiveInput"] = "Player0";
    play();
    const Json pressed = {{"x", 1}, {"y", 0}, {"z", 0}};
    if (world.is59())
        call("ApplyInput", {{"entries",
                             {{{"key", {{"keyName", "F"}}}, {"value", pressed}},
                              {{"action", demo::assetReference("/Game/Input/IA_Interact")}, {"value", pressed}}}},
                            {"durationSeconds", 0}});
    else
        demo::holdInput(world, {"F", "/Game/Input/IA_Interact"}, 0);
    EXPECT_THAT(demo::printedLines(world), testing::ElementsAre("down", "act", "up"));
}

TEST_P(SimulatedPlay, ABlueprintWithErrorsKeepsPlayFromStarting) {
    made.wire(begin, made.node("Rendering|SetVisibility"));
    EXPECT_THAT(failureOf("StartPIE", {{"options", Json::object()}}), Says("compile errors: BP_Test"));
    EXPECT_FALSE(world.playing);
    EXPECT_EQ(world.slowTask, demo::compileErrorsDialog);
}

TEST_P(SimulatedPlay, AComponentSpinsAboutItsOwnAxisAndAnActorEndsWithItsLifeSpan) {
    made.component("Blade", "SceneComponent", {{"relativeRotation", {{"pitch", 0}, {"yaw", 90}, {"roll", 0}}}});
    made.wire(tick,
              made.node("Transformation|AddLocalRotation", {{"self", read("Blade")}, {"DeltaRotation", "0,0,1"}}));
    made.wire(begin, made.node("Actor|SetLifeSpan", {{"InLifespan", "1"}}));
    play(0.5);
    const Json turned = valueOf(valueOf(live("Test"), "blade"), "relativeRotation");
    EXPECT_NEAR(demo::numberAt(turned, "roll"), 30, 0.001);
    EXPECT_NEAR(demo::numberAt(turned, "yaw"), 90, 0.001);
    demo::advancePlay(world, 0.5);
    EXPECT_EQ(live("Test"), nullptr);
}

TEST_P(SimulatedPlay, On59TheGameHasAWorldAndAPicture) {
    if (!world.is59())
        GTEST_SKIP() << "5.8 has no such tools.";
    EXPECT_THAT(failureOf("CaptureGameViewport", {{"world", nullptr}, {"maxResolution", 320}}),
                Says("no game viewport"));
    play();
    EXPECT_EQ(call("CaptureGameViewport", {{"world", call("ListWorlds")[1]["world"]}, {"maxResolution", 320}})["width"],
              320);
}

} // namespace
} // namespace callsheet::test
