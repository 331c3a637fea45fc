#include "tests/blueprints/blueprint_rig.h"
#include "tests/level/direct_level.h"
#include "tests/level/seeds.h"

namespace callsheet::test {
namespace {

constexpr auto handMadePackage = "/Game/BP_Hand";

/// A few events with chains of nodes, of which some are shared, loose or wired to an event's pin.
void makeRandomBlueprint(DirectLevel& level) {
    demo::HandMade made(level.world, handMadePackage);
    made.variable("Count", "int", 2).variable("Label", "string", "x").component("Zone", "BoxComponent");
    QStringList runners;
    for (const char* event : {"ReceiveBeginPlay", "ReceiveTick", "Ping"}) {
        QString last = made.event(event);
        for (int left = level.pick(4); left > 0; --left) {
            const int sort = level.pick(3);
            QString next =
                made.node("Development|PrintString",
                          {{"InString", sort == 0 ? '<' + made.node("Variables|Default|GetCount") : "hand"}});
            made.wire(last, next);
            runners += last = next;
        }
        if (!runners.isEmpty() && !runners.contains(last) && level.pick(2) == 0)
            made.wire(last, runners[level.pick(static_cast<int>(runners.size()))]);
    }
    if (level.pick(2) == 0)
        made.node("Utilities|FlowControl|Branch");
    made.function("Twice", "N:int", "ReturnValue:int")
        .wire("K2Node_FunctionEntry_0.N", "K2Node_FunctionResult_0.ReturnValue");
    made.finish();
}

Json randomBlueprintEdit(DirectLevel& level, int number) {
    static const QStringList heads{
        "BeginPlay()",         "Tick(DeltaSeconds)", "Ping()",  "Zone_BeginOverlap(OtherActor)",
        "Key_E_Pressed()",     "Key_E_Released()",   "Fresh()", "ActorEndOverlap()",
        "ConstructionScript()"};
    static const QStringList statements{"print(Count)",
                                        "existing()",
                                        "Count += Twice(Count)",
                                        "pass",
                                        "Label = f'{Count}!'",
                                        "old = Count\n    Count = 0\n    print(old)",
                                        "for i in range(Count):\n        print(i * 0.5)",
                                        "if Count > 1:\n        return"};
    const auto any = [&](const QStringList& list) { return list[level.pick(static_cast<int>(list.size()))]; };
    QStringList chosen{any(heads), any(heads)};
    chosen.removeDuplicates();
    QString logic;
    for (const QString& head : std::as_const(chosen))
        logic += QString("def %1:\n    %2\n    %3\n").arg(head, any(statements), any(statements));
    if (level.pick(3) == 0)
        logic += QString("def %1(N: int) -> int:\n    n = N\n    while n < 9:\n        n *= %2\n    return n\n")
                     .arg(level.pick(2) == 0 ? "Twice" : "Grow")
                     .arg(2 + level.pick(3));
    Json arguments = {{"asset", handMadePackage}, {"logic", logic}};
    if (level.pick(2) == 0)
        arguments["variables"] = {{{"name", QString("Extra%1").arg(number)}, {"type", "float"}, {"default", "2"}},
                                  {{"name", "Count"}, {"default", QString::number(number + 5)}}};
    if (level.pick(3) == 0)
        arguments["components"].push_back({{"name", QString("Lamp%1").arg(number)},
                                           {"class", "PointLight"},
                                           {"parent", "Zone"},
                                           {"set", json(R"([{"property": "intensity", "value": "3"}])")}});
    if (level.pick(3) == 0) {
        arguments["components"].push_back({{"name", QString("Pad%1").arg(number)},
                                           {"class", "Sphere"},
                                           {"set", json(R"([{"property": "sphereRadius", "value": "9"}])")}});
        arguments["logic"] =
            logic + QString("def Pad%1_EndOverlap():\n    Tell%1()\ndef Tell%1():\n    Pad%1.SetVisibility(False)\n")
                        .arg(number);
    }
    return arguments;
}

/// A value that has been set back to the class's own is as good as one that was never set.
Json plainState(const demo::World& world) {
    Json state = demo::stateOfBlueprint(world, handMadePackage);
    if (member(state["defaults"], "autoReceiveInput") == "Disabled")
        state["defaults"].erase("autoReceiveInput");
    return state;
}

class RandomBlueprintEdits : public BlueprintRig {
public:
    void eachSeed(int standard, const std::function<void(DirectLevel&)>& check) {
        connect();
        for (const unsigned seed : seedsOfRelease(standard)) {
            if (HasFailure())
                break;
            SCOPED_TRACE("seed " + std::to_string(seed));
            DirectLevel level(workspace->toolbox().catalogue(), release(), seed);
            level.dataFolder = folder.path();
            makeRandomBlueprint(level);
            check(level);
        }
    }
    const Json everything = {{"after_turn", 0}};
};

TEST_P(RandomBlueprintEdits, ARevertLeavesEveryOriginalNodeAndWireAndNothingElseWhateverBefellTheEdits) {
    eachSeed(90, [&](DirectLevel& level) {
        const Json before = plainState(level.world);
        QByteArray story;
        for (int number = 0, edits = 1 + level.pick(3); number < edits; ++number) {
            const Json arguments = randomBlueprintEdit(level, number);
            level.planMishap(160);
            story += toBytes(arguments) + '\n' + level.run("edit_blueprint", arguments).text + '\n';
        }
        level.planMishap(160);
        story += level.run("revert_changes", everything).text + '\n';
        level.fate = nullptr;
        story += level.run("revert_changes", everything).text;
        EXPECT_EQ(Json::diff(before, plainState(level.world)).dump().substr(0, 1000), "[]") << story.toStdString();
    });
}

TEST_P(RandomBlueprintEdits, ARedoBringsBackTheSameLogicAndCanBeRevertedAgain) {
    eachSeed(30, [&](DirectLevel& level) {
        const Json before = plainState(level.world);
        const Json asset = {{"asset", handMadePackage}};
        for (int number = 0; number < 2; ++number) {
            const ToolReply reply = level.run("edit_blueprint", randomBlueprintEdit(level, number));
            ASSERT_EQ(reply.outcome, Outcome::Succeeded) << reply.text.toStdString();
        }
        const auto lines = [&] {
            QStringList all = textAt(json(level.run("read_asset", asset).text), "logic").split('\n');
            all.sort();
            return all;
        };
        const QStringList written = lines();
        level.run("revert_changes", everything);
        const ToolReply redone = level.run("revert_changes", {{"redo", true}});
        EXPECT_EQ(lines(), written) << redone.text.toStdString();
        const ToolReply reverted = level.run("revert_changes", everything);
        EXPECT_EQ(Json::diff(before, plainState(level.world)).dump().substr(0, 1000), "[]")
            << reverted.text.toStdString();
    });
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, RandomBlueprintEdits, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
