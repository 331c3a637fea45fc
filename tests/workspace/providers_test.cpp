#include "core/base/files.h"
#include "tests/support/providers_rig.h"
#include "tests/support/system.h"

namespace callsheet::test {
namespace {

class Providers : public ProvidersRig {
public:
    void SetUp() override { open(); }

    /// Except on Windows the tests have no keychain, so it ends up in a file.
    void storeKey(const QString& key) {
        bool refused = false;
        const QObject context;
        QObject::connect(&models(), &ModelAccess::keyNotStored, &context, [&] { refused = true; });
        EXPECT_TRUE(models().setKey(key));
        if (onWindows)
            return;
        waitUntil([&] { return refused; });
        EXPECT_TRUE(models().keepKeyInFile());
    }
};

TEST_F(Providers, HaveTheirModelsGroupedAndEachItsOwnKey) {
    chooseStudio();
    models().start();
    waitUntil([&] { return models().choices().back().id == "studio:tiny"; });
    EXPECT_EQ(models().choices().front().group, "Gemini");
    EXPECT_EQ(models().choices().back().group, "Studio");
    EXPECT_EQ(models().keyProvider().name, "Studio");
    EXPECT_EQ(models().key(), "");
    EXPECT_TRUE(models().ready());
    EXPECT_EQ(models().defaultProviderKey(), GeminiStandIn::key);
    chooseGemini();
    EXPECT_EQ(models().key(), GeminiStandIn::key);
}

TEST_F(Providers, NeverTakeTheIdThatMeansTheEnvironmentsServer) {
    open();
    EXPECT_NE(models().saveProvider({.name = "OpenAI", .address = studio.url()}).value().id, "openai");
}

TEST_F(Providers, KeepAKeyForTheHostThatItWasSavedFor) {
    studio.key = "the-studio-key";
    chooseStudio();
    storeKey(studio.key);
    const QString keyFile = models().keyFilePath();
    EXPECT_THAT(readFile(folder.filePath("settings.ini")).value(), testing::Not(Says(studio.key)));
    open();
    studio.says("Hello.");
    EXPECT_EQ(ask("Hello").ending, Ending::Answered);

    // This one fails the test if it gets any key.
    OpenAiStandIn other;
    ProviderConfig moved = models().savedProviders().at(0);
    moved.address = other.url();
    EXPECT_TRUE(finish(models().testProvider(moved, std::nullopt, {})));
    ASSERT_TRUE(models().saveProvider(moved));
    other.says("Hello.");
    EXPECT_EQ(ask("Hello").ending, Ending::Answered);
    EXPECT_FALSE(QFile::exists(keyFile));
}

TEST_F(Providers, SendNoKeyOverPlainHttpToAnotherMachineWithoutConsent) {
    ProviderConfig remote = models().saveProvider({.name = "Farm", .address = "http://farm.invalid/v1"}).value();
    ASSERT_TRUE(models().saveProvider({.name = "Near", .address = "http://farm.internal/v1"}));
    settings().set(setting::model, "near:tiny");
    EXPECT_TRUE(models().ready());
    settings().set(setting::model, "farm:tiny");
    EXPECT_THAT(models().problem(), Says("Your project would go"));
    // Refused before anything is sent, so this test reaches no host.
    EXPECT_THAT(finish(models().testProvider(remote, "the-farm-key", {})).error().message, Says("plain HTTP"));
    storeKey("the-farm-key");
    EXPECT_TRUE(models().needsPlainHttpConsent());
    EXPECT_THAT(workspace->readiness().obstacles().explanation, Says("plain HTTP"));
    EXPECT_THAT(ask("Hello").message, Says("plain HTTP"));

    models().allowPlainHttp();
    EXPECT_TRUE(models().ready());
    remote.address = "http://farm.invalid:81/v1";
    EXPECT_FALSE(models().saveProvider(remote).value().allowsPlainHttp);
}

TEST_F(Providers, ThatAreRemovedNeverFallBackToTheCloud) {
    chooseStudio();
    models().removeProvider("studio");
    EXPECT_TRUE(models().savedProviders().empty());
    EXPECT_FALSE(models().ready());
    EXPECT_THAT(ask("Hello").message, Says("no provider \"studio\""));
    EXPECT_TRUE(gemini.requests.empty());
}

TEST_F(Providers, AreTestedBeforeTheyAreSaved) {
    const ProviderConfig studios{.name = "Studio", .address = studio.url()};
    EXPECT_THAT(finish(models().testProvider(studios, std::nullopt, {})).value(), Says("context of 32768 tokens"));
    studio.key = "the-studio-key";
    EXPECT_THAT(finish(models().testProvider(studios, "a-wrong-key", {})).error().message,
                testing::AllOf(Says("does not accept"), testing::Not(Says("a-wrong-key"))));
    EXPECT_TRUE(studio.requests.empty());
}

TEST_F(Providers, AreSavedOnlyWithANameAndAnAddress) {
    for (const ProviderConfig& preset : providerPresets())
        EXPECT_TRUE(models().saveProvider(preset)) << preset.name.toStdString();
    EXPECT_EQ(models().savedProviders().size(), providerPresets().size());
    EXPECT_THAT(models().saveProvider({.name = "ollama", .address = "localhost:1"}).error().message, Says("already"));
    EXPECT_THAT(models().saveProvider({.address = "localhost:1"}).error().message, Says("name"));
    EXPECT_THAT(models().saveProvider({.name = "Mine"}).error().message, Says("Write it like"));
    const ProviderConfig vertex{.name = "V", .kind = ProviderKind::Vertex, .project = "p", .location = "evil.example/"};
    EXPECT_THAT(models().saveProvider(vertex).error().message, Says("not a Google Cloud location"));
}

TEST(VertexHost, FollowsTheLocation) {
    const std::map<QString, QString> hosts{{"", "aiplatform.googleapis.com"},
                                           {"eu", "aiplatform.eu.rep.googleapis.com"},
                                           {"us-central1", "us-central1-aiplatform.googleapis.com"}};
    for (const auto& [location, host] : hosts) {
        const ProviderConfig vertex{.kind = ProviderKind::Vertex, .project = "studio", .location = location};
        EXPECT_EQ(vertex.origin(), "https://" + host);
    }
}

} // namespace
} // namespace callsheet::test
