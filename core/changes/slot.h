#pragma once

#include "core/conversation/entry.h"
#include "core/unreal/editor/editor_link.h"
#include <memory>

namespace callsheet::changes {

using unreal::Written;

/// The actor or asset that a slot belongs to. The job knows its server and its level.
struct Target {
    /// Empty for an actor that does not exist yet.
    QString path;
    QString label;
    QString className;
};

/// A slot's value, or why there is none.
struct Reading {
    enum class Gap : std::uint8_t { None, Gone, Unloaded, Refused, Unanswered };

    /// From a typed call, whose failure is a refusal or a missing answer.
    template <typename Value>
    static Reading of(const Result<Value>& read) {
        if (read)
            return {.value = Json(*read)};
        return {.gap = read.error().fault == Fault::Failed ? Gap::Refused : Gap::Unanswered,
                .message = read.error().message};
    }
    [[nodiscard]] bool hasValue() const { return gap == Gap::None; }

    Json value;
    Gap gap = Gap::None;
    /// What the editor said when it refused.
    QString message;
};

/// The part of a slot's value that one change is about.
struct Part {
    /// As the user is shown it, such as `location` or `settings.bloomIntensity`.
    QString field;
    /// From the slot's whole value to this part.
    QStringList steps;
    /// The change that a revert or a redo is about; otherwise 0.
    int change = 0;
    /// Whether only the editor knows what the write makes of this part, as when it resets a property.
    bool unforeseen = false;

    /// Null if the whole has no such part.
    [[nodiscard]] Json of(const Json& whole) const;
};

/// One thing in the editor that can be read, written and compared. The editor's traps belong here, so that every
/// writer meets them. Arguments outlive the tasks.
class Slot {
public:
    explicit Slot(Target target) : m_target(std::move(target)) {}
    virtual ~Slot() = default;
    Q_DISABLE_COPY_MOVE(Slot)

    [[nodiscard]] const Target& target() const { return m_target; }

    /// From the editor, whatever was read before.
    virtual Task<Reading> read() = 0;
    virtual Task<Written> write(const Json& current, const Json& wanted) = 0;
    /// The editor's tools that `write` needs, by their 5.8 names.
    [[nodiscard]] virtual QStringList tools() const = 0;

    /// Why this part must not be written, now that it has been read again; empty if it may be.
    virtual Task<QString> objection(const Part& part, const Json& fresh, const Json& seen, const Json& wanted);
    /// What is recorded before the write. `before` and `wanted` are whole values.
    [[nodiscard]] virtual ChangeBegun describe(const Part& part, const Json& before, const Json& wanted) const;
    /// Does what is left once the path of a new actor or asset is on record. May declare the write taken back.
    virtual Task<> complete(Written& /*written*/) { co_return; }
    virtual Task<Reading> readBack() { return read(); }
    /// What is recorded after a write that the editor answered.
    [[nodiscard]] virtual ChangeEnded judge(const Part& part, const ChangeBegun& begun, const Written& written,
                                            const Reading& reading) const;
    /// Called once the value has changed. `markedUnsaved` is whether saving is known to include it.
    virtual Task<> afterChange(const Json& /*value*/, bool /*markedUnsaved*/) { co_return; }

    /// How the plugin names this slot. Null if only the stock tools can write it.
    [[nodiscard]] virtual Json pluginAddress() const { return {}; }
    /// Goes on with the stock tools from `current`, which a write of the plugin's has left.
    virtual Task<Written> mend(const Json& /*before*/, const Json& current, const Json& wanted) {
        return write(current, wanted);
    }
    /// How many such slots are read together before any of them is written, because one reading tells of many.
    [[nodiscard]] virtual size_t pageSize() const { return 1; }

protected:
    /// False where the editor rounds what it stores, so that a small change may read back as none.
    [[nodiscard]] virtual bool storesExactly() const { return false; }

    Target m_target;
};
using SlotPtr = std::shared_ptr<Slot>;

/// A number in an edit's details, for a call whose later writes need what its earlier ones made. A revert or a redo
/// finishes one stage before it plans the next.
constexpr auto stageKey = "stage";

/// What a planner wants of one slot.
struct Edit {
    SlotPtr slot;
    /// The whole value as the planner read it, and as it is to be. Null stands for an absent actor or asset.
    Json seen;
    Json wanted;
    /// Each is recorded as one change. The rest of the value stays as the editor has it.
    std::vector<Part> parts;
    /// What the plan's earlier edits make of `seen`, as when a parent carries its child. Null if they leave it. Each
    /// member counts by itself.
    Json carried;
    /// The planner's own notes, which are recorded with each change.
    Json details;
};
using Edits = std::vector<Edit>;

} // namespace callsheet::changes
