#include "ui/panels/calls_panel.h"

#include "ui/theme/words.h"
#include "ui/widgets/controls/two_line_delegate.h"
#include "ui/widgets/parts.h"

#include <QSplitter>

namespace callsheet::ui {

CallsPanel::CallsPanel(const Shell& shell, const Chat& chat, const ShownConversation& conversation, Toolbox& toolbox,
                       LevelLinks& links, Clock& clock)
    : m_toolbox(toolbox), m_model(new CallsModel(shell.theme, conversation, toolbox, links, clock, this)),
      m_filtered(new QSortFilterProxyModel(this)), m_filter(searchField("callFilter", tr("Filter calls"))),
      m_list(bareTree("calls", tr("Calls"))), m_name(quietLabel()), m_details(new CallDetails(shell, links)),
      m_raw(button("rawCall", shell.theme.icon(Icon::Raw), tr("Raw"), [this] { showSelected(); })),
      m_copy(button("copyCall", shell.theme.icon(Icon::Copy), tr("Copy"), [this] { m_details->copy(); })),
      m_runAgain(button("runAgain", tr("Run again…"), [this] {
          Q_EMIT runAgainWanted(toolOf(*selected(), *m_toolbox.catalogue()), toBytes(selected()->arguments()));
      })) {
    m_filtered->setSourceModel(m_model);
    m_filtered->setRecursiveFilteringEnabled(true);
    m_filtered->setFilterRole(CallsModel::searchRole);
    m_filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_list->setModel(m_filtered);
    m_list->setItemDelegate(new TwoLineDelegate(shell.theme, true, m_list));
    m_list->setUniformRowHeights(false);
    m_list->setVerticalScrollMode(QTreeView::ScrollPerPixel);
    m_list->setProperty("ownRows", true);
    m_name->setObjectName("callName");
    m_raw->setCheckable(true);
    m_raw->setToolTip(tr("Show the tool's real name, and its JSON as it was sent and received."));
    m_copy->setToolTip(tr("Copy the selected value, or else the whole result."));

    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(widgetOf(column({m_filter, m_list}), 8));
    halves->addWidget(widgetOf(column({m_name, m_details, row({m_raw, m_copy, m_runAgain, Stretch()})}), 12));
    halves->setHandleWidth(1);
    halves->setSizes({1000, 1000});
    setFocusProxy(m_list);
    setLayout(column({halves}));
    layout()->setContentsMargins({});

    connect(m_filter, &QLineEdit::textChanged, m_filtered, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &CallsPanel::showSelected);
    connect(m_model, &CallsModel::advanced, this, &CallsPanel::follow);
    connect(m_model, &QAbstractItemModel::rowsInserted, this, &CallsPanel::showFilter);
    const auto showNewest = [this] {
        m_filter->clear();
        showFilter();
        m_list->setCurrentIndex(m_filtered->index(m_filtered->rowCount() - 1, 0));
        showSelected();
    };
    connect(m_model, &QAbstractItemModel::modelReset, this, showNewest);
    connect(&chat, &Chat::turnStarted, this, [this] { m_newest = 0; });
    connect(&chat, &Chat::eventOccurred, this, [this](const Event& event) {
        if (const auto* progress = std::get_if<CallProgress>(&event))
            m_model->setProgress(progress->call, tr("%L1 of %L2").arg(progress->done).arg(progress->total));
    });
    connect(&toolbox.events(), &ServerEvents::callProgressed, this,
            [this](const ToolId&, const mcp::Progress& progress) {
                m_model->setProgress(m_model->runningCall(), progressText(progress));
            });
    showNewest();
}

void CallsPanel::resizeEvent(QResizeEvent* event) {
    constexpr int roomForWords = 290;
    for (QPushButton* control : {m_raw, m_copy})
        control->setText(width() < roomForWords ? QString() : ' ' + control->accessibleName());
    QWidget::resizeEvent(event);
}

/// A list that can be taken in at a glance needs no filter.
void CallsPanel::showFilter() {
    constexpr int atAGlance = 8;
    m_filter->setVisible(m_model->rowCount() > atAGlance);
    m_list->parentWidget()->setVisible(m_model->rowCount() > 0);
}

void CallsPanel::setAsking(bool asking) {
    m_model->setAsking(asking);
    if (asking)
        m_list->scrollToBottom();
}

void CallsPanel::follow(int number) {
    const int current = selected() != nullptr ? selected()->request->number : 0;
    if (number == current)
        showSelected();
    else if (m_newest == 0 || current == m_newest)
        makeCurrent(number);
    m_newest = number;
}

void CallsPanel::select(int number) {
    m_filter->clear();
    makeCurrent(number);
}

void CallsPanel::makeCurrent(int number) {
    const QModelIndex index = m_filtered->mapFromSource(m_model->indexOfCall(number));
    m_list->setCurrentIndex(index);
    m_list->scrollTo(index);
}

const CallRow* CallsPanel::selected() const {
    return m_model->callAt(m_filtered->mapToSource(m_list->currentIndex()));
}

void CallsPanel::showSelected() {
    const CallRow* call = selected();
    const ToolId tool = call != nullptr ? toolOf(*call, *m_toolbox.catalogue()) : ToolId();
    for (QPushButton* control : {m_raw, m_copy, m_runAgain})
        control->setVisible(call != nullptr);
    m_runAgain->setEnabled(!tool.server.isEmpty());
    m_name->setVisible(call == nullptr || m_raw->isChecked());
    if (call == nullptr) {
        m_name->setText(m_model->rowCount() == 0 ? tr("What the model does in the editor will appear here.")
                                                 : tr("Select a call to see all of it."));
        m_details->present({}, {}, std::nullopt);
        return;
    }
    m_name->setText(breakableName(tool.dotted()));
    m_details->setRaw(m_raw->isChecked());
    m_details->present(call->arguments(), call->started ? call->started->repairs : QStringList(),
                       call->live ? std::nullopt : std::optional(call->record().settled()));
}

} // namespace callsheet::ui
