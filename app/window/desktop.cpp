#include "app/window/desktop.h"

#include "app/cli/console.h"
#include "app/launch/platform.h"
#include "core/store/language_setting.h"
#include "ui/theme/window_settings.h"
#include "ui/widgets/question_box.h"
#include "ui/window/application.h"

#include <QApplication>
#include <QDir>
#include <QThreadPool>
#include <QTimer>

namespace callsheet {
namespace {

void showFatal(const Error& error) {
    cli::printProgress("callsheet: " + error.message);
    QObject::connect(ui::showMessage(nullptr, QObject::tr("Callsheet cannot start"), error.message), &QDialog::finished,
                     [] { QApplication::exit(1); });
}

/// Reading the tools and running a turn need much memory for a moment, and the editor beside us has a use for it.
void returnMemoryAfterWork(Workspace& workspace, QObject* owner) {
    auto* pause = new QTimer(owner);
    pause->setSingleShot(true);
    pause->setInterval(std::chrono::milliseconds(500));
    pause->callOnTimeout([] { QThreadPool::globalInstance()->start(platform::returnFreedMemory); });
    QObject::connect(&workspace.toolbox(), &Toolbox::catalogueChanged, pause, qOverload<>(&QTimer::start));
    QObject::connect(&workspace.chat(), &Chat::turnFinished, pause, qOverload<>(&QTimer::start));
}

} // namespace

Result<> Desktop::open() {
    return launchWith({}, {}, {}).map([this] { ui::TranscriptView::loadAhead(this, [this] { showWindow(); }); });
}

Result<> Desktop::launchWith(const QString& key, const QString& theme, const QString& language) {
    // This language is used until the settings can be read, so that an error in opening them is translated.
    m_language = std::make_unique<Language>(language);
    auto launch = Launch::open(m_options, ConnectionMode::KeepConnected, key);
    if (!launch)
        return fail(launch.error());
    m_launch = std::move(*launch);
    Settings& settings = m_launch->workspace().settings();
    if (!theme.isEmpty())
        settings.setForThisRun(setting::theme, theme);
    m_language = std::make_unique<Language>(language.isEmpty() ? settings.get(setting::language) : language);
    return {};
}

void Desktop::showWindow() {
    const ui::MainWindow::Options demo{
        QObject::tr("Demo: the editor is simulated, and so is the model demo-script, which knows only the example "
                    "requests. No real project is touched."),
        QObject::tr("simulated editor"), QObject::tr("Leave the demo")};
    Workspace& workspace = m_launch->workspace();
    ui::MainWindow::Options options =
        m_launch->isDemo() ? demo : ui::MainWindow::Options{.startAction = QObject::tr("Try the demo")};
    // An agent can work in the demo's own editor for as long as this window is open.
    options.serveArguments = m_launch->isDemo()
                                 ? QStringList{"--data-dir", QDir::toNativeSeparators(workspace.dataFolder()),
                                               "--server", workspace.settings().get(setting::servers).value(0)}
                                 : m_options.placeArguments;
    m_window = std::make_unique<ui::MainWindow>(workspace, options);
    connect(m_window.get(), &ui::MainWindow::finished, this, &Desktop::windowFinished, Qt::QueuedConnection);
    connect(m_window.get(), &ui::MainWindow::startWanted, this, [this] {
        m_switching = true;
        m_window->shutDown();
    });
    returnMemoryAfterWork(m_launch->workspace(), m_window.get());
    // Showing is queued behind the work that the new widgets have queued for themselves.
    const auto show = [this] { m_quitting ? m_window->shutDown() : m_window->showLaidOut(); };
    QMetaObject::invokeMethod(m_window.get(), show, Qt::QueuedConnection);
}

void Desktop::quit() {
    m_switching = false;
    m_quitting = true;
    if (m_window)
        m_window->shutDown();
    else if (!m_launch)
        m_ended();
}

void Desktop::windowFinished() {
    // The demo has settings of its own, but should look the same and be able to use the key.
    const bool toDemo = !m_launch->isDemo();
    Workspace& workspace = m_launch->workspace();
    const QString key = toDemo ? workspace.models().defaultProviderKey() : QString();
    const QString theme = toDemo ? workspace.settings().get(setting::theme) : QString();
    const QString language = toDemo ? workspace.settings().get(setting::language) : QString();
    m_window.reset();
    m_launch.reset();
    m_options.demo = toDemo;
    if (!std::exchange(m_switching, false))
        m_ended();
    else if (const auto launched = launchWith(key, theme, language))
        showWindow();
    else
        showFatal(launched.error());
}

int runDesktop(int argc, char** argv) {
    nameApplication();
    QCommandLineParser parser;
    parser.setApplicationDescription("Gemini drives the Unreal Editor through MCP.");
    addSharedOptions(parser);
    Result<Options> options;
    {
        // Help and mistakes of usage need no display.
        const QCoreApplication withoutDisplay(argc, argv);
        if (!parser.parse(QCoreApplication::arguments()))
            options = fail(parser.errorText());
        else if (!parser.positionalArguments().isEmpty())
            options = fail("The window takes only options. Commands such as `ask` belong to callsheet-cli.");
        else
            options = readSharedOptions(parser);
        if (parser.isSet("help") || parser.isSet("version")) {
            platform::useParentTerminal();
            cli::printOutput(parser.isSet("help") ? parser.helpText().trimmed() : "callsheet " CALLSHEET_VERSION);
            return cli::outputWritten() ? 0 : 1;
        }
    }
    if (!options) {
        platform::useParentTerminal();
        cli::printProgress("callsheet: " + options.error().message + "\nSee callsheet --help.");
        return 2;
    }

    ui::prepareForWindow(platform::isRoot());
    const QApplication application(argc, argv);
    ui::dressApplication();
    int status = 0;
    Desktop desktop(*options, [&status] { QApplication::exit(status); });
    platform::onInterrupt([&] {
        status = 130;
        desktop.quit();
    });
    if (const auto opened = desktop.open(); !opened)
        showFatal(opened.error());
    return QApplication::exec();
}

} // namespace callsheet
