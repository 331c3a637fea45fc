#include "core/conversation/entry_json.h"
#include "core/model/cost.h"
#include "core/store/export.h"
#include "tests/support/rig.h"

namespace callsheet::test {
namespace {

class Turns : public Rig {
public:
    [[nodiscard]] const Entries& entries() const { return workspace->chat().entries(); }
    template <typename Kind>
    [[nodiscard]] std::vector<Kind> rows() const {
        std::vector<Kind> found;
        for (const RowPtr& row : workspace->chat().conversation().rows().all())
            if (const auto* body = row->as<Kind>())
                found.push_back(*body);
        return found;
    }
    /// Changes the stored entries that hold `old`, as a newer release might have written them, and reopens.
    void rewriteStored(const QString& old, const QString& newer) {
        const Statement update{"UPDATE entries SET json = CAST(replace(CAST(json AS TEXT), ?, ?) AS BLOB)",
                               {old, newer}};
        ASSERT_TRUE(workspace->history().file().write({update}));
        ASSERT_TRUE(workspace->chat().open(1));
    }
};

TEST_F(Turns, ARetryAddsToTheCostAndTheChangesOfItsTurn) {
    gemini.calls("add_to_scene_from_class", lightNamed("One"))
        .runsOutOf("GenerateRequestsPerDayPerProjectPerModel", "1s");
    ask("Two lights");
    gemini.calls("add_to_scene_from_class", lightNamed("Two")).says("Done.");
    resume();

    EXPECT_EQ(entriesOfTurn(entries(), 1).size(), entries().size());
    const auto endings = rows<EndingRow>();
    ASSERT_THAT(endings, testing::SizeIs(2));
    EXPECT_TRUE(endings[0].resumed);
    EXPECT_EQ(costOf(endings[1].requests).requests, 4);
}

TEST_F(Turns, ACallByHandIsATurnOfItsOwnThatTheModelIsNotTold) {
    gemini.calls("get_current_level").fails(400);
    ask("Which level?");
    EXPECT_EQ(call("add_to_scene_from_class", lightNamed("Mine")).finished.call, 2);
    EXPECT_THAT(entries().back()->origin, testing::FieldsAre(2, true, 0, false));
    EXPECT_THAT(workspace->readiness().nextSteps(), testing::ElementsAre(NextStep::Retry));

    gemini.calls("get_current_level").says("The courtyard.").says("Bye.");
    resume();
    EXPECT_EQ(entries().back()->origin.turn, 1);
    EXPECT_EQ(recorded<CallFinished>().back().call, 3);
    EXPECT_THAT(gemini.requests.back().history(), testing::Not(Says("Mine")));
    ask("Thanks");
    EXPECT_EQ(entries().back()->origin.turn, 3);
    EXPECT_THAT(rows<CallRow>(), testing::SizeIs(3));
    EXPECT_THAT(exportMarkdown({}, entries()), testing::AllOf(Says("## By hand"), Says("Mine")));
}

TEST_F(Turns, AConversationThatBeganByHandIsNamedAfterItsFirstMessage) {
    call("get_current_level");
    ConversationList& stored = workspace->history().conversations();
    EXPECT_EQ(stored.find(1)->title, "Calls by hand");
    EXPECT_EQ(stored.latestChat().value(), 0);
    gemini.says("Hello.");
    ask("Good morning");
    EXPECT_EQ(stored.find(1)->title, "Good morning");
    EXPECT_EQ(stored.latestChat().value(), 1);
}

TEST_F(Turns, AnEntryOfAnUnknownKindKeepsItsPlaceAndIsSkipped) {
    gemini.says("One.").says("Two.");
    ask("First");
    ASSERT_TRUE(workspace->chat().note({"A notice", "For the model"}));
    const size_t count = entries().size();
    rewriteStored(R"("type":"notice")", R"("type":"bookmark","colour":"red")");

    EXPECT_EQ(entries().size(), count);
    EXPECT_EQ(entryToJson(*entries().back())["colour"], "red");
    EXPECT_FALSE(turnIsOpen(entries()));
    EXPECT_THAT(rows<NoticeRow>(), testing::IsEmpty());
    EXPECT_EQ(ask("Second").ending, Ending::Answered);
    EXPECT_THAT(gemini.requests.back().history(), testing::Not(Says("For the model")));
}

TEST_F(Turns, AnUnknownValueIsKeptAndNeverReadAsSuccess) {
    gemini.calls("get_current_level").says("The courtyard.");
    ask("Which level?");
    rewriteStored(R"("answered")", R"("handed_over")");
    rewriteStored(R"("succeeded")", R"("partial")");
    rewriteStored(R"("access":"read")", R"("access":"peek")");

    EXPECT_EQ(recorded<TurnEnded>().at(0).ending, Ending::Unknown);
    EXPECT_THAT(outcomes(), testing::ElementsAre(Outcome::Unknown));
    EXPECT_EQ(recorded<CallStarted>().at(0).access, Access::Risky);
    EXPECT_THAT(exportJson({}, entries()), testing::AllOf(Says("handed_over"), Says("partial"), Says("peek")));
}

TEST_F(Turns, AnEntryTouchesOnlyItsOwnRowsHoweverLongTheTurn) {
    MemoryJournal journal(clock);
    RowList list;
    const auto add = [&](Entry::Body body, int parent) {
        EXPECT_TRUE(journal.append(std::move(body), {.parent = parent}));
        return list.add(journal.entries().back(), true);
    };
    add(UserMessage{"Many"}, 0);
    for (int number = 2; number < 500; ++number) {
        const auto own = testing::ElementsAre(list.all().size());
        EXPECT_THAT(add(CallRequested{number, "set"}, 1), own);
        EXPECT_THAT(add(CallStarted{.call = number}, 1), own);
        EXPECT_THAT(add(CallFinished{.call = number}, 1), own);
    }
    add(CallRequested{500, "set"}, 1);
    EXPECT_THAT(list.settle(1), testing::ElementsAre(499));
    EXPECT_FALSE(list.all().back()->as<CallRow>()->live);
}

} // namespace
} // namespace callsheet::test
