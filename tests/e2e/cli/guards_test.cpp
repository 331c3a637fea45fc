#include "core/base/files.h"
#include "core/unreal/dialect/toolset_cache.h"
#include "tests/support/command_rig.h"
#include "tests/support/servers_rig.h"

namespace callsheet::test {
namespace {

class CommandGuards : public CommandRig {
public:
    const QString removal = toText({{"actor", door()}});
};

TEST_F(CommandGuards, WhatWasTypedBeforeAQuestionDoesNotAnswerIt) {
    for (const char* typedAhead : {"y\n", "a\n", "y\ny\nc\n"})
        EXPECT_EQ(runInTerminal({"call", "remove_from_scene", removal}, "n\n", typedAhead).status, 1);
    EXPECT_EQ(runInTerminal({"call", "remove_from_scene", removal}, "\nn\n", "y").status, 1);
    EXPECT_EQ(editor.count("remove_from_scene"), 0);
}

TEST_F(CommandGuards, AQuestionSpellsOutAToolsName) {
    const QString name = QString("wipe") + QChar(0x202E) + "teg";
    editor.addTool("Own.Tools." + name, {{"type", "object"}});
    EXPECT_THAT(runInTerminal({"call", name}, "n\n").errors,
                testing::AllOf(Says("wipe\\u202eteg (risky)"), testing::Not(Says(name))));
}

TEST_F(CommandGuards, DamagedSettingsAllowNoChangeAndSayWhy) {
    ASSERT_TRUE(writePrivateFile(folder.filePath("settings.ini"), "[General\nallow=read\n"));
    const CommandResult result = run({"call", "add_to_scene_from_class", toText(lightNamed("A"))});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, Says("settings.ini cannot be understood: line 1"));
    EXPECT_EQ(editor.count("add_to_scene_from_class"), 0);
}

TEST_F(CommandGuards, AServersMarksCanBeDistrustedForOneRun) {
    const QString config = folder.filePath("mcp.json");
    ASSERT_TRUE(writePrivateFile(config, toBytes({{"mcpServers", {{"git", mcp::configToJson(stdioStandIn("git"))}}}})));
    const QStringList echo{"call", "echo", "--mcp-config", config};
    EXPECT_THAT(run(echo + QStringList{"--distrust", "git"}).errors, Says("--allow all"));
    EXPECT_EQ(run(echo + QStringList{"--distrust", "gti"}).status, 2);
    EXPECT_EQ(run(echo).status, 0);
}

TEST_F(CommandGuards, OutputThatCannotBeWrittenIsAFailure) {
    if (!QFile::exists("/dev/full"))
        GTEST_SKIP() << "This system has no device that is always full.";
    gemini.says("One.").says("Two.");
    const QList<QStringList> commands{{"ask", "Hello"}, {"ask", "--json", "Hello"},    {"export", "1"}, {"history"},
                                      {"tools"},        {"call", "get_current_level"}, {"--help"}};
    for (const QStringList& command : commands) {
        const CommandResult result = runInto("/dev/full", command);
        EXPECT_EQ(result.status, 1) << command.first().toStdString();
        EXPECT_THAT(result.errors, Says("No space left"));
    }
    EXPECT_THAT(run({"export", "1"}).output, Says("One."));
}

TEST_F(CommandGuards, ContinueTakesTheLastConversationAfterTheClockIsCorrected) {
    const auto history = History::open(folder.path()).value();
    const QDateTime ahead = QDateTime::currentDateTimeUtc().addYears(1);
    ASSERT_TRUE(history->append(history->create("Old", ahead).value(), 0, {ahead, UserMessage{"Old words"}}));
    gemini.says("One.").says("Two.");
    run({"ask", "New words"});
    run({"ask", "--continue", "More"});
    EXPECT_THAT(gemini.requests.at(1).history(), testing::AllOf(Says("New words"), testing::Not(Says("Old words"))));
}

TEST_F(CommandGuards, RefreshAsksAgainAfterTheClockIsCorrected) {
    run({"tools"});
    const int described = editor.count("describe_toolset");
    const QFileInfoList caches = QDir(folder.filePath("cache")).entryInfoList({"*.json"});
    ASSERT_EQ(caches.size(), 1);
    auto toolsets = unreal::readToolsetCache(caches[0].filePath());
    for (auto& [name, toolset] : toolsets)
        toolset.describedAt = toolset.describedAt.addYears(1);
    unreal::writeToolsetCache(caches[0].filePath(), toolsets);
    run({"tools", "--refresh"});
    EXPECT_EQ(editor.count("describe_toolset"), 2 * described);
}

} // namespace
} // namespace callsheet::test
