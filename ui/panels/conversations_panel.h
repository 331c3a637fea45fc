#pragma once

#include "ui/widgets/context.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace callsheet::ui {

/// The history, grouped by date: search, open, rename, export and delete.
class ConversationsPanel : public QWidget {
    Q_OBJECT
public:
    explicit ConversationsPanel(const Context& context);

    void refresh();
    /// Zero starts a new one. Asks first if that would stop a turn. `match` is an entry to scroll to.
    void open(ConversationId id, int match = -1);
    void focusSearch() { m_search->setFocus(); }
    void rename(ConversationId id);
    void remove(ConversationId id);
    void exportAs(ConversationId id, bool json);

Q_SIGNALS:
    void matchChosen(size_t position);

private:
    Task<> stopThen(std::function<void()> action);
    void showMenu(const QPoint& place);
    void openItem(const QTreeWidgetItem* item);

    Context m_context;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    int m_shown;
};

} // namespace callsheet::ui
