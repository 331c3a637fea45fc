#include "tests/support/everyday_jobs.h"
#include "tests/support/sample_project.h"
#include "tests/support/window/window_rig.h"

namespace callsheet::test {
namespace {

class WindowOnEachRelease : public WindowRig, public testing::WithParamInterface<demo::Profile> {
public:
    void SetUp() override {
        REQUIRE_CAPTURES();
        editor.imitate(GetParam());
    }
};

TEST_P(WindowOnEachRelease, EverydayJobsLeaveTheRightEndState) {
    openWindow();
    expectEverydayJobsToWork(editor, gemini, [this](const QString& message) {
        const size_t turns = recorded<TurnEnded>().size();
        send(message);
        const auto ended = [&] { return recorded<TurnEnded>().size() > turns; };
        waitUntil([&] {
            if (auto* allow = showing<QAbstractButton>("allowOnce"))
                allow->click();
            return ended();
        });
        awaitIdle();
        return visibleText(recorded<ModelAnswer>().back());
    });
    awaitText("It has moved.");
    ASSERT_EQ(recorded<CallDecided>().size(), 1);
    EXPECT_THAT(recorded<CallDecided>()[0].tool.name, Says("python"));
    EXPECT_THAT(textOf("openProject"),
                testing::AllOf(Says("Courtyard · "), Says("Unreal " + editor.world().engineVersion().left(5))));
}

TEST_P(WindowOnEachRelease, TheViewportCanBeAttached) {
    openWindow();
    waitUntil([&] { return status().state == LinkState::Connected; });
    click("attachViewport");
    find("attachment");
    gemini.says("A courtyard.");
    converse("What is this?");
    EXPECT_THAT(gemini.requests.at(0).history(), Says("inlineData"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, WindowOnEachRelease, everyRelease(), releaseName);

using WindowProject = WindowRig;

TEST_F(WindowProject, AnotherOpenProjectIsPointedOutAndCanBeChosen) {
    const SampleProject chosen;
    const SampleProject inEditor;
    editor.world().openProject(inEditor.path());
    open(ConnectionMode::KeepConnected);
    settings().set(setting::project, chosen.path());
    openWindow();
    find("otherProject");
    EXPECT_THAT(textOf("otherProject"), testing::AllOf(Says(chosen.path()), Says(inEditor.path())));
    click("useOpenProject");
    EXPECT_EQ(settings().get(setting::project), inEditor.path());
    EXPECT_EQ(showing("otherProject"), nullptr);
}

} // namespace
} // namespace callsheet::test
