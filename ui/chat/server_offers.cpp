#include "ui/chat/server_offers.h"

#include "core/base/text.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/parts.h"

#include <QListWidget>

namespace callsheet::ui {
namespace {

constexpr int serverRole = Qt::UserRole;
constexpr int offerRole = Qt::UserRole + 1;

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

ServerOffers::ServerOffers(const Context& context, MessageBox& box, Attachments& attachments)
    : QPushButton(tr("Resource…")), m_context(context), m_box(box), m_attachments(attachments),
      m_prompts(new QStandardItemModel(this)), m_completer(new QCompleter(m_prompts, this)) {
    setObjectName("attachResource");
    setFlat(true);
    hide();
    m_completer->setWidget(&box);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    connect(this, &QPushButton::clicked, this, &ServerOffers::chooseResource);
    connect(&box, &QPlainTextEdit::textChanged, this, &ServerOffers::suggestPrompts);
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, [this](const QModelIndex& index) {
        const QString server = index.data(serverRole).toString();
        m_context.tasks.add(fillIn(server, m_offers.at(server).prompts.at(index.data(offerRole).toInt())));
    });
    connect(&context.toolbox(), &Toolbox::statusChanged, this, &ServerOffers::followServers);
    connect(&context.toolbox().events(), &ServerEvents::contentChanged, this,
            [this](const QString& server) { m_context.tasks.add(list(server)); });
}

void ServerOffers::followServers() {
    const auto connected = [this](const QString& server) {
        const ServerLink* link = m_context.toolbox().link(server);
        return link != nullptr && link->status().state == LinkState::Connected;
    };
    if (std::erase_if(m_offers, [&](const auto& offers) { return !connected(offers.first); }) > 0)
        showOffers();
    for (const auto& link : m_context.toolbox().links())
        if (connected(link->name()) && m_offers.try_emplace(link->name()).second)
            m_context.tasks.add(list(link->name()));
}

Task<> ServerOffers::list(QString server) {
    Offers offers;
    // The link is looked up for each request, since it may be gone after the first.
    if (ServerLink* link = m_context.toolbox().link(server)) {
        const auto prompts = co_await listPrompts(*link, m_context.tasks.token());
        offers.prompts = prompts.value_or(offers.prompts);
    }
    if (ServerLink* link = m_context.toolbox().link(server)) {
        const auto resources = co_await listResources(*link, m_context.tasks.token());
        offers.resources = resources.value_or(offers.resources);
    }
    if (m_offers.contains(server))
        m_offers[server] = offers;
    showOffers();
}

void ServerOffers::showOffers() {
    m_prompts->clear();
    for (const auto& [server, offers] : m_offers)
        for (int position = 0; const ServerPrompt& prompt : offers.prompts) {
            auto* item = new QStandardItem(
                QString("/%1 · %2  %3").arg(prompt.name, server, shortened(prompt.description, 100)).simplified());
            item->setData(server, serverRole);
            item->setData(position++, offerRole);
            m_prompts->appendRow(item);
        }
    setVisible(std::ranges::any_of(m_offers, [](const auto& offers) { return !offers.second.resources.empty(); }));
}

void ServerOffers::suggestPrompts() {
    if (m_prompts->rowCount() == 0)
        return;
    const QString typed = m_box.document()->characterCount() < 100 ? m_box.toPlainText() : QString();
    m_completer->setCompletionPrefix(typed);
    const bool suggests = typed.startsWith('/') && m_completer->completionCount() > 0;
    m_box.setSuggesting(suggests ? m_completer->popup() : nullptr);
    if (!suggests) {
        m_completer->popup()->hide();
        return;
    }
    m_completer->complete();
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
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
    take->setDefault(true);
    connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    connect(dialog, &QDialog::accepted, this, [this, list, resources] {
        if (const int row = list->currentRow(); row >= 0)
            m_context.tasks.add(attach(resources[row].first, resources[row].second));
    });
    dialog->setLayout(
        column({filter, list,
                row({Stretch(), take, button("cancelResource", tr("Cancel"), [dialog] { dialog->reject(); })})}));
    dialog->open();
}

Task<> ServerOffers::attach(QString server, ServerResource resource) {
    Result<MessageContent> content = fail(tr("%1 is not connected.").arg(server));
    if (ServerLink* link = m_context.toolbox().link(server))
        content = co_await readResource(*link, resource.uri, m_context.tasks.token());
    if (!m_context.check(content))
        co_return;
    UserMessage parts{.pictures = content->pictures};
    if (!content->text.isEmpty())
        parts.files.push_back({resource.title, content->text});
    m_attachments.takeFrom(parts);
}

Task<> ServerOffers::fillIn(QString server, ServerPrompt prompt) {
    QMap<QString, QString> arguments;
    if (!prompt.arguments.empty()) {
        if (m_form == nullptr)
            m_form = new FormDialog(this);
        m_form->setModal(true);
        const mcp::Elicitation question{server, '/' + prompt.name + '\n' + prompt.description, argumentsSchema(prompt)};
        const auto answer = co_await m_form->ask(question, m_context.tasks.token());
        if (answer.action != mcp::ElicitationAnswer::Action::Accept)
            co_return;
        for (const auto& [name, value] : fieldsOf(answer.content))
            arguments[QString::fromStdString(name)] = textOf(value);
    }
    Result<MessageContent> content = fail(tr("%1 is not connected.").arg(server));
    if (ServerLink* link = m_context.toolbox().link(server))
        content = co_await getPrompt(*link, prompt.name, arguments, m_context.tasks.token());
    if (!m_context.check(content))
        co_return;
    m_box.setMessage(content->text);
    m_attachments.takeFrom(UserMessage{.pictures = content->pictures});
}

} // namespace callsheet::ui
