#pragma once

#include "core/workspace/setup/doctor.h"
#include "ui/widgets/shell.h"

#include <QDialog>
#include <QScrollArea>

namespace callsheet::ui {

/// What works and what is missing, each with its fix. Checks again whenever it is shown.
class DoctorDialog : public QDialog {
    Q_OBJECT
public:
    DoctorDialog(const Shell& shell, const Doctor& doctor, QWidget* parent);

private:
    void showEvent(QShowEvent* event) override;
    Task<> examine();

    Shell m_shell;
    const Doctor& m_doctor;
    QScrollArea* m_list;
    std::stop_source m_check;
};

} // namespace callsheet::ui
