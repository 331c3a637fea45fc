#pragma once

#include "core/workspace/self_test/self_test.h"
#include "ui/widgets/shell.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace callsheet::ui {

/// Says what the self-test will do, runs it once the user agrees, and shows what works. Closing it cancels the test.
class SelfTestDialog : public QDialog {
    Q_OBJECT
public:
    SelfTestDialog(const Shell& shell, SelfTest& test, QWidget* parent);

private:
    void showEvent(QShowEvent* event) override;
    void showDescription();
    Task<> run();

    Shell m_shell;
    SelfTest& m_test;
    QScrollArea* m_list;
    QLabel* m_status;
    QPushButton* m_copy;
    QPushButton* m_start;
    QString m_reportText;
    std::stop_source m_running;
};

} // namespace callsheet::ui
