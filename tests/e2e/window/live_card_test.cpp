#include "tests/support/window/window_rig.h"

#include <QSlider>

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Not;

class LiveCard : public WindowRig {
public:
    void SetUp() override {
        open(ConnectionMode::KeepConnected);
        openWindow();
    }
    void TearDown() override {
        EXPECT_EQ(gemini.requests.size(), m_messages) << "No control of a card may ask the model.";
        WindowRig::TearDown();
    }
    void have(const QByteArray& edits) { haveCall("edit_actors", R"({"edits": [)" + edits + "]}"); }
    void haveCall(const char* tool, const QByteArray& arguments) {
        gemini.calls({{tool, json(arguments)}, {"finish", {{"message", "It is done."}}}});
        converse("Change the light");
        ++m_messages;
        awaitChat([&](const ViewProbe& chat) { return chat.cards().size() == static_cast<qsizetype>(m_messages); });
    }
    Json valueOf(const QString& label, const char* name) {
        return editor.world().labelled(label).components[0].property(name);
    }
    void awaitValue(const QString& label, const char* name, const Json& value) {
        const ShownOnFailure shown([&] { return toText(valueOf(label, name)); });
        waitUntil([&] { return valueOf(label, name) == value && !workspace->queue().busy(); });
    }
    void type(const char* field, const QString& text) {
        find<QLineEdit>(field)->selectAll();
        QTest::keyClicks(find(field), text);
        QTest::keyClick(find(field), Qt::Key_Return);
    }

private:
    size_t m_messages = 0;
};

constexpr auto dimSun = R"({"where": "Sun", "set": {"intensity": 2.5}})";

TEST_F(LiveCard, ANumberIsTypedAndWhatIsNoneIsRefused) {
    have(dimSun);
    clickInChat("2.5");
    type("number", "bright");
    EXPECT_THAT(textOf("numberProblem"), Says("Type a number"));
    type("number", "-1");
    EXPECT_THAT(textOf("numberProblem"), Says("The least is 0"));
    type("number", "4.25");
    awaitValue("Sun", "intensity", 4.25);
    awaitText("4.25");
    EXPECT_THAT(chat()->cards(), testing::ElementsAre(Says("1 change")));
}

TEST_F(LiveCard, ANumberIsSteppedByKeyboardAndEscapePutsItBack) {
    have(R"({"where": "Sun", "rotation": {"pitch": -8}})");
    const auto pitch = [&] {
        return std::round(toJson(editor.world().labelled("Sun").transform.rotation)["pitch"].get<double>());
    };
    clickInChat("-8°");
    QTest::keyClick(find("number"), Qt::Key_Up);
    waitUntil([&] { return pitch() == -3; });
    QTest::keyClick(find("number"), Qt::Key_Escape);
    waitUntil([&] { return pitch() == -8 && !workspace->queue().busy(); });
    awaitText("-8°");
}

TEST_F(LiveCard, ANumberAndAnAmountAreDragged) {
    have(R"({"where": "Lantern", "move": {"z": 100}},
            {"where": {"label": "Street_Lamp_*"}, "multiply": {"intensity": 0.75}})");
    awaitText("× 0.75");
    chat()->drag("320 cm", 40);
    waitUntil([&] { return editor.world().labelled("Lantern").transform.location.z == 360; });
    awaitText("360 cm");
    EXPECT_EQ(showing("number"), nullptr) << "The end of a drag is no click.";

    chat()->drag("Amount of the change", 100);
    awaitValue("Street_Lamp_00", "intensity", 3);
    awaitText("200%");
    awaitText("× 0.5");
}

TEST_F(LiveCard, AColourIsPickedForAllOfItsRowAndASwitchIsFlipped) {
    have(R"({"where": {"label": "Street_Lamp_0*"}, "set": {"lightColor": "#ff8a2b"}},
            {"where": "Lantern", "set": {"castShadows": false}})");
    clickInChat("#FF8A2B");
    type("colourName", "0000ff");
    awaitValue("Street_Lamp_09", "lightColor", {{"r", 0}, {"g", 0}, {"b", 1}, {"a", 1}});
    clickInChat("#0000FF");
    find<QSlider>("hue")->setValue(120);
    QTest::keyClick(find("hue"), Qt::Key_Return);
    awaitValue("Street_Lamp_00", "lightColor", {{"r", 0}, {"g", 1}, {"b", 0}, {"a", 1}});

    clickInChat("Change cast shadows of Lantern");
    awaitValue("Lantern", "castShadows", true);
}

TEST_F(LiveCard, ANewLightsPlaceAndValuesAreControls) {
    haveCall("place_actors", R"({"what": "PointLight", "label": "Glow", "at": {"x": 10, "y": 20, "z": 300},
                                 "set": {"intensity": 12.5, "lightColor": "#ff8a2b"}})");
    clickInChat("12.5");
    type("number", "40");
    awaitValue("Glow", "intensity", 40);
    clickInChat("#FF8A2B");
    type("colourName", "0000ff");
    awaitValue("Glow", "lightColor", {{"r", 0}, {"g", 0}, {"b", 1}, {"a", 1}});
    chat()->drag("300 cm", 40);
    waitUntil([&] { return editor.world().labelled("Glow").transform.location.z == 340; });
    awaitText("340 cm");
    EXPECT_THAT(chat()->cards(), testing::ElementsAre(Says("1 change")));
}

TEST_F(LiveCard, BeforeAndAfterFlipAndWhatBeforeShowsCanBeKeptAndRedone) {
    const Json day = valueOf("Sun", "intensity");
    have(dimSun);
    clickInChat("Before");
    awaitValue("Sun", "intensity", day);
    clickInChat("After");
    awaitValue("Sun", "intensity", 2.5);
    clickInChat("Before");
    awaitValue("Sun", "intensity", day);
    awaitChat([](const ViewProbe& chat) { return !chat.controls().contains("2.5"); });
    EXPECT_THAT(chat()->cards().value(0), Not(Says("everted")));

    clickInChat("Revert all");
    click("confirm");
    awaitText("Reverted.");
    EXPECT_THAT(chat()->cards().value(0), Says("→ 2.5")) << "A reverted row keeps its values.";
    clickInChat("Redo");
    awaitValue("Sun", "intensity", 2.5);
}

TEST_F(LiveCard, AValueThatWasChangedByHandIsLeftAndTheCardGoesBack) {
    have(dimSun);
    editor.world().labelled("Sun").components[0].edits["intensity"] = 77;
    clickInChat("2.5");
    type("number", "4");
    find("problem");
    EXPECT_THAT(textOf("problem"), AllOf(Says("Sun"), Says("77")));
    awaitChat([](const ViewProbe& chat) { return chat.controls().contains("2.5"); });
    EXPECT_EQ(valueOf("Sun", "intensity"), 77);
}

TEST_F(LiveCard, AnOlderCardIsOneLineUntilItIsUnfolded) {
    have(dimSun);
    have(R"({"where": "Lantern", "move": {"z": 100}})");
    awaitText("Sun: intensity");
    EXPECT_EQ(chat()->controls().count("Revert all"), 1);
    EXPECT_EQ(chatText().count("1 request"), 1);
    clickInChat("Unfold the card");
    clickInChat("2.5");
    type("number", "3");
    awaitValue("Sun", "intensity", 3);
}

} // namespace
} // namespace callsheet::test
