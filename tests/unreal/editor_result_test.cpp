#include "tests/support/rig.h"

#include <QBuffer>

namespace callsheet::test {
namespace {

using namespace std::chrono_literals;

class EditorResult : public Rig {
public:
    CallFinished resultOf(const char* tool, const Json& arguments, const QString& text, bool isError = false) {
        editor.answerWith(tool, text, isError);
        return call(tool, arguments).finished;
    }
    CallFinished read(const QString& text) { return resultOf("get_current_level", Json::object(), text); }
};

std::string pngOf(int width, int height, QImage::Format format = QImage::Format_RGB32) {
    QImage image(width, height, format);
    image.fill(1);
    QBuffer png;
    image.save(&png, "png");
    return png.data().toBase64().toStdString();
}

TEST_F(EditorResult, EveryCapturedAnswerLosesItsWrappings) {
    REQUIRE_CAPTURES();
    const Json answers = captureJson("unreal/answers.json");
    for (const Json& captured : answers["results"]) {
        const CallFinished result = read(textAt(captured, "text"));
        EXPECT_EQ(result.outcome, Outcome::Succeeded);
        EXPECT_THAT(result.text,
                    testing::Not(testing::AnyOf(Says("\\\""), testing::Eq(textAt(captured, "text").toUtf8()))));
    }
    for (const Json& captured : answers["tool_errors"]) {
        const CallFinished result = resultOf("get_current_level", Json::object(), textAt(captured, "text"), true);
        EXPECT_EQ(result.outcome, Outcome::Failed);
        EXPECT_EQ(result.text, textAt(captured, "text").section("\nFunction schema", 0, 0).toUtf8());
    }
}

TEST_F(EditorResult, OnlyTheEditorsOwnWrappingIsParsed) {
    EXPECT_EQ(read(R"({"returnValue":"{\"a\":\"[1,2]\"}"})").text, R"({"a":"[1,2]"})");
    EXPECT_EQ(read(R"({"returnValue":"[draft] Door"})").text, "[draft] Door");
    EXPECT_EQ(read("Plain words").text, "Plain words");
}

TEST_F(EditorResult, AFilesTextStaysExactlyAsItIs) {
    const QString file = "{\"z\": 1.10,\r\n \"a\": \"{}\"}";
    EXPECT_EQ(resultOf("read_file", {{"file_path", "a.json"}}, toText({{"returnValue", file}})).text, file);
}

TEST_F(EditorResult, AQuietFailureOfAChangeIsPointedOut) {
    const Json label = {{"actor", door()}, {"label", "A"}};
    EXPECT_THAT(resultOf("set_label", label, R"({"returnValue":false})").text, Says("nothing changed"));
    EXPECT_THAT(resultOf("set_label", label, R"({"returnValue":null})").text, Says("nothing changed"));
    EXPECT_EQ(resultOf("set_label", label, R"({"returnValue":"{\"success\":false}"})").outcome, Outcome::Failed);
    EXPECT_EQ(resultOf("compile_blueprint", {{"blueprint", door()}}, R"({"returnValue":null})").text, "Done.");
    EXPECT_EQ(call("IsPIERunning").finished.text, "false");
}

TEST_F(EditorResult, PicturesReachGeminiAsScaledMediaAndNeverAsText) {
    const Json picture = {{"type", "image"}, {"mimeType", "image/png"}, {"data", pngOf(3072, 1000)}};
    editor.answerWith("CaptureViewport", toText({{"returnValue", {{"image", picture}}}}));
    editor.results["get_current_level"] = {{"content", Json::array({picture})}};
    gemini.calls({{"CaptureViewport"}, {"get_current_level"}}).says("I see.");
    ask("Look");
    for (const Json& part : gemini.requests.at(1).body["contents"].back()["parts"]) {
        const Json& response = part["functionResponse"];
        EXPECT_LT(toBytes(response["response"]).size(), 200);
        EXPECT_EQ(
            QImage::fromData(QByteArray::fromBase64(textAt(response["parts"][0]["inlineData"], "data").toLatin1()))
                .size(),
            QSize(1536, 500));
    }
}

TEST_F(EditorResult, APictureThatIsHugeOrIsNoneIsLeftOutWithTheReason) {
    const auto readPicture = [&](const std::string& data) {
        return read(toText({{"returnValue", {{"mimeType", "image/png"}, {"data", data}}}}));
    };
    EXPECT_THAT(readPicture(pngOf(9000, 9000, QImage::Format_Mono)).text, Says("64 million pixels"));
    EXPECT_THAT(readPicture("PHN2Zy8+").text, Says("not a PNG"));
}

TEST_F(EditorResult, ALongOneIsCutForTheModelWhichCanPageAndSearchIt) {
    Json actors;
    for (int number = 0; number < 5000; ++number)
        actors.push_back({{"refPath", QString("/Game/Nível.Nível:Actor_%1").arg(number)}});
    editor.answerWith("find_actors", toText({{"returnValue", actors}}));
    gemini.calls("find_actors")
        .calls({{"read_result", {{"id", 1}, {"offset", 100'000}}},
                {"read_result", {{"id", 1}, {"pattern", "actor_4321"}}},
                {"read_result", {{"id", 9}}}})
        .says("Done.");
    ask("List");
    const QByteArray whole = toBytes(actors);
    EXPECT_EQ(recorded<CallFinished>()[0].text, whole);
    EXPECT_LE(gemini.requests.at(1).result().toUtf8().size(), 24 * 1024);
    EXPECT_THAT(gemini.requests.at(1).result(), Says(QString("of %1, 5000 items").arg(whole.size())));
    EXPECT_THAT(gemini.requests.at(2).result(0),
                Says(whole.mid(whole.indexOf('{', 110'000), 30).split(':').first() + ':'));
    EXPECT_THAT(gemini.requests.at(2).result(0), Says("Bytes 100000 to"));
    EXPECT_THAT(gemini.requests.at(2).result(1), testing::AllOf(Says("Actor_4321"), Says("[1 matches")));
    EXPECT_THAT(gemini.requests.at(2).result(2), Says("no result with id 9"));
}

using EditorContext = Rig;

TEST_F(EditorContext, GoesWithEachMessageUnlessItIsOff) {
    gemini.says("Without.").says("With.");
    ask("Move this");
    EXPECT_THAT(editor.calls, testing::IsEmpty());
    settings().set(setting::editorContext, true);
    ask("Move this");
    EXPECT_THAT(gemini.requests.at(1).history(),
                testing::AllOf(Says("level /Game/Demo/L_Courtyard"), Says("Selected: Door"), Says("not playing")));
}

TEST_F(EditorContext, ComesFromTheFirstEditorWhenASecondHasTheSameTools) {
    EditorStandIn bridge;
    open();
    settings().setForThisRun(setting::servers, {editor.url().toString(), bridge.url().toString()});
    settings().set(setting::editorContext, true);
    gemini.says("Done.");
    ask("Move this");
    EXPECT_THAT(recorded<UserMessage>().at(0).context, Says("level /Game/Demo/L_Courtyard"));
    EXPECT_THAT(bridge.calls, testing::IsEmpty());
    TearDown();
}

TEST_F(EditorContext, ASlowEditorCostsOneAndAHalfSeconds) {
    open();
    settings().set(setting::editorContext, true);
    editor.mishapFor = [](const EditorCall& call) {
        return call.tool == "GetSelectedActors" ? Mishap::Blocks : Mishap::None;
    };
    gemini.says("Done.");
    startTurn(UserMessage{"Move this"});
    waitUntil([&] { return editor.blocked(); });
    clock.advance(1500ms);
    EXPECT_EQ(awaitEnding().ending, Ending::Answered);
    EXPECT_THAT(recorded<UserMessage>().at(0).context,
                testing::AllOf(Says("level /Game/Demo/L_Courtyard"), Says("Left out: the selection")));
}

} // namespace
} // namespace callsheet::test
