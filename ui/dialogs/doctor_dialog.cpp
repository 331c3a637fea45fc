#include "ui/dialogs/doctor_dialog.h"

#include "ui/dialogs/findings_list.h"
#include "ui/widgets/command.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {

DoctorDialog::DoctorDialog(const Shell& shell, const Doctor& doctor, QWidget* parent)
    : QDialog(parent), m_shell(shell), m_doctor(doctor), m_list(named(new QScrollArea, "findings", tr("Findings"))) {
    setWindowTitle(tr("Check the set-up"));
    resize(700, 460);
    m_list->setWidgetResizable(true);
    m_list->setFrameShape(QFrame::NoFrame);
    setLayout(column(
        {m_list, row({button("doctorSetup", tr("Set up project…"), [this] { runCommand(this, Command::SetUpProject); }),
                      button("doctorSelfTest", tr("Self-test…"), [this] { runCommand(this, Command::SelfTest); }),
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
