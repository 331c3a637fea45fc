#pragma once

#include "ui/widgets/context.h"

#include <QDialog>
#include <QScrollArea>

namespace callsheet::ui {

/// What works and what is missing, each with its fix. Checks again whenever it is shown.
class DoctorDialog : public QDialog {
    Q_OBJECT
public:
    DoctorDialog(const Context& context, QWidget* parent);

private:
    void showEvent(QShowEvent* event) override;
    Task<> examine();

    Context m_context;
    QScrollArea* m_list;
    std::stop_source m_check;
};

} // namespace callsheet::ui
