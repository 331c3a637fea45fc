#pragma once

#include "core/servers/toolbox.h"

namespace callsheet::unreal {

/// What undoing the latest turn would do.
struct UndoPlan {
    qint64 steps = 0;
    /// The editor's undo count that the plan rests on.
    qint64 count = 0;
    /// The turn's tools that may have changed files, which no undo reverts.
    QStringList lasting;
    /// The calls that put those steps there.
    std::vector<int> calls;

    /// The question to put to the user, with all that undoing cannot promise.
    [[nodiscard]] QString confirmation() const;
};

struct UndoOutcome {
    bool undone = false;
    /// For the user and the model.
    Notice notice;
};

/// Counts what the latest turn put on the editor's undo stack, and takes just that off again.
/// Only the stack's height can be read, and how often it fell, so any doubt about them is a refusal.
/// Does nothing without our plugin.
class TurnUndo final : public QObject, public ChangeWatcher {
public:
    /// `background` must be stopped before the toolbox lets go of its servers.
    TurnUndo(Toolbox& toolbox, Clock& clock, TaskGroup& background);

    /// Call when a new turn starts. The count runs on through a Retry or a Continue.
    void forget();
    /// Makes every plan for this turn fail with this reason.
    void refuse(const QString& reason) { m_ledger->refusal = reason; }
    /// Whether the turn added steps that nobody has tried to undo. `plan` may still refuse, and then says why.
    [[nodiscard]] bool offered() const;

    /// Fails with the reason for refusing.
    Task<Result<UndoPlan>> plan(Entries turn, std::stop_token stop);
    /// Fails, having sent nothing, if the plan no longer holds.
    Task<Result<UndoOutcome>> perform(UndoPlan confirmed, std::stop_token stop);

    Task<> changesBegin(std::stop_token stop) override;
    Task<> changesEnd(int call, int writes, std::stop_token stop) override;

private:
    struct Reading {
        qint64 count = 0;
        QString project;
        int restarts = 0;
        qint64 undosSeen = 0;
        bool operator==(const Reading&) const = default;
    };
    struct Ledger {
        qint64 steps = 0;
        std::optional<Reading> last;
        QString refusal;
        /// A run of changing calls is open, and its first reading has been taken.
        bool changing = false;
        bool counting = false;
        bool attempted = false;
        std::vector<int> calls;
        Condition counted;

        /// Keeps the first reason. `writes` is how many changing calls `call` has sent since the last reading.
        void record(const Result<Reading>& reading, int writes = 0, int call = 0);
    };

    [[nodiscard]] bool hasPlugin() const;
    Task<Result<Reading>> read(std::stop_token stop);
    Task<> countChanges(std::shared_ptr<Ledger> ledger, int call, int writes, std::stop_token stop);
    Task<bool> awaitCount(qint64 count, std::stop_token stop);

    Toolbox& m_toolbox;
    Clock& m_clock;
    TaskGroup& m_background;
    std::shared_ptr<Ledger> m_ledger = std::make_shared<Ledger>();
};

} // namespace callsheet::unreal
