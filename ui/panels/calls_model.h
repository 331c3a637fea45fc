#pragma once

#include "core/servers/toolbox.h"
#include "ui/widgets/level_links.h"

#include <QAbstractItemModel>
#include <QTimer>
#include <set>

namespace callsheet::ui {

/// A conversation's calls, under the messages that led to them. The calls that a tool made are its children.
class CallsModel : public QAbstractItemModel {
    Q_OBJECT
public:
    /// The role that a filter should look at.
    static constexpr int searchRole = Qt::UserRole;

    CallsModel(const Theme& theme, const ShownConversation& conversation, const Toolbox& toolbox, LevelLinks& links,
               Clock& clock, QObject* parent);

    /// The progress is shown with the call for as long as the call runs.
    void setProgress(int number, const QString& progress);
    /// Whether the user is being asked about the first call that waits.
    void setAsking(bool asking);
    /// The number of the newest call that is running and is not a child call; 0 if there is none.
    [[nodiscard]] int runningCall() const { return m_running; }

    /// Null for a heading.
    [[nodiscard]] const CallRow* callAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOfCall(int number) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    /// A call that is not a child call has started or ended.
    void advanced(int number);

private:
    struct Line {
        /// Null for a heading.
        RowPtr row;
        QString heading;
        std::vector<RowPtr> children;
    };
    /// The index of a line, and the index among its children or else -1.
    using Location = std::pair<int, int>;

    void startOver();
    void noteRows(const std::vector<size_t>& rowIndexes);
    void takePending();
    void addLine(size_t rowIndex, bool announce);
    void addChildren(int line, const std::vector<RowPtr>& children, bool announce);
    void tick();
    [[nodiscard]] QString noteFor(const CallRow& call, bool isChild) const;

    const Theme& m_theme;
    const ShownConversation& m_conversation;
    const Toolbox& m_toolbox;
    LevelLinks& m_links;
    Clock& m_clock;
    std::vector<Line> m_lines;
    std::unordered_map<int, Location> m_callLocations;
    int m_turnOfLastHeading = -1;
    /// The indexes of rows that have changed. Child calls come by the thousand, so rows are taken in batches.
    std::set<size_t> m_pending;
    QTimer m_batch;
    int m_running = 0;
    QString m_progress;
    bool m_asking = false;
    Clock::Timer m_tick;
};

} // namespace callsheet::ui
