#include "ui/dialogs/settings_dialog.h"

#include "core/store/language_setting.h"
#include "ui/dialogs/approvals_page.h"
#include "ui/dialogs/models_page.h"
#include "ui/dialogs/servers_page.h"
#include "ui/dialogs/sources_page.h"
#include "ui/theme/window_settings.h"
#include "ui/widgets/controls/bindings.h"
#include "ui/widgets/parts.h"

#include <QFormLayout>

namespace callsheet::ui {

SettingsDialog::SettingsDialog(const Shell& shell, ModelAccess& models, SavedServers& savedServers, Toolbox& toolbox,
                               QWidget* parent)
    : QDialog(parent), m_shell(shell), m_toolbox(toolbox) {
    setObjectName("settingsDialog");
    setWindowTitle(tr("Settings"));
    resize(720, 520);
    auto* tabs = named(new QTabWidget, "settingsTabs", tr("Settings"));
    tabs->addTab(generalPage(), tr("General"));
    tabs->addTab(limitsPage(), tr("Limits"));
    tabs->addTab(new ApprovalsPage(shell, toolbox), tr("Approvals"));
    tabs->addTab(new SourcesPage(shell.settings), tr("Project and knowledge"));
    tabs->addTab(new ServersPage(shell, savedServers, toolbox), tr("Servers"));
    tabs->addTab(new ModelsPage(shell, models), tr("Models"));
    setLayout(column({tabs, row({Stretch(), button("closeSettings", tr("Close"), [this] { accept(); })})}));
}

void SettingsDialog::showModels() {
    findChild<QTabWidget*>("settingsTabs")->setCurrentWidget(findChild<ModelsPage*>());
}

QWidget* SettingsDialog::generalPage() {
    Settings& settings = m_shell.settings;
    auto* instructions = named(new QPlainTextEdit, "instructions", tr("Standing instructions"));
    wrapLongLinesQuickly(instructions);
    watch(settings, setting::instructions.key, instructions, [&settings, instructions] {
        const QSignalBlocker notByUser(instructions);
        if (const QString saved = settings.get(setting::instructions); saved != instructions->toPlainText())
            instructions->setPlainText(saved);
    });
    instructions->setPlaceholderText(
        tr("Sent with every message. For example: our assets live under /Game/Art, and lights are named L_Something."));
    instructions->setTabChangesFocus(true);
    connect(instructions, &QPlainTextEdit::textChanged, this,
            [&settings, instructions] { settings.set(setting::instructions, instructions->toPlainText()); });

    auto* form = new QFormLayout;
    form->addRow(tr("Theme"), choiceBox(settings, setting::theme, {"", "light", "dark"},
                                        {tr("As the system"), tr("Light"), tr("Dark")}));
    form->addRow(tr("Language"),
                 choiceBox(settings, setting::language, {"", "en", "es"}, {tr("As the system"), "English", "Español"}));
    form->addRow(QString(), hintLabel(tr("A new language shows the next time that Callsheet starts.")));
    form->addRow(checkBox(settings, setting::editorContext,
                          tr("Send a digest of the level and the selection with each message")));
    form->addRow(checkBox(settings, setting::turnPictures,
                          tr("Keep a picture of the viewport from before and after each change of look")));
    form->addRow(checkBox(settings, setting::liftThrottle,
                          tr("Keep the editor at full speed in the background while a job runs")));
    form->addRow(checkBox(settings, setting::notifications,
                          tr("Notify me when a turn ends or needs approval in the background")));
    QVBoxLayout* page = column({form, plainLabel(tr("Standing instructions")), instructions});
    page->setStretch(2, 1);
    return widgetOf(page, 12);
}

QWidget* SettingsDialog::limitsPage() {
    Settings& settings = m_shell.settings;
    QPlainTextEdit* perTool = codeView("toolTimeouts", tr("Timeouts of single tools"));
    perTool->setReadOnly(false);
    perTool->setPlaceholderText("RunTests=600");
    watch(settings, setting::toolTimeouts.key, perTool, [&settings, perTool] {
        const QSignalBlocker notByUser(perTool);
        const QStringList saved = settings.get(setting::toolTimeouts);
        if (saved != perTool->toPlainText().split('\n', Qt::SkipEmptyParts))
            perTool->setPlainText(saved.join('\n'));
    });
    const QString advice = tr("One tool a line, with its seconds.");
    QLabel* verdict = hintLabel(advice);
    verdict->setObjectName("toolTimeoutsVerdict");
    connect(perTool, &QPlainTextEdit::textChanged, this, [this, perTool, verdict, advice] {
        const QStringList lines = perTool->toPlainText().split('\n', Qt::SkipEmptyParts);
        m_shell.settings.set(setting::toolTimeouts, lines);
        verdict->setText(advice);
        for (const QString& line : lines) {
            const auto tool = parseToolTimeout(line).and_then([this](const auto& timeout) {
                return m_toolbox.status().state == LinkState::Connected ? m_toolbox.catalogue()->resolve(timeout.first)
                                                                        : nullptr;
            });
            if (!tool && !line.trimmed().isEmpty())
                verdict->setText(tool.error().message);
        }
    });

    auto* form = new QFormLayout;
    form->addRow(tr("Rounds for one message"), numberBox(settings, setting::maxRounds));
    form->addRow(tr("Tools in one request"), numberBox(settings, setting::declarationLimit));
    form->addRow(
        QString(),
        hintLabel(
            tr("More tools can save a round, but make every request larger. A provider may refuse over about 200.")));
    form->addRow(tr("Timeout of a tool call"), numberBox(settings, setting::toolTimeout, " s"));
    form->addRow(perTool->accessibleName(), perTool);
    form->addRow(QString(), verdict);
    return widgetOf(atTop(form), 12);
}

} // namespace callsheet::ui
