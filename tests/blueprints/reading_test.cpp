#include "tests/blueprints/reading_graphs.h"

#include <gmock/gmock.h>

namespace callsheet::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class PrintedGraph : public testing::Test, public DrawnGraph {
protected:
    std::string printed() { return text().toStdString(); }
    /// The first `def` without its head.
    std::string body() { return ('\n' + text().section('\n', 1)).toStdString(); }
};

TEST_F(PrintedGraph, LeavesOutAnEventThatOnlyCallsItsParent) {
    event("ActorBeginOverlap");
    chain({event(), add("CallParentFunction", "|Parent:BeginPlay", {"execute"}, {"then"})});
    chain({event("Tick"), add("CallParentFunction", "|Parent:Tick", {"execute"}, {"then"}), print("a")});
    EXPECT_EQ(printed(), "def Tick():\n    super().Tick()\n    PrintString(\"a\")\n");
}

TEST_F(PrintedGraph, RejoinsBranchesAndReturnsEarly) {
    const QString first = branch("A"), second = branch("B"), third = branch("C"), last = print("last");
    chain({event(), first, print("a"), last});
    chain({first + ".else", second, print("b"), last});
    chain({second + ".else", third + ".else", last});
    chain({third, print("c")});
    EXPECT_EQ(body(), R"(
    if A:
        PrintString("a")
    elif B:
        PrintString("b")
    elif C:
        PrintString("c")
        return
    PrintString("last")
)");
}

TEST_F(PrintedGraph, JoinsBranchesThatShareAnExitIntoOneCondition) {
    const QString first = branch("A"), second = branch("B"), third = branch("C"), yes = print("yes");
    chain({event(), first, second + ".else", yes});
    chain({first + ".else", third, yes});
    wire(second, third);
    chain({third + ".else", print("no")});
    EXPECT_EQ(body(), R"(
    if A and not B or C:
        PrintString("yes")
    else:
        PrintString("no")
)");
}

TEST_F(PrintedGraph, ReadsAWireBackAsALoop) {
    const QString head = branch("Going"), stop = branch("Stop"), done = print("done");
    chain({event(), head, delay(), stop, done});
    chain({stop + ".else", print("round"), head});
    wire(head + ".else", done);
    EXPECT_EQ(body(), R"(
    while Going:
        Delay(0.5)
        if Stop:
            break
        PrintString("round")
    PrintString("done")
)");
}

TEST_F(PrintedGraph, ReadsALoopNodeWithItsBreakAndIndex) {
    const QString loop = forLoop(), stop = branch("Stop");
    const QString index = pure("Utilities|String|ToString(Integer)", "Integer", {loop + ".Index"}, "String");
    chain({event(), loop, stop + ".else", printOf(pure("Utilities|String|Append", "String", {"={n} ", index}))});
    wire(stop, loop + ".Break");
    chain({loop + ".Completed", print("done")});
    EXPECT_EQ(body(), R"(
    for i in range(5):
        if Stop:
            break
        PrintString(f"{{n}} {i}")
    PrintString("done")
)");
}

TEST_F(PrintedGraph, SaysWhereALoopNodeDiffersFromPython) {
    const QString loop = forLoop();
    wire(get("Count", "Integer"), loop + ".LastIndex");
    chain({event(), loop, set("Count", "Integer", loop + ".Index"), delay()});
    EXPECT_THAT(printed(), HasSubstr("does not wait for its body"));
    EXPECT_THAT(printed(), HasSubstr("reads its LastIndex anew in each round"));
}

TEST_F(PrintedGraph, FlattensASequenceWhoseEarlyExitFinishes) {
    const QString both = sequence(), test = branch("A");
    chain({event(), both, test, print("a")});
    chain({both + ".then_1", delay(), print("b")});
    EXPECT_EQ(body(), "\n    if A:\n        PrintString(\"a\")\n    Delay(0.5)\n    PrintString(\"b\")\n");
}

TEST_F(PrintedGraph, RemarksOnASequenceWhoseEarlyExitWaits) {
    const QString both = sequence();
    chain({event(), both, delay(), print("a")});
    chain({both + ".then_1", print("b")});
    EXPECT_THAT(printed(), HasSubstr("# Sequence (" + both.toStdString() + ") goes on here at once"));
}

TEST_F(PrintedGraph, BindsTheObjectOfACastThatCouldChange) {
    const QString cast =
        add("DynamicCast", "Utilities|Casting|CastToCharacter", {"execute", "Object:Object Object Reference"},
            {"then", "CastFailed", "AsCharacter:Character Object Reference"});
    const QString jump = call("Character|Jump", {"self:Character Object Reference"});
    wire(get("Who", "Actor Object Reference"), cast + ".Object");
    wire(cast + ".AsCharacter", jump + ".self");
    chain({event(), cast, jump});
    EXPECT_EQ(body(),
              "\n    as_character = Who\n    if isinstance(as_character, Character):\n        as_character.Jump()\n");
}

TEST_F(PrintedGraph, MatchesASwitchAndANodeWithSeveralExits) {
    const QString choice = add("SwitchInteger", "Utilities|FlowControl|Switch|SwitchonInt",
                               {"execute", "Selection:Integer=1"}, {"Default", "0"});
    const QString flip = add("MacroInstance", "Utilities|FlowControl|FlipFlop", {"execute"}, {"A", "B", "IsA:Boolean"});
    chain({event(), choice, print("other")});
    chain({choice + ".0", flip, print("a")});
    EXPECT_EQ(body(), R"(
    match 1:
        case 0:
            match FlipFlop():
                case "A":
                    PrintString("a")
                case "B":
                    pass
        case _:
            PrintString("other")
)");
}

TEST_F(PrintedGraph, GoesOnAfterATaskOnlyFromItsFirstExit) {
    const QString task = add("AIMoveTo", "AI|AIMoveTo", {"execute"}, {"then", "OnSuccess"}), both = print("both");
    chain({event(), task, both});
    wire(task + ".OnSuccess", both);
    EXPECT_EQ(body(), R"(
    match AIMoveTo():
        case "OnSuccess":
            PrintString("both")
    PrintString("both")
)");
}

TEST_F(PrintedGraph, RollsOnceForTwoPinsOfOneNode) {
    const QString roll = pure("Math|Random|RandomInteger", "Integer", {"=6"});
    const QString sum = pure("Math|Integer|integer+integer", "Integer", {roll, roll});
    chain({event(), set("Local_BeginPlay_x", "Integer", sum),
           set("Score", "Integer",
               pure("Math|Integer|integer/integer", "Integer",
                    {get("Score", "Integer"), get("Local_BeginPlay_x", "Integer")}))});
    EXPECT_EQ(body(), "\n    value = RandomInteger(6)\n    x = value + value\n    Score //= x\n");
}

TEST_F(PrintedGraph, WritesLiteralsByTheirTypeAndLeavesOutKnownDefaults) {
    chain({event(),
           call("Transformation|SetActorLocationAndRotation",
                {"self:Actor Object Reference", "NewLocation:Vector=1.000000,2.5,-3", "NewRotation:Rotator=0, 90, 0",
                 "bSweep:Boolean=false", "bTeleport:Boolean=true", "Tag:Name", "Speed:Float (double-precision)=2"})});
    EXPECT_EQ(
        body(),
        "\n    SetActorLocationAndRotation(Vector(1, 2.5, -3), NewRotation=Rotator(yaw=90), bTeleport=True, Speed=2.0)\n");
}

TEST_F(PrintedGraph, RemarksOnAnOutputThatMayNotHaveRun) {
    const QString test = branch("A"), make = call("Game|MakeName", {}, {"ReturnValue:String"});
    const QString use = printOf(make + ".ReturnValue");
    chain({event(), test, make, use});
    wire(test + ".else", use);
    EXPECT_THAT(printed(), HasSubstr("# result is whatever MakeName (" + make.toStdString() + ") last gave"));
}

TEST_F(PrintedGraph, RemarksOnADelayThatTwoEventsShareOnACycleAndOnLooseNodes) {
    const QString wait = delay(), loop = pure("Utilities|String|Append", "String", {"=a", "=b"});
    wire(loop, loop + ".B");
    chain({event(), wait, printOf(loop)});
    wire(event("Tick"), wait);
    print("never");
    EXPECT_THAT(printed(), HasSubstr("is one node, which other paths run too"));
    EXPECT_THAT(printed(), HasSubstr("is wired to its own result"));
    EXPECT_THAT(printed(), HasSubstr("# EventGraph has 1 node that no event runs: PrintString."));
}

TEST_F(PrintedGraph, StaysSmallAndShallowForSharedAndLongChains) {
    QString value = get("Count", "Integer");
    QString last = event();
    for (int index = 0; index < 3000; ++index) {
        value = pure("Math|Integer|integer+integer", "Integer", {value, index < 100 ? value : "=1"});
        const QString test = branch("A"), line = print("x");
        chain({last, test, line});
        last = line;
    }
    wire(last, set("Count", "Integer", value));
    EXPECT_LT(printed().size(), 400'000U);
    EXPECT_THAT(printed(), Not(HasSubstr("#")));
    EXPECT_THAT(printed(), Not(HasSubstr(std::string(48, ' '))));
}

TEST(PrintedFunction, HasAnnotationsAndSeveralResults) {
    DrawnGraph graph("Split Up");
    const QString entry = graph.add("FunctionEntry", "|SplitUp", {}, {"then", "Whole Part:Integer"});
    const QString result = graph.add("FunctionResult", "|ReturnNode",
                                     {"execute", "Half:Float (double-precision)", "Odd:Boolean=true"}, {});
    graph.wire(entry, result);
    graph.wire(
        graph.pure("Math|Conversions|ToFloat(Integer)", "Integer", {entry + ".Whole Part"}, "Float (double-precision)"),
        result + ".Half");
    EXPECT_EQ(graph.text().toStdString(),
              "def SplitUp(WholePart: int) -> tuple[float, bool]:\n    return float(WholePart), True\n");
}

} // namespace
} // namespace callsheet::test
