#include "app/demo/editor/user.h"
#include "core/agent/examples.h"
#include "tests/support/sample_project.h"
#include "tests/support/window/window_rig.h"
#include "ui/window/model_list.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace callsheet::test {
namespace {

using testing::ElementsAre;

class Welcoming : public WindowRig {
public:
    void selectActors(const QStringList& labels) {
        editor.world().selection.clear();
        for (const QString& label : labels)
            editor.world().selection.push_back(editor.world().labelled(label).name);
        workspace->openLevel().refreshSelection();
    }
    [[nodiscard]] QStringList modelRows() const {
        const auto* picker = find<QComboBox>("model");
        QStringList rows;
        for (int index = 0; index < picker->count(); ++index)
            rows += picker->itemText(index);
        return rows;
    }
};

TEST_F(Welcoming, AFewPromptsFitTheLevelAndTheSelection) {
    editor.world().selection.clear();
    openWindow();
    awaitText("Find anything that floats");
    awaitText("Halve the brightness of the Street_Lamp_* lights");
    EXPECT_THAT(chat()->controls(), testing::SizeIs(4));
    selectActors({"Door"});
    awaitText("Put a warm light above Door");
    selectActors({"Street_Lamp_00", "Street_Lamp_01"});
    awaitText("Make the selected lights warmer");
    EXPECT_THAT(chatText(), testing::Not(Says("Door")));

    const auto* box = find<QPlainTextEdit>("message");
    clickInChat("Make the selected lights");
    waitUntil([&] { return box->toPlainText().startsWith("Make the selected lights"); });
    clickInChat("More examples");
    awaitText(exampleRequests().last());
    EXPECT_THAT(chat()->controls(), testing::IsSupersetOf(exampleRequests()));
    clickInChat(exampleRequests().first());
    waitUntil([&] { return box->toPlainText() == exampleRequests().first(); });
    EXPECT_THAT(gemini.requests, testing::IsEmpty());
}

TEST_F(Welcoming, AnEmptyLevelIsOfferedWhatItLacks) {
    demo::User(editor.world()).openLevel("/Game/Demo/L_Empty");
    openWindow();
    awaitText("Block out a room");
    EXPECT_THAT(chatText(), testing::AllOf(Says("Add a sun"), testing::Not(Says("Street_Lamp"))));
}

TEST_F(Welcoming, TheModelListIsShortUntilMoreIsChosenAndRemembersWhatWasUsed) {
    openWindow();
    waitUntil([&] { return std::ranges::count(workspace->models().choices(), "gemini-9-new", &ModelInfo::id) > 0; });
    EXPECT_THAT(modelRows(), testing::UnorderedElementsAre("Recommended", "Gemini", "Gemini Flash", "Gemini Flash-Lite",
                                                           "Gemini 3.5 Flash", "Gemini 3.5 Pro", "Gemini 3.1 Pro",
                                                           "Gemini 3.1 Flash-Lite", "More models…", "Another model…",
                                                           "Add a provider…"));
    choose("model", "More models…");
    const auto* picker = find<QComboBox>("model");
    waitUntil([&] { return picker->view()->isVisible(); });
    EXPECT_EQ(settings().get(setting::model), setting::model.defaultValue);
    picker->view()->setCurrentIndex(picker->model()->index(picker->findData("gemini-9-new"), 0));
    QTest::keyClick(picker->view(), Qt::Key_Return);
    EXPECT_EQ(settings().get(setting::model), "gemini-9-new");

    choose("model", "Gemini 3.1 Pro");
    gemini.says("Hello.");
    converse("Hello");
    choose("model", "Gemini Flash");
    EXPECT_THAT(modelRows().first(3), ElementsAre("Recent", "Gemini 3.1 Pro", "Recommended"));
    EXPECT_THAT(modelRows(), testing::Contains("More models…"));
}

TEST(ModelList, ALocalModelComesBeforeTheCloudsAndALongListIsCut) {
    std::vector<ModelInfo> choices{{.id = "flash-latest", .group = "Gemini", .recommended = true},
                                   {.id = "old", .group = "Gemini"},
                                   {.id = "gone", .available = false, .group = "Gemini"}};
    for (const QString name : {"a", "b", "c", "d", "e"})
        choices.push_back({.id = "router:" + name, .provider = "router", .group = "Router"});
    choices.push_back({.id = "studio:tiny", .provider = "studio", .group = "Studio", .local = true});
    const auto linesOf = [](const std::vector<ui::ModelSection>& sections) {
        QStringList lines;
        for (const ui::ModelSection& section : sections) {
            lines += section.heading;
            for (const ModelInfo& model : section.models)
                lines.last() += ' ' + model.id;
        }
        return lines;
    };
    const ui::ModelList list(choices, {.id = "typed"}, {"gone", "router:e", "removed:x"});
    EXPECT_THAT(linesOf(list.first), ElementsAre("Recent typed router:e", "Studio studio:tiny",
                                                 "Recommended flash-latest", "Router router:a router:b router:c"));
    EXPECT_THAT(linesOf(list.more), ElementsAre("More from Gemini old gone", "More from Router router:d"));
}

TEST_F(Welcoming, SetUpShowsThreeStepsWithTheFilesBehindDetails) {
    const SampleProject project;
    openWindow();
    trigger("setupAction");
    find<QLineEdit>("setupProject")->setText(project.path());
    const auto states = [&] { return QStringList{textOf("setupStep1"), textOf("setupStep2"), textOf("setupStep3")}; };
    waitUntil([&] { return states() == QStringList(3, "To do"); });
    EXPECT_EQ(showing("setupChanges"), nullptr);
    click("applySetup");
    EXPECT_THAT(states(), testing::Each(Says("Done")));
    EXPECT_THAT(textOf("setupOutcome"), Says("Open it in the editor"));
    click("setupDetails");
    EXPECT_THAT(find<QPlainTextEdit>("setupChanges")->toPlainText(),
                testing::AllOf(Says("Callsheet.uplugin"), Says("callsheet-backup")));

    QDir(QFileInfo(project.path()).path() + "/Plugins").removeRecursively();
    click("closeSetup");
    trigger("setupAction");
    waitUntil([&] { return textOf("setupStep3") == "To do"; });
    EXPECT_THAT(states(), ElementsAre(Says("Done"), Says("Done"), "To do"));
}

} // namespace
} // namespace callsheet::test
