#pragma once

#include "core/changes/attempt.h"

namespace callsheet::changes {

/// What reverting or redoing one change comes to.
struct ReplayStep {
    enum class Action : std::uint8_t {
        Skip,
        /// The change is not to be touched, and that is no failure: a save, or a new asset that is in use.
        Leave,
        /// The editor holds the goal already.
        NothingToWrite,
        Write,
    };

    /// Whether the goal is that the actor or asset exists, for a change that added or deleted one.
    [[nodiscard]] bool makes() const { return (change.kind == ChangeKind::Added) == (purpose == Purpose::Redo); }
    /// For a change of a value: what the editor should hold now, and what it is to hold.
    [[nodiscard]] const Json& start() const { return purpose == Purpose::Redo ? change.before : change.after; }
    [[nodiscard]] const Json& goal() const {
        return purpose == Purpose::Tweak ? tweakedTo : purpose == Purpose::Redo ? change.after : change.before;
    }
    /// Decides the action for a change of a value, of which the editor holds `now`.
    void compareWith(const Json& now);

    Change change;
    Purpose purpose = Purpose::Revert;
    /// Whether the step is only shown to the user, so that nothing before it has really been written.
    bool isPreview = false;
    /// What a later change of the same redo has left, so that a value which is there needs no detour. May be null.
    Json finalValue;
    /// What an earlier step of the same work has made of the value. May be null. If that is not `start`, somebody set
    /// the value between two of Callsheet's changes, and the work passes over that as the later change once did.
    Json reached;
    /// What the editor holds of a changed value, once that has been compared.
    std::optional<Json> found;
    Action action = Action::Skip;
    QString reason;
    /// A sentence for the report, if the step is carried out. `%1` stands for the labels of all such steps.
    QString remark;
    /// What the record says of a step with nothing to write, if not that it was back already.
    QString note;
    /// The goal of a tweak.
    Json tweakedTo;
};

/// Turns the recorded changes of one subject, such as the level, back into slots for a revert or a redo.
class SlotSource {
public:
    SlotSource() = default;
    virtual ~SlotSource() = default;
    Q_DISABLE_COPY_MOVE(SlotSource)

    [[nodiscard]] virtual bool owns(const Change& change) const = 0;
    /// The editor's tools that the step will need.
    [[nodiscard]] virtual QStringList toolsFor(const ReplayStep& step) = 0;
    /// Is given all the changes of the revert or redo, before any is planned or written.
    virtual void prepare(const Changes& /*chosen*/) {}
    /// Is given the next changes to be planned, so that it can read many at once.
    virtual Task<> readAhead(const Changes& /*changes*/) { co_return; }
    /// Decides the step. It sees what the steps since the last `takeEdits` have planned.
    virtual Task<> plan(ReplayStep& step) = 0;
    /// Gives what has been planned, and forgets all that was read.
    virtual Task<Edits> takeEdits() = 0;
    /// Is called once those edits have been applied.
    virtual Task<> afterWrites() { co_return; }
};

/// For slots that do not affect each other. A new kind of change needs only to say which slot a record is about.
class PlainSlotSource : public SlotSource {
public:
    [[nodiscard]] QStringList toolsFor(const ReplayStep& step) override { return editFor(step.change).slot->tools(); }
    Task<> plan(ReplayStep& step) override;
    Task<Edits> takeEdits() override;

protected:
    /// An edit with the change's slot and its one part.
    virtual Edit editFor(const Change& change) = 0;
    void add(Edit edit) { m_edits.push_back(std::move(edit)); }

private:
    Edits m_edits;
    /// What `m_edits` make of each field, which a later step in a preview starts from.
    QHash<QString, Json> m_planned;
};

} // namespace callsheet::changes
