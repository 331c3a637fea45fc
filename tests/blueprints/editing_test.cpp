#include "tests/blueprints/blueprint_rig.h"

#include <QRect>

namespace callsheet::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

constexpr auto sampleDoor = "/Game/Blueprints/BP_Door";

class BlueprintEditing : public BlueprintRig {
public:
    static constexpr auto pickup = R"({"components": [
        {"name": "Mesh", "class": "StaticMesh", "set": [{"property": "mesh", "value": "Cube"}, {"property": "scale", "value": "0.3"}]},
        {"name": "Trigger", "class": "Sphere", "parent": "Mesh", "set": [{"property": "sphereRadius", "value": "80"}]}],
        "variables": [{"name": "Spin", "type": "float", "default": "90", "editable": true}]})";
    static constexpr auto pickupLogic = R"(
def Tick(DeltaSeconds):
    AddActorLocalRotation(DeltaRotation=Rotator(yaw=Spin * DeltaSeconds))

def Trigger_BeginOverlap(OtherActor):
    if isinstance(OtherActor, BP_Player):
        OtherActor.Heal(Amount(2))
        DestroyActor()

def Amount(Times: int) -> float:
    total = 0
    for i in range(Times):
        total += 10
    return total
)";

    /// A saved Blueprint whose BeginPlay prints "hand".
    QString makeByHand() {
        demo::HandMade made(world(), subject);
        QString print = made.node("Development|PrintString", {{"InString", "hand"}});
        made.chain({made.event("ReceiveBeginPlay"), print}).finish();
        return print;
    }
    static ModelCall editCall(const QString& logic, const QByteArray& more = "{}") {
        Json arguments = {{"asset", subject}, {"logic", logic}};
        arguments.update(json(more));
        return {"edit_blueprint", arguments};
    }
};

TEST_P(BlueprintEditing, APickupTakesOneRequestAndNoApprovalAndCanBeRevertedAndRedone) {
    gemini.calls(
        {editCall(pickupLogic, pickup),
         {"place_actors",
          json(
              R"({"what": "$1", "label": "Coin_{n}", "count": 3, "at": {"x": 900, "y": 0, "z": 90}, "step": {"y": 300}})")},
         finishWith("Three coins.")});
    EXPECT_EQ(ask("A pickup that spins and heals").ending, Ending::Answered);
    EXPECT_THAT(recorded<ModelAnswer>(), SizeIs(1));
    EXPECT_THAT(user.asked, IsEmpty());
    EXPECT_FALSE(hasScratch());
    ASSERT_TRUE(has("Coin_3"));
    const Json made = state();

    const RevertResult reverted = revert();
    EXPECT_TRUE(reverted.complete) << reverted.text.toStdString();
    EXPECT_FALSE(world().assets.contains(subject));
    EXPECT_FALSE(has("Coin_3"));

    const RevertResult redone = redo();
    ASSERT_TRUE(redone.complete) << redone.text.toStdString();
    EXPECT_EQ(state()["components"], made["components"]);
    EXPECT_EQ(nodes().size(), made["graphs"]["EventGraph"]["nodes"].size());
    EXPECT_TRUE(has("Coin_3"));
    EXPECT_TRUE(revert({.turn = 1}).complete);
    EXPECT_FALSE(world().assets.contains(subject));
}

TEST_P(BlueprintEditing, NodesRunFromLeftToRightAndNoneOverlap) {
    write(pickupLogic, pickup);
    std::vector<QRect> boxes;
    const Json all = nodes();
    for (const auto& [name, node] : fieldsOf(all)) {
        const QRect box(node["x"].get<int>(), node["y"].get<int>(), 260, 120);
        EXPECT_TRUE(std::ranges::none_of(boxes, [&](const QRect& other) { return other.intersects(box); })) << name;
        boxes.push_back(box);
        for (const Json& pin : node["outputs"])
            for (const QString& link : textsOf(pin["links"]))
                EXPECT_GT(all[link.section('.', 0, 0).toStdString()]["x"], node["x"]) << name;
    }
}

TEST_P(BlueprintEditing, ARewriteLeavesNoDeadNodeOrVariableEvenInAnotherConversation) {
    const QString second = "def BeginPlay():\n    print('second')";
    write("def BeginPlay():\n    n = 0\n    while n < 2:\n        n += 1\n    print(n)");
    world().save(subject);
    open();
    EXPECT_THAT(questionsFor({editCall(second)}), IsEmpty());
    EXPECT_THAT(nodes(), SizeIs(4));
    EXPECT_THAT(state()["variables"], IsEmpty());
    EXPECT_EQ(changes().front().after, Json(R"(def BeginPlay():
    PrintString("second")
)"));
    EXPECT_THAT(write(second), Says("Nothing needed changing"));

    EXPECT_TRUE(revert().complete);
    EXPECT_THAT(play(), ElementsAre("2"));
}

TEST_P(BlueprintEditing, ReplacingHandMadeLogicAsksAndARevertRestoresItExactly) {
    makeByHand();
    const Json before = state();
    const ModelCall replace = editCall("def BeginPlay():\n    print('new')");
    EXPECT_THAT(questionsFor({replace}, Decision::Deny), SizeIs(1));
    EXPECT_EQ(state(), before);
    EXPECT_FALSE(world().assets[subject].dirty);
    EXPECT_FALSE(hasScratch());

    const auto questions = questionsFor({replace});
    ASSERT_THAT(questions, SizeIs(1));
    EXPECT_THAT(textOf(questions[0].plan->rows.at(0).before), Says("\"hand\""));
    EXPECT_THAT(nodes(), SizeIs(5));
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(state(), before);
}

TEST_P(BlueprintEditing, ExistingKeepsHandMadeLogicAndDoesNotStack) {
    makeByHand();
    const Json before = state();
    EXPECT_THAT(questionsFor({editCall("def BeginPlay():\n    existing()\n    print('one')")}), IsEmpty());
    EXPECT_THAT(questionsFor({editCall("def BeginPlay():\n    print('zero')\n    existing()\n    print('two')")}),
                IsEmpty());
    EXPECT_THAT(play(), ElementsAre("zero", "hand", "two"));
    EXPECT_TRUE(revert({.afterTurn = 0}).complete);
    EXPECT_EQ(state(), before);
}

TEST_P(BlueprintEditing, TheParentsCallStaysFirst) {
    write("def BeginPlay():\n    print('parent')", R"({"asset": "/Game/Blueprints/BP_Base"})");
    write("def BeginPlay():\n    super().BeginPlay()\n    print('child')", R"({"parent": "BP_Base"})");
    write("def BeginPlay():\n    print('again')");
    EXPECT_THAT(play(), ElementsAre("parent", "again"));
}

TEST_P(BlueprintEditing, LogicThatWasChangedByHandIsSkippedByARevertAndAsksBeforeARewrite) {
    demo::HandMade(world(), subject).finish();
    write("def BeginPlay():\n    print(Count)\n    print('mine')",
          R"({"variables": [{"name": "Count", "type": "int"}]})");
    const Json all = nodes();
    for (const auto& [name, node] : fieldsOf(all))
        if (toText(node).contains("mine"))
            demo::HandMade(world(), subject).set(QString::fromStdString(name) + ".InString", "theirs");
    const Json edited = state();
    const RevertResult result = revert();
    EXPECT_FALSE(result.complete);
    EXPECT_THAT(result.text, Says("changed by hand"));
    EXPECT_EQ(state(), edited);
    EXPECT_THAT(questionsFor({editCall("def BeginPlay():\n    pass")}, Decision::Deny), SizeIs(1));
}

TEST_P(BlueprintEditing, ANewBlueprintThatWasChangedByHandStaysWhole) {
    questionsFor({editCall(pickupLogic, pickup)});
    demo::HandMade(world(), subject).node("Development|PrintString");
    const Json edited = state();
    EXPECT_THAT(revert().text, Says("changed by hand"));
    EXPECT_EQ(state(), edited);
}

TEST_P(BlueprintEditing, ANodeThatReachesOutOfTheGameAsksEveryTime) {
    const auto questions =
        questionsFor({editCall("def BeginPlay():\n    ExecuteConsoleCommand('quit')")}, Decision::Deny);
    ASSERT_THAT(questions, SizeIs(1));
    EXPECT_TRUE(questions[0].onlyOnce);
    EXPECT_THAT(questions[0].plan->reason, Says("ExecuteConsoleCommand"));
    EXPECT_FALSE(world().assets.contains(subject));

    // Here the node is known only once the event has been made.
    EXPECT_THAT(
        questionsFor({editCall("def AnyDamage(DamageCauser):\n    SetTimerByFunctionName(DamageCauser, 'Any', 1)")},
                     Decision::Deny),
        SizeIs(1));
    EXPECT_FALSE(world().assets.contains(subject));
}

TEST_P(BlueprintEditing, ANewCompileErrorOrAWireThatDiffersTakesEverythingBack) {
    makeByHand();
    const Json before = state();
    const QString logic = QString(pickupLogic) + "def BeginPlay():\n    existing()\n    print(1)";
    editor.mishapFor = [&](const EditorCall& call) {
        if (call.tool == stock("set_pin_value"))
            world().endings.nextCompileError = "The pin is haunted";
        return Mishap::None;
    };
    EXPECT_THAT(write(logic, pickup, Outcome::Failed), testing::AllOf(Says("haunted"), Says("was taken back")));
    EXPECT_EQ(state(), before);

    editor.mishapFor = nullptr;
    editor.answerWith(stock("set_pin_value"), R"({"returnValue": null})");
    EXPECT_THAT(write(logic, pickup, Outcome::Failed), Fits("Line [0-9]+: .* did not take the value"));
    EXPECT_EQ(state(), before);
    EXPECT_THAT(redo().text, Says("nothing to redo"));
}

TEST_P(BlueprintEditing, AnErrorThatWasThereBeforeIsOnlyReported) {
    demo::HandMade made(world(), subject);
    made.chain({made.event("ReceiveTick"), made.node("Rendering|Components|Light|SetIntensity")});
    EXPECT_THAT(write("def BeginPlay():\n    print(1)"), Says("did not compile before"));
    EXPECT_THAT(nodes(), SizeIs(5));
}

TEST_P(BlueprintEditing, ATranslatedEditorGetsAMessageAndNoNode) {
    world().endings.editorIsTranslated = true;
    EXPECT_THAT(write(pickupLogic, pickup, Outcome::Failed), Says("translated names"));
    EXPECT_FALSE(world().assets.contains(subject));
    EXPECT_FALSE(hasScratch());
}

TEST_P(BlueprintEditing, MistakesInMembersChangeNothing) {
    const Json before = state(sampleDoor);
    const std::vector<std::pair<const char*, const char*>> cases{
        {R"({"asset": "BP_Dor"})", "Nearest: BP_Door"},
        {R"({"variables": [{"name": "OpenAngle", "type": "int"}]})", "type cannot be changed"},
        {R"({"variables": [{"name": "Delay", "type": "flaot"}]})", "is no type"},
        {R"({"variables": [{"name": "Wait", "type": "float", "default": "soon"}]})", "a finite number"},
        {R"({"components": [{"name": "Lamp", "class": "PointLight", "set": [{"property": "intensty", "value": "1"}]}]})",
         "Nearest: intensity"},
        {R"({"components": [{"name": "Hnge", "set": []}]})", "Nearest: Hinge"},
        {R"({"remove": ["Trigga"]})", "Nearest: Trigger"}};
    for (const auto& [more, message] : cases) {
        Json arguments = {{"asset", "BP_Door"}};
        arguments.update(json(more));
        EXPECT_THAT(write({}, toBytes(arguments), Outcome::Failed), Says(message));
    }
    EXPECT_EQ(state(sampleDoor), before);
    EXPECT_FALSE(world().assets[sampleDoor].dirty);
}

TEST_P(BlueprintEditing, AChangedDefaultReachesTheCopiesThatHeldTheOldOne) {
    write(pickupLogic, pickup);
    run("place_actors",
        R"({"what": "BP_Test", "label": "Coin_{n}", "count": 2, "at": {"x": 900, "y": 0, "z": 90}, "step": {"y": 300}})");
    edit(R"({"where": {"label": "Coin_2"}, "set": [{"property": "Spin", "value": "5"}]})");
    write({}, R"({"variables": [{"name": "Spin", "default": "180", "editable": true}]})");
    const auto spins = [&] { return run("query_actors", R"({"where": {"label": "Coin_*"}, "fields": ["Spin"]})"); };
    EXPECT_THAT(spins(), Fits("Coin_1.*180.*\n.*Coin_2.*5"));
    EXPECT_TRUE(revert().complete);
    EXPECT_THAT(spins(), Fits("Coin_1.*90.*\n.*Coin_2.*5"));
    EXPECT_TRUE(revert({.afterTurn = 0}).complete);
    EXPECT_FALSE(world().assets.contains(subject));
}

TEST_P(BlueprintEditing, AnInheritedComponentIsOverriddenAndTheParentStays) {
    const Json parent = state(sampleDoor);
    write(
        {},
        R"({"parent": "BP_Door", "components": [{"name": "trigger", "set": [{"property": "boxExtent.x", "value": "333"}]}]})");
    EXPECT_THAT(toText(state()), Says("333"));
    EXPECT_EQ(state(sampleDoor), parent);
}

TEST_P(BlueprintEditing, RemovingAsksComesLastAndIsRevertedWithItsValues) {
    demo::HandMade(world(), subject).finish();
    write(pickupLogic, pickup);
    const Json before = state();
    EXPECT_THAT(write({}, R"({"remove": ["Spin"]})", Outcome::Failed), Says("uses Spin"));
    EXPECT_THAT(questionsFor({editCall("def Tick():\n    pass",
                                       R"({"remove": ["Spin", "Trigger_BeginOverlap", "Amount", "Trigger"]})")}),
                SizeIs(1));
    EXPECT_THAT(nodes(), SizeIs(3));
    EXPECT_THAT(state()["variables"], IsEmpty());
    EXPECT_THAT(state()["graphs"], SizeIs(2));

    const RevertResult result = revert();
    EXPECT_TRUE(result.complete) << result.text.toStdString();
    for (const char* part : {"components", "defaults", "variables"})
        EXPECT_EQ(state()[part], before[part]);
    EXPECT_EQ(nodes().size(), before["graphs"]["EventGraph"]["nodes"].size());
}

TEST_P(BlueprintEditing, RemovingHandMadeLogicSaysThatItCannotBeReverted) {
    makeByHand();
    const auto questions = questionsFor({editCall({}, R"({"remove": ["BeginPlay"]})")});
    ASSERT_THAT(questions, SizeIs(1));
    EXPECT_THAT(questions[0].plan->reason, Says("cannot be reverted"));
    EXPECT_THAT(nodes(), SizeIs(2));
    EXPECT_EQ(changes().back().kind, ChangeKind::Other);
}

TEST_P(BlueprintEditing, AnAnswersNewBlueprintsCanNameEachOther) {
    EXPECT_THAT(
        questionsFor(
            {editCall(R"(
def BeginPlay():
    lever = SpawnActor(BP_Lever, (0, 0, 9000))
    print(lever.Pull(self))
)",
                      R"({"variables": [{"name": "Weight", "type": "int", "default": "7"}]})"),
             editCall(
                 "def Pull(Gate: BP_Test) -> int:\n    return Gate.Weight * Force",
                 R"({"asset": "/Game/Blueprints/BP_Lever", "variables": [{"name": "Force", "type": "int", "default": "6", "editable": true}]})")}),
        IsEmpty());
    EXPECT_THAT(outcomes(), testing::Each(Outcome::Succeeded));
    EXPECT_THAT(play(), ElementsAre("42"));
}

TEST_P(BlueprintEditing, KnownNodesNeedNoScratchAndOneThatWasLeftIsSweptUp) {
    onCall("create_node", 2, [] { return Mishap::DropsAfterRunning; });
    call("edit_blueprint", editCall(pickupLogic, pickup).arguments);
    EXPECT_TRUE(hasScratch());
    editor.mishapFor = nullptr;
    open();
    const QString logic = "def BeginPlay():\n    Delay(1)\n    print(GetActorLocation())";
    write(logic);
    EXPECT_FALSE(hasScratch());

    open();
    editor.calls.clear();
    write(logic, R"({"asset": "/Game/Blueprints/BP_Again"})");
    EXPECT_EQ(std::ranges::count(editor.calls, stock("create"), &EditorCall::tool), 1);
}

TEST_P(BlueprintEditing, AMemberThatMustStayKeepsItsDefaultAndItsBody) {
    demo::HandMade(world(), subject).finish();
    write("def Tell():\n    Inner()\ndef Inner():\n    print(Count)\ndef Tick():\n    Tell()",
          R"({"variables": [{"name": "Count", "type": "int", "default": "3"}]})");
    demo::HandMade made(world(), subject);
    made.chain({made.event("ReceiveBeginPlay"), made.node("CallFunction|Tell")}).compile();
    EXPECT_THAT(revert().text, Says("uses Tell"));
    EXPECT_THAT(play(), ElementsAre("3"));
}

TEST_P(BlueprintEditing, AMemberThatAnotherBlueprintUsesIsNeitherRemovedNorReverted) {
    demo::HandMade(world(), subject).finish();
    write({}, R"({"variables": [{"name": "Count", "type": "int", "default": "3"}]})");
    demo::HandMade child(world(), "/Game/Blueprints/BP_Child", subject);
    child
        .chain({child.event("Show"),
                child.node("Development|PrintString", {{"InString", '<' + child.node("Variables|Default|GetCount")}})})
        .finish();
    const Json before = state();
    EXPECT_THAT(revert().text, Says("a node in BP_Child uses Count"));
    EXPECT_EQ(state(), before);

    write("def BeginPlay():\n    pawn = GetPlayerPawn(0)\n    if isinstance(pawn, BP_Player): pawn.Heal(1)");
    EXPECT_THAT(write({}, R"({"asset": "BP_Player", "remove": ["Heal"]})", Outcome::Failed),
                Says("a node in BP_Test uses Heal. Nothing was changed."));
}

TEST_P(BlueprintEditing, ARemovalThatTheNewLogicNeedsTakesTheWholeCallBack) {
    write("def Tell():\n    print('told')\ndef BeginPlay():\n    Tell()");
    EXPECT_THAT(write("def BeginPlay():\n    Tell()\n    Tell()", R"({"remove": ["Tell"]})", Outcome::Failed),
                Says("was taken back"));
    EXPECT_THAT(play(), ElementsAre("told"));
}

TEST_P(BlueprintEditing, ARemovedVariableComesBackWithItsTrueType) {
    demo::HandMade(world(), subject).variable("Title", "text", "Hello").variable("Where", "Transform").finish();
    const Json before = state();
    write({}, R"({"remove": ["Title", "Where"]})");
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(state()["variables"], before["variables"]);
    EXPECT_EQ(state()["defaults"]["title"], before["defaults"]["title"]);
}

TEST_P(BlueprintEditing, WhatCannotBeTakenBackIsNamed) {
    demo::HandMade(world(), subject).variable("Count", "int").finish();
    world().endings.compileErrorsOnlyInLog = true;
    onCall("create_node", 2, [&] {
        world().endings.nextCompileError = "Print String is haunted";
        return Mishap::None;
    });
    const QString text = write("def BeginPlay():\n    print(1)",
                               R"({"variables": [{"name": "Count", "editable": true}]})", Outcome::Failed);
    EXPECT_THAT(text, testing::AllOf(Says("Line 2: Print String is haunted"),
                                     Says("could not be taken back, so tell the user: Made Count")));
}

TEST_P(BlueprintEditing, DefaultsAreTakenAsPythonWritesThem) {
    write("def BeginPlay():\n    print(len(Words), Words[1], Points[1].z, Points[2].x, Flags[0], Numbers[2], Turn.yaw)",
          R"j({"variables": [
        {"name": "Words", "type": "list[string]", "default": "['a', 'b']"}, {"name": "Flags", "type": "list[bool]", "default": "[True]"},
        {"name": "Points", "type": "list[Vector]", "default": "[(0, 0, 1), Vector(2, 3, -4), [5, 6, 7]]"},
        {"name": "Numbers", "type": "list[int]", "default": "1, 2, 3"}, {"name": "Turn", "type": "Rotator", "default": "Rotator(yaw=90)"}]})j");
    EXPECT_THAT(play(), ElementsAre("2 b -4.0 5.0 true 3 90.0"));
    EXPECT_THAT(write({}, R"({"variables": [{"name": "Who", "type": "Actor", "default": "Door"}]})", Outcome::Failed),
                Says("edit_actors"));
}

TEST_P(BlueprintEditing, APathInAnotherLetterCaseMeansTheSameBlueprint) {
    write({}, R"({"asset": "/game/blueprints/bp_door", "variables": [{"name": "Extra", "type": "int"}]})");
    EXPECT_TRUE(state(sampleDoor)["variables"].contains("Extra"));
}

TEST_P(BlueprintEditing, AnEventThatHidesItsParentsLogicSaysSo) {
    write("def AnyDamage():\n    print('parent')", R"({"asset": "/Game/Blueprints/BP_Base"})");
    EXPECT_THAT(write("def AnyDamage():\n    print('child')", R"({"parent": "BP_Base"})"),
                Says("takes the place of BP_Base's own"));
}

TEST_P(BlueprintEditing, ADefThatTheUserUnticksIsNotWritten) {
    makeByHand();
    gemini.calls({editCall("def ReceiveBeginPlay():\n    ExecuteConsoleCommand('quit')\ndef Tick():\n    print(1)")})
        .says("Done.");
    connect();
    startTurn(UserMessage{"Go on"});
    waitUntil([&] { return !user.asked.empty(); });
    user.answer(Decision::Once, {}, {0});
    awaitEnding();
    EXPECT_THAT(user.asked, SizeIs(1));
    EXPECT_THAT(toText(nodes()), testing::Not(Says("Console")));
    EXPECT_THAT(play().mid(0, 2), ElementsAre("hand", "1"));
}

TEST_P(BlueprintEditing, ASpinningActorCanBeCheckedAfterManyTurns) {
    write(pickupLogic, pickup);
    play();
    EXPECT_THAT(run("play_test", R"j({"steps": [{"expect": "actor('Subject').location.z == 100"}]})j"), Says("1 of 1"));
    demo::startPlay(world());
    demo::advancePlay(world(), 9);
    demo::Actors game = world().playing.value_or(demo::Actors());
    const demo::Actor* spinner = game.named(world().labelled("Subject").name);
    ASSERT_NE(spinner, nullptr);
    EXPECT_NEAR(spinner->transform.rotation.angles().yaw, 90, 2);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, BlueprintEditing, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
