#pragma once

#include "ui/widgets/shell.h"

#include <QDialog>

namespace callsheet::ui {

/// Gives the lines that tell another agent of `callsheet-cli serve`.
class AgentDialog : public QDialog {
    Q_OBJECT
public:
    /// `arguments` are those that `serve` is to be started with.
    AgentDialog(const Shell& shell, const QStringList& arguments, QWidget* parent);
};

} // namespace callsheet::ui
