#pragma once

#include "ui/panels/calls_model.h"
#include "ui/widgets/json/call_details.h"

#include <QPushButton>
#include <QSortFilterProxyModel>

namespace callsheet::ui {

/// Every call of the shown conversation, live, with the selected one in full.
class CallsPanel : public QWidget {
    Q_OBJECT
public:
    CallsPanel(const Shell& shell, const Chat& chat, const ShownConversation& conversation, Toolbox& toolbox,
               LevelLinks& links, Clock& clock);

    void select(int number);
    void setAsking(bool asking);

Q_SIGNALS:
    void runAgainWanted(const callsheet::ToolId& tool, const QByteArray& argumentsJson);

private:
    void resizeEvent(QResizeEvent* event) override;
    void follow(int number);
    void showSelected();
    void showFilter();
    void makeCurrent(int number);
    [[nodiscard]] const CallRow* selected() const;

    const Toolbox& m_toolbox;
    CallsModel* m_model;
    QSortFilterProxyModel* m_filtered;
    QLineEdit* m_filter;
    QTreeView* m_list;
    QLabel* m_name;
    CallDetails* m_details;
    QPushButton* m_raw;
    QPushButton* m_copy;
    QPushButton* m_runAgain;
    /// The selection moves to each new call until the user selects an older one.
    int m_newest = 0;
};

} // namespace callsheet::ui
