#pragma once

#include "core/changes/slot.h"
#include "core/level/level_job.h"
#include "core/unreal/checks/call_reach.h"

namespace callsheet::editing {

/// Stands for whatever a call changes that has no slot. Such a call is listed in words, and cannot be reverted.
class UnrecordedSlot final : public changes::Slot {
public:
    struct Call {
        const Tool& tool;
        const Json& arguments;
        unreal::CallReach reach;
        /// Filled in before the slot is read back.
        const ToolReply& reply;
        /// Whether the call names values that turned out not to exist, so that a failure changes nothing.
        bool namesNothing = false;
    };

    UnrecordedSlot(level::LevelJob& job, Call call) : Slot({}), m_job(job), m_call(std::move(call)) {}

    Task<changes::Reading> read() override;
    /// Only the call itself can write this slot.
    Task<changes::Written> write(const Json& /*current*/, const Json& /*wanted*/) override {
        co_return changes::Written();
    }
    [[nodiscard]] QStringList tools() const override { return {m_call.tool.id.shortName()}; }
    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& before,
                                       const Json& wanted) const override;
    Task<changes::Reading> readBack() override;
    [[nodiscard]] ChangeEnded judge(const changes::Part& part, const ChangeBegun& begun,
                                    const changes::Written& written, const changes::Reading& reading) const override;

private:
    [[nodiscard]] ChangeState state() const;
    Task<> checkMarkedForSaving();

    level::LevelJob& m_job;
    Call m_call;
    QString m_note;
};

/// Such as `Compile blueprint: BP_Door`.
QString callInWords(const Tool& tool, const Json& arguments);

} // namespace callsheet::editing
