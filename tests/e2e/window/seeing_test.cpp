#include "tests/support/window/window_rig.h"

#include <QBuffer>

namespace callsheet::test {
namespace {

class WindowSeeing : public WindowRig {
public:
    /// The viewport is red until the wall has been raised, and then blue.
    void showWallInColours() {
        editor.mishapFor = [this](const EditorCall& /*call*/) {
            QImage image(800, 450, QImage::Format_RGB32);
            image.fill(editor.world().labelled("Wall").transform.location.z > 200 ? Qt::blue : Qt::red);
            QBuffer png;
            image.save(&png, "png");
            const Json picture = {{"mimeType", "image/png"}, {"data", png.data().toBase64().toStdString()}};
            editor.answerWith("CaptureViewport", toText({{"returnValue", {{"image", picture}}}}));
            return Mishap::None;
        };
    }
    void moveWall(int height) {
        gemini.calls("edit_actors", {{"edits", {{{"where", "Wall"}, {"move", {{"z", height}}}}}}}).says("Done.");
        converse("Move the wall");
    }
    /// Waits until the earlier picture takes about this share of the wipe.
    void awaitWipe(double share, Caller caller = Caller::current()) {
        awaitChat(
            [share](const ViewProbe& chat) {
                const auto earlier = static_cast<double>(chat.areaOf(Qt::red));
                const double both = earlier + static_cast<double>(chat.areaOf(Qt::blue));
                return both > 20'000 && std::abs((earlier / both) - share) < 0.04;
            },
            caller);
    }
    /// The window's point that lies this far across the wipe.
    QPoint pointOfWipe(double share) {
        const QImage image = window()->grab().toImage();
        QRect wipe;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                if (const QColor colour = image.pixelColor(x, y);
                    colour.green() < 10 && std::abs(colour.red() - colour.blue()) > 240)
                    wipe |= QRect(x, y, 1, 1);
        return {wipe.left() + qRound(wipe.width() * share), wipe.center().y()};
    }
};

TEST_F(WindowSeeing, TheCardOffersPicturesAndThenWipesBetweenThem) {
    showWallInColours();
    moveWall(-10);
    clickInChat("Keep pictures");
    awaitText("from your next message on");
    EXPECT_EQ(editor.count("CaptureViewport"), 0);
    moveWall(200);
    awaitWipe(0.5);

    QWindow* handle = window()->windowHandle();
    const QPoint end = pointOfWipe(0.8);
    QTest::mousePress(handle, Qt::LeftButton, {}, pointOfWipe(0.3));
    awaitWipe(0.3);
    QTest::mouseMove(handle, end);
    QTest::mouseRelease(handle, Qt::LeftButton, {}, end);
    awaitWipe(0.8);
    QTest::keyClick(handle, Qt::Key_Home);
    awaitWipe(0);
    for (int press = 0; press < 5; ++press)
        QTest::keyClick(handle, Qt::Key_Right);
    awaitWipe(0.25);

    clickInChat("Enlarge");
    find("pictureComparison");
    click("closePicture");
    EXPECT_FALSE(gemini.requests.back().history().contains("inlineData"));
    clickInChat("Attach the picture from before");
    find("attachment");
    gemini.says("Red.");
    converse("What colour was it?");
    EXPECT_EQ(gemini.requests.back().history().count("inlineData"), 1);
}

TEST_F(WindowSeeing, TheOfferCanBeDeclined) {
    moveWall(10);
    clickInChat("No, and don't ask again");
    awaitChat([](const ViewProbe& chat) { return !chat.text().contains("Keep pictures"); });
    EXPECT_FALSE(settings().get(setting::offerTurnPictures) || settings().get(setting::turnPictures));
}

TEST_F(WindowSeeing, ACircleOnTheViewportReachesTheModelAsAPoint) {
    openWindow();
    awaitSendable();
    click("attachViewport");
    const QPointer<QWidget> unmarked = find("attachment");
    click("showChip");
    click("markCircle");
    QTest::keyClick(find("picture"), Qt::Key_Space);
    QTest::keyClick(find("picture"), Qt::Key_Right);
    click("takeMarked");
    waitUntil([&] { return showing("attachment") != unmarked && showing("attachment") != nullptr; });
    editor.world().camera = {{500, 500, 500}};
    gemini.says("Seen.");
    converse("Put it where I circled");
    EXPECT_THAT(recorded<UserMessage>().at(0).pictures.at(0).caption,
                Says("the point -507, 14, 260 on the actor Cube11"));
}

} // namespace
} // namespace callsheet::test
