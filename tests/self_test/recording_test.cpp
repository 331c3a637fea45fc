#include "app/demo/editor/basic_level.h"
#include "core/base/files.h"
#include "core/workspace/self_test/recording.h"
#include "tests/self_test/recorded_editor.h"
#include "tests/support/command_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

class SelfTestCommand : public CommandRig {
public:
    /// Runs the self-test against the recording, and expects the report that it holds.
    void expectReplayToAgree(const QByteArray& recording) {
        const RecordedEditor recorded(recording);
        QStringList arguments{"selftest", "--json", "--allow", "all", "--server", recorded.url()};
        if (recorded.heading["probes"] == true)
            arguments += "--probe";
        const auto verdicts = [](const Json& lines) {
            QStringList texts;
            for (const Json& line : lines)
                texts += textAt(line, "tool") + textAt(line, "probe") + textAt(line, "outcome") +
                         toText(member(line, "answer"));
            return texts;
        };
        EXPECT_EQ(verdicts(run(arguments).jsonLines()), verdicts(recorded.heading["report"]));
    }
};

TEST_F(SelfTestCommand, SaysWhatItWillDoAndNeedsAYesAndAnUntitledLevel) {
    const CommandResult unasked = run({"selftest"});
    EXPECT_EQ(unasked.status, 1);
    EXPECT_THAT(unasked.errors, AllOf(Says("Save all your work"), Says("--allow all")));
    EXPECT_THAT(editor.calls, testing::IsEmpty());
    const CommandResult named = runInTerminal({"selftest"}, "y\n");
    EXPECT_EQ(named.status, 1);
    EXPECT_THAT(named.errors, AllOf(Says("L_Courtyard"), Says("File > New Level > Basic")));
    EXPECT_EQ(run({"selftest", "--record", folder.filePath("no/such.jsonl")}).status, 2);
}

TEST_F(SelfTestCommand, PassesInTheDemoWithoutAKey) {
    environment.remove("GEMINI_API_KEY");
    const CommandResult result = run({"selftest", "--demo", "--allow", "all"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.output, AllOf(Says("Making Blueprints: Works, with and without the plugin."),
                                     Says("tools work in this editor")));
}

TEST_F(SelfTestCommand, RecordsAFailureMaskedAndWholeAndTheRecordingReplays) {
    editor.become(demo::Profile::Unreal580);
    editor.framing = Framing::OpenStream;
    editor.world().openProject("C:/Users/marisol/Unreal Projects/Harbour/Harbour.uproject");
    editor.world().endings.moveIsIgnored = true;
    demo::openBasicLevel(editor.world());
    const QString file = folder.filePath("run.jsonl");
    const CommandResult result = run({"selftest", "--allow", "all", "--probe", "--record", file});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.output, AllOf(Says("Changing actors: Does not work."), Says("differs  Does setting")));
    EXPECT_THAT(run({"call", "edit_actors", R"({"edits": [{"where": "Floor", "folder": "A"}]})"}).errors,
                Says("failed the self-test in this editor: "));

    const QByteArray recording = readFile(file).value();
    EXPECT_FALSE(recording.contains("marisol") || recording.contains("Unreal Projects") ||
                 recording.contains(" [...]"));
    EXPECT_TRUE(recording.contains("Harbour/Harbour.uproject"));
    expectReplayToAgree(recording);
    for (const QFileInfo& sent :
         QDir(CALLSHEET_TESTS_FOLDER "/self_test/recordings", "*.jsonl").entryInfoList(QDir::Files))
        expectReplayToAgree(readFile(sent.filePath()).value());
}

TEST(PrivacyMask, HidesFoldersNamesAndSignInsAtAnyDepth) {
    const self_test::PrivacyMask mask("D:/Users/Ana Ruiz/Work/Harbour/Harbour.uproject");
    const auto masked = [&](const QString& text) { return textOf(mask.of(text)); };
    EXPECT_EQ(masked(R"(Saved d:\users\ana ruiz\work\harbour\Content\Maps\A.umap)"),
              "Saved C:/Masked/Harbour/Content/Maps/A.umap");
    EXPECT_EQ(masked(R"(From E:\Secret Client\Art\rock.fbx to \\nas\share\x.png)"),
              "From C:/Masked/rock.fbx to C:/Masked/x.png");
    EXPECT_EQ(masked("../../../../Clients/Acme/a.ini and /home/bob/b.ini"), "C:/Masked/a.ini and C:/Masked/b.ini");
    EXPECT_EQ(masked("By Ana Ruiz: -AUTH_PASSWORD=abc -epicusername=\"A R\" -log"),
              "By masked: -AUTH_PASSWORD=[masked] -epicusername=[masked] -log");
    EXPECT_EQ(masked("C:/Users/bob/OneDrive - Acme/Clients/a.ini -P4Passwd=x"), "C:/Masked/a.ini -P4Passwd=[masked]");
    EXPECT_EQ(masked("D:/Engines/AcmeFork"), "C:/Masked/");
    EXPECT_EQ(self_test::PrivacyMask("/jobs/acme/Harbour/H.uproject").of("/jobs/acme/Harbour/H.uproject"),
              "C:/Masked/Harbour/H.uproject");
    for (const char* kept : {"/Game/Props/SM_Door.SM_Door:Root", "/Script/Engine.Actor", "http://127.0.0.1:8000/mcp"})
        EXPECT_EQ(masked(kept), kept);

    const Json inner = {{"lines", Json::array({R"(At C:\Users\Ana Ruiz\a.txt "quoted")"})}};
    const QString stream = masked("event: message\ndata: " + toText({{"text", toText(inner)}}) + "\n\n");
    EXPECT_EQ(json(textAt(json(stream.section("data: ", 1).toUtf8()), "text").toUtf8())["lines"][0],
              R"(At C:/Masked/a.txt "quoted")");
}

} // namespace
} // namespace callsheet::test
