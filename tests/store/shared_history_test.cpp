#include "core/base/files.h"
#include "tests/support/rig.h"
#include "tests/support/system.h"

#include <QFileInfo>
#include <QSysInfo>
#include <QThread>

namespace callsheet::test {
namespace {

class SharedHistory : public Rig {
public:
    [[nodiscard]] std::unique_ptr<History> another() const { return History::open(folder.path()).value(); }
    static ConversationId write(History& history, const QString& text, const QDateTime& time) {
        const ConversationId id = history.create(text, time).value();
        EXPECT_TRUE(history.append(id, 0, {time, UserMessage{text}, {.turn = 1}}));
        return id;
    }
    static QStringList titlesIn(History& history, const QString& query = {}) {
        QStringList found;
        for (const auto conversations = history.conversations().list(query);
             const ConversationInfo& one : conversations.value())
            found += one.title;
        return found;
    }
};

TEST_F(SharedHistory, TwoBusyWritersLoseNothingAndKeepTheLogShort) {
    constexpr size_t pictures = 60;
    const auto history = another();
    const QString file = folder.filePath("history.sqlite");
    const auto fill = [&](History& writer) {
        const ConversationId id = writer.create("Captures", clock.now()).value();
        const Entry entry{clock.now(), UserMessage{.pictures = {{"image/png", QByteArray(1'000'000, 'x')}}}};
        for (size_t position = 0; position < pictures; ++position)
            EXPECT_TRUE(writer.append(id, position, entry));
    };
    const std::unique_ptr<QThread> other(QThread::create([&] { fill(*another()); }));
    other->start();
    fill(*history);
    other->wait();
    EXPECT_GT(QFileInfo(file).size(), 60'000'000) << "Checkpoints have run meanwhile.";
    for (const ConversationId id : {1, 2})
        EXPECT_EQ(history->read(id).value().size(), pictures);
    const auto checked = another()->file().reader().run("PRAGMA integrity_check");
    EXPECT_EQ(checked.value()[0][0].toString(), "ok");
}

TEST_F(SharedHistory, ALockThatACrashLeftHoldsNothing) {
    const auto history = another();
    const QByteArray reusedProcessId = "1\n\n" + QSysInfo::machineHostName().toUtf8() + '\n';
    for (const QByteArray& left :
         {QByteArray(), QByteArray(40, '\0'), QByteArray("77\ncallsheet\nold-name\n"), reusedProcessId}) {
        ASSERT_TRUE(writePrivateFile(folder.filePath("conversation-1.lock"), left));
        EXPECT_TRUE(history->claim(1)) << left.toStdString();
    }
}

TEST_F(SharedHistory, ALockHoldsWhileItsOwnerLivesEvenIfItIsEmpty) {
    SKIP_ON_WINDOWS("A held lock cannot be emptied.");
    const auto held = another()->claim(1);
    ASSERT_TRUE(QFile::resize(folder.filePath("conversation-1.lock"), 0));
    EXPECT_FALSE(another()->claim(1));
}

TEST_F(SharedHistory, EachWindowHasItsOwnDraftAndTakesOverAClosedOnes) {
    const auto first = another();
    auto second = another();
    EXPECT_TRUE(first->drafts().saveText(0, "Mine"));
    EXPECT_TRUE(second->drafts().adopt(0));
    EXPECT_EQ(second->drafts().text(0), "");
    EXPECT_TRUE(second->drafts().saveText(0, "Theirs"));
    EXPECT_TRUE(second->drafts().saveAttachments(0, {.files = {{"notes.txt", "words"}}}));
    EXPECT_EQ(first->drafts().text(0), "Mine");
    EXPECT_THAT(first->drafts().attachments(0).files, testing::IsEmpty());

    second.reset();
    EXPECT_TRUE(first->drafts().adopt(0));
    EXPECT_EQ(first->drafts().text(0), "Mine");
    EXPECT_TRUE(first->drafts().saveText(0, {}));
    EXPECT_TRUE(first->drafts().adopt(0));
    EXPECT_EQ(first->drafts().text(0), "Theirs");
    EXPECT_THAT(first->drafts().attachments(0).files, testing::SizeIs(1));
}

TEST_F(SharedHistory, TheLatestConversationIsTheLastWrittenWhateverTheClockSaid) {
    const auto history = another();
    const ConversationId ahead = write(*history, "A lamp, a year ahead", clock.now().addYears(1));
    write(*history, "A lamp, on time", clock.now());
    for (const char* query : {"", "lamp"})
        EXPECT_THAT(titlesIn(*history, query), testing::ElementsAre(Says("on time"), Says("ahead")));
    EXPECT_TRUE(history->append(ahead, 1, {clock.now().addDays(-1), UserMessage{"More"}}));
    EXPECT_THAT(titlesIn(*history), testing::ElementsAre(Says("ahead"), Says("on time")));
}

TEST_F(SharedHistory, TheModelIsToldOfARestartOnceWhateverTheClockSaid) {
    open(ConnectionMode::KeepConnected);
    ASSERT_TRUE(workspace->chat().open(write(workspace->history(), "Hello", clock.now().addYears(1))));
    connect();
    editor.forgetSessions();
    clock.fireTimerIn(std::chrono::seconds(3));
    waitUntil([&] { return editor.count("initialize") == 2 && status().state == LinkState::Connected; });
    gemini.says("One.").says("Two.");
    ask("Go on");
    ask("And on");
    for (const size_t request : {0, 1})
        EXPECT_EQ(gemini.requests.at(request).history().count("Unsaved work may be gone"), 1);
}

TEST_F(SharedHistory, SearchFindsAWordInsideUnspacedText) {
    const auto history = another();
    const std::vector<std::pair<QString, QStringList>> samples{
        {"把灯光调暗", {"灯光", "灯", "调暗", "灯光 调暗"}},
        {"把BP_FloatingDoor移到门口", {"BP_FloatingDoor", "door", "门口", "FloatingDoor移到"}},
        {"スポットライトを暗くして", {"ライト", "暗く", "ﾗｲﾄ"}},
        {"조명을 어둡게 해줘", {"조명", "어둡"}},
        {"ปรับแสงให้มืดลง", {"แสง"}}};
    for (const auto& [text, queries] : samples)
        write(*history, text, clock.now());
    for (const auto& [text, queries] : samples)
        for (const QString& query : queries)
            EXPECT_THAT(titlesIn(*history, query), testing::ElementsAre(text)) << query.toStdString();
    EXPECT_THAT(titlesIn(*history, "光灯"), testing::IsEmpty());
}

TEST_F(SharedHistory, SearchFindsThemInWhatAnEarlierReleaseIndexed) {
    const QString file = folder.filePath("history.sqlite");
    ASSERT_TRUE(writePrivateFile(file, readFile(CALLSHEET_TESTS_FOLDER "/store/history-2.sqlite").value()));
    ASSERT_TRUE(Database::open(file, std::vector<Migration>(2))
                    .value()
                    ->run("INSERT INTO search (rowid, conversation, position, text) VALUES (900, 1, 0, ?)",
                          {"把灯光调暗，再把PointLight移走"}));
    const auto history = another();
    for (const char* query : {"灯光", "PointLight", "point"})
        EXPECT_THAT(titlesIn(*history, query), testing::SizeIs(1)) << query;
}

} // namespace
} // namespace callsheet::test
