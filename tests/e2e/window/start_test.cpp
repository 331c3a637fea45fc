#include "app/window/desktop.h"
#include "core/agent/examples.h"
#include "core/base/files.h"
#include "core/store/language_setting.h"
#include "tests/support/gemini_forms.h"
#include "tests/support/system.h"
#include "tests/support/window/window_rig.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/theme/window_settings.h"
#include "ui/widgets/pictures/picture_canvas.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>

namespace callsheet::test {
namespace {

using namespace std::chrono_literals;

class WindowMainJob : public WindowRig, public testing::WithParamInterface<Framing> {};

TEST_P(WindowMainJob, SpawnsALightAmongAllTheRealTools) {
    REQUIRE_CAPTURES();
    editor.useRealCatalogue();
    editor.framing = GetParam();
    gemini.calls("editor_toolset_toolsets_scene_SceneTools_add_to_scene_from_class", lightNamed("Lamp"))
        .says("The **light** is there.");
    converse("Spawn a PointLight at position X=0, Y=0, Z=300");
    awaitText("The light is there.");
    EXPECT_THAT(textOf("openProject"), Says("830 tools"));
    EXPECT_THAT(rowsOf("calls"),
                testing::Contains(Says("Place PointLight, Lamp | SceneTools.add_to_scene_from_class")));
    EXPECT_EQ(editor.world().actors.back().label, "Lamp");
}

INSTANTIATE_TEST_SUITE_P(EveryFraming, WindowMainJob,
                         testing::Values(Framing::Json, Framing::OpenStream, Framing::ClosedStream));

/// The program as it is started, with the real clock.
class FirstRun : public StandIns, public WindowDriver {
public:
    void start(bool demo = false) {
        launch(demo);
        waitUntil([this] { return window() != nullptr && window()->isVisible(); });
    }
    void launch(bool demo = false) {
        m_ended = false;
        m_desktop = std::make_unique<Desktop>(
            Options{.servers = {editor.url().toString()}, .dataFolder = folder.path(), .demo = demo},
            [this] { m_ended = true; });
        ASSERT_TRUE(m_desktop->open());
    }
    void SetUp() override { qputenv("GOOGLE_GEMINI_BASE_URL", gemini.url().toEncoded()); }
    void quit() {
        m_desktop->quit();
        waitUntil([&] { return m_ended; });
    }
    void TearDown() override {
        quit();
        m_desktop.reset();
    }
    [[nodiscard]] ui::MainWindow* window() const override { return m_desktop->window(); }

private:
    std::unique_ptr<Desktop> m_desktop;
    bool m_ended = false;
};

class ShownWindows : public QObject {
public:
    ShownWindows() { qApp->installEventFilter(this); }

    QStringList classes;

private:
    bool eventFilter(QObject* object, QEvent* event) override {
        if (event->type() == QEvent::Show && object->isWidgetType() && static_cast<QWidget*>(object)->isWindow())
            classes += object->metaObject()->className();
        return false;
    }
};

TEST_F(FirstRun, FlashesUpNoOtherWindow) {
    ShownWindows shown;
    start();
    awaitText("Still needed to start");
    EXPECT_THAT(shown.classes, testing::ElementsAre("callsheet::ui::MainWindow"));
}

TEST_F(FirstRun, QuittingBeforeTheWindowIsThereShowsNoneAndLeavesTheEditorAlone) {
    ShownWindows shown;
    launch();
    quit();
    EXPECT_THAT(shown.classes, testing::IsEmpty());
    EXPECT_EQ(editor.count("initialize"), 0);
    start();
    awaitText("Still needed to start");
}

/// What the window looks like when it is first painted.
class FirstFrame : public QObject {
public:
    FirstFrame() { qApp->installEventFilter(this); }

    QString connection;
    QString activity;
    int composerWidth = 0;

private:
    bool eventFilter(QObject* object, QEvent* event) override {
        if (const auto* window = qobject_cast<ui::MainWindow*>(object);
            window != nullptr && event->type() == QEvent::Paint) {
            connection = window->findChild<QWidget*>("openProject")->accessibleName();
            activity = window->findChild<QWidget*>("activity")->accessibleName();
            composerWidth = window->findChild<QWidget*>("composer")->width();
            qApp->removeEventFilter(this);
        }
        return false;
    }
};

TEST_F(FirstRun, TheFirstFrameIsLaidOutAndSaysThatItIsConnecting) {
    FirstFrame first;
    start();
    awaitText("Still needed to start");
    EXPECT_THAT(first.connection, Says("Connecting"));
    EXPECT_EQ(first.composerWidth, find("composer")->width());
}

TEST_F(FirstRun, SaysWhatIsNeededUntilThereIsAKeyAndAnEditor) {
    editor.goAway();
    start();
    awaitText("An API key");
    awaitText("Your project, open in Unreal");
    EXPECT_EQ(window()->windowTitle(), "Callsheet");
    EXPECT_THAT(chat()->controls(), testing::IsSupersetOf(exampleRequests()));
    EXPECT_THAT(textOf("activity"), Says("enter an API key and connect"));
    EXPECT_TRUE(find("message")->isEnabled() && !find("send")->isEnabled());
    EXPECT_EQ(find("openProject")->property("light"), "muted");

    auto* key = find<QLineEdit>("apiKey");
    EXPECT_EQ(key->echoMode(), QLineEdit::Password);
    key->setFocus();
    QApplication::clipboard()->setText(QString(GeminiStandIn::key) + ' ');
    key->paste();
    editor.comeBack();
    click("openProject");
    click("connect");
    awaitSendable();
    EXPECT_EQ(find("openProject")->property("light"), "good");

    const auto* models = find<QComboBox>("model");
    const auto enabled = [&](const char* id) {
        return models->model()->index(models->findData(id), 0).flags().testFlag(Qt::ItemIsEnabled);
    };
    waitUntil([&] { return !enabled("gemini-3.5-pro"); });
    EXPECT_TRUE(enabled("gemini-3.1-pro"));

    click("openProject");
    click("connect");
    waitUntil([&] { return textOf("openProject") == "Not connected"; });
    EXPECT_THAT(textOf("activity"), Says("connect to the editor"));
}

TEST_F(FirstRun, TheDemoIsOfferedLabelledAndPlaysTheExamples) {
    start();
    const QPointer<ui::MainWindow> real = window();
    clickInChat("Try the demo");
    waitUntil([&] { return real.isNull() && window()->isVisible(); });
    EXPECT_THAT(window()->windowTitle(), Says("simulated"));
    EXPECT_THAT(textOf("standing"), Says("simulated"));

    awaitText(exampleJobs().first());
    EXPECT_THAT(chat()->controls(), testing::IsSupersetOf(exampleJobs() + exampleRequests()));
    clickInChat("List all");
    waitUntil([&] { return !find<QPlainTextEdit>("message")->toPlainText().isEmpty(); });
    send({});
    const QStringList answers{"The editor has", "read its position back", "The level has 72 actors",
                              " of 3 tests passed", "compiled without errors"};
    for (qsizetype number = 0; number < answers.size(); ++number) {
        if (number > 0)
            send(exampleRequests()[number]);
        awaitText(answers[number]);
    }
    clickInChat("Enlarge the picture");
    EXPECT_EQ(dynamic_cast<ui::PictureCanvas&>(*find("picture")).marked().width(), 960);
    find("picture")->window()->close();
    EXPECT_THAT(gemini.requests, testing::IsEmpty());

    const QPointer<ui::MainWindow> demo = window();
    waitUntil([&] { return textOf("send") == "Send"; });
    click("leave");
    waitUntil([&] { return demo.isNull(); });
    EXPECT_THAT(rowsOf("conversations"), testing::IsEmpty());
}

TEST_F(FirstRun, SpeaksSpanishWhenAsked) {
    Settings(folder.filePath("demo/settings.ini")).set(setting::language, "es");
    start(true);
    awaitText("Muéstrame todos los actores del nivel actual");
    EXPECT_EQ(textOf("send"), "Enviar");
    send("Muéstrame todos los actores del nivel actual");
    awaitText("Lantern");
}

using Starting = WindowRig;

TEST_F(Starting, ThePrivacyNoteShowsUntilItIsReadAndTakesNoFocus) {
    openWindow();
    EXPECT_THAT(textOf("privacy"), Says("EULA"));
    waitUntil([&] { return find("message")->hasFocus(); });
    click("privacyRead");
    closeWindow();
    openWindow();
    EXPECT_EQ(showing("privacy"), nullptr);
}

TEST_F(Starting, WithoutAKeychainTheUserIsToldAndCanChooseAFile) {
    SKIP_ON_WINDOWS("Windows always has its Credential Manager.");
    workspace = Workspace::open({folder.path(), {gemini.url()}, ConnectionMode::KeepConnected}, clock).value();
    settings().setForThisRun(setting::servers, {editor.url().toString()});
    openWindow();
    QTest::keyClicks(find("apiKey"), GeminiStandIn::key);
    QTest::keyClick(find("apiKey"), Qt::Key_Return);
    find("keyNotStored");
    EXPECT_THAT(textOf("keyNotStored"), Says("this run only"));
    EXPECT_FALSE(QFile::exists(folder.filePath("api-key")));
    click("keepKeyInFile");
    EXPECT_EQ(readFile(folder.filePath("api-key")).value(), GeminiStandIn::key);
}

TEST_F(Starting, NothingIsAskedForThatIsOnlyBeingLookedFor) {
    workspace = Workspace::open({folder.path(), {gemini.url()}, ConnectionMode::KeepConnected}, clock).value();
    settings().setForThisRun(setting::servers, {editor.url().toString()});
    ASSERT_TRUE(writePrivateFile(folder.filePath("api-key"), GeminiStandIn::key));
    settings().set(setting::keyPlace, "file");
    FirstFrame first;
    openWindow();
    QStringList asked;
    waitUntil([&] {
        if (showing("enterKey") != nullptr || chatText().contains("Still needed to start"))
            asked += textOf("activity");
        return find("send")->isEnabled();
    });
    EXPECT_EQ(first.activity, "Connecting to the editor…");
    EXPECT_THAT(asked, testing::IsEmpty());
}

TEST_F(Starting, ATypedModelAndServerAreUsed) {
    EditorStandIn other;
    openWindow();
    waitUntil([&] { return std::ranges::count(workspace->models().choices(), "gemini-9-new", &ModelInfo::id) > 0; });
    choose("model", "Another model…");
    enterText("gemini-9-n");
    EXPECT_THAT(textOf("askedProblem"), Says("The nearest is gemini-9-new"));
    EXPECT_EQ(settings().get(setting::model), setting::model.defaultValue);
    enterText("gemini-9-new");
    click("openProject");
    auto* server = find<QLineEdit>("server");
    server->setText("localhost:" + QString::number(other.port()));
    QTest::keyClick(server, Qt::Key_Return);
    waitUntil([&] { return other.count("describe_toolset") > 0; });
    gemini.calls("get_current_level").says("Here.");
    converse("Where?");
    EXPECT_EQ(gemini.requests.at(0).model, "gemini-9-new");
    EXPECT_GT(other.count("get_current_level"), 0);
    closeWindow();
}

TEST_F(Starting, TheConversationTheDraftAndTheLayoutComeBack) {
    gemini.says("Remember me.");
    converse("Hello");
    find<QPlainTextEdit>("message")->insertPlainText("Half a thought");
    waitUntil([&] { return workspace->history().drafts().text(1) == "Half a thought"; });
    trigger("sidePanelAction");
    trigger("zoomInAction");
    closeWindow();
    openWindow();
    awaitText("Remember me.");
    EXPECT_EQ(find<QPlainTextEdit>("message")->toPlainText(), "Half a thought");
    EXPECT_EQ(showing("sidePanel"), nullptr);
    EXPECT_NEAR(chat()->zoom(), 1.1, 0.001);
}

TEST_F(Starting, ATurnThatACrashCutShortCanBeContinued) {
    open(ConnectionMode::KeepConnected);
    {
        StoredConversation crashed(workspace->history(), clock);
        EXPECT_TRUE(crashed.append(UserMessage{"A light"}));
        EXPECT_TRUE(crashed.append(geminiAnswer(
            json(R"([{"functionCall":{"name":"spawn"},"thoughtSignature":"skip_thought_signature_validator"}])"))));
        EXPECT_TRUE(crashed.append(CallStarted{1, {"s", "T", "spawn"}, Access::Write}));
    }
    settings().set(setting::conversation, 1);
    openWindow();
    awaitText("may or may not have run");
    gemini.says("I will look.");
    click("continue");
    awaitText("I will look.");
    EXPECT_THAT(editor.calls, testing::IsEmpty());
}

TEST_F(Starting, TheThemeMatchesBetweenWidgetsAndChatAndCompactIsNarrow) {
    openWindow();
    settings().set(setting::theme, "dark");
    const QColor base = ui::Theme(settings()).colour("base");
    EXPECT_LT(QApplication::palette().base().color().lightness(), 60);
    EXPECT_LT(base.lightness(), 60);
    waitUntil([&] {
        const QImage view = find("transcript")->grab().toImage();
        return view.pixelColor(4, view.height() - 4) == base;
    });

    trigger("compactAction");
    waitUntil([&] { return window()->width() == 420; });
    EXPECT_TRUE(window()->windowHandle()->flags().testFlag(Qt::WindowStaysOnTopHint));
    EXPECT_EQ(showing("conversations"), nullptr);
    trigger("compactAction");
    EXPECT_GT(window()->width(), 420);
    EXPECT_FALSE(window()->windowHandle()->flags().testFlag(Qt::WindowStaysOnTopHint));
}

TEST_F(Starting, EveryControlHasANameForScreenReaders) {
    editor.addTool("Own.Tools.wipe", json(R"({"type":"object"})"));
    gemini.calls("wipe").says("Kept.");
    openWindow();
    // An approval and a form have no controls until they first ask.
    send("Go");
    click("deny");
    awaitText("Kept.");
    auto answer = window()->findChild<ui::FormDialog*>()->ask({"notes", "Go on?", json(R"({"type":"object"})")}, {});
    click("declineForm");
    finish(std::move(answer));
    for (const char* action : {"changesAction", "toolsAction", "logAction", "settingsAction"})
        trigger(action);
    int controls = 0;
    for (QWidget* widget : window()->findChildren<QWidget*>()) {
        const QWidget* parent = widget->parentWidget();
        const bool isPart = parent->inherits("QComboBox") || parent->inherits("QAbstractSpinBox") ||
                            parent->inherits("QComboBoxPrivateContainer") || widget->inherits("QTabBar") ||
                            parent->inherits("QTabBar") || parent->inherits("QWebEngineView") ||
                            parent->inherits("QMenuBar");
        if ((widget->focusPolicy() & Qt::TabFocus) == 0 || isPart)
            continue;
        ++controls;
        EXPECT_NE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name) + widget->accessibleName(), "")
            << widget->metaObject()->className() << ' ' << widget->objectName().toStdString();
    }
    EXPECT_GT(controls, 30);
}

} // namespace
} // namespace callsheet::test
