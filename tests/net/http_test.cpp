#include "core/net/http.h"

#include "app/demo/http_server.h"
#include "tests/support/environment.h"
#include "tests/support/waiting.h"

#include <QThread>

namespace callsheet::test {
namespace {

class OneTrickServer final : public demo::HttpServer {
public:
    explicit OneTrickServer(std::function<void(const demo::HttpCall&)> trick) : m_trick(std::move(trick)) {
        EXPECT_TRUE(listen());
    }
    [[nodiscard]] HttpRequest post() const { return {"POST", urlOf("/"), {{"x-goog-api-key", "a-long-secret"}}, "{}"}; }

    int requests = 0;

private:
    void handle(const demo::HttpCall& call) override {
        ++requests;
        m_trick(call);
    }

    std::function<void(const demo::HttpCall&)> m_trick;
};

TEST(Http, APostThatGetsNoAnswerIsNotSentAgain) {
    OneTrickServer server([](const demo::HttpCall& call) { call.hangUp(); });
    HttpExchange exchange(server.post());
    EXPECT_EQ(finish(exchange.status({})).error().fault, Fault::Lost);
    EXPECT_EQ(server.requests, 1);
}

/// Answers without waiting for the request, and ends the body by closing.
void answerAtOnce(QTcpServer& server, const QByteArray& body) {
    ASSERT_TRUE(server.waitForNewConnection(-1));
    const std::unique_ptr<QTcpSocket> socket(server.nextPendingConnection());
    socket->write("HTTP/1.1 200\r\n\r\n" + body);
    while (socket->waitForBytesWritten()) {
    }
    for (QByteArray request = socket->readAll(); !request.endsWith("{}") && socket->waitForReadyRead();)
        request += socket->readAll();
}

TEST(Http, ALargeAnswerThatComesAtOnceKeepsItsEnd) {
    // The loss is a race inside Qt, so one attempt would seldom show it.
    for (int attempt = 0; attempt < 210; ++attempt) {
        const QByteArray body(attempt < 200 ? 1'300'000 : 20'000'000, 'x');
        std::atomic<int> port = 0;
        const std::unique_ptr<QThread> thread(QThread::create([&] {
            QTcpServer server;
            ASSERT_TRUE(server.listen(QHostAddress::LocalHost));
            port = server.serverPort();
            answerAtOnce(server, body);
        }));
        thread->start();
        waitUntil([&] { return port != 0; });
        HttpExchange exchange({"POST", QString("http://127.0.0.1:%1/").arg(port.load()), {}, "{}"});
        EXPECT_TRUE(finish(exchange.status({})));
        thread->wait();
        qsizetype received = 0;
        while (const qsizetype size = finish(exchange.read({})).value_or(QByteArray()).size())
            received += size;
        ASSERT_EQ(received, body.size());
    }
}

TEST(Http, NoConnectionHoldsBackItsLastBytes) {
    const OneTrickServer server({});
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, server.post().url.port());
    waitUntil([&] { return socket.state() == QAbstractSocket::ConnectedState; });
    EXPECT_NE(socket.socketOption(QAbstractSocket::LowDelayOption), 0);
}

TEST(Http, ARedirectIsNotFollowed) {
    OneTrickServer elsewhere([](const demo::HttpCall& call) { call.respond(200, "text/plain", "ok"); });
    OneTrickServer server([&](const demo::HttpCall& call) {
        call.respond(307, "text/plain", {}, "Location: " + elsewhere.post().url.toEncoded() + "\r\n");
    });
    HttpExchange exchange(server.post());
    EXPECT_EQ(finish(exchange.status({})).value(), 307);
    EXPECT_TRUE(finish(exchange.readAll({})));
    EXPECT_EQ(elsewhere.requests, 0);
}

TEST(Http, AClosedPortMeansThatNothingWasSent) {
    OneTrickServer server({});
    const HttpRequest request = server.post();
    server.close();
    HttpExchange exchange(request);
    EXPECT_EQ(finish(exchange.status({})).error().fault, Fault::Unreachable);
}

TEST(Http, AnAnnouncedSizePastTheLimitIsRefusedBeforeItArrives) {
    OneTrickServer server(
        [](const demo::HttpCall& call) { call.write("HTTP/1.1 200\r\ncontent-length: 900000000\r\n\r\nx"); });
    HttpExchange exchange(server.post());
    EXPECT_TRUE(finish(exchange.status({})));
    EXPECT_EQ(finish(exchange.readAll({})).error().fault, Fault::TooLarge);
}

TEST(Http, StreamsThatStayOpenDoNotBlockLaterRequests) {
    OneTrickServer server([](const demo::HttpCall& call) { call.write("HTTP/1.1 200\r\n\r\nfirst"); });
    QNetworkAccessManager pool;
    for (int count = 0; count < 8; ++count) {
        HttpExchange exchange(server.post(), &pool);
        EXPECT_EQ(finish(exchange.read({})).value(), "first");
    }
}

TEST(Http, TheTapNeverSeesASecretEvenAcrossACut) {
    const QByteArray padding(16 * 1024 - 6, ' ');
    OneTrickServer server([&](const demo::HttpCall& call) {
        call.respond(400, "text/plain", "a-long-secret" + padding.mid(13) + "a-long-secret");
    });
    Exchange seen;
    const QObject listener;
    QObject::connect(&TrafficTap::instance(), &TrafficTap::exchanged, &listener,
                     [&](const Exchange& exchange) { seen = exchange; });
    {
        HttpExchange exchange(server.post());
        EXPECT_TRUE(finish(exchange.readAll({})));
    }
    EXPECT_EQ(seen.status, "400");
    EXPECT_EQ(seen.bytesReceived, padding.size() + 13);
    EXPECT_THAT(seen.response, testing::Not(Says("a-lo")));
}

} // namespace
} // namespace callsheet::test
