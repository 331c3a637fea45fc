#include "ui/dialogs/models_page.h"

#include "ui/dialogs/provider_dialog.h"
#include "ui/widgets/controls/bindings.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {

ModelsPage::ModelsPage(const Shell& shell, ModelAccess& models)
    : m_shell(shell), m_models(models), m_list(named(new QListWidget, "providers", tr("Providers beside Gemini"))),
      m_edit(button("editProvider", tr("Edit…"), [this] { edit(selected()); })),
      m_remove(button("removeProvider", tr("Remove…"), [this] {
          confirm(this, tr("Remove %1?").arg(selected().name), tr("Its key goes with it. Your conversations stay."),
                  tr("Remove"), [this, id = selected().id] { m_models.removeProvider(id); });
      })) {
    auto* form = new QFormLayout;
    form->addRow(tr("Thinking"), named(choiceBox(shell.settings, setting::thinkingLevel, {"", "LOW", "MEDIUM", "HIGH"},
                                                 {tr("Auto"), tr("Low"), tr("Medium"), tr("High")}),
                                       "thinking", tr("Thinking")));
    setLayout(column(
        {form, plainLabel(m_list->accessibleName()),
         row({m_list, column({button("addProvider", tr("Add…"), [this] { edit({}); }), m_edit, m_remove, Stretch()})}),
         quietLabel(tr(
             "Their models join the list at the top of the window. With a model on your own computer or network, nothing of your project goes to a cloud."))}));
    layout()->setContentsMargins(12, 12, 12, 12);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_edit->setEnabled(row >= 0);
        m_remove->setEnabled(row >= 0);
    });
    connect(m_list, &QListWidget::itemActivated, m_edit, &QPushButton::click);
    connect(&models, &ModelAccess::providersChanged, this, &ModelsPage::showProviders);
    connect(&models, &ModelAccess::choicesChanged, this, &ModelsPage::chooseAddedModel, Qt::QueuedConnection);
    showProviders();
}

void ModelsPage::showProviders() {
    m_list->clear();
    const std::vector<ProviderConfig> before = std::exchange(m_shown, m_models.savedProviders());
    for (const ProviderConfig& provider : m_shown)
        if (m_dialog != nullptr && std::ranges::count(before, provider.id, &ProviderConfig::id) == 0)
            m_added = provider.id;
    for (const ProviderConfig& provider : m_shown)
        m_list->addItem(provider.name + " · " + provider.origin());
    m_edit->setEnabled(false);
    m_remove->setEnabled(false);
}

/// A user who has no working model and adds a provider means to use that provider.
void ModelsPage::chooseAddedModel() {
    const auto first = std::ranges::find(m_models.choices(), m_added, &ModelInfo::provider);
    if (m_added.isEmpty() || first == m_models.choices().end())
        return;
    m_added.clear();
    if (!m_models.ready())
        m_shell.settings.set(setting::model, QString(first->id));
}

ProviderConfig ModelsPage::selected() const {
    return m_list->currentRow() < 0 ? ProviderConfig() : m_shown.at(m_list->currentRow());
}

void ModelsPage::edit(const ProviderConfig& provider) {
    if (m_dialog == nullptr)
        m_dialog = new ProviderDialog(m_shell, m_models, this);
    m_dialog->openFor(provider);
}

} // namespace callsheet::ui
