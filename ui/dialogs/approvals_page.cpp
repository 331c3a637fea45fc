#include "ui/dialogs/approvals_page.h"

#include "ui/theme/words.h"
#include "ui/widgets/controls/bindings.h"
#include "ui/widgets/controls/mode_box.h"
#include "ui/widgets/parts.h"

#include <QFormLayout>

namespace callsheet::ui {

ApprovalsPage::ApprovalsPage(const Shell& shell, const Toolbox& toolbox)
    : m_shell(shell), m_toolbox(toolbox), m_rules(named(new QListWidget, "rules", tr("Always allowed"))),
      m_revoke(button("revokeRule", tr("Revoke"), [this] { revokeSelected(); })),
      m_servers(named(new QListWidget, "trustedServers", tr("Trust these servers when they mark a tool as harmless"))) {
    Settings& settings = shell.settings;
    auto* form = new QFormLayout;
    form->addRow(tr("Approvals"), new ModeBox(settings, shell.theme));
    QVBoxLayout* page = column(
        {form,
         quietLabel(tr(
             "A call is risky if it deletes or replaces work, changes project files, runs code or drives the editor's interface.")),
         plainLabel(m_rules->accessibleName()), m_rules, row({m_revoke, Stretch()}),
         plainLabel(m_servers->accessibleName()), m_servers,
         quietLabel(tr(
             "Untick a server to count its tools as risky, also those that it marks read-only. The editor's tools that Callsheet knows keep their class."))});
    page->setStretchFactor(m_rules, 2);
    page->setStretchFactor(m_servers, 1);
    page->setContentsMargins(12, 12, 12, 12);
    setLayout(page);

    connect(m_rules, &QListWidget::currentRowChanged, this, [this](int row) { m_revoke->setEnabled(row >= 0); });
    connect(m_servers, &QListWidget::itemChanged, this, [&settings](const QListWidgetItem* item) {
        settings.setListed(setting::distrustedServers, item->text(), item->checkState() == Qt::Unchecked);
    });
    connect(&m_toolbox, &Toolbox::statusChanged, this, &ApprovalsPage::showServers);
    watch(settings, setting::rules.key, this, [this] { showRules(); });
    watch(settings, setting::distrustedServers.key, this, [this] { showServers(); });
}

void ApprovalsPage::showRules() {
    m_shownRules = m_shell.settings.policy().rules;
    m_rules->clear();
    m_revoke->setEnabled(false);
    for (const Rule& rule : m_shownRules) {
        const QString tool =
            QString("%1 (%2) · %3").arg(rule.tool.shortName(), accessName(rule.access), rule.tool.server);
        const QString binding = tr("Only for %1").arg(spelledOut(rule.binding));
        m_rules->addItem(spelledOut(tool) + "\n    " + binding);
    }
}

void ApprovalsPage::revokeSelected() {
    if (const int row = m_rules->currentRow(); row >= 0) {
        // The rule is copied, since revoking it refills the list.
        const Rule rule = m_shownRules.at(row);
        m_shell.settings.revokeRule(rule);
    }
}

void ApprovalsPage::showServers() {
    const QSignalBlocker notByUser(m_servers);
    const QStringList distrusted = m_shell.settings.get(setting::distrustedServers);
    QStringList names;
    for (const auto& link : m_toolbox.links())
        names += link->name();
    // Rows are only ever added, since this may run in the middle of a click on one.
    for (const QString& name : names + distrusted)
        if (m_servers->findItems(name, Qt::MatchExactly).isEmpty())
            m_servers->addItem(name);
    for (int row = 0; row < m_servers->count(); ++row) {
        QListWidgetItem* item = m_servers->item(row);
        item->setCheckState(distrusted.contains(item->text()) ? Qt::Unchecked : Qt::Checked);
    }
}

} // namespace callsheet::ui
