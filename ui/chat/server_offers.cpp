#include "ui/chat/server_offers.h"

#include "core/base/text.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/parts.h"

#include <QListWidget>

namespace callsheet::ui {
namespace {

Json argumentsSchema(const ServerPrompt& prompt) {
    Json schema = {{"type", "object"}};
    for (const ServerPrompt::Argument& argument : prompt.arguments) {
        schema["properties"][argument.name.toStdString()] = {{"type", "string"}, {"description", argument.description}};
        if (argument.required)
            schema["required"].push_back(argument.name);
    }
    return schema;
}

} // namespace

ServerOffers::ServerOffers(const Shell& shell, Toolbox& toolbox, MessageBox& box, Draft& draft)
    : QPushButton(tr("Resource…")), m_shell(shell), m_toolbox(toolbox), m_box(box), m_draft(draft) {
    setObjectName("attachResource");
    setFlat(true);
    hide();
    connect(this, &QPushButton::clicked, this, &ServerOffers::chooseResource);
    connect(&toolbox, &Toolbox::statusChanged, this, &ServerOffers::followServers);
    connect(&toolbox.events(), &ServerEvents::contentChanged, this,
            [this](const QString& server) { m_shell.tasks.add(list(server)); });
}

void ServerOffers::followServers() {
    const auto connected = [this](const QString& server) {
        const ServerLink* link = m_toolbox.link(server);
        return link != nullptr && link->status().state == LinkState::Connected;
    };
    if (std::erase_if(m_offers, [&](const auto& offers) { return !connected(offers.first); }) > 0)
        showOffers();
    for (const auto& link : m_toolbox.links())
        if (connected(link->name()) && m_offers.try_emplace(link->name()).second)
            m_shell.tasks.add(list(link->name()));
}

Task<> ServerOffers::list(QString server) {
    Offers offers;
    // The link is looked up for each request, since the server may be gone after the first request.
    if (ServerLink* link = m_toolbox.link(server)) {
        const auto prompts = co_await listPrompts(*link, m_shell.tasks.token());
        offers.prompts = prompts.value_or(offers.prompts);
    }
    if (ServerLink* link = m_toolbox.link(server)) {
        const auto resources = co_await listResources(*link, m_shell.tasks.token());
        offers.resources = resources.value_or(offers.resources);
    }
    if (m_offers.contains(server))
        m_offers[server] = offers;
    showOffers();
}

void ServerOffers::showOffers() {
    setVisible(std::ranges::any_of(m_offers, [](const auto& offers) { return !offers.second.resources.empty(); }));
}

std::vector<Suggestion> ServerOffers::promptsFor(const QString& typed) {
    std::vector<Suggestion> found;
    for (const auto& [server, offers] : m_offers)
        for (const ServerPrompt& prompt : offers.prompts)
            if (typed.startsWith('/') && prompt.name.startsWith(typed.mid(1), Qt::CaseInsensitive))
                found.push_back(
                    {m_shell.theme.icon(Icon::File, "muted"),
                     QString("/%1 · %2  %3").arg(prompt.name, server, shortened(prompt.description, 100)).simplified(),
                     [this, from = server, prompt] { m_shell.tasks.add(fillIn(from, prompt)); }});
    return found;
}

void ServerOffers::attachAll(const std::vector<Attachment>& attachments) {
    for (const Attachment& attachment : attachments)
        m_shell.check(m_draft.attach(attachment));
}

void ServerOffers::chooseResource() {
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Attach a resource"));
    dialog->resize(520, 400);
    auto* list = named(new QListWidget, "resources", tr("Resources"));
    std::vector<std::pair<QString, ServerResource>> resources;
    for (const auto& [server, offers] : m_offers)
        for (const ServerResource& resource : offers.resources) {
            resources.emplace_back(server, resource);
            (new QListWidgetItem(resource.title + " · " + server, list))
                ->setToolTip(plainTip(resource.uri + '\n' + resource.description));
        }
    list->setCurrentRow(0);
    QLineEdit* filter = searchField("resourceFilter", tr("Filter resources"));
    connect(filter, &QLineEdit::textChanged, list, [list](const QString& text) {
        for (int row = 0; row < list->count(); ++row)
            list->setRowHidden(row, !list->item(row)->text().contains(text, Qt::CaseInsensitive));
        list->setCurrentItem(list->findItems(text, Qt::MatchContains).value(0));
    });
    QPushButton* take = button("takeResource", tr("Attach"), [dialog] { dialog->accept(); });
    take->setProperty("primary", true);
    take->setDefault(true);
    connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    connect(dialog, &QDialog::accepted, this, [this, list, resources] {
        if (const int row = list->currentRow(); row >= 0)
            m_shell.tasks.add(attach(resources[row].first, resources[row].second));
    });
    dialog->setLayout(
        column({filter, list,
                row({Stretch(), button("cancelResource", tr("Cancel"), [dialog] { dialog->reject(); }), take})}));
    dialog->open();
}

Task<> ServerOffers::attach(QString server, ServerResource resource) {
    Result<MessageContent> content = fail(tr("%1 is not connected.").arg(server));
    if (ServerLink* link = m_toolbox.link(server))
        content = co_await readResource(*link, resource.uri, m_shell.tasks.token());
    if (!m_shell.check(content))
        co_return;
    attachAll({content->pictures.begin(), content->pictures.end()});
    if (!content->text.isEmpty())
        attachAll({TextFile{resource.title, content->text}});
}

Task<> ServerOffers::fillIn(QString server, ServerPrompt prompt) {
    QMap<QString, QString> arguments;
    if (!prompt.arguments.empty()) {
        if (m_form == nullptr)
            m_form = new FormDialog(this);
        m_form->setModal(true);
        const mcp::Elicitation question{server, '/' + prompt.name + '\n' + prompt.description, argumentsSchema(prompt)};
        const auto answer = co_await m_form->ask(question, m_shell.tasks.token());
        if (answer.action != mcp::ElicitationAnswer::Action::Accept)
            co_return;
        for (const auto& [name, value] : fieldsOf(answer.content))
            arguments[QString::fromStdString(name)] = textOf(value);
    }
    Result<MessageContent> content = fail(tr("%1 is not connected.").arg(server));
    if (ServerLink* link = m_toolbox.link(server))
        content = co_await getPrompt(*link, prompt.name, arguments, m_shell.tasks.token());
    if (!m_shell.check(content))
        co_return;
    m_box.setMessage(content->text);
    attachAll({content->pictures.begin(), content->pictures.end()});
}

} // namespace callsheet::ui
