#include "ui/panels/log_panel.h"

#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>

namespace callsheet::ui {

LogPanel::LogPanel(LogModel& model, std::function<QByteArray()> logFile)
    : m_model(model), m_logFile(std::move(logFile)), m_filtered(new QSortFilterProxyModel(this)),
      m_list(bareTree("log", tr("Log"))) {
    // This is connected before the list is, since the list would select the next oldest row and scroll to it.
    connect(&model, &QAbstractItemModel::rowsAboutToBeRemoved, this, &LogPanel::prepareToDropOldest);
    m_filtered->setSourceModel(&model);
    m_filtered->setFilterRole(LogModel::searchRole);
    m_filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_list->setModel(m_filtered);
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setDefaultSectionSize(58);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QLineEdit* filter = searchField("logFilter", tr("Filter the log"));
    QPlainTextEdit* selected = codeView("logReport", tr("The selected exchange"));
    selected->setWordWrapMode(QTextOption::WrapAnywhere);
    selected->setPlaceholderText(tr("Keys and tokens are removed. Your messages and the editor's answers are not."));

    const auto save = [this] { saveAs(this, "callsheet-log.txt", [this] { return report(); }); };
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(widgetOf(column({filter, m_list}), 8));
    halves->addWidget(
        widgetOf(column({selected, row({button("saveLog", tr("Save…"), save),
                                        button("clearLog", tr("Clear"), [this] { m_model.clear(); }), Stretch()})}),
                 8));
    halves->setHandleWidth(1);
    halves->setSizes({1000, 1000});
    setFocusProxy(m_list);
    setLayout(column({halves}));
    layout()->setContentsMargins({});

    connect(filter, &QLineEdit::textChanged, m_filtered, &QSortFilterProxyModel::setFilterFixedString);
    QScrollBar* bar = m_list->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [bar, end = 0](int /*least*/, int most) mutable {
        if (bar->value() >= end)
            bar->setValue(most);
        end = most;
    });
    connect(&model, &QAbstractItemModel::modelReset, selected, &QPlainTextEdit::clear);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this, selected](const QModelIndex& index) {
                if (index.isValid())
                    selected->setPlainText(m_model.reportOf(m_filtered->mapToSource(index).row()));
            });
}

void LogPanel::prepareToDropOldest() {
    const QModelIndex oldest = m_filtered->mapFromSource(m_model.index(0, 0));
    if (!oldest.isValid())
        return;
    if (m_list->currentIndex().row() == oldest.row())
        m_list->selectionModel()->clear();
    // The rows that the user has scrolled to stay where they are.
    if (QScrollBar* bar = m_list->verticalScrollBar(); bar->value() < bar->maximum())
        bar->setValue(bar->value() - 1);
}

/// In a narrow panel the name needs the room more than the size does, which the report below tells too.
void LogPanel::resizeEvent(QResizeEvent* event) {
    constexpr int roomForSize = 300;
    m_list->setColumnHidden(m_model.columnCount() - 1, width() < roomForSize);
    QWidget::resizeEvent(event);
}

void LogPanel::showEvent(QShowEvent* event) {
    m_model.setWatched(true);
    m_list->setCurrentIndex(m_filtered->index(m_filtered->rowCount() - 1, 0));
    m_list->scrollToBottom();
    QWidget::showEvent(event);
}

void LogPanel::hideEvent(QHideEvent* event) {
    m_model.setWatched(false);
    QWidget::hideEvent(event);
}

QByteArray LogPanel::report() const {
    QString text =
        QString("Callsheet %1, Qt %2, %3\n").arg(CALLSHEET_VERSION, qVersion(), QSysInfo::prettyProductName());
    for (int row = 0; row < m_model.rowCount(); ++row)
        text += "\n----\n" + m_model.reportOf(row);
    return text.toUtf8() + "\n====\n" + m_logFile();
}

} // namespace callsheet::ui
