// What writing and tweaking a small material costs the editor, and what reading a large one costs Callsheet.
#include "tests/bench/figures.h"
#include "tests/blueprints/blueprint_rig.h"
#include "tests/materials/material_rig.h"

namespace callsheet::test {
namespace {

class Materials : public MaterialRig {
public:
    void countCalls(const QString& job, const Json& arguments) {
        const size_t first = editor.calls.size();
        editMaterial(arguments);
        printFigure(job + ", " + world().engineVersion(), QString("%1 editor calls").arg(editor.calls.size() - first),
                    true);
    }
};

TEST_P(Materials, WritingAndTweaking) {
    connect();
    countCalls("A new material of nine nodes",
               materialArguments(fresh, {{"emissive", "Color * 8 * (0.5 + 0.5 * sin(Time * Speed))"}},
                                 {{"Color", "#3399ff"}, {"Speed", "1.5"}}));
    countCalls("A parameter of that material", materialArguments(fresh, {}, {{"Speed", "3"}}));
    countCalls("A parameter of a hand-made material", materialArguments(rock, {}, {{"Shine", "0.6"}}));
    countCalls("Noise on a hand-made roughness",
               materialArguments(rock, {{"roughness", "saturate(existing() + 0.2 * Noise(WorldPosition * 0.05))"}}));
}

TEST_P(Materials, ReadingFiveHundredNodes) {
    demo::HandMadeMaterial made(world(), "/Game/Art/M_Large");
    QString sum = made.node("Time");
    for (int layer = 1; layer <= 125; ++layer) {
        const QString weight = made.node("ScalarParameter", {{"parameterName", QString("Weight%1").arg(layer)}});
        const QString wave = made.node("Sine", {{"period", layer}}, {{"", sum}});
        sum = made.node("Add", {}, {{"A", sum}, {"B", made.node("Multiply", {}, {{"A", wave}, {"B", weight}})}});
    }
    made.output(sum, "MP_Roughness");
    connect();
    Samples seconds;
    const size_t first = editor.calls.size();
    for (int count = 0; count < 5; ++count) {
        const Instant started = instant();
        EXPECT_THAT(read("/Game/Art/M_Large"), Says("Weight125"));
        seconds.push_back(millisecondsFrom(started) / 1000);
    }
    printFigure("Reading a material of 501 nodes, " + world().engineVersion(),
                QString::asprintf("%.2f s in %zu calls, with the simulated editor's own time (target 1)",
                                  median(seconds), (editor.calls.size() - first) / seconds.size()),
                median(seconds) <= 1);
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, Materials, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
