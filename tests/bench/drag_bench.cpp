// How far the editor is behind a card's slider, in real time.
#include "tests/bench/figures.h"
#include "tests/level/level_rig.h"

#include <numeric>

namespace callsheet::test {
namespace {

class Dragging : public Rig {
public:
    /// The editor is in the background, as it is while Callsheet is used, and makes 60 frames a second once it may.
    void start(demo::Profile release, int lamps) {
        TearDown();
        editor.imitate(release);
        for (int index = 0; index < lamps; ++index)
            demo::addActor(editor.world(), "PointLight", QString("Dragged_%1").arg(index));
        workspace = Workspace::open({folder.path(), {geminiUrl, true, GeminiStandIn::key}}, systemClock()).value();
        settings().setForThisRun(setting::servers, {editor.url().toString()});
        call("edit_actors", json(R"({"edits": [{"where": {"label": "Dragged_*"}, "multiply": {"intensity": 0.75}}]})"));
        editor.frameAtFullSpeed = Duration(16);
        editor.world().inBackground = true;
    }

    /// For each move of a drag, the milliseconds until the last lamp has followed.
    Samples drag(int lamps, int moves) {
        std::vector<int> numbers(lamps);
        std::iota(numbers.begin(), numbers.end(), 1);
        const auto intensity = [&] {
            return editor.world().labelled(QString("Dragged_%1").arg(lamps - 1)).components[0].property("intensity");
        };
        const auto drag = std::make_shared<Drag>(numbers, Tweak{.amount = 1});
        auto following = workspace->tweaks().follow(drag, {});
        Samples times;
        for (int move = 0; move < moves; ++move) {
            const Json before = intensity();
            const Instant begun = instant();
            drag->moveTo({.amount = 0.05 * (1 + ++m_moves % 19)});
            waitUntil([&] { return intensity() != before; });
            times.push_back(millisecondsFrom(begun));
        }
        drag->release();
        EXPECT_TRUE(finish(std::move(following)));
        return times;
    }

private:
    int m_moves = 0;
};

TEST_F(Dragging, WithThePlugin) {
    REQUIRE_CAPTURES();
    for (const auto release : {demo::Profile::Unreal583, demo::Profile::Unreal59})
        for (const int lamps : {1, 40, 1000}) {
            start(release, lamps);
            const Samples first = drag(lamps, 9);
            const double next = drag(lamps, 1).front();
            printFigure(
                QString("Following a drag of %1 lights, %2").arg(lamps).arg(editor.world().engineVersion().left(5)),
                QString::asprintf("%.0f ms a move; %.0f ms for the first, and %.0f ms for the next drag's first",
                                  median(first), first.front(), next),
                median(first) <= 200);
        }
}

} // namespace
} // namespace callsheet::test
