#include "core/base/files.h"
#include "tests/support/command_rig.h"
#include "tests/support/openai_stand_in.h"
#include "tests/support/system.h"

namespace callsheet::test {
namespace {

class CompatibleCommands : public CommandRig {
public:
    CompatibleCommands() { environment.insert("OPENAI_BASE_URL", studio.url()); }
    CommandResult runTiny(const QStringList& arguments) {
        return run(arguments + QStringList{"--model", "openai:tiny"});
    }

    OpenAiStandIn studio;
};

TEST_F(CompatibleCommands, AskNeedsNoKeyIsFreeAndSaysWhenItGoesToACloud) {
    studio.calls("ActorTools_get_label", {{"actor", door()}}).says("A door.");
    const CommandResult local = runTiny({"ask", "What is that?"});
    EXPECT_EQ(local.status, 0);
    EXPECT_EQ(local.output, "A door.\n");
    EXPECT_THAT(local.errors, testing::AllOf(Says("· free"), testing::Not(Says("$"))));

    gemini.says("Yes.");
    EXPECT_THAT(run({"ask", "--continue", "--model", "gemini-flash-latest", "Sure?"}).errors,
                Says("only to local models"));
    EXPECT_EQ(gemini.requests.size(), 1);
}

TEST_F(CompatibleCommands, ContinuingAfterALocalFailureStaysLocal) {
    studio.fails(400, "Out of memory");
    EXPECT_THAT(runTiny({"ask", "Secret"}).errors, Says("ask --continue"));
    studio.says("Back again.");
    EXPECT_EQ(run({"ask", "--continue"}).output, "Back again.\n");

    environment.remove("OPENAI_BASE_URL");
    EXPECT_EQ(run({"ask", "--continue", "More"}).status, 1);
    EXPECT_THAT(gemini.requests, testing::IsEmpty());
}

TEST_F(CompatibleCommands, ModelsAndDoctorCoverTheChosenProvider) {
    studio.server = ChatServer::Vllm;
    EXPECT_EQ(runTiny({"models"}).output, "openai:tiny\t32768 tokens of context\n");
    const CommandResult healthy = runTiny({"doctor"});
    EXPECT_EQ(healthy.status, 0);
    EXPECT_THAT(healthy.output, testing::AllOf(Says("32768 tokens"), testing::Not(Says("Gemini"))));
    EXPECT_THAT(runTiny({"doctor", "--context-tokens", "4096"}).output, Says("too small"));
    EXPECT_THAT(run({"doctor", "--model", "openai:huge"}).output, Says("do not include huge"));

    studio.key = "the-studio-key";
    const CommandResult keyless = runTiny({"doctor"});
    EXPECT_EQ(keyless.status, 1);
    EXPECT_THAT(keyless.output, Says("OPENAI_API_KEY"));
}

TEST_F(CompatibleCommands, DoctorChecksAServerWithoutAListByAChat) {
    studio.listsModels = false;
    studio.says("Hello.");
    EXPECT_EQ(runTiny({"doctor"}).status, 0);
    EXPECT_EQ(run({"doctor", "--model", "openai:huge"}).status, 1);
}

TEST_F(CompatibleCommands, TheKeyGoesToItsServerAndToNoChild) {
    studio.key = "the-studio-key-0123456789";
    environment.insert("OPENAI_API_KEY", studio.key + '\n');
    const Json server = {{"command", "python3"},
                         {"args", Json::array({CALLSHEET_TESTS_FOLDER "/support/stdio_stand_in.py", "2025-11-25"})}};
    const QString config = folder.filePath("mcp.json");
    ASSERT_TRUE(writePrivateFile(config, toBytes({{"mcpServers", {{"git", server}}}})));
    studio.calls("describe_process").says("Done.");
    EXPECT_EQ(runTiny({"ask", "Look", "--mcp-config", config}).status, 0);
    EXPECT_THAT(run({"call", "describe_process", "--mcp-config", config}).output,
                testing::AllOf(Says("OPENAI_BASE_URL"), testing::Not(Says("OPENAI_API_KEY"))));
}

TEST_F(CompatibleCommands, SayWhatIsMissingAndSendNothingElsewhere) {
    environment.insert("OPENAI_BASE_URL", "http://farm.invalid/v1");
    environment.insert("OPENAI_API_KEY", "the-farm-key");
    EXPECT_THAT(runTiny({"ask", "Hello"}).errors, Says("--allow-plain-http"));
    environment.remove("OPENAI_API_KEY");
    EXPECT_THAT(runTiny({"ask", "Hello"}).errors, Says("Your project would go to http://farm.invalid"));
    EXPECT_THAT(run({"ask", "Hello", "--model", "qwen3:8b"}).errors, Says("openai:qwen3:8b"));
    environment.remove("OPENAI_BASE_URL");
    const CommandResult unset = runTiny({"ask", "Hello"});
    EXPECT_EQ(unset.status, 1);
    EXPECT_THAT(unset.errors, Says("Set OPENAI_BASE_URL"));
    EXPECT_TRUE(gemini.requests.empty());
}

TEST_F(CompatibleCommands, ReachAModelOnTheLocalNetworkWithoutTheProxy) {
    // Callsheet takes 0.0.0.0 for a private address and not for this machine's, and Linux connects it to this machine.
    if (onWindows)
        GTEST_SKIP() << "Windows cannot connect to 0.0.0.0.";
    const OpenAiStandIn proxy;
    environment.insert("http_proxy", QString("http://127.0.0.1:%1").arg(proxy.port()));
    environment.remove("no_proxy");
    environment.remove("NO_PROXY");
    environment.insert("OPENAI_BASE_URL", studio.url().replace("127.0.0.1", "0.0.0.0"));
    studio.says("Hello.");
    EXPECT_EQ(runTiny({"ask", "Hello"}).output, "Hello.\n");
    EXPECT_EQ(proxy.received, 0);
}

class VertexCommands : public CommandRig {
public:
    VertexCommands() {
        gemini.vertexParent = "";
        environment.insert("GOOGLE_GENAI_USE_VERTEXAI", "True");
        environment.insert("GOOGLE_VERTEX_BASE_URL", gemini.url().toString());
        // No test may find a real gcloud.
        environment.insert("HOME", folder.path());
        // Windows finds the program's libraries on the path too.
        environment.insert("PATH", folder.filePath("bin") + (onWindows ? ';' + environment.value("PATH") : QString()));
    }

    void useProject() {
        environment.insert("GOOGLE_CLOUD_PROJECT", "studio");
        environment.insert("GOOGLE_CLOUD_LOCATION", "eu");
        gemini.vertexParent = "projects/studio/locations/eu/";
        gemini.accessToken = "token-number-1";
    }

    /// Gives `token-number-1`, then 2 and so on.
    void installGcloud() {
        installGcloud(onWindows ? R"(set n=0
                                     if exist "%~dpn0.count" set /p n=<"%~dpn0.count"
                                     set /a n+=1
                                     >"%~dpn0.count" echo %n%
                                     echo token-number-%n%%GEMINI_API_KEY%)"
                                : R"(read n <"$0.count"; echo $((n + 1)) >"$0.count"
                                     echo "token-number-$((n + 1))$GEMINI_API_KEY")");
    }

    /// On Windows it is a batch file, as the real one is.
    void installGcloud(const QByteArray& script) {
        const QString path = folder.filePath(onWindows ? "bin/gcloud.cmd" : "bin/gcloud");
        const char* start = onWindows ? "@echo off\nif not \"%*\"==\"auth print-access-token\" exit 9\n"
                                      : "#!/bin/sh\n[ \"$*\" = 'auth print-access-token' ] || exit 9\n";
        ASSERT_TRUE(writePrivateFile(path, start + script + '\n'));
        ASSERT_TRUE(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
    }
};

TEST_F(VertexCommands, TakeAnExpressKeyAndNoneOfTheGeminiApisSignatures) {
    environment.insert("GOOGLE_GENAI_USE_VERTEXAI", "false");
    gemini.vertexParent.reset();
    gemini.calls("list_toolsets").says("Listed.");
    ASSERT_EQ(run({"ask", "List"}).status, 0);

    environment.insert("GOOGLE_GENAI_USE_VERTEXAI", "true");
    environment.insert("GOOGLE_API_KEY", GeminiStandIn::key);
    environment.insert("GEMINI_API_KEY", "not-the-express-key");
    gemini.vertexParent = "";
    gemini.says("Hello.");
    EXPECT_EQ(run({"ask", "--continue", "Hello"}).output, "Hello.\n");
    EXPECT_EQ(gemini.requests.at(2).history().count("thoughtSignature"), 1);
    EXPECT_THAT(gemini.requests.at(2).history(), Says("skip_thought_signature_validator"));
    EXPECT_THAT(run({"models"}).output, testing::AllOf(Says("gemini-3.8-flash"), testing::Not(Says("free"))));
    EXPECT_EQ(run({"doctor"}).status, 0);

    environment.insert("GOOGLE_API_KEY", "a-wrong-key");
    EXPECT_THAT(run({"doctor"}).output, Says("express mode key"));
}

TEST_F(VertexCommands, RenewATokenThatHasExpired) {
    useProject();
    installGcloud();
    editor.mishapFor = [this](const EditorCall& call) {
        if (call.tool == "get_label" && !gemini.requests.empty())
            gemini.accessToken = "token-number-2";
        return Mishap::None;
    };
    gemini.calls("list_toolsets").calls("ActorTools_get_label", {{"actor", door()}}).says("A door.");
    EXPECT_EQ(run({"ask", "Look"}).output, "A door.\n");
    EXPECT_EQ(readFile(folder.filePath("bin/gcloud.count")).value().trimmed(), "2");
}

TEST_F(VertexCommands, FindGcloudInTheHomeFolderWithoutThePath) {
    useProject();
    installGcloud();
    const QDir home(folder.filePath("home"));
    const QString installed = onWindows ? "Google/Cloud SDK/google-cloud-sdk" : "google-cloud-sdk";
    ASSERT_TRUE(home.mkpath(installed));
    ASSERT_TRUE(QDir().rename(folder.filePath("bin"), home.filePath(installed + "/bin")));
    environment.insert(onWindows ? "LOCALAPPDATA" : "HOME", home.path());
    gemini.says("Hello.");
    EXPECT_EQ(run({"ask", "Hello"}).output, "Hello.\n");
}

TEST_F(VertexCommands, SayTheNextStepWithoutGcloudASignInOrPermission) {
    useProject();
    EXPECT_THAT(run({"ask", "Hello"}).errors, Says("cloud.google.com/sdk"));
    installGcloud("echo No active account. >&2\nexit 1");
    EXPECT_THAT(run({"doctor"}).output, testing::AllOf(Says("gcloud auth login"), Says("No active account.")));
    installGcloud("echo always-refused");
    EXPECT_THAT(run({"ask", "Hello"}).errors, Says("does not accept the token"));
    installGcloud("echo token-number-1");
    gemini.fails(403, "Permission 'aiplatform.endpoints.predict' denied.");
    const CommandResult denied = run({"ask", "Hello"});
    EXPECT_EQ(denied.status, 1);
    EXPECT_THAT(denied.errors, Says("roles/aiplatform.user"));

    environment.remove("GOOGLE_CLOUD_PROJECT");
    environment.remove("GEMINI_API_KEY");
    EXPECT_THAT(run({"ask", "Hello"}).errors, Says("GOOGLE_CLOUD_PROJECT or GOOGLE_API_KEY"));
}

} // namespace
} // namespace callsheet::test
