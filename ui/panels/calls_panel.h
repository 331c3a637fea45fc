#pragma once

#include "ui/panels/calls_model.h"
#include "ui/widgets/call_details.h"

#include <QPushButton>
#include <QSortFilterProxyModel>

namespace callsheet::ui {

/// Every call of the open conversation, live, with the selected one in full.
class CallsPanel : public QWidget {
    Q_OBJECT
public:
    explicit CallsPanel(const Context& context);

    void select(int number);

Q_SIGNALS:
    void runAgainWanted(const callsheet::ToolId& tool, const QByteArray& argumentsJson);

private:
    void showConversation();
    void follow(const Event& event);
    void showSelected();
    void makeCurrent(int number);
    [[nodiscard]] const CallsModel::Call* selected() const;

    Context m_context;
    CallsModel* m_model;
    QSortFilterProxyModel* m_filtered;
    QLineEdit* m_filter;
    QTreeView* m_list;
    QLabel* m_name;
    CallDetails* m_details;
    QPushButton* m_copy;
    QPushButton* m_runAgain;
    /// The selection moves to each new call until the user selects an older one.
    int m_newest = 0;
};

} // namespace callsheet::ui
