#pragma once

#include "ui/panels/log_model.h"

#include <QSortFilterProxyModel>
#include <QTreeView>

namespace callsheet::ui {

/// All traffic with servers and models, for finding out what went wrong.
class LogPanel : public QWidget {
    Q_OBJECT
public:
    /// `logFile` gives the text of the program's own log, which is saved with the traffic.
    LogPanel(LogModel& model, std::function<QByteArray()> logFile);

private:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    /// A full log drops its oldest row for each new one.
    void prepareToDropOldest();
    [[nodiscard]] QByteArray report() const;

    LogModel& m_model;
    std::function<QByteArray()> m_logFile;
    QSortFilterProxyModel* m_filtered;
    QTreeView* m_list;
};

} // namespace callsheet::ui
