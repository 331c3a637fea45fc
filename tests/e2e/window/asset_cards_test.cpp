#include "core/agent/examples.h"
#include "tests/support/demo_model.h"
#include "tests/support/window/window_rig.h"

#include "core/conversation/entry_json.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Not;

class AssetCards : public WindowRig {
public:
    void SetUp() override {
        imitateDemo(*this);
        open(ConnectionMode::KeepConnected);
        settings().setForThisRun(setting::editorContext, true);
        openWindow();
        awaitSendable();
    }
    void askFor(const QString& words) { converse(exampleAssetJobs().filter(words).first()); }
    void awaitThumbnail(const QString& material) {
        awaitChat([&](ViewProbe& view) { return view.controls().contains("How " + material + " looks now"); });
    }
    void confirmRevert() {
        click("confirm");
        awaitChat([](ViewProbe& view) { return !view.controls().contains("Revert all"); });
        waitUntil([&] { return !workspace->queue().busy(); });
    }
    [[nodiscard]] bool listSays(const QString& words) const { return !rowsOf("conversations").filter(words).isEmpty(); }
};

TEST_F(AssetCards, AMaterialIsOneRowWithItsDiffAndAThumbnailThatNoModelGets) {
    askFor("force field");
    awaitThumbnail("M_ForceField");
    EXPECT_THAT(chat()->cards().value(0),
                AllOf(Says("New material"), Says("+ Color = (0.033, 0.319, 1)"), Says("+ emissive = Color * Glow")));
    EXPECT_THAT(chat()->controls().filter("Revert"),
                testing::UnorderedElementsAre("Revert all", "Revert M_ForceField", "Revert Dome"));
    askFor("Rifle");
    EXPECT_THAT(toText(gemini.requests.back().body), Not(Says("inlineData")));
    for (const EntryPtr& entry : workspace->chat().entries())
        EXPECT_THAT(picturesOf(*entry), testing::IsEmpty());
    EXPECT_EQ(editor.count("CaptureAssetImage"), 1);
}

TEST_F(AssetCards, ARevertReadsTheThumbnailAgainOrTakesItAway) {
    askFor("roughness");
    awaitThumbnail("M_Wood");
    clickInChat("Revert all");
    EXPECT_THAT(find<QPlainTextEdit>("revertDiff")->toPlainText(), AllOf(Says("▸ M_Wood"), Says("+ roughness = 0.7")));
    confirmRevert();
    waitUntil([&] { return editor.count("CaptureAssetImage") == 2; });
    awaitThumbnail("M_Wood");

    askFor("force field");
    awaitThumbnail("M_ForceField");
    clickInChat("Revert all");
    confirmRevert();
    EXPECT_FALSE(editor.world().assets.contains("/Game/Materials/M_ForceField"));
    EXPECT_THAT(chat()->controls(), Not(Contains("How M_ForceField looks now")));
}

TEST_F(AssetCards, AThumbnailThatFailsIsLeftOutWithoutAWord) {
    editor.mishapFor = [this](const EditorCall& call) {
        if (call.tool == "CaptureAssetImage")
            editor.world().assets.erase("/Game/Materials/M_Wood");
        return Mishap::None;
    };
    askFor("roughness");
    waitUntil([&] { return editor.count("CaptureAssetImage") == 1; });
    askFor("Rifle");
    awaitText("DT_Weapons › Rifle");
    EXPECT_THAT(chat()->controls(), Not(Contains("How M_Wood looks now")));
    EXPECT_EQ(showing("problem"), nullptr);
    EXPECT_EQ(editor.count("CaptureAssetImage"), 1);
}

TEST_F(AssetCards, AWidgetIsOneRowAndEveryCountOfItAgrees) {
    askFor("pause menu");
    awaitText("New widget");
    const QString card = chat()->cards().value(0);
    EXPECT_THAT(card, AllOf(Says("+ Resume = Button in Menu"), Says("+ def Quit_Clicked(")));
    const int count = card.section(' ', 0, 0).toInt();
    ASSERT_GT(count, 0);
    EXPECT_LT(count, workspace->chat().conversation().journal()->changes().all().size());
    waitUntil([&] { return listSays(QString("%1 changes").arg(count)); });
    clickInChat("Revert all");
    EXPECT_EQ(find<QPushButton>("confirm")->text(), QString("Revert %1").arg(count));
    confirmRevert();
    awaitText(QString("Changes reverted: %1.").arg(count));
    waitUntil([&] { return listSays(QString("%1 changes · reverted").arg(count)); });
    EXPECT_FALSE(editor.world().assets.contains("/Game/UI/WBP_PauseMenu"));
}

TEST_F(AssetCards, OneRowOfATableCanBeLeftOut) {
    settings().setForThisRun(setting::allow, "read");
    send(exampleAssetJobs().filter("damage").first());
    clickRow("plan", "DT_Weapons › Sword");
    auto* plan = find<QAbstractItemView>("plan");
    plan->setCurrentIndex(plan->currentIndex().siblingAtColumn(0));
    QTest::keyClick(plan, Qt::Key_Space);
    EXPECT_THAT(textOf("approvalTitle"), Says(", except Sword?"));
    click("allowOnce");
    awaitText("DT_Weapons › Pistol, Shotgun");
    EXPECT_THAT(chat()->cards().value(0), AllOf(Says("2 changes"), Says("× 1.1")));
    EXPECT_THAT(toText(gemini.requests.back().body), Says("Leave them alone: DT_Weapons › Sword.damage"));
}

TEST_F(AssetCards, AnAtSignCompletesAssetsAndTellsNamesakesApart) {
    for (const char* package : {"/Game/Forest/SM_Boulder", "/Game/Harbour/SM_Boulder"})
        editor.world().assets[package] = {.className = "StaticMesh", .onDisk = true};
    askFor("Rifle");
    auto* box = find<QPlainTextEdit>("message");
    for (const auto& [typed, taken] : {std::pair("@dt_w", "@DT_Weapons "), {"@bould", "@/Game/Forest/SM_Boulder "}}) {
        box->clear();
        QTest::keyClicks(box, typed);
        waitUntil([] { return QApplication::activePopupWidget() != nullptr; });
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        EXPECT_EQ(box->toPlainText(), taken);
    }
}

} // namespace
} // namespace callsheet::test
