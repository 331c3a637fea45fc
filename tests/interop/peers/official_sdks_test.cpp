// OpenAI's and Google's own clients talk to our stand-ins, and our requests are compared with theirs.
#include "core/base/files.h"
#include "tests/support/command_rig.h"
#include "tests/support/openai_stand_in.h"

namespace callsheet::test {
namespace {

/// Every path through a request, with its type. A tool's own schema is left out.
QStringList shapeOfRequest(const Json& value, const QString& path = {}) {
    QStringList shape(path + ": " + value.type_name());
    for (const Json& item : listOf(value))
        shape += shapeOfRequest(item, path + '/' + textAt(item, "role"));
    for (const auto& [key, field] : fieldsOf(value))
        if (!path.endsWith("parameters"))
            shape += shapeOfRequest(field, path + '/' + key.c_str());
    shape.removeDuplicates();
    return shape;
}

class OfficialSdk : public CommandRig {
public:
    QString runSdk(const QStringList& arguments) const {
        QProcess node;
        node.setProcessEnvironment(environment);
        node.start("node", arguments);
        const CommandResult result = awaitExit(node);
        EXPECT_EQ(result.status, 0) << result.errors.toStdString();
        // Google's may print a remark first.
        return result.output.trimmed().section('\n', -1);
    }

    /// The stand-in takes only the right address and credentials, from either client.
    void expectGooglesRequestToEqualOurs() {
        gemini.calls("ActorTools_get_label", {{"actor", door()}}).says("A door.").says("The same door.");
        ASSERT_EQ(run({"ask", "What is that?"}).status, 0);
        Json ours = gemini.requests.at(1).body;
        ASSERT_TRUE(writePrivateFile(folder.filePath("request.json"), toBytes(ours)));
        EXPECT_EQ(runSdk({"google_sdk.js", "gemini-flash-latest", folder.filePath("request.json")}), "The same door.");
        // The SDK has no way to set it.
        ours.erase("store");
        EXPECT_EQ(Json::diff(gemini.requests.at(2).body, ours), Json::array());
    }

    void useVertex(const QString& parent) {
        gemini.vertexParent = parent;
        environment.insert("GOOGLE_GENAI_USE_VERTEXAI", "true");
        environment.insert("GOOGLE_VERTEX_BASE_URL", gemini.url().toString());
    }
};

TEST_F(OfficialSdk, OfOpenAiRunsAJobWithRequestsOfTheSameShape) {
    OpenAiStandIn studio;
    studio.key = "the-studio-key";
    environment.insert("OPENAI_BASE_URL", studio.url());
    environment.insert("OPENAI_API_KEY", studio.key);
    const auto callsWithText = [&](const QString& name) {
        const Json function = {{"name", name}, {"arguments", "{}"}};
        const Json call = {{"index", 0}, {"id", "call_1"}, {"type", "function"}, {"function", function}};
        studio.streams(Json::array({{{"content", "Looking."}}, {{"tool_calls", Json::array({call})}}}), "tool_calls");
        studio.says("A door.");
    };
    callsWithText("find");
    EXPECT_EQ(runSdk({"openai_sdk.js"}), "A door.");
    callsWithText("list_toolsets");
    ASSERT_EQ(run({"ask", "Find the door.", "--model", "openai:tiny"}).status, 0);
    EXPECT_THAT(shapeOfRequest(studio.requests.at(3).body),
                testing::IsSubsetOf(shapeOfRequest(studio.requests.at(1).body)));

    studio.calls({{"find", {{"name", "Door"}}}, {"find", {{"name", "Lamp"}}}}).says("Both.");
    EXPECT_EQ(runSdk({"openai_sdk.js"}), "Both.");
    EXPECT_EQ(studio.requests.back().said("tool").size(), 2);
}

TEST_F(OfficialSdk, OfOpenAiRunsAJobThroughResponsesWithRequestsOfTheSameShape) {
    OpenAiStandIn studio;
    studio.server = ChatServer::OpenAi;
    studio.key = "the-studio-key";
    environment.insert("OPENAI_BASE_URL", studio.url());
    environment.insert("OPENAI_API_KEY", studio.key);
    studio.calls("find").says("A door.").calls("list_toolsets").says("Listed.");
    EXPECT_EQ(runSdk({"openai_sdk.js", "responses"}), "A door.");
    ASSERT_EQ(run({"ask", "Find the door.", "--model", "openai:tiny"}).output, "Listed.\n");
    EXPECT_THAT(shapeOfRequest(studio.requests.at(3).body),
                testing::UnorderedElementsAreArray(shapeOfRequest(studio.requests.at(1).body)));
}

TEST_F(OfficialSdk, OfGoogleSendsTheSameToTheGeminiApi) {
    // The SDK's default for that API is v1.
    environment.insert("GOOGLE_GENAI_API_VERSION", "v1beta");
    expectGooglesRequestToEqualOurs();
}

TEST_F(OfficialSdk, OfGoogleSendsTheSameToVertexWithAnExpressKey) {
    useVertex("");
    expectGooglesRequestToEqualOurs();
}

TEST_F(OfficialSdk, OfGoogleSendsTheSameToVertexWithAProject) {
    useVertex("projects/studio/locations/eu/");
    gemini.accessToken = "the-access-token";
    const QString gcloud = folder.filePath("gcloud");
    ASSERT_TRUE(writePrivateFile(gcloud, "#!/bin/sh\necho $ACCESS_TOKEN"));
    ASSERT_TRUE(QFile::setPermissions(gcloud, QFile::ReadOwner | QFile::ExeOwner));
    environment.insert("PATH", folder.path() + ':' + environment.value("PATH"));
    environment.insert("ACCESS_TOKEN", gemini.accessToken);
    environment.insert("GOOGLE_CLOUD_PROJECT", "studio");
    environment.insert("GOOGLE_CLOUD_LOCATION", "eu");
    expectGooglesRequestToEqualOurs();
}

} // namespace
} // namespace callsheet::test
