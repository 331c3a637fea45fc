#include "ui/chat/suggestions.h"

#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QStyledItemDelegate>

namespace callsheet::ui {

Suggestions::Suggestions(MessageBox& box)
    : QObject(&box), m_box(box), m_model(new QStandardItemModel(this)), m_completer(new QCompleter(m_model, this)) {
    m_completer->setWidget(&box);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    connect(&box, &QPlainTextEdit::textChanged, this, &Suggestions::refresh);
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this, [this](const QModelIndex& index) {
        // The suggestion is copied, since taking it changes the text and so the list.
        const Suggestion chosen = m_shown.at(index.row());
        chosen.take();
    });
}

/// Qt opens the list below the rectangle that it is given. Below the box, the list would cover Send.
QRect Suggestions::placeAboveComposer() const {
    constexpr int gap = 4;
    constexpr int aroundRows = 10;
    QAbstractItemView* list = m_completer->popup();
    list->ensurePolished();
    const int rows = std::min(m_model->rowCount(), m_completer->maxVisibleItems());
    list->setFixedHeight(rows * list->sizeHintForRow(0) + aroundRows);
    const QWidget* composer = m_box.parentWidget();
    return {m_box.mapFrom(composer, QPoint(0, -gap - list->height())), QSize(composer->width(), 1)};
}

void Suggestions::refresh() {
    constexpr int longestLookBack = 80;
    QTextCursor cursor = m_box.textCursor();
    cursor.setPosition(std::max(0, cursor.position() - longestLookBack), QTextCursor::KeepAnchor);
    const QString typed = cursor.selectedText();
    const bool wasShowing = !m_shown.empty();
    m_shown.clear();
    for (const Source& source : m_sources)
        std::ranges::move(source(typed), std::back_inserter(m_shown));
    if (m_shown.empty()) {
        if (wasShowing)
            m_completer->popup()->hide();
        return;
    }
    m_model->clear();
    for (const Suggestion& suggestion : m_shown)
        m_model->appendRow(new QStandardItem(suggestion.icon, suggestion.text));
    if (QAbstractItemView* list = m_completer->popup(); list->objectName().isEmpty()) {
        m_box.setSuggesting(named(list, "suggestions", QObject::tr("Suggestions")));
        list->setItemDelegate(new QStyledItemDelegate(list));
        list->setIconSize({14, 14});
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(qApp, &QApplication::focusChanged, list, [this, list](const QWidget*, const QWidget* focused) {
            if (focused != &m_box && focused != list)
                list->hide();
        });
    }
    m_completer->complete(placeAboveComposer());
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

} // namespace callsheet::ui
