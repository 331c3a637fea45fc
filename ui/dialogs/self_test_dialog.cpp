#include "ui/dialogs/self_test_dialog.h"

#include "ui/dialogs/findings_list.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace callsheet::ui {

SelfTestDialog::SelfTestDialog(const Shell& shell, SelfTest& test, QWidget* parent)
    : QDialog(parent), m_shell(shell), m_test(test), m_list(named(new QScrollArea, "selfTestReport", tr("Report"))),
      m_status(plainLabel({})), m_copy(button("copySelfTest", tr("Copy the report"),
                                              [this] { QGuiApplication::clipboard()->setText(m_reportText); })),
      m_start(button("startSelfTest", tr("Run the self-test"), [this] { m_shell.tasks.add(run()); })) {
    setWindowTitle(tr("Self-test"));
    resize(700, 580);
    m_list->setWidgetResizable(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_status->setObjectName("selfTestStatus");
    m_status->setProperty("strong", true);
    m_start->setProperty("primary", true);
    setLayout(column({m_list, m_status,
                      row({m_copy, Stretch(), button("closeSelfTest", tr("Close"), [this] { reject(); }), m_start})}));
    connect(this, &QDialog::finished, this, [this] { m_running.request_stop(); });
}

void SelfTestDialog::showEvent(QShowEvent* event) {
    if (!event->spontaneous() && m_start->isEnabled())
        showDescription();
    QDialog::showEvent(event);
}

void SelfTestDialog::showDescription() {
    m_list->setWidget(widgetOf(column({plainLabel(SelfTest::description()), Stretch()}), 8));
    m_status->clear();
    m_copy->hide();
}

Task<> SelfTestDialog::run() {
    m_running = std::stop_source();
    const TaskGroup::Member member(m_shell.tasks, m_running.get_token());
    showDescription();
    m_start->setEnabled(false);
    m_status->setText(tr("Starting…"));
    const SelfTest::Order order{
        .started = [this](const QString& tool) { m_status->setText(tr("Checking: %1…").arg(self_test::jobOf(tool))); }};
    const auto report = co_await m_test.run(order, member.token());
    m_start->setEnabled(true);
    if (!report) {
        m_status->setText(report.error().message);
        co_return;
    }
    const std::vector<Finding> findings = report->findings();
    m_reportText.clear();
    for (const Finding& finding : findings)
        m_reportText += finding.subject + ": " + finding.detail + '\n';
    m_list->setWidget(findingsList(findings, m_shell.theme));
    m_status->setText(report->verdict());
    m_copy->show();
}

} // namespace callsheet::ui
