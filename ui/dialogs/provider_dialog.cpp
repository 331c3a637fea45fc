#include "ui/dialogs/provider_dialog.h"

#include "ui/widgets/controls/wheel_proof.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {

ProviderDialog::ProviderDialog(const Shell& shell, ModelAccess& models, QWidget* parent)
    : QDialog(parent), m_shell(shell), m_models(models), m_form(new QFormLayout),
      m_preset(named(new ChoiceBox, "providerPreset", tr("Start from"))),
      m_name(named(new QLineEdit, "providerName", tr("Name"))),
      m_address(named(new QLineEdit, "providerAddress", tr("Address"))),
      m_project(named(new QLineEdit, "providerProject", tr("Cloud project"))),
      m_location(named(new QLineEdit, "providerLocation", tr("Location"))),
      m_key(named(new QLineEdit, "providerKey", tr("API key"))),
      m_context(named(new WheelProof<QSpinBox>, "providerContext", tr("Context, in tokens"))),
      m_plainHttp(new QCheckBox(tr("Send the key and the conversation unencrypted to this other machine"))),
      m_result(plainLabel()) {
    setWindowTitle(tr("A provider of models"));
    for (const ProviderConfig& preset : providerPresets())
        m_preset->addItem(preset.name);
    m_key->setEchoMode(QLineEdit::Password);
    m_project->setPlaceholderText(tr("Leave it empty to use an express key"));
    m_context->setRange(0, 10'000'000);
    m_context->setSingleStep(4096);
    m_context->setSpecialValueText(tr("Ask the server"));
    m_plainHttp->setObjectName("providerPlainHttp");
    m_result->setObjectName("providerResult");
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_preset, m_name, m_address, m_project, m_location, m_key, m_context})
        m_form->addRow(field->accessibleName(), field);
    m_form->addRow(QString(), m_plainHttp);
    QPushButton* keep = button("saveProvider", tr("Save"), [this] { save(); });
    keep->setProperty("primary", true);
    keep->setDefault(true);
    setLayout(column({m_form, m_result, Stretch(),
                      row({button("testProvider", tr("Test"), [this] { m_shell.tasks.add(test()); }), Stretch(),
                           button("cancelProvider", tr("Cancel"), [this] { reject(); }), keep})}));
    resize(560, 380);
    connect(m_preset, &QComboBox::activated, this, [this](int index) { fill(providerPresets().at(index)); });
    connect(m_address, &QLineEdit::textEdited, this, [this] {
        // Consent to plain HTTP applied only to the previous address.
        m_plainHttp->setChecked(false);
        showFields();
    });
    connect(this, &QDialog::finished, this, [this] {
        m_test.request_stop();
        m_key->clear();
    });
}

void ProviderDialog::openFor(const ProviderConfig& provider) {
    m_preset->setCurrentIndex(0);
    m_form->setRowVisible(m_preset, provider.id.isEmpty());
    fill(provider.id.isEmpty() ? providerPresets().front() : provider);
    open();
}

void ProviderDialog::fill(const ProviderConfig& provider) {
    m_provider = provider;
    m_name->setText(provider.name);
    m_address->setText(provider.address);
    m_project->setText(provider.project);
    m_location->setText(provider.location);
    m_context->setValue(static_cast<int>(provider.contextTokens));
    m_plainHttp->setChecked(provider.allowsPlainHttp);
    m_key->clear();
    m_key->setPlaceholderText(provider.id.isEmpty() ? tr("A local server needs none")
                                                    : tr("Leave it empty to keep the saved one"));
    report({}, false);
    showFields();
}

void ProviderDialog::showFields() {
    const bool vertex = m_provider.kind == ProviderKind::Vertex;
    m_address->setPlaceholderText("http://127.0.0.1:11434/v1");
    m_form->setRowVisible(m_address, !vertex);
    m_form->setRowVisible(m_project, vertex);
    m_form->setRowVisible(m_location, vertex);
    m_form->setRowVisible(m_context, !vertex);
    m_form->setRowVisible(m_plainHttp, entered().exposesKey());
}

ProviderConfig ProviderDialog::entered() const {
    return {.id = m_provider.id,
            .name = m_name->text().trimmed(),
            .kind = m_provider.kind,
            .address = m_address->text().trimmed(),
            .project = m_project->text().trimmed(),
            .location = m_location->text().trimmed(),
            .contextTokens = m_context->value(),
            .allowsPlainHttp = m_plainHttp->isChecked()};
}

std::optional<QString> ProviderDialog::enteredKey() const {
    return m_key->text().trimmed().isEmpty() ? std::nullopt : std::optional(m_key->text());
}

void ProviderDialog::report(const QString& text, bool isProblem) {
    m_result->setText(text);
    restyle(m_result, "problem", isProblem);
}

Task<> ProviderDialog::test() {
    m_test.request_stop();
    m_test = std::stop_source();
    const TaskGroup::Member member(m_shell.tasks, m_test.get_token());
    report(tr("Checking…"), false);
    const auto found = co_await m_models.testProvider(entered(), enteredKey(), member.token());
    if (!member.token().stop_requested())
        report(found ? *found : found.error().message, !found);
}

void ProviderDialog::save() {
    if (const auto saved = m_models.saveProvider(entered(), enteredKey()); !saved)
        report(saved.error().message, true);
    else
        accept();
}

} // namespace callsheet::ui
