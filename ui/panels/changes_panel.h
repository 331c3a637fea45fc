#pragma once

#include "core/conversation/words/change_words.h"
#include "ui/chat/cards/change_actions.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTimer>
#include <QTreeView>

namespace callsheet::ui {

/// All the changes of the shown conversation, newest turn first. Similar changes share one row that opens.
class ChangesPanel : public QWidget {
    Q_OBJECT
public:
    ChangesPanel(const Theme& theme, const ShownConversation& conversation, ChangeActions& actions);

private:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void rebuild();
    void addTurn(int turn, const Changes& changes);
    void addMembers(const QModelIndex& group);
    [[nodiscard]] QStandardItem* itemFor(const ChangeGroup& group) const;
    [[nodiscard]] std::vector<int> selectedNumbers() const;
    [[nodiscard]] int selectedTurn() const;
    void showSelected();

    const Theme& m_theme;
    const ShownConversation& m_conversation;
    QStandardItemModel* m_model;
    QLineEdit* m_filter;
    QTreeView* m_list;
    QLabel* m_note;
    QPushButton* m_show;
    QPushButton* m_revert;
    QPushButton* m_revertAfter;
    QBoxLayout* m_buttons = new QHBoxLayout;
    /// A job may make thousands of changes, so the list follows them with a delay, and only while it shows.
    QTimer m_rebuilding;
};

} // namespace callsheet::ui
