#include "ui/dialogs/agent_dialog.h"

#include "core/workspace/agents/client_config.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>

namespace callsheet::ui {

AgentDialog::AgentDialog(const Shell& /*shell*/, const QStringList& arguments, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Connect another agent"));
    resize(620, 520);
    auto* clients = named(new QComboBox, "agentClient", tr("Agent"));
    for (const AgentClient& client : agentClients())
        clients->addItem(client.name);
    QLabel* advice = plainLabel();
    advice->setObjectName("agentAdvice");
    QPlainTextEdit* lines = codeView("agentConfig", tr("The lines to paste"));
    QPushButton* copy =
        button("copyAgentConfig", QString(), [lines] { QApplication::clipboard()->setText(lines->toPlainText()); });
    copy->setDefault(true);
    connect(copy, &QPushButton::clicked, copy, [copy] { copy->setText(tr("Copied")); });
    const auto showClient = [=] {
        const AgentClient& client = agentClients().at(clients->currentIndex());
        advice->setText(client.advice());
        lines->setPlainText(client.configFor(arguments));
        copy->setText(tr("Copy"));
    };
    connect(clients, &QComboBox::currentIndexChanged, this, showClient);
    showClient();
    setLayout(column(
        {plainLabel(tr(
             "Another agent can use Callsheet's tools, with no key. Its changes show here as cards, and while this window is open, its questions come here too.")),
         row({clients, Stretch()}), advice, lines,
         quietLabel(tr("What that agent reads from your project goes to its own provider.")),
         row({Stretch(), button("closeAgent", tr("Close"), [this] { reject(); }), copy})}));
}

} // namespace callsheet::ui
