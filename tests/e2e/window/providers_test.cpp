#include "tests/support/openai_stand_in.h"
#include "tests/support/window/window_rig.h"
#include "ui/widgets/question_box.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace callsheet::test {
namespace {

class WindowProviders : public WindowRig {
public:
    void enterProvider(const QString& address) {
        choose("model", "Add a provider…");
        click("addProvider");
        find<QLineEdit>("providerName")->setText("Studio");
        find<QLineEdit>("providerAddress")->clear();
        QTest::keyClicks(find("providerAddress"), address);
    }
    void chooseLocalModel() {
        enterProvider(local.url());
        click("saveProvider");
        click("closeSettings");
        waitUntil([&] { return find<QComboBox>("model")->findData("studio:tiny") >= 0; });
        choose("model", find<QComboBox>("model")->itemText(find<QComboBox>("model")->findData("studio:tiny")));
    }

    OpenAiStandIn local;
};

TEST_F(WindowProviders, TheTestButtonSaysWhatWasFoundAndSavesNothing) {
    openWindow();
    enterProvider(local.url());
    click("testProvider");
    waitUntil([&] { return local.received > 0 && !textOf("providerResult").startsWith("Checking"); });
    EXPECT_FALSE(find("providerResult")->property("problem").toBool()) << textOf("providerResult").toStdString();
    click("cancelProvider");
    EXPECT_THAT(rowsOf("providers"), testing::IsEmpty());
}

TEST_F(WindowProviders, AnAddressThatCannotBeOneIsRefusedWithItsReason) {
    openWindow();
    enterProvider("ftp://studio");
    click("saveProvider");
    EXPECT_THAT(textOf("providerResult"), Says("http"));
    click("cancelProvider");
    EXPECT_THAT(rowsOf("providers"), testing::IsEmpty());
}

TEST_F(WindowProviders, ALocalModelIsListedUnderItsProviderAndAnswers) {
    openWindow();
    chooseLocalModel();
    const auto* picker = find<QComboBox>("model");
    EXPECT_EQ(picker->itemText(picker->currentIndex() - 1), "Studio");
    local.says("From the studio.");
    converse("Hello");
    awaitText("From the studio.");
    EXPECT_THAT(gemini.requests, testing::IsEmpty());
}

TEST_F(WindowProviders, WithoutAKeyANewProvidersModelIsChosen) {
    openWindow();
    EXPECT_TRUE(workspace->models().setKey({}));
    enterProvider(local.url());
    click("saveProvider");
    waitUntil([&] { return settings().get(setting::model) == "studio:tiny"; });
}

TEST_F(WindowProviders, ALocalConversationGoesToTheCloudOnlyAfterAWarning) {
    openWindow();
    const QString cloudModel = find<QComboBox>("model")->currentText();
    chooseLocalModel();
    local.says("From the studio.");
    converse("A secret level");

    choose("model", cloudModel);
    gemini.says("From the cloud.");
    send("Go on");
    find<ui::QuestionBox>();
    EXPECT_THAT(gemini.requests, testing::IsEmpty());
    click("confirm");
    awaitText("From the cloud.");
    awaitIdle();
}

} // namespace
} // namespace callsheet::test
