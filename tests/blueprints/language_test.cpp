#include "tests/blueprints/blueprint_rig.h"

namespace callsheet::test {
namespace {

using testing::ElementsAre;

class BlueprintLanguage : public BlueprintRig {
public:
    static constexpr auto members = R"j({"variables": [{"name": "Coins", "type": "int", "default": "3"},
        {"name": "bOpen", "type": "bool"}, {"name": "Speed", "type": "float", "default": "1.5"},
        {"name": "Items", "type": "list[int]", "default": "[4, 5, 6]"}, {"name": "Spot", "type": "Vector", "default": "(1, 2, 3)"},
        {"name": "Target", "type": "Actor"}], "components": [{"name": "Flame", "class": "PointLight"}]})j";

    QStringList printedBy(const QString& logic, double seconds = 0.1) {
        write(logic, members);
        return play(seconds);
    }
    QString mistakeIn(const QString& logic) {
        const QString text = write(logic, members, Outcome::Failed);
        EXPECT_FALSE(world().assets.contains(subject));
        EXPECT_FALSE(hasScratch());
        return text;
    }
};

TEST_P(BlueprintLanguage, NumbersTextsAndStructs) {
    EXPECT_THAT(printedBy(R"(
def BeginPlay(self):
    """A docstring."""
    print(Coins * Speed, 7 // 2, -7 // Coins, Coins / 2, Coins % 2, 2 ** Coins)  # A comment.
    print(f"{self.Coins} coins, {Speed / 7:.2f}", bOpen, "oi" in "Coins", 5 in Items, 1 < Coins <= 3)
    Spot.z += 10
    self.Spot = Spot * 2 + (1, 0, 0)
    print(Spot.x, Spot.z, (Rotator(yaw=30) + Rotator(yaw=Speed)).yaw)
    print(min(Coins, 9, 2), clamp(Speed, 0, 1), abs(-Coins), int(Speed), lerp(0, 10, 0.5), len(Items), Items[-1])
    print("many" if Coins > 2 else "few", Target is None, not bOpen and Coins > 0)
)"),
                ElementsAre("4.5 3 -2 1.5 1 8", "3 coins, 0.21 false true true true", "3.0 26.0 31.5",
                            "2 1.0 3 1 5.0 3 6", "many true true"));
}

TEST_P(BlueprintLanguage, ALocalKeepsItsValueAndACallIsMadeOnce) {
    EXPECT_THAT(printedBy(R"(
def BeginPlay():
    before = Coins
    Coins = 10
    print(before, Coins + Bump() + Coins)
    a, b = 1, 2
    a, b = b, a
    Items[Bump() - 1] += 1
    roll = RandomFloatInRange(0, 1000)
    print(a, b, Items[0], Coins, roll == roll)
    if Coins < 0 and Bump() > 0 or Coins > 0 or Bump() > 0:
        print(Coins)

def Bump(By: int = 1) -> int:
    Coins += By
    return By
)"),
                ElementsAre("3 22", "2 1 5 12 true", "12"));
}

TEST_P(BlueprintLanguage, HidesOnlyTheLocalsThatItMust) {
    write("def Tick(DeltaSeconds):\n    step = Speed * DeltaSeconds\n    AddActorLocalRotation(Rotator(yaw=step))",
          members);
    EXPECT_THAT(toText(state()["variables"]), testing::Not(Says("Local_")));
}

TEST_P(BlueprintLanguage, LoopsBreakContinueReturnAndWait) {
    EXPECT_THAT(printedBy(R"(
def BeginPlay():
    total = 0
    for i in range(Coins):
        Coins += 1
        total += 0.5
    print(total, Find(5), Find(9))
    evens = []
    for index, item in enumerate(Items):
        if item == 5:
            continue
        evens.append(item + index)
    while True:
        evens.remove(4)
        break
    print(len(evens), evens[0])
    for i in range(6, 0, -2):
        Delay(0.5)
        print(i)
        if i == 4:
            return
    print("never")

def Find(Wanted: int) -> int:
    for i in range(len(Items)):
        if Items[i] == Wanted:
            return i
    return -1
)",
                          3),
                ElementsAre("1.5 1 -1", "1 8", "6", "4"));
}

TEST_P(BlueprintLanguage, CastsMembersOfOthersAndNodesWithSeveralExits) {
    EXPECT_THAT(printedBy(R"(
def BeginPlay():
    pawn = GetPlayerPawn(0)
    if not isinstance(pawn, BP_Player):
        return
    pawn.Heal(20)
    pawn.Health += 1
    print(pawn.Health)
    for _ in range(3):
        Flip()
    match Coins:
        case 1: print("one")
        case 3: print("three")
        case _: print("other")
    Flame.SetIntensity(40)
    door = SpawnActor(BP_Door, Vector(0, 0, 5000))
    print(door.OpenAngle, door.GetActorLocation().z)
    SetTimer(Later, 0.2)

@event
def Flip():
    match FlipFlop():
        case "A":
            print("a")
    print("flipped")

def Later():
    print("later")
)",
                          1),
                ElementsAre("71.0", "a", "flipped", "flipped", "a", "flipped", "three", "90.0 5000.0", "later"));
}

TEST_P(BlueprintLanguage, AKeyEventSwitchesOnTheActorsInput) {
    write("def Key_F_Pressed():\n    print('down')\n\ndef Key_F_Released():\n    print('up')");
    play();
    demo::startPlay(world());
    demo::holdInput(world(), {"F"}, 0.1);
    demo::advancePlay(world(), 0.1);
    EXPECT_THAT(demo::printedLines(world()), ElementsAre("down", "up"));
}

TEST_P(BlueprintLanguage, ReportsAllWrongNamesAtOnceWithTheirLinesAndTheNearest) {
    const QString text = mistakeIn(R"(def BeginPlay():
    PrintStrng("a")
    Flame.SetIntensity(Brightness=3)
    Coinz = 4
    print(Sped)
    AddActorLocalRotation(Rotator(0, 90, 0))
)");
    EXPECT_THAT(text.split('\n'),
                testing::IsSupersetOf({Fits("Line 2: .*Nearest: PrintString.InString: string"),
                                       Fits("Line 3: .*NewIntensity: float.*no pin Brightness"),
                                       Fits("Line 4: Coinz .*Nearest: Coins"), Fits("Line 5: Sped .*Nearest: Speed"),
                                       Fits("Line 6: Rotator takes named")}));
}

TEST_P(BlueprintLanguage, RefusesWhatUnrealWouldSilentlyDoOtherwise) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"def Wait(Seconds: float):\n    Delay(Seconds)", "can have no parameters"},
        {"def Wait():\n    Delay(1)\ndef BeginPlay():\n    Wait()\n    print(1)", "Line 4: Wait waits"},
        {"def ConstructionScript():\n    Delay(1)", "cannot wait"},
        {"def BeginPlay():\n    FlipFlop()", "match FlipFlop"},
        {"def BeginPlay():\n    match Gate():\n        case 'Exit': pass", "several entries"},
        {"def BeginPlay():\n    AddTimeline()", "timeline"},
        {"def BeginPlay():\n    Coins == 3", "nothing is done with it"},
        {"def BeginPlay():\n    coins = 4\n    print(coins)", "could be a local or the member Coins"},
        {"def BeginPlay():\n    print(Sin(1))", "could be any of these"},
        {"def BeginPlay():\n    Target.Heal(1)", "Line 2"},
        {"def BeginPlai():\n    print(1)", "Write BeginPlay."},
        {"def Update():\n    print(1)", "Write BeginPlay or Tick."},
        {"def BeginPlay():\n    SetTimerByFunctionName('Blnk', 1)\ndef Blink():\n    pass", "Blnk is none"},
        {"def Tick():\n    for i in range(3):\n        Delay(1)", "Each tick"},
        {"def F(a: int = F()) -> int:\n    return a\ndef BeginPlay():\n    F()", "The default of a"},
        {"def BeginPlay():\n    GetPlayerPawn(0).Heal(1)", "isinstance"},
        {"def Triger_BeginOverlap():\n    pass", "no component Triger"},
        {"def Tick(Seconds, More):\n    print(Seconds, More)", "DeltaSeconds: float"},
        {"def BeginPlay():\n    if Coins\n        pass", "Line 2, column 13: Expected `:`"}};
    for (const auto& [logic, message] : cases)
        EXPECT_THAT(mistakeIn(logic), Says(message)) << logic;
}

TEST_P(BlueprintLanguage, InputEventsAreTakenAsModelsNameThem) {
    write(
        "import math\ndef OnKeyFPressed():\n    print(round(math.pi))\ndef Key_One():\n    print('one')\ndef IA_Interact_Pressed():\n    print('use')");
    play();
    demo::startPlay(world());
    for (const char* input : {"F", "1", "/Game/Input/IA_Interact"})
        demo::holdInput(world(), {input}, 0.1);
    EXPECT_THAT(demo::printedLines(world()), ElementsAre("3", "one", "use"));
}

TEST_P(BlueprintLanguage, AnEventCannotComeToWaitUnderACallerThatGoesOn) {
    write("@event\ndef Ping():\n    print(1)\ndef BeginPlay():\n    Ping()\n    print(2)");
    EXPECT_THAT(write("def Ping():\n    Delay(1)", "{}", Outcome::Failed), Says("goes on afterwards"));
}

TEST_P(BlueprintLanguage, ManyConditionsAndTextsThatDoubleStaySmall) {
    QString logic = "def BeginPlay():\n    t0 = 'xxxxxxxx'\n";
    for (int step = 0; step < 40; ++step)
        logic += QString("    t%1 = t%2 + t%2\n    if Coins > %1: PrintStrng(t%1)\n").arg(step + 1).arg(step);
    EXPECT_THAT(mistakeIn(logic), Says("Line 4: There is no node PrintStrng"));
}

TEST_P(BlueprintLanguage, ATimerThatCanCallAnythingIsRisky) {
    const auto questions = questionsFor(
        {{"edit_blueprint",
          {{"asset", subject}, {"logic", "def BeginPlay():\n    SetTimerByFunctionName(GetPlayerPawn(0), 'Any', 1)"}}}},
        Decision::Deny);
    ASSERT_EQ(questions.size(), 1U);
    EXPECT_TRUE(questions[0].onlyOnce);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, BlueprintLanguage, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
