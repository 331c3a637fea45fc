// Google serves Gemini over TLS and HTTP/2, where Qt runs other code than it does for the plain stand-in.
#include "tests/interop/peers/node_peer.h"
#include "tests/support/rig.h"

#include <QSslConfiguration>

namespace callsheet::test {
namespace {

class OverHttp2 : public Rig {
public:
    static constexpr auto certificate = "localhost.pem";

    void SetUp() override {
        front.start({"http2_front.js", certificate, QString::number(gemini.url().port())});
        geminiUrl = QUrl(QString("https://127.0.0.1:") + NodePeer::port);
        trust(QSslCertificate::fromPath(certificate));
    }
    static void trust(const QList<QSslCertificate>& authorities) {
        QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
        configuration.setCaCertificates(authorities);
        QSslConfiguration::setDefaultConfiguration(configuration);
    }
    void mistreat(const QByteArray& how) {
        front.process.write(how + '\n');
        front.awaitWord(how);
    }
    void awaitText() {
        waitUntil([&] { return !events.empty() && std::holds_alternative<TextStreamed>(events.back()); });
    }
    TurnEnded awaitEndingThroughRetries() {
        waitUntil([&] {
            if (!events.empty() && std::holds_alternative<WaitingToRetry>(events.back()))
                clock.advance(std::chrono::seconds(1));
            return !workspace->chat().running();
        });
        return awaitEnding();
    }

    NodePeer front;
};

TEST_F(OverHttp2, RequestsFarLargerThanTheWindowShareOneConnection) {
    const QString text = QString("Light the door. ").repeated(30'000);
    gemini.calls("add_to_scene_from_class", lightNamed("Lamp")).says(text);
    EXPECT_EQ(ask(text).ending, Ending::Answered);
    EXPECT_EQ(editor.count("add_to_scene_from_class"), 1);
    EXPECT_EQ(visibleText(recorded<ModelAnswer>().at(1)), text);
    EXPECT_TRUE(finish(workspace->models().listModels({})));
    EXPECT_EQ(front.said().count("connected"), 1);
}

TEST_F(OverHttp2, TextShowsAsItComesAndATurnFollowsACancelledOne) {
    gemini.stalls("Half an").says("Whole.");
    startTurn(UserMessage{"One"});
    awaitText();
    workspace->chat().cancel();
    EXPECT_EQ(awaitEnding().ending, Ending::Cancelled);
    EXPECT_EQ(ask("Two").ending, Ending::Answered);
}

TEST_F(OverHttp2, ARefusalIsRead) {
    gemini.runsOutOf("GenerateRequestsPerDayPerProjectPerModel-FreeTier", "20s");
    EXPECT_THAT(ask("One").message, Says("daily limit"));
}

TEST_F(OverHttp2, ARetiredConnectionIsReplaced) {
    gemini.says("One.").says("Two.");
    EXPECT_EQ(ask("One").ending, Ending::Answered);
    mistreat("goaway");
    startTurn(UserMessage{"Two"});
    EXPECT_EQ(awaitEndingThroughRetries().ending, Ending::Answered);
    EXPECT_EQ(gemini.requests.size(), 2);
}

TEST_F(OverHttp2, AnAnswerGoesOnWhileItsConnectionIsRetired) {
    std::optional<demo::HttpCall> answering;
    gemini.replies([&](const demo::HttpCall& call) {
        call.startStream("text/event-stream");
        call.write(GeminiStandIn::event(json(R"([{"text": "Half"}])")));
        answering = call;
    });
    startTurn(UserMessage{"One"});
    awaitText();
    mistreat("goaway");
    answering.value_or(demo::HttpCall()).write(GeminiStandIn::event(json(R"([{"text": " and half."}])"), "STOP"));
    answering.value_or(demo::HttpCall()).hangUp();
    EXPECT_EQ(awaitEndingThroughRetries().ending, Ending::Answered);
    EXPECT_EQ(visibleText(recorded<ModelAnswer>().at(0)), "Half and half.");
}

TEST_F(OverHttp2, AnAnswerThatIsCutIsAskedForAgain) {
    gemini.stalls("Half an").says("Whole.");
    startTurn(UserMessage{"One"});
    awaitText();
    mistreat("drop");
    EXPECT_EQ(awaitEndingThroughRetries().ending, Ending::Answered);
    EXPECT_EQ(visibleText(recorded<ModelAnswer>().at(0)), "Whole.");
}

TEST_F(OverHttp2, AHostThatCannotBeTrustedNeverGetsTheKey) {
    trust({});
    startTurn(UserMessage{"One"});
    EXPECT_THAT(awaitEndingThroughRetries().message, Says("certificate"));
    EXPECT_TRUE(gemini.requests.empty());
}

} // namespace
} // namespace callsheet::test
