// What writing a small Blueprint costs the editor, and what reading a large one costs Callsheet.
#include "tests/bench/figures.h"
#include "tests/blueprints/blueprint_rig.h"

namespace callsheet::test {
namespace {

constexpr auto pickupParts =
    R"({"components": [{"name": "Mesh", "class": "StaticMesh"}, {"name": "Trigger", "class": "Sphere"}],
    "variables": [{"name": "Spin", "type": "float", "default": "90"}, {"name": "Uses", "type": "int", "default": "3"}]})";
constexpr auto pickupText = R"(
def BeginPlay():
    Delay(1)
    Mesh.SetVisibility(True)
    PrintString(f"{Uses} uses")

def Tick(DeltaSeconds):
    AddActorLocalRotation(DeltaRotation=Rotator(yaw=Spin * DeltaSeconds))
    Mesh.SetRelativeLocation(Vector(0, 0, 20 * sin(GetGameTimeinSeconds())))

def Trigger_BeginOverlap(OtherActor):
    if isinstance(OtherActor, Character):
        OtherActor.Jump()
        Uses -= 1
        if Uses <= 0:
            DestroyActor()
)";

using Blueprints = BlueprintRig;

TEST_P(Blueprints, WritingThirtyNodes) {
    write(pickupText, pickupParts);
    const size_t first = editor.calls.size();
    Json second = json(pickupParts);
    second["asset"] = "/Game/Blueprints/BP_Second";
    write(pickupText, toBytes(second));
    const size_t calls = editor.calls.size() - first;
    std::map<std::string, int> byTool;
    for (size_t index = first; index < editor.calls.size(); ++index)
        ++byTool[editor.calls[index].tool.toStdString()];
    if (calls > 150)
        std::cout << toText(Json(byTool)).toStdString() << '\n';
    printFigure(
        QString("A new Blueprint of %1 nodes, %2")
            .arg(nodes("/Game/Blueprints/BP_Second").size())
            .arg(world().engineVersion()),
        QString("%1 editor calls once its nodes are known (target 150), and %2 the first time").arg(calls).arg(first),
        calls <= 150);
}

TEST_P(Blueprints, ReadingThreeThousandNodes) {
    demo::HandMade made(world(), subject);
    made.variable("Count", "int");
    for (int event = 0; event < 30; ++event) {
        QStringList open{made.event(QString("Step%1").arg(event))};
        for (int round = 0; round < 11; ++round) {
            const auto count = [&] { return '<' + made.node("Variables|Default|GetCount"); };
            const QString isLow = made.node("Utilities|Operators|Less(<)", {{"A", count()}, {"B", "7"}});
            const QString branch = made.node("Utilities|FlowControl|Branch", {{"Condition", '<' + isLow}});
            const QString sum = made.node("Utilities|Operators|Add", {{"A", count()}, {"B", "1"}});
            const QString set = made.node("Variables|Default|SetCount", {{"Count", '<' + sum}});
            const QString print = made.node("Development|PrintString", {{"InString", count()}});
            for (const QString& exit : std::exchange(open, {set, print}))
                made.wire(exit, branch);
            made.wire(branch, set).wire(branch + ".else", print);
        }
    }
    made.finish();
    connect();
    Samples seconds;
    for (int count = 0; count < 5; ++count) {
        const Instant started = instant();
        EXPECT_THAT(run("read_asset", R"({"asset": "BP_Test"})"), Says("if Count < 7:"));
        seconds.push_back(millisecondsFrom(started) / 1000);
    }
    printFigure(QString("Reading a Blueprint of %1 nodes, %2").arg(nodes().size()).arg(world().engineVersion()),
                QString::asprintf("%.2f s, with the simulated editor's own time (target 1)", median(seconds)),
                median(seconds) <= 1);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, Blueprints, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
