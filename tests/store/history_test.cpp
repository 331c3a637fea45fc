#include "core/base/files.h"
#include "core/store/export.h"
#include "tests/support/rig.h"
#include "tests/support/system.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace callsheet::test {
namespace {

class StoredHistory : public Rig {
public:
    [[nodiscard]] QString path() const { return folder.filePath("history.sqlite"); }
    [[nodiscard]] QStringList titles(const QString& query) const {
        QStringList found;
        for (const auto conversations = workspace->history().conversations().list(query);
             const ConversationInfo& one : conversations.value())
            found += one.title;
        return found;
    }
    void expectRefusedAndUntouched(const char* words) const {
        const QByteArray before = readFile(path()).value();
        EXPECT_THAT(History::open(folder.path()).error().message, Says(words));
        EXPECT_EQ(readFile(path()).value(), before);
    }
};

TEST_F(StoredHistory, AConversationOpensAsItWasWritten) {
    gemini.calls({{"CaptureViewport"}, {"find_actors"}}).says("Ya está.").says("Sí.");
    ask("Mira ``` aquí");
    const ConversationId id = workspace->chat().id();
    const QByteArray written = exportJson({}, workspace->chat().entries());
    open();
    ASSERT_TRUE(workspace->chat().open(id));
    EXPECT_EQ(exportJson({}, workspace->chat().entries()), written);
    EXPECT_EQ(ask("¿Seguro?").ending, Ending::Answered);
    EXPECT_FALSE(isOpenToOthers(path()));
}

class StoredFormat : public StoredHistory {
public:
    void store(const QString& fixture) const {
        ASSERT_TRUE(writePrivateFile(path(), readFile(CALLSHEET_TESTS_FOLDER "/store/" + fixture).value()));
    }
    /// Every fixture holds the same conversation.
    void expectItOpensWhole() {
        open();
        const Json expected = json(readFile(CALLSHEET_TESTS_FOLDER "/store/history-1.json").value());
        const Json read = json(
            exportJson(workspace->history().conversations().find(1).value(), workspace->history().read(1).value()));
        EXPECT_THAT(Json::diff(expected, read),
                    testing::Each(testing::Truly([](const Json& change) { return change["op"] == "add"; })));
        EXPECT_EQ(read["entries"].size(), expected["entries"].size());
        const Entries withoutChildCalls = workspace->history().readWithoutChildCalls(1).value();
        EXPECT_EQ(json(exportJson({}, withoutChildCalls))["entries"], read["entries"]);

        ASSERT_TRUE(workspace->chat().open(1));
        gemini.says("Still here.");
        EXPECT_EQ(ask("Hello again").ending, Ending::Answered);
    }
    void expectTheDraft() const {
        EXPECT_EQ(workspace->history().drafts().text(1), "Half a thought");
        EXPECT_THAT(workspace->history().drafts().attachments(1).files,
                    testing::ElementsAre(testing::FieldsAre("notes.txt", "señal")));
    }
};

TEST_F(StoredFormat, TheFirstOpensWholeAndTakesAttachments) {
    store("history-1.sqlite");
    expectItOpensWhole();
    EXPECT_TRUE(workspace->history().drafts().saveAttachments(1, {.files = {{"notes.txt", "señal"}}}));
    EXPECT_THAT(workspace->history().drafts().attachments(1).files, testing::SizeIs(1));
    EXPECT_TRUE(workspace->history().remove(1));
}

TEST_F(StoredFormat, TheFirstKeepsAttachmentsThatItAlreadyHas) {
    store("history-2.sqlite");
    EXPECT_TRUE(Database::open(path(), std::vector<Migration>(2)).value()->run("PRAGMA user_version = 1"));
    expectItOpensWhole();
    expectTheDraft();
}

TEST_F(StoredFormat, TheSecondOpensWhole) {
    store("history-2.sqlite");
    expectItOpensWhole();
    expectTheDraft();
}

TEST_F(StoredFormat, TheThirdOpensWhole) {
    store("history-3.sqlite");
    expectItOpensWhole();
    expectTheDraft();
}

TEST_F(StoredFormat, TheFourthOpensWhole) {
    store("history-4.sqlite");
    expectItOpensWhole();
    expectTheDraft();
}

TEST_F(StoredFormat, TheFifthOpensWhole) {
    store("history-5.sqlite");
    expectItOpensWhole();
    expectTheDraft();
}

TEST_F(StoredHistory, ADamagedForeignOrNewerFileIsLeftAlone) {
    EXPECT_TRUE(writePrivateFile(path(), QByteArray(8192, 'x')));
    expectRefusedAndUntouched("damaged");
    QFile::remove(path());
    EXPECT_TRUE(Database::open(path(), std::vector<Migration>(99)));
    expectRefusedAndUntouched("newer Callsheet");
    QFile::remove(path());
    EXPECT_TRUE(Database::open(path(), {}).value()->run("CREATE TABLE other (a)"));
    expectRefusedAndUntouched("not a Callsheet database");
}

TEST_F(StoredHistory, AMigrationKeepsTheRowsOrChangesNothing) {
    const Migration first{"CREATE TABLE t (a)", "INSERT INTO t VALUES (7)"};
    EXPECT_TRUE(Database::open(path(), {first}));
    EXPECT_FALSE(Database::open(path(), {first, {"DELETE FROM t", "nonsense"}}));
    EXPECT_EQ(Database::open(path(), {first, {"ALTER TABLE t ADD b DEFAULT 8"}})
                  .value()
                  ->run("SELECT a + b FROM t")
                  .value()[0][0],
              15);
}

#ifdef Q_OS_UNIX
TEST_F(StoredHistory, WhatCannotBeRecordedIsNotSent) {
    rlimit previous{};
    getrlimit(RLIMIT_FSIZE, &previous);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    gemini.calls("add_to_scene_from_class", lightNamed("A")).says("Nothing was placed.");
    open();
    const auto fillDisk = QObject::connect(&workspace->chat(), &Chat::eventOccurred, [&](const Event& event) {
        const auto* recorded = std::get_if<Recorded>(&event);
        const rlimit full{1, previous.rlim_max};
        if (recorded != nullptr && recorded->entry->as<ModelAnswer>() != nullptr)
            setrlimit(RLIMIT_FSIZE, &full);
    });
    const TurnEnded ended = ask("A light");
    setrlimit(RLIMIT_FSIZE, &previous);
    QObject::disconnect(fillDisk);
    EXPECT_THAT(ended.message, Says("disk is full"));
    EXPECT_EQ(editor.count("add_to_scene_from_class"), 0);

    EXPECT_EQ(resume().ending, Ending::Answered);
    EXPECT_THAT(gemini.requests.at(1).result(), Says("Not run"));
}
#endif

TEST_F(StoredHistory, HasOneWriterAtATimeWhoCatchesUpFirst) {
    gemini.says("One.").says("Two.");
    ask("First");
    const auto otherHistory = History::open(folder.path()).value();
    StoredConversation other(*otherHistory, clock);
    ASSERT_TRUE(other.load(workspace->chat().id()));
    auto held = other.claim().value();
    ASSERT_TRUE(other.append(UserMessage{"From elsewhere"}));
    EXPECT_THAT(ask("Second").message, Says("Another Callsheet"));
    EXPECT_FALSE(workspace->history().remove(other.id()));
    held.reset();
    EXPECT_EQ(ask("Second").ending, Ending::Answered);
    EXPECT_THAT(gemini.requests.at(1).history(), Says("From elsewhere"));
}

TEST_F(StoredHistory, SearchIgnoresCaseAccentsAndSyntax) {
    gemini.says("La iluminación está lista.").says("Done.");
    ask("Añade una lámpara");
    const ConversationId spanish = workspace->chat().id();
    EXPECT_TRUE(workspace->chat().open(0));
    ask("Spawn a \"light\" OR NOT");
    EXPECT_THAT(titles("LAMPARA"), testing::ElementsAre("Añade una lámpara"));
    EXPECT_THAT(titles("iluminacion lis"), testing::SizeIs(1));
    EXPECT_THAT(titles("\"light OR"), testing::SizeIs(1));
    EXPECT_THAT(titles("* ("), testing::IsEmpty());

    EXPECT_TRUE(workspace->history().rename(spanish, "Patio"));
    EXPECT_THAT(titles("patio"), testing::ElementsAre("Patio"));
    EXPECT_TRUE(workspace->history().remove(spanish));
    EXPECT_THAT(titles("lampara"), testing::IsEmpty());
    EXPECT_THAT(titles({}), testing::SizeIs(1));
}

TEST_F(StoredHistory, SearchFindsTheWordsOfNamesAndStopsAtTheNewestMatches) {
    open();
    History& history = workspace->history();
    for (const QString text : {"A PointLight", "A crate", "BP_FloatingLight", "HDRIBackdrop light"}) {
        clock.advance(Duration(1000));
        const ConversationId id = history.create(text, clock.now()).value();
        for (size_t position = 0; position < 2; ++position)
            ASSERT_TRUE(history.append(id, position, {clock.now(), UserMessage{text}}));
    }
    EXPECT_THAT(titles("light"), testing::ElementsAre("HDRIBackdrop light", "BP_FloatingLight", "A PointLight"));
    EXPECT_THAT(titles("pointlight"), testing::ElementsAre("A PointLight"));
    EXPECT_THAT(titles("backdrop"), testing::SizeIs(1));
    const auto newest = history.conversations().list("light", 2).value();
    ASSERT_EQ(newest.size(), 2);
    EXPECT_EQ(newest[1].title, "BP_FloatingLight");
    EXPECT_EQ(newest[1].match, 1);
}

TEST_F(StoredHistory, SettingsThatCannotBeReadFallBackToSafeValues) {
    EXPECT_TRUE(
        writePrivateFile(folder.filePath("settings.ini"),
                         "\xEF\xBB\xBF[General]\r\n\r\nallow=everything\r\nmax_rounds=-3\r\ntool_timeout=90\r\n"));
    open();
    EXPECT_EQ(settings().policy().allowed, Access::Read);
    EXPECT_EQ(settings().get(setting::maxRounds), 20);
    EXPECT_EQ(settings().get(setting::toolTimeout), 90);
}

TEST_F(StoredHistory, WithoutAKeychainTheKeyGoesToAFileOnlyWhenChosen) {
    SKIP_ON_WINDOWS("The Credential Manager is always there.");
    open();
    KeyStore store(folder.path(), settings(), clock);
    EXPECT_THAT(finish(store.save("secret", {})).error().message, Says("keychain"));
    EXPECT_FALSE(QFile::exists(store.filePath()));
    EXPECT_TRUE(store.saveToFile("secret"));
    EXPECT_FALSE(isOpenToOthers(store.filePath()));
    EXPECT_EQ(finish(store.load({})).value(), "secret");
    EXPECT_TRUE(finish(store.save({}, {})));
    EXPECT_FALSE(QFile::exists(store.filePath()));
}

} // namespace
} // namespace callsheet::test
