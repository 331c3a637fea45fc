#include "ui/panels/log_panel.h"

#include "ui/panels/log_model.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>
#include <QTreeView>

namespace callsheet::ui {

LogPanel::LogPanel() {
    auto* model = new LogModel(this);
    auto* list = named(new QTreeView, "log", tr("Log"));
    list->setModel(model);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->header()->setStretchLastSection(false);
    list->header()->setDefaultSectionSize(62);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    QPlainTextEdit* report = codeView("logReport", tr("The selected exchange"));
    report->setWordWrapMode(QTextOption::WrapAnywhere);
    report->setPlaceholderText(tr("Keys and tokens are removed. Your messages and the editor's answers are not."));

    const auto wholeLog = [model] {
        QString text =
            QString("Callsheet %1, Qt %2, %3\n").arg(CALLSHEET_VERSION, qVersion(), QSysInfo::prettyProductName());
        for (int row = 0; row < model->rowCount(); ++row)
            text += "\n----\n" + model->reportOf(row);
        return text.toUtf8();
    };
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(widgetOf(column({list}), 8));
    halves->addWidget(widgetOf(
        column({report,
                row({button("saveLog", tr("Save…"), [this, wholeLog] { saveAs(this, "callsheet-log.txt", wholeLog); }),
                     button("clearLog", tr("Clear"), [model] { model->clear(); }), Stretch()})}),
        8));
    halves->setHandleWidth(1);
    halves->setSizes({1000, 1000});
    setFocusProxy(list);
    setLayout(column({halves}));
    layout()->setContentsMargins({});

    connect(&TrafficTap::instance(), &TrafficTap::exchanged, this, [model, list](const Exchange& exchange) {
        const bool atEnd = list->verticalScrollBar()->value() == list->verticalScrollBar()->maximum();
        model->add(exchange);
        if (atEnd && list->isVisible())
            list->scrollToBottom();
    });
    connect(model, &QAbstractItemModel::modelReset, report, &QPlainTextEdit::clear);
    connect(list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [model, report](const QModelIndex& index) { report->setPlainText(model->reportOf(index.row())); });
}

} // namespace callsheet::ui
