#include "ui/dialogs/settings_dialog.h"

#include "ui/dialogs/servers_page.h"
#include "ui/dialogs/sources_page.h"
#include "ui/look/window_settings.h"
#include "ui/look/words.h"
#include "ui/widgets/bindings.h"
#include "ui/widgets/parts.h"

#include <QFormLayout>
#include <QListWidget>

namespace callsheet::ui {

SettingsDialog::SettingsDialog(const Context& context, QWidget* parent) : QDialog(parent), m_context(context) {
    setObjectName("settingsDialog");
    setWindowTitle(tr("Settings"));
    resize(640, 480);
    auto* tabs = named(new QTabWidget, "settingsTabs", tr("Settings"));
    tabs->addTab(generalPage(), tr("General"));
    tabs->addTab(limitsPage(), tr("Limits"));
    tabs->addTab(approvalsPage(), tr("Approvals"));
    tabs->addTab(new SourcesPage(context), tr("Project and knowledge"));
    tabs->addTab(new ServersPage(context), tr("Servers"));
    setLayout(column({tabs, row({Stretch(), button("closeSettings", tr("Close"), [this] { accept(); })})}));
}

QWidget* SettingsDialog::generalPage() {
    Settings& settings = m_context.settings();
    auto* instructions =
        named(new QPlainTextEdit(settings.get(setting::instructions)), "instructions", tr("Standing instructions"));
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
                          tr("Send the level, the selection and the play state with each message")));
    form->addRow(checkBox(settings, setting::notifications,
                          tr("Notify me when a turn ends or needs approval in the background")));
    QVBoxLayout* page = column({form, plainLabel(tr("Standing instructions")), instructions});
    page->setStretch(2, 1);
    return widgetOf(page, 12);
}

QWidget* SettingsDialog::limitsPage() {
    Settings& settings = m_context.settings();
    QPlainTextEdit* perTool = codeView("toolTimeouts", tr("Timeouts of single tools"));
    perTool->setReadOnly(false);
    perTool->setPlaceholderText("RunTests=600");
    perTool->setPlainText(settings.get(setting::toolTimeouts).join('\n'));
    const QString advice = tr("One tool a line, with its seconds.");
    QLabel* verdict = hintLabel(advice);
    verdict->setObjectName("toolTimeoutsVerdict");
    connect(perTool, &QPlainTextEdit::textChanged, this, [this, perTool, verdict, advice] {
        const QStringList lines = perTool->toPlainText().split('\n', Qt::SkipEmptyParts);
        m_context.settings().set(setting::toolTimeouts, lines);
        verdict->setText(advice);
        for (const QString& line : lines) {
            const auto tool = parseToolTimeout(line).and_then([this](const auto& timeout) {
                return m_context.connected() ? m_context.toolbox().catalogue()->resolve(timeout.first) : nullptr;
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
        hintLabel(tr("More tools can save a round, but make every request larger. Gemini may refuse over about 200.")));
    form->addRow(tr("Timeout of a tool call"), numberBox(settings, setting::toolTimeout, " s"));
    form->addRow(perTool->accessibleName(), perTool);
    form->addRow(QString(), verdict);
    return widgetOf(atTop(form), 12);
}

QWidget* SettingsDialog::approvalsPage() {
    Settings& settings = m_context.settings();
    auto* rules = named(new QListWidget, "rules", tr("Always allowed"));
    QPushButton* revoke = button("revokeRule", tr("Revoke"), [&settings, rules] {
        settings.revokeRule(settings.policy().rules.at(rules->currentRow()));
    });
    connect(rules, &QListWidget::currentRowChanged, revoke, [revoke](int row) { revoke->setEnabled(row >= 0); });
    watch(settings, setting::rules.key, rules, [&settings, rules, revoke] {
        rules->clear();
        revoke->setEnabled(false);
        for (const Rule& rule : settings.policy().rules)
            rules->addItem(
                QString("%1 (%2) · %3").arg(rule.tool.shortName(), accessName(rule.access), rule.tool.server));
    });
    auto* form = new QFormLayout;
    form->addRow(tr("Approvals"), choiceBox(settings, setting::allow, allowModes, allowModeNames()));
    return widgetOf(
        column(
            {form,
             quietLabel(tr(
                 "A call is risky if it deletes or replaces work, changes project files, runs code or drives the editor's interface.")),
             plainLabel(rules->accessibleName()), rules, row({revoke, Stretch()})}),
        12);
}

} // namespace callsheet::ui
