#include "ui/dialogs/server_dialog.h"

#include "core/base/typed_path.h"
#include "ui/widgets/controls/wheel_proof.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {
namespace {

QLineEdit* lineOf(const char* name, const QString& label, const QString& text, const QString& hint = {}) {
    auto* line = named(new QLineEdit(text), name, label);
    line->setPlaceholderText(hint);
    return line;
}

QPlainTextEdit* linesEditor(const char* name, const QString& label, const QStringList& lines, const QString& hint) {
    QPlainTextEdit* editor = codeView(name, label);
    editor->setReadOnly(false);
    editor->setPlainText(lines.join('\n'));
    editor->setPlaceholderText(hint);
    return editor;
}

QStringList pairLines(const QMap<QString, QString>& pairs, const char* separator) {
    QStringList lines;
    for (const auto& [name, value] : pairs.asKeyValueRange())
        lines += name + separator + value;
    return lines;
}

Result<> readPairs(const QPlainTextEdit* editor, QChar separator, QMap<QString, QString>& pairs) {
    for (int number = 1; const QString& line : editor->toPlainText().split('\n')) {
        if (line.contains(separator))
            pairs[line.section(separator, 0, 0).trimmed()] = line.section(separator, 1).trimmed();
        else if (!line.trimmed().isEmpty())
            return fail(ServerDialog::tr("%1, line %2: write it like %3")
                            .arg(editor->accessibleName(), QString::number(number), editor->placeholderText()));
        ++number;
    }
    return {};
}

} // namespace

ServerDialog::ServerDialog(const mcp::ServerConfig& server, std::function<void(const mcp::ServerConfig&)> save,
                           QWidget* parent)
    : QDialog(parent), m_enabled(server.enabled), m_name(lineOf("serverName", tr("Name"), server.name)),
      m_kind(named(new ChoiceBox, "serverKind", tr("Kind"))),
      m_url(lineOf("serverUrl", tr("Address"), server.url, "https://example.com/mcp")),
      m_headers(
          linesEditor("serverHeaders", tr("Headers"), pairLines(server.headers, ": "), "Authorization: Bearer TOKEN")),
      m_command(lineOf("serverCommand", tr("Command"), server.command,
                       tr("The program alone; it is not run through a shell"))),
      m_arguments(linesEditor("serverArguments", tr("Arguments"), server.arguments, tr("One a line"))),
      m_environment(
          linesEditor("serverEnvironment", tr("Environment"), pairLines(server.environment, "="), "NAME=value")),
      m_folder(lineOf("serverFolder", tr("Working folder"), server.folder)), m_problem(plainLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Server"));
    resize(560, 380);
    m_problem->setObjectName("serverProblem");
    m_kind->addItems({tr("At an address (HTTP)"), tr("A command on this computer (stdio)")});
    auto* form = new QFormLayout;
    for (QWidget* field : std::initializer_list<QWidget*>{m_name, m_kind, m_url, m_headers, m_command, m_arguments,
                                                          m_environment, m_folder})
        form->addRow(field->accessibleName(), field);
    const auto showKind = [this, form] {
        for (int line = 2; line < form->rowCount(); ++line)
            form->setRowVisible(line, (line < 4) == (m_kind->currentIndex() == 0));
    };
    const auto submit = [this, save = std::move(save)] {
        if (const auto config = read())
            save(*config);
        else
            showProblem(config.error().message);
    };
    QPushButton* done = button("saveServer", tr("Save"), submit);
    done->setProperty("primary", true);
    done->setDefault(true);
    setLayout(
        column({atTop(form),
                quietLabel(tr("Tokens, and the values of headers and of the environment, go to the system keychain.")),
                m_problem, row({Stretch(), button("cancelServer", tr("Cancel"), [this] { reject(); }), done})}));
    m_kind->setCurrentIndex(server.command.isEmpty() ? 0 : 1);
    connect(m_kind, &QComboBox::currentIndexChanged, this, showKind);
    showKind();
}

Result<mcp::ServerConfig> ServerDialog::read() const {
    mcp::ServerConfig server{.name = m_name->text().trimmed(), .enabled = m_enabled};
    const bool overHttp = m_kind->currentIndex() == 0;
    if (overHttp) {
        server.url = m_url->text().trimmed();
    } else {
        server.command = m_command->text().trimmed();
        server.arguments = m_arguments->toPlainText().split('\n', Qt::SkipEmptyParts);
        server.folder = typedPath(m_folder->text());
    }
    return (overHttp ? readPairs(m_headers, ':', server.headers) : readPairs(m_environment, '=', server.environment))
        .and_then([&] { return mcp::checkConfig(server); })
        .map([&] { return server; });
}

} // namespace callsheet::ui
