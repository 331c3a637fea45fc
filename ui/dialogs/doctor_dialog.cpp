#include "ui/dialogs/doctor_dialog.h"

#include "ui/widgets/command.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <array>

namespace callsheet::ui {
namespace {

QWidget* findingsList(const std::vector<Finding>& findings, const Theme& theme) {
    // In the order of Health.
    constexpr std::array signs{std::pair(Icon::Check, "good"), std::pair(Icon::Warning, "warn"),
                               std::pair(Icon::Failed, "bad"), std::pair(Icon::Dash, "muted")};
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(12);
    grid->setColumnStretch(2, 1);
    int line = 0;
    for (const Finding& finding : findings) {
        const auto& [sign, colour] = signs.at(static_cast<size_t>(finding.health));
        auto* mark = new QLabel;
        mark->setPixmap(theme.icon(sign, colour).pixmap(16));
        auto* subject = new QLabel(finding.subject);
        subject->setProperty("strong", true);
        QLabel* detail = plainLabel((finding.detail + '\n' + finding.fix).trimmed());
        detail->setObjectName("finding " + finding.subject);
        detail->setAlignment(Qt::AlignTop);
        grid->addWidget(mark, line, 0, Qt::AlignTop);
        grid->addWidget(subject, line, 1, Qt::AlignTop);
        grid->addWidget(detail, line++, 2);
    }
    grid->setRowStretch(line, 1);
    return widgetOf(grid, 8);
}

} // namespace

DoctorDialog::DoctorDialog(const Shell& shell, const Doctor& doctor, QWidget* parent)
    : QDialog(parent), m_shell(shell), m_doctor(doctor), m_list(named(new QScrollArea, "findings", tr("Findings"))) {
    setWindowTitle(tr("Check the set-up"));
    resize(700, 460);
    m_list->setWidgetResizable(true);
    m_list->setFrameShape(QFrame::NoFrame);
    setLayout(column(
        {m_list, row({button("doctorSetup", tr("Set up project…"), [this] { runCommand(this, Command::SetUpProject); }),
                      Stretch(), button("checkAgain", tr("Check again"), [this] { m_shell.tasks.add(examine()); }),
                      button("closeDoctor", tr("Close"), [this] { reject(); })})}));
    connect(this, &QDialog::finished, this, [this] { m_check.request_stop(); });
}

void DoctorDialog::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        m_shell.tasks.add(examine());
    QDialog::showEvent(event);
}

Task<> DoctorDialog::examine() {
    std::exchange(m_check, std::stop_source()).request_stop();
    const TaskGroup::Member member(m_shell.tasks, m_check.get_token());
    m_list->setWidget(widgetOf(column({quietLabel(tr("Checking…")), Stretch()}), 8));
    const auto findings = co_await m_doctor.examine(member.token());
    if (!member.token().stop_requested())
        m_list->setWidget(findingsList(findings, m_shell.theme));
}

} // namespace callsheet::ui
