#pragma once

#include "ui/widgets/context.h"

#include <QAbstractItemModel>

namespace callsheet::ui {

/// A conversation's calls, grouped under the message that led to them.
class CallsModel : public QAbstractItemModel {
    Q_OBJECT
public:
    struct Call {
        CallRequest request;
        /// Points into the entries, which the model keeps alive.
        CallRecord record;
        QDateTime startedAt;
        bool live = false;
        QString progress;

        [[nodiscard]] const Json& arguments() const {
            return record.started != nullptr ? record.started->arguments : request.arguments;
        }
    };
    /// The role that a filter should look at.
    static constexpr int searchRole = Qt::UserRole;

    CallsModel(const Context& context, QObject* parent)
        : QAbstractItemModel(parent), m_theme(context.theme), m_clock(context.workspace.clock()),
          m_toolbox(context.toolbox()) {}

    void setEntries(const Entries& entries);
    /// `live` is whether its turn is running.
    void add(const EntryPtr& entry, bool live);
    /// Of the call that is running.
    void setProgress(const ToolId& tool, const QString& progress);
    void endTurn();

    /// Null for a turn's row.
    [[nodiscard]] const Call* callAt(const QModelIndex& index) const;
    [[nodiscard]] ToolId toolOf(const Call& call) const;
    [[nodiscard]] QModelIndex indexOfCall(int number) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 2; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Turn {
        QString title;
        std::vector<Call> calls;
    };

    void addCalls(const ModelAnswer& answer, bool live);
    void change(int number, const std::function<void(Call&)>& edit);
    void tick(int number);

    const Theme& m_theme;
    Clock& m_clock;
    const Toolbox& m_toolbox;
    Entries m_entries;
    std::vector<Turn> m_turns;
    /// A message that has no row yet, since it has led to no call.
    std::optional<QString> m_nextTitle;
    bool m_resetting = false;
    Clock::Timer m_tick;
};

} // namespace callsheet::ui
