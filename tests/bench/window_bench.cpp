// The window under load: stalls of its thread, long conversations, and memory over a long day.
#include "tests/bench/window_bench_rig.h"
#include "tests/support/gemini_forms.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QRandomGenerator>
#include <QTimer>

namespace callsheet::test {
namespace {

using Stalls = WindowBench;
using Long = WindowBench;
using Memory = WindowBench;

/// How long a key pressed at each millisecond of the work would have waited for the GUI thread.
void printStalls(const QString& what, const std::function<void()>& work) {
    Samples waits;
    Instant last = instant();
    const auto beat = [&] {
        const double gap = millisecondsFrom(std::exchange(last, instant()));
        for (int passed = 0; passed < gap; ++passed)
            waits.push_back(gap - passed);
    };
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, beat);
    heart.start(1);
    work();
    beat();
    printFigure("Stalls while " + what,
                QString::asprintf("%.1f ms at the 99th percentile, %.1f at most (targets 16 and 100)",
                                  quantile(waits, 0.99), quantile(waits, 1)),
                quantile(waits, 0.99) <= 16 && quantile(waits, 1) <= 100);
}

QString sampleMarkdown(qsizetype size) {
    QString text;
    for (int section = 0; text.size() < size; ++section)
        text += QString("## Step %1\n\n%2 It is **bright** and `movable`.\n\n- %2\n- Save the level\n\n"
                        "| Actor | X |\n| --- | --- |\n| Lamp | %1 |\n\n```python\nlamp.set_intensity(%1)\n```\n\n")
                    .arg(section)
                    .arg(sampleProse(section));
    return text;
}

/// Sends 200 characters at each tick.
GeminiStandIn::Reply trickle(const QString& text, Duration tick) {
    return [=](const demo::HttpCall& call) {
        call.startStream("text/event-stream");
        auto* timer = new QTimer(call.socket);
        QObject::connect(timer, &QTimer::timeout, [call, timer, rest = text]() mutable {
            const Json part = {{"text", rest.left(200)}};
            rest.remove(0, 200);
            call.write(GeminiStandIn::event(Json::array({part}), rest.isEmpty() ? "STOP" : nullptr));
            if (rest.isEmpty()) {
                timer->stop();
                call.hangUp();
            }
        });
        timer->start(tick);
    };
}

/// A PNG whose base64 is 3.6 MB: noise does not compress.
QString sampleCapture() {
    QImage image(1264, 711, QImage::Format_RGB32);
    QRandomGenerator random(1);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, random.generate());
    QBuffer png;
    image.save(&png, "PNG");
    const Json picture = {{"mimeType", "image/png"}, {"data", png.data().toBase64().toStdString()}};
    return toText({{"returnValue", {{"image", picture}}}});
}

QString sampleList() {
    Json actors;
    for (int number = 0; number < 7400; ++number)
        actors.push_back({{"refPath", textAt(door(), "refPath") + QString::number(number)}});
    return toText({{"returnValue", actors}});
}

TEST_F(Stalls, Streaming) {
    onThread([this] { services->gemini.replies(trickle(sampleMarkdown(200'000), Duration(5))); });
    printStalls("streaming 200 KB", [this] { converse("Explain it all"); });
}

TEST_F(Stalls, LargeResults) {
    for (const auto& [what, result] : {std::pair("capture", sampleCapture()), {"list", sampleList()}}) {
        onThread([this, text = result] {
            services->editor.answerWith("get_folders", text);
            for (int turn = 0; turn < 5; ++turn)
                services->gemini.calls("SceneTools_get_folders").says("Here it is.");
        });
        printStalls(QString("taking a %1 of %2 KB").arg(what).arg(result.size() / 1000), [this] {
            for (int turn = 0; turn < 5; ++turn)
                converse("Look at the level");
        });
        open(0);
    }
}

TEST_F(Stalls, LongLines) {
    auto* box = find<QPlainTextEdit>("message");
    for (const QString piece : {"q", "a lamp ", "{\"x\":1},", "灯光", "a line\n"}) {
        const auto lineOf = [&](qsizetype size) { return piece.repeated(size / piece.size()); };
        onThread([&] {
            services->gemini.calls("ActorTools_set_label", {{"actor", door()}, {"label", lineOf(1'000'000)}});
            services->gemini.says("Kept.");
        });
        workspace->settings().setForThisRun(setting::allow, "read");
        printStalls("asking about a million characters of " + toText(piece), [this] {
            send("Rename it");
            waitUntil([this] { return showing("allowOnce") != nullptr && showing("allowOnce")->isEnabled(); });
        });
        click("deny");
        waitUntil([this] { return !workspace->chat().running(); });
        open(0);
        QApplication::clipboard()->setText(lineOf(300'000));
        printStalls("pasting 300,000 characters of " + toText(piece), [box] {
            box->paste();
            box->repaint();
        });
        click("removeChip");
        QApplication::clipboard()->setText(lineOf(20'000));
        printStalls("pasting 20,000, the most that stay in the box", [box] {
            box->paste();
            box->repaint();
        });
        printStalls("typing after them", [box] {
            QTest::keyClick(box, 'x');
            box->repaint();
        });
        box->clear();
    }
}

TEST_F(Stalls, ABigJob) {
    workspace->settings().setForThisRun(setting::allow, "all");
    for (const int count : {5, 5000}) {
        onThread([this, count] {
            const Json placing = {{"what", "PointLight"},
                                  {"label", QString("Row%1_{n}").arg(count)},
                                  {"count", count},
                                  {"step", {{"x", 100}}}};
            services->gemini.calls("place_actors", placing).says("Placed.");
        });
        printStalls(QString("placing %1 actors").arg(count), [this] {
            send("Place them");
            // In parts, since one wait has a limit of its own.
            for (size_t seen = 0; workspace->chat().running(); seen = workspace->chat().entries().size())
                waitUntil(
                    [&] { return !workspace->chat().running() || workspace->chat().entries().size() > seen + 1000; });
            awaitText("changes");
        });
        printStalls(QString("opening the card of %1 changes").arg(count), [this] {
            clickInChat("Show the ");
            awaitChat([](const ViewProbe& chat) { return !chat.controls().filter("Hide the ").isEmpty(); });
        });
        open(0);
    }
}

TEST_F(Stalls, Indexing) {
    QByteArray stub;
    for (int number = 0; number < 120'000; ++number) {
        if (number % 10 == 0)
            stub += "class Thing" + QByteArray::number(number) + "(object):\n";
        stub += "    def act_" + QByteArray::number(number) + "(self) -> bool:\n        r\"\"\"\n        " +
                sampleProse(number).toUtf8() + "\n        \"\"\"\n        ...\n";
    }
    ASSERT_TRUE(writePrivateFile(folder.filePath("unreal.py"), stub));
    printStalls(QString("indexing %1 MB").arg(stub.size() / 1'000'000), [this] {
        workspace->settings().setForThisRun(setting::stub, folder.filePath("unreal.py"));
        EXPECT_TRUE(finish(workspace->lookUps().lookUp(knowledge::Subject::Api, "Thing10", {})));
    });
}

TEST_F(Stalls, Cancelling) {
    endsAs = Ending::Cancelled;
    Samples waits;
    const auto cancelAt = [&](const std::function<bool(const Event&)>& isMoment) {
        bool reached = false;
        const QObject listener;
        QObject::connect(&workspace->chat(), &Chat::eventOccurred, &listener,
                         [&](const Event& event) { reached = reached || isMoment(event); });
        send("Go on");
        waitUntil([&] { return reached; });
        const Instant pressed = instant();
        // The button waits out a double click first, which is not the time in question.
        workspace->chat().cancel();
        waitUntil([this] { return !workspace->chat().running(); });
        waits.push_back(millisecondsFrom(pressed));
    };
    for (int run = 0; run < 10; ++run) {
        onThread([this] { services->gemini.replies(trickle(sampleMarkdown(200'000), Duration(5))); });
        cancelAt([](const Event& event) { return std::holds_alternative<TextStreamed>(event); });
        onThread([this] {
            services->editor.mishapFor = [](const EditorCall& call) {
                return call.tool.endsWith("get_tags") ? Mishap::Blocks : Mishap::None;
            };
            services->gemini.calls("ActorTools_get_tags", {{"actor", door()}});
        });
        cancelAt([](const Event& event) {
            const auto* recorded = std::get_if<Recorded>(&event);
            return recorded != nullptr && recorded->entry->as<CallStarted>() != nullptr;
        });
        onThread([this] {
            services->editor.mishapFor = [](const EditorCall&) { return Mishap::None; };
            services->editor.unblock();
        });
    }
    printFigure(
        "From Cancel to the turn's end",
        QString::asprintf("%.1f ms at the median, %.1f at most (target 100)", median(waits), quantile(waits, 1)),
        quantile(waits, 1) <= 100);
}

ConversationId storeConversation(History& history, int messages) {
    const QDateTime time = QDateTime::currentDateTimeUtc();
    const ConversationId id = history.create("Long", time).value();
    size_t position = 0;
    for (int turn = 0; turn < messages / 2; ++turn) {
        const Json part = {{"text", sampleMarkdown(600)}};
        ModelAnswer answer = geminiAnswer(Json::array({part}), 1, "gemini-3.8-flash");
        answer.usage = {10'000, 4000, 200};
        for (const Entry::Body& body : std::vector<Entry::Body>{UserMessage{sampleProse(turn)}, answer, TurnEnded()})
            EXPECT_TRUE(history.append(id, position++, {time, body, {.turn = turn + 1}}));
    }
    return id;
}

TEST_F(Long, Conversations) {
    struct Figures {
        ConversationId id = 0;
        Samples opening;
        Samples chunk;
    };
    std::array<Figures, 2> sizes{
        {{storeConversation(workspace->history(), 2000)}, {storeConversation(workspace->history(), 200)}}};
    for (int run = 0; run < 9; ++run)
        for (Figures& size : sizes) {
            open(0);
            const Instant started = instant();
            open(size.id);
            size.opening.push_back(millisecondsFrom(started));
        }
    // From the arrival of a chunk until the page shows it.
    for (int run = 0; run < 2; ++run)
        for (Figures& size : sizes) {
            open(size.id);
            std::optional<Instant> arrived;
            const QObject listener;
            QObject::connect(&workspace->chat(), &Chat::eventOccurred, &listener, [&](const Event& event) {
                if (std::holds_alternative<TextStreamed>(event) && !arrived)
                    arrived = instant();
            });
            QObject::connect(transcript(), &ui::Transcript::caughtUp, &listener, [&] {
                if (const auto since = std::exchange(arrived, std::nullopt))
                    size.chunk.push_back(millisecondsFrom(*since));
            });
            onThread([this] { services->gemini.replies(trickle(sampleMarkdown(6000), Duration(50))); });
            converse("Go on");
        }
    printRatio("Opening 2,000 messages against 200", "ms", median(sizes[0].opening), median(sizes[1].opening), 2);
    printRatio("A streamed chunk in each", "ms", median(sizes[0].chunk), median(sizes[1].chunk), 2);
}

TEST_F(Memory, OverAThousandTurns) {
    double afterHundred = 0;
    for (int turn = 1; turn <= 1000; ++turn) {
        if (turn % 10 == 1)
            open(0);
        onThread([this] {
            services->gemini.requests.clear();
            services->editor.calls.clear();
            services->gemini.calls("ActorTools_get_label", {{"actor", door()}}).says(sampleMarkdown(600));
        });
        converse(sampleProse(turn));
        if (turn == 100)
            afterHundred = megabytesOfTree(QCoreApplication::applicationPid());
    }
    printRatio("Memory after 1,000 turns against 100", "MB", megabytesOfTree(QCoreApplication::applicationPid()),
               afterHundred, 1.1);
}

} // namespace
} // namespace callsheet::test
