#include "ui/dialogs/call_dialog.h"

#include "core/base/text.h"
#include "core/conversation/words/change_words.h"
#include "ui/theme/words.h"
#include "ui/widgets/code_highlighter.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {
namespace {

constexpr int formTab = 0;
constexpr int jsonTab = 1;

} // namespace

CallDialog::CallDialog(const Shell& shell, const Toolbox& toolbox, ManualCalls& calls, LevelLinks& links,
                       QWidget* parent)
    : QDialog(parent), m_shell(shell), m_toolbox(toolbox), m_calls(calls), m_name(plainLabel()), m_about(quietLabel()),
      m_tabs(named(new QTabWidget, "argumentTabs", tr("Arguments"))), m_formArea(new QScrollArea),
      m_json(codeView("rawArguments", tr("Arguments as JSON"))), m_approval(new ApprovalBar(shell.theme, links)),
      m_state(plainLabel()), m_run(button("runCall", tr("Run"), [this] { m_shell.tasks.add(run()); })),
      m_result(new CallDetails(shell, links)) {
    setObjectName("callDialog");
    setWindowTitle(tr("Call a tool"));
    resize(640, 640);
    m_name->setProperty("strong", true);
    m_formArea->setAccessibleName(tr("Form"));
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);
    m_json->setReadOnly(false);
    new CodeHighlighter(m_json->document(), shell.theme);
    m_tabs->addTab(m_formArea, tr("Form"));
    m_tabs->addTab(m_json, "JSON");
    m_approval->setOutsideConversation();
    m_state->setObjectName("callState");
    m_run->setProperty("primary", true);
    m_run->setDefault(true);
    QHBoxLayout* controls = row({m_run, m_state, button("copyResult", tr("Copy"), [this] { m_result->copy(); }),
                                 button("closeCall", tr("Close"), [this] { reject(); })});
    controls->setStretch(1, 1);
    QVBoxLayout* layout = column({column({m_name, m_about}), m_tabs, m_approval, controls, m_result});
    layout->setStretch(1, 3);
    layout->setStretch(4, 2);
    setLayout(layout);
    connect(m_tabs, &QTabWidget::currentChanged, this, &CallDialog::copyArgumentsToTab);
    connect(this, &QDialog::finished, this, [this] { m_call.request_stop(); });
}

void CallDialog::openFor(const ToolId& tool, const Json& arguments) {
    const Catalogue::Item* item = m_toolbox.catalogue()->find(tool);
    if (item == nullptr) {
        m_shell.banners.warn("problem", tr("%1 is not available now. Connect to its server first.").arg(tool.dotted()));
        return;
    }
    if (m_run->isEnabled()) {
        m_tool = tool;
        m_schema = item->schema();
        m_name->setText(spelledOut(formatName(tool.name)));
        m_about->setText(shortened(item->tool->description.trimmed().section("\n\n", 0, 0).simplified(), 300) + '\n' +
                         breakableName(tool.dotted()));
        setArguments(arguments.is_object() ? arguments : Json::object());
        const QSignalBlocker alreadyAlike(m_tabs);
        m_tabs->setCurrentIndex(
            m_schema.contains("properties") && !m_schema.contains("additionalProperties") ? formTab : jsonTab);
        m_state->clear();
        m_result->present({}, {}, std::nullopt);
    }
    show();
    raise();
}

void CallDialog::setArguments(const Json& arguments) {
    m_form = new SchemaForm(m_schema, arguments);
    m_formArea->setWidget(m_form);
    m_json->setPlainText(toText(arguments, 2));
}

Result<Json> CallDialog::argumentsOnTab(int tab) const {
    if (tab == formTab)
        return m_form->value();
    return parseJson(m_json->toPlainText().toUtf8()).map_error([](const Error& error) {
        return Error{tr("This is not JSON: %1").arg(error.message)};
    });
}

void CallDialog::copyArgumentsToTab(int newTab) {
    const auto arguments = argumentsOnTab(newTab == formTab ? jsonTab : formTab);
    m_state->setText(arguments ? QString() : arguments.error().message);
    if (arguments)
        setArguments(*arguments);
}

Task<> CallDialog::run() {
    const auto arguments = argumentsOnTab(m_tabs->currentIndex());
    const Catalogue::Item* item = m_toolbox.catalogue()->find(m_tool);
    if (!arguments || item == nullptr) {
        m_state->setText(arguments ? tr("%1 is not available now. Connect to its server first.").arg(m_tool.name)
                                   : arguments.error().message);
        co_return;
    }
    m_call = std::stop_source();
    m_run->setEnabled(false);
    m_state->setText(tr("Running…"));
    const TaskGroup::Member member(m_shell.tasks, m_call.get_token());
    const auto recorded = co_await m_calls.call(item->declaredName, *arguments, *m_approval, member.token());
    m_run->setEnabled(true);
    if (!recorded) {
        m_state->setText(recorded.error().message);
        co_return;
    }
    const CallResult& result = *recorded;
    const CallStatus status = statusOf(result.finished);
    const bool explains = result.finished.outcome != Outcome::Succeeded && result.finished.outcome != Outcome::Denied;
    m_state->setText(explains ? shortened(QString::fromUtf8(result.finished.text.left(1000)).section('\n', 0, 0), 240)
                              : status.state);
    m_result->present({}, result.started ? result.started->repairs : QStringList(), result.finished);
}

} // namespace callsheet::ui
