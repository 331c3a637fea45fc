#include "core/tools/built_in_tools.h"
#include "tests/support/rig.h"

namespace callsheet::test {
namespace {

/// A changing tool that calls another tool several times, and answers with the last value.
class Repeater final : public ToolSource {
public:
    [[nodiscard]] InventoryPtr inventory() const override { return m_inventory; }
    Task<ToolReply> call(const Tool& /*tool*/, Json arguments, const CallContext& context,
                         std::stop_token stop) override {
        EXPECT_TRUE(context.begin());
        Json value;
        for (int count = 0; count < arguments["times"]; ++count) {
            const auto child = co_await context.callChild(textAt(arguments, "tool"), arguments["with"], stop);
            outcomes.push_back(child->finished.outcome);
            value = child->value;
        }
        co_return replyOf(Outcome::Succeeded, toText(value));
    }

    std::vector<Outcome> outcomes;

private:
    static Inventory makeInventory() {
        Tool tool =
            builtInTool("repeat", "Repeats.",
                        json(R"({"tool":{"type":"string"},"times":{"type":"integer"},"with":{"type":"object"}})"));
        tool.access = Access::Write;
        return {{tool}};
    }
    InventoryPtr m_inventory = std::make_shared<const Inventory>(makeInventory());
};

class ChildCalls : public Rig {
public:
    void SetUp() override {
        open();
        workspace->toolbox().addSource(repeater);
    }
    TurnEnded repeat(const QString& tool, int times, const Json& arguments = Json::object()) {
        gemini.calls("repeat", {{"tool", tool}, {"times", times}, {"with", toText(arguments)}}).says("Done.");
        return ask("Repeat it");
    }

    std::shared_ptr<Repeater> repeater = std::make_shared<Repeater>();
};

TEST_F(ChildCalls, AreRecordedUnderTheirParentAndKeptFromTheModel) {
    EXPECT_EQ(repeat("get_current_level", 8).ending, Ending::Answered) << "They are not the model's repeats.";
    const auto isChild = [](const EntryPtr& entry) { return entry->as<CallFinished>() && entry->origin.parent == 1; };
    EXPECT_EQ(std::ranges::count_if(workspace->chat().entries(), isChild), 8);
    EXPECT_THAT(gemini.requests.back().responses(), testing::SizeIs(1));
    EXPECT_THAT(gemini.requests.back().result(), Says("L_Courtyard"));
}

TEST_F(ChildCalls, OfVeryManyReadsOnlyTheFirstAreRecorded) {
    repeat("get_current_level", 230);
    EXPECT_THAT(repeater->outcomes, testing::AllOf(testing::SizeIs(230), testing::Each(Outcome::Succeeded)));
    const auto isChild = [](const EntryPtr& entry) { return entry->origin.parent != 0; };
    EXPECT_EQ(std::ranges::count_if(workspace->chat().entries(), isChild), 200 * 3);
}

TEST_F(ChildCalls, DoNotCountTowardsCompaction) {
    editor.answerWith("get_current_level", QString(20'000, 'x'));
    repeat("get_current_level", 40);
    EXPECT_THAT(recorded<Summary>(), testing::IsEmpty());
}

TEST_F(ChildCalls, AreCoveredByTheirParentsApprovalUpToItsClass) {
    settings().set(setting::allow, "read");
    user.answer(Decision::Once);
    repeat("add_to_scene_from_class", 2, lightNamed("Light"));
    EXPECT_THAT(user.asked, testing::SizeIs(1));
    EXPECT_EQ(editor.count("add_to_scene_from_class"), 2);

    user.answer(Decision::Once);
    user.answer(Decision::Deny);
    repeat("remove_from_scene", 1, {{"actor", door()}});
    EXPECT_EQ(user.asked.back().tool.name, "remove_from_scene");
    EXPECT_EQ(repeater->outcomes.back(), Outcome::Denied);
}

TEST_F(ChildCalls, AreValidatedLikeAnyCall) {
    repeat("add_to_scene_from_class", 1, {{"nonsense", 1}});
    EXPECT_THAT(repeater->outcomes, testing::ElementsAre(Outcome::NotRun));
}

TEST_F(ChildCalls, ACatalogueThatOutlivesItsServerRunsNothing) {
    connect();
    const SingleCall stale{.catalogue = workspace->toolbox().catalogue(), .name = "get_current_level"};
    workspace->connections().disconnectServers();
    waitUntil([&] { return stale.catalogue->parts().back().source.expired(); });
    EXPECT_EQ(finish(callOnce(stale, clock, {})).finished.outcome, Outcome::NotRun);
}

} // namespace
} // namespace callsheet::test
