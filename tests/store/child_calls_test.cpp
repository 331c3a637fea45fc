#include "core/conversation/entry_json.h"
#include "tests/support/rig.h"

namespace callsheet::test {
namespace {

class SkippedChildCalls : public Rig {
public:
    void SetUp() override { open(); }

    [[nodiscard]] History& history() const { return workspace->history(); }
    [[nodiscard]] const Entries& entries() const { return workspace->chat().entries(); }

    /// Stores a conversation of one turn, from each entry's body and parent.
    ConversationId store(const std::vector<std::pair<Entry::Body, int>>& bodies) {
        const ConversationId id = history().create("Job", clock.now()).value();
        for (size_t position = 0; const auto& [body, parent] : bodies)
            EXPECT_TRUE(history().append(id, position++, {clock.now(), body, {.turn = 1, .parent = parent}}));
        return id;
    }

    /// Call 1 has made calls 2 and 3, and the program died before it finished.
    ConversationId storeInterruptedJob() {
        return store({{CallRequested{1, "place_actors", {{"parent", 7}}}, 0},
                      {CallRequested{2, "spawn"}, 1},
                      {CallDecided{.call = 2}, 1},
                      {ChangeBegun{.change = 1}, 0},
                      {CallStarted{.call = 2}, 1},
                      {CallFinished{.call = 2, .pictures = {{"image/png", "child"}}}, 1},
                      {UserMessage{.text = "Higher", .pictures = {{"image/png", "mine"}}, .correction = true}, 0},
                      {CallRequested{3, "spawn"}, 1},
                      {CallStarted{.call = 3}, 1}});
    }

    static QStringList typesOf(const Entries& read) {
        QStringList types;
        for (const EntryPtr& entry : read)
            types += textAt(entryToJson(*entry), "type");
        return types;
    }

    void expectOnlyTheOlderChildSkipped(ConversationId id) const {
        const Entries read = history().readWithoutChildCalls(id).value();
        ASSERT_THAT(typesOf(read),
                    testing::ElementsAre("call_requested", "unknown", "call_decided", "change_begun", "unknown",
                                         "unknown", "user_message", "call_requested", "call_started"));
        EXPECT_EQ(picturesOf(*read[6]).value(0).bytes, "mine");
        EXPECT_EQ(nextCallNumber(read), 4);

        const Entries whole = history().read(id).value();
        EXPECT_THAT(typesOf(whole), testing::AllOf(testing::SizeIs(9), testing::Not(testing::Contains("unknown"))));
        EXPECT_EQ(picturesOf(*whole.at(5)).value(0).bytes, "child");
    }
};

TEST_F(SkippedChildCalls, KeepTheirPositionsAndTheNextCallsNumber) {
    const ConversationId id = storeInterruptedJob();
    expectOnlyTheOlderChildSkipped(id);
    expectOnlyTheOlderChildSkipped(history().branch(id, 9).value());
}

TEST_F(SkippedChildCalls, AreFoundInAFileOfTheThirdFormat) {
    const ConversationId id = storeInterruptedJob();
    ASSERT_TRUE(history().file().write({{"DROP INDEX entries_without_child_calls", {}},
                                        {"DROP TABLE turn_pictures", {}},
                                        {"ALTER TABLE draft_attachments DROP view", {}},
                                        {"PRAGMA user_version = 3", {}}}));
    open();
    expectOnlyTheOlderChildSkipped(id);
}

TEST_F(SkippedChildCalls, HideNoDamageAndDamageStopsNoMigration) {
    const ConversationId damaged = storeInterruptedJob();
    const ConversationId sound = storeInterruptedJob();
    ASSERT_TRUE(history().file().write(
        {{"DROP INDEX entries_without_child_calls", {}},
         {"DROP TABLE turn_pictures", {}},
         {"ALTER TABLE draft_attachments DROP view", {}},
         {"PRAGMA user_version = 3", {}},
         {"UPDATE entries SET json = substr(json, 1, 40) WHERE conversation = ? AND position = 4", {damaged}}}));
    open();
    const auto read = history().readWithoutChildCalls(damaged);
    ASSERT_FALSE(read);
    EXPECT_THAT(read.error().message, Says("an entry is damaged"));
    expectOnlyTheOlderChildSkipped(sound);
}

TEST_F(SkippedChildCalls, ChangeNothingThatTheModelIsSentOrTheHistoryKeeps) {
    gemini.calls("query_actors", {{"where", "Door"}}).says("There is one.");
    ask("Is there a door?");
    const ConversationId id = workspace->chat().id();
    const ConversationId copy = history().branch(id, entries().size()).value();
    const auto goOn = [this](ConversationId conversation) {
        EXPECT_TRUE(workspace->chat().open(conversation));
        gemini.says("Yes.");
        EXPECT_EQ(ask("Are you sure?").ending, Ending::Answered);
        return gemini.requests.back().body["contents"];
    };
    const Json sentFromWhole = goOn(copy);
    const QStringList wholeTypes = typesOf(entries());
    ASSERT_FALSE(wholeTypes.contains("unknown"));

    workspace->chat().conversation().skipChildCalls();
    EXPECT_EQ(goOn(id), sentFromWhole);
    EXPECT_TRUE(typesOf(entries()).contains("unknown"));
    EXPECT_EQ(typesOf(history().read(id).value()), wholeTypes);
}

} // namespace
} // namespace callsheet::test
