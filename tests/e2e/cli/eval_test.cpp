#include "tests/support/command_rig.h"
#include "tests/support/openai_stand_in.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::IsEmpty;

class EvalCommand : public CommandRig {
public:
    static std::vector<ModelCall> lanternMoved(const char* edit) {
        Json made = json(edit);
        made["where"] = {{"label", "Lantern"}};
        return {{"edit_actors", {{"edits", Json::array({made})}}}, {"finish", {{"message", "Done."}}}};
    }
};

TEST_F(EvalCommand, ScoresTheScriptedModelWithALineForEachRun) {
    const CommandResult result = run({"eval", "--demo", "--json", "--runs", "2", "dim-lamps", "*-lantern"});
    EXPECT_EQ(result.status, 0);
    const Json::array_t lines = result.jsonLines();
    ASSERT_EQ(lines.size(), 8);
    EXPECT_EQ(lines[1]["job"], "dim-lamps");
    EXPECT_EQ(lines[1]["run"], 2);
    EXPECT_EQ(lines[1]["outcome"], "right");
    EXPECT_EQ(lines[2]["requests"], 2);
    EXPECT_THAT(result.errors, Says("8 of   8 right"));
    EXPECT_THAT(gemini.requests, IsEmpty());
}

TEST_F(EvalCommand, CountsApartWhatIsCalledDoneAndWhatIsGivenUpAndLeavesTheEditorAlone) {
    gemini.calls(lanternMoved(R"({"multiply": [{"property": "intensity", "value": "2"}]})"));
    gemini.calls(lanternMoved(R"({"move": {"z": 2}})")).says("Done! Anything else?").says("I can't do that.");
    const CommandResult result = run({"eval", "duplicar-brillo", "--runs", "4", "--json", "--allow", "all"});
    QStringList outcomes;
    for (const Json& line : result.jsonLines())
        outcomes += textAt(line, "outcome") + (line["confirmed"] == true ? " confirmed" : "");
    EXPECT_THAT(outcomes, testing::ElementsAre("right", "wrong confirmed", "wrong", "gave_up"));
    EXPECT_THAT(textAt(result.jsonLines().at(1), "reason"), Says("Lantern.location.z"));
    EXPECT_THAT(result.errors, AllOf(Says("2 wrong but called done, 1 given up"), Says("4 requests")));
    EXPECT_THAT(editor.calls, IsEmpty());
    EXPECT_THAT(run({"history"}).output, testing::Not(Says("Lantern")));
}

TEST_F(EvalCommand, SaysWhatAProviderMayChargeAndSendsNothingWithoutAYes) {
    const CommandResult unasked = run({"eval"});
    EXPECT_EQ(unasked.status, 1);
    EXPECT_THAT(unasked.errors, AllOf(Says("about $"), Says("--allow all")));
    EXPECT_EQ(runInTerminal({"eval"}, "n\n").status, 1);
    EXPECT_THAT(gemini.requests, IsEmpty());
    gemini.says("No.");
    EXPECT_EQ(runInTerminal({"eval", "dim-lamps"}, "y\n").status, 0);
}

TEST_F(EvalCommand, AsksNothingForALocalModelAndScoresNoneThatIsDown) {
    OpenAiStandIn studio;
    environment.insert("OPENAI_BASE_URL", studio.url());
    studio.calls(lanternMoved(R"({"multiply": [{"property": "intensity", "value": "2"}]})"));
    EXPECT_THAT(run({"eval", "duplicar-brillo", "--model", "openai:tiny"}).output, AllOf(Says("100%"), Says("free")));
    studio.close();
    const CommandResult down = run({"eval", "--model", "openai:tiny"});
    EXPECT_EQ(down.status, 1);
    EXPECT_EQ(down.output, "");
    EXPECT_THAT(down.errors, Says("Start the model's server"));
}

TEST_F(EvalCommand, RefusesAnUnknownJobOrABadCount) {
    const CommandResult unknown = run({"eval", "--demo", "level", "dim-lumps"});
    EXPECT_EQ(unknown.status, 2);
    EXPECT_THAT(unknown.errors, AllOf(Says("dim-lumps"), Says("dim-lamps")));
    EXPECT_EQ(run({"eval", "--demo", "--runs", "0"}).status, 2);
}

} // namespace
} // namespace callsheet::test
