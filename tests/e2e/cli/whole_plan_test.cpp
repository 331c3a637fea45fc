#include "tests/support/command_rig.h"

namespace callsheet::test {
namespace {

class WholePlanCommands : public CommandRig {
public:
    WholePlanCommands() {
        gemini
            .calls({{"edit_actors", json(R"({"edits": [{"where": "Door", "move": {"z": 10}}]})")},
                    {"delete_actors", {{"where", "Ramp"}}},
                    {"remove_from_scene", {{"actor", "Lantern"}}}})
            .says("Done.");
    }
    qsizetype actorsLeft() {
        return std::ranges::count_if(editor.world().actors.all(), [](const demo::Actor* actor) {
            return actor->label == "Ramp" || actor->label == "Lantern";
        });
    }
};

TEST_F(WholePlanCommands, ATerminalShowsEveryStepAndAsksOnce) {
    const CommandResult result = runInTerminal({"ask", "Tidy up"}, "y\n");
    const QString shown = result.errors + result.output;
    EXPECT_THAT(shown, testing::AllOf(Says("This plan of 3 steps"), Says("Door: location"), Says("Ramp: delete"),
                                      Says("remove_from_scene (risky, needs your yes)")));
    EXPECT_EQ(shown.count("Allow?"), 1);
    EXPECT_EQ(actorsLeft(), 0);
}

TEST_F(WholePlanCommands, WithNoTerminalTheStepsBeforeTheRiskStillRun) {
    EXPECT_THAT(run({"ask", "Tidy up"}).errors, Says("--allow all"));
    EXPECT_EQ(editor.world().labelled("Door").transform.location.z, 10);
    EXPECT_EQ(actorsLeft(), 2);
}

} // namespace
} // namespace callsheet::test
