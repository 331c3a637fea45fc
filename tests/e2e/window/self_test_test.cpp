#include "app/demo/editor/basic_level.h"
#include "tests/support/window/window_rig.h"

#include <QTimer>
#include <QTreeWidget>

namespace callsheet::test {
namespace {

class WindowSelfTest : public WindowRig {};

TEST_F(WindowSelfTest, SaysHowToStartShowsAFailureAndLetsTheUserTurnTheToolOnAgain) {
    openWindow();
    waitUntil([&] { return workspace->openProject().identity().has_value(); });
    trigger("selfTestAction");
    click("startSelfTest");
    waitUntil([&] { return textOf("selfTestStatus").contains("File > New Level"); });

    demo::openBasicLevel(editor.world());
    editor.world().endings.moveIsIgnored = true;
    QTimer ticks;
    ticks.callOnTimeout([this] { clock.advance(Duration(5)); });
    ticks.start(1);
    click("startSelfTest");
    waitUntil([&] { return textOf("selfTestStatus").contains("Not everything"); });
    ticks.stop();
    EXPECT_THAT(textOf("finding Changing actors"), Says("switched off"));
    EXPECT_THAT(textOf("finding Placing actors"), Says("Works"));
    click("closeSelfTest");

    trigger("toolsAction");
    const auto rows = find<QTreeWidget>("tools")->findItems("Edit actors", Qt::MatchRecursive);
    ASSERT_EQ(rows.size(), 1);
    EXPECT_EQ(rows[0]->checkState(0), Qt::Unchecked);
    rows[0]->setCheckState(0, Qt::Checked);
    EXPECT_THAT(settings().toolChoices().off, testing::IsEmpty());
}

} // namespace
} // namespace callsheet::test
