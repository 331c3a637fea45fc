#include "core/agent/examples.h"
#include "tests/support/command_rig.h"
#include "tests/support/demo_model.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

class PickupCommands : public CommandRig, public testing::WithParamInterface<demo::Profile> {};

TEST_P(PickupCommands, TheDemoMakesAPickupAndPlaysIt) {
    const QStringList releases{"5.8.0", "5.8.3", "5.9"};
    const CommandResult result =
        run({"ask", "--demo-editor", releases[static_cast<int>(GetParam())], exampleJobs().last()});
    EXPECT_EQ(result.status, 0) << result.errors.toStdString();
    EXPECT_THAT(result.output, AllOf(Says("spins, heals"), Says("3 of 3 checks held · no errors")));
    EXPECT_THAT(result.errors, AllOf(Says("ok      Move the player to Pickup_2"), Says("printed Healed by 25"),
                                     Says("BP_HealthPickup: added variable SpinSpeed, float, editable = 90")));
}

TEST_P(PickupCommands, ItTakesOneRequestAndIsListedAndRevertedWithItsDiff) {
    editor.become(GetParam());
    imitateDemo(*this);
    const size_t actors = editor.world().actors.size();
    const CommandResult asked = run({"ask", exampleJobs().last()});
    ASSERT_EQ(gemini.requests.size(), 1) << asked.output.toStdString() << asked.errors.toStdString();
    EXPECT_EQ(editor.world().actors.size(), actors + 3);
    EXPECT_THAT(run({"changes"}).output, AllOf(Says("Tick logic, "), Not(Says("def Tick"))));
    EXPECT_THAT(run({"changes", "--diff"}).output, Says("\t+ def Tick("));
    const Json::array_t listed = run({"changes", "--json"}).jsonLines();
    const auto logic = std::ranges::find(listed, "Tick logic", [](const Json& one) { return textAt(one, "field"); });
    ASSERT_NE(logic, listed.end());
    EXPECT_THAT(textAt(*logic, "after"), Says("AddActorLocalRotation"));

    const CommandResult reverted = runInTerminal({"ask", "--continue", "Revert it"}, "y\n");
    EXPECT_THAT(reverted.errors, AllOf(Says("▸ BP_HealthPickup › Tick"), Says("- def Tick(")));
    EXPECT_THAT(reverted.output, Says("It is as it was before."));
    EXPECT_EQ(editor.world().actors.size(), actors);
    EXPECT_FALSE(editor.world().assets.contains("/Game/Blueprints/BP_HealthPickup"));
    // The model is told what was written, and not the text that it wrote itself.
    for (const Json& content : gemini.requests.back().body["contents"])
        for (const Json& part : content["parts"])
            EXPECT_THAT(toText(member(part, "functionResponse")), Not(Says("AddActorLocalRotation")));
}

TEST_P(PickupCommands, ReplacingHandMadeLogicAsksWithItsDiff) {
    editor.become(GetParam());
    imitateDemo(*this);
    const Json edit = {{"asset", "BP_Door"}, {"logic", "def Trigger_BeginOverlap():\n    PrintString('Locked')"}};
    const CommandResult result = runInTerminal({"call", "edit_blueprint", toText(edit)}, "y\n");
    EXPECT_THAT(result.errors, AllOf(Says("BP_Door: Trigger_BeginOverlap logic, 2 lines added"),
                                     Says("▸ BP_Door › Trigger_BeginOverlap"), Says("+     PrintString('Locked')"),
                                     Says("- def Trigger_BeginOverlap(")));
}

INSTANTIATE_TEST_SUITE_P(Releases, PickupCommands, everyRelease(), releaseName);

} // namespace
} // namespace callsheet::test
