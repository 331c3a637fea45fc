#pragma once

#include "core/mcp/server_config.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace callsheet::ui {

/// Edits one named server.
class ServerDialog : public QDialog {
    Q_OBJECT
public:
    /// `save` is given a server that passes `checkConfig`.
    ServerDialog(const mcp::ServerConfig& server, std::function<void(const mcp::ServerConfig&)> save, QWidget* parent);

    void showProblem(const QString& message) { m_problem->setText(message); }

private:
    [[nodiscard]] Result<mcp::ServerConfig> read() const;

    bool m_enabled;
    QLineEdit* m_name;
    QComboBox* m_kind;
    QLineEdit* m_url;
    QPlainTextEdit* m_headers;
    QLineEdit* m_command;
    QPlainTextEdit* m_arguments;
    QPlainTextEdit* m_environment;
    QLineEdit* m_folder;
    QLabel* m_problem;
};

} // namespace callsheet::ui
