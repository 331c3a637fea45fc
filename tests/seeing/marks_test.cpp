// A mark on a picture of the viewport reaches the model as a point in the world and the actor there.

#include "app/demo/editor/user.h"
#include "app/demo/editor/viewport.h"
#include "core/level/scene/viewpoint.h"
#include "tests/level/level_rig.h"

#include <QtMath>

namespace callsheet::test {
namespace {

using testing::AllOf;

class MarkedPictures : public LevelRig {
public:
    void SetUp() override {
        LevelRig::SetUp();
        world().camera = {{-1100, -900, 500}, demo::Rotator{-15, 30, 0}};
        connect();
    }
    /// Where the simulated editor draws a point of the world.
    QPointF onPicture(const demo::Vector& point) {
        const demo::Vector seen = world().camera.toLocal(point);
        return QPointF(seen.y, -seen.z) / (2 * seen.x * std::tan(qDegreesToRadians(demo::fieldOfView / 2)));
    }
    static level::Mark circleAround(QPointF middle) {
        return {level::Mark::Shape::Circle, middle - QPointF(0.05, 0.05), middle + QPointF(0.05, 0.05)};
    }
    Picture marked(const level::Marks& marks) {
        Picture picture = finish(workspace->manualCalls().captureViewport({})).value();
        level::Viewpoint view = level::Viewpoint::from(picture.view);
        view.marks = marks;
        picture.view = view.json();
        return picture;
    }
    QString sent(const Picture& picture) {
        gemini.says("I see.");
        startTurn(UserMessage{.text = "Put it where I circled", .pictures = {picture}});
        awaitEnding();
        return gemini.requests.back().history();
    }
};

TEST_P(MarkedPictures, AreTracedFromThePicturesCameraAfterTheViewportHasMoved) {
    const Picture picture = marked({circleAround(onPicture({-600, -750, 0})),
                                    {level::Mark::Shape::Arrow, onPicture({-500, -800, 0}), onPicture({5, -500, 320})},
                                    circleAround({-0.3, -0.26})});
    world().camera = {{4000, 4000, 50}};
    EXPECT_THAT(sent(picture),
                AllOf(Says("A circle is around the point -600, -750, 0 on the actor Floor"),
                      Says("An arrow points at the point 5, -500, 320 on the actor Wall"),
                      Says("Its tail is over the point -500, -800, 0"), Says("A circle is around the sky")));
    EXPECT_THAT(world().camera.location, IsAt(4000, 4000, 50));

    const ConversationId id = workspace->chat().id();
    open();
    ASSERT_TRUE(workspace->chat().open(id));
    EXPECT_EQ(recorded<UserMessage>().at(0).pictures.at(0).view, picture.view);
    EXPECT_THAT(recorded<UserMessage>().at(0).pictures.at(0).caption, Says("-600, -750, 0"));
}

TEST_P(MarkedPictures, NameThePropAndNotTheFloorUnderIt) {
    demo::addActor(world(), "/Game/Props/SM_Statue", "Statue", {{-700, -700, 0}});
    EXPECT_THAT(sent(marked({circleAround(onPicture({-740, -700, 1}))})), Says("on the actor Statue"));
}

TEST_P(MarkedPictures, LookThroughATrigger) {
    world().endings.traceHitsTriggers = true;
    demo::addActor(world(), "TriggerBox", "Zone", {{-700, -700, 100}, {}, {6, 6, 6}});
    EXPECT_THAT(sent(marked({circleAround(onPicture({-600, -750, 0}))})), Says("-600, -750, 0 on the actor Floor"));
}

TEST_P(MarkedPictures, OfAnotherLevelOrWithoutATraceGiveNoPoint) {
    const Picture picture = marked({circleAround({})});
    editor.answerWith(stock("trace_world"), "No world.", true);
    EXPECT_THAT(sent(picture), Says("unknown, because the editor did not tell"));
    demo::User(world()).openLevel("/Game/Demo/L_Empty");
    EXPECT_THAT(sent(picture), Says("L_Courtyard, which is not open"));
}

TEST_P(MarkedPictures, GoWithACorrectionToo) {
    const Picture picture = marked({circleAround(onPicture({-600, -750, 0}))});
    gemini.calls("query_actors", {{"where", "Door"}}).says("I see.");
    startTurn(UserMessage{"Look"});
    ASSERT_TRUE(workspace->chat().steer({.text = "Here", .pictures = {picture}}));
    awaitEnding();
    EXPECT_THAT(gemini.requests.back().history(), Says("-600, -750, 0 on the actor Floor"));
}

TEST_P(MarkedPictures, KeepTheirCameraInADraft) {
    const Picture picture = marked({circleAround({})});
    ASSERT_TRUE(workspace->history().drafts().saveAttachments(0, {.pictures = {picture}}));
    EXPECT_EQ(workspace->history().drafts().attachments(0).pictures.at(0).view, picture.view);
}

INSTANTIATE_TEST_SUITE_P(Editors, MarkedPictures, twoEditorKinds(), editorKindName);

TEST(ViewWithoutPerspective, HasParallelLinesOfSight) {
    const level::Viewpoint top{.location = {0, 0, 1000}, .rotation = {.pitch = -90}, .flatWidth = 2000};
    const level::Ray ray = top.rayThrough({0.25, -0.1});
    EXPECT_LT((ray.at(1000) - level::Vector{200, 500, 0}).length(), 0.01);
}

} // namespace
} // namespace callsheet::test
