#include "ui/dialogs/form_dialog.h"

#include "core/base/text.h"
#include "core/schema/plain_schema.h"
#include "core/schema/validation.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {

using Reply = mcp::ElicitationAnswer::Action;

void FormDialog::makeParts() {
    m_message = plainLabel();
    m_area = named(new QScrollArea, "form", tr("Form"));
    m_problem = plainLabel();
    resize(520, 320);
    m_message->setObjectName("formMessage");
    m_problem->setObjectName("formProblem");
    m_area->setWidgetResizable(true);
    m_area->setFrameShape(QFrame::NoFrame);
    QPushButton* send = button("submitForm", tr("Send"), [this] { submit(); });
    send->setProperty("primary", true);
    send->setDefault(true);
    setLayout(
        column({m_message, m_area, m_problem,
                row({Stretch(), button("declineForm", tr("Decline"), [this] { answer({Reply::Decline}); }), send})}));
    connect(this, &QDialog::rejected, this, [this] { answer({Reply::Cancel}); });
}

Task<mcp::ElicitationAnswer> FormDialog::ask(mcp::Elicitation question, std::stop_token stop) {
    if (layout() == nullptr)
        makeParts();
    m_schema = plainSchema(question.schema);
    Json defaults;
    for (const auto& [name, property] : fieldsOf(member(m_schema, "properties")))
        defaults[name] = member(property, "default");
    m_form = new SchemaForm(m_schema, defaults);
    m_area->setWidget(m_form);
    setWindowTitle(tr("%1 asks").arg(question.server));
    m_message->setText(question.server + ": " + shortened(question.message, 2000));
    m_problem->clear();
    m_answer.reset();
    show();
    while (!m_answer && !stop.stop_requested())
        co_await m_answered.wait(stop);
    hide();
    const mcp::ElicitationAnswer withdrawn{Reply::Cancel};
    co_return m_answer.value_or(withdrawn);
}

void FormDialog::submit() {
    auto content = m_form->value();
    if (content)
        std::erase_if(content->get_ref<Json::object_t&>(),
                      [](const auto& field) { return field.second.is_string() && isBlank(field.second); });
    const auto valid = content.and_then([this](const Json& values) { return validateArguments(m_schema, values); });
    if (valid)
        answer({Reply::Accept, *content});
    else
        m_problem->setText(valid.error().message.section(" The tool takes", 0, 0));
}

void FormDialog::answer(const mcp::ElicitationAnswer& answer) {
    m_answer = answer;
    m_answered.notify();
}

} // namespace callsheet::ui
