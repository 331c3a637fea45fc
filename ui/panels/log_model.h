#pragma once

#include "core/net/traffic.h"

#include <QAbstractTableModel>
#include <QTimer>
#include <deque>

namespace callsheet::ui {

/// The newest exchanges with servers and models. Polling that changes nothing is counted on one row.
class LogModel : public QAbstractTableModel {
    Q_OBJECT
public:
    static constexpr size_t mostRows = 400;

    /// The role that a filter should look at.
    static constexpr int searchRole = Qt::UserRole;

    explicit LogModel(QObject* parent = nullptr);

    /// New traffic becomes rows only while somebody looks, and then a few times a second.
    void setWatched(bool watched);
    void add(const Exchange& exchange);
    void clear();
    /// One row in full, as text.
    [[nodiscard]] QString reportOf(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : 4; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        QString title;
        Exchange exchange;
        int times = 1;
    };

    void takePending();

    std::deque<Row> m_rows;
    std::deque<Exchange> m_pending;
    QTimer m_refresh;
};

} // namespace callsheet::ui
