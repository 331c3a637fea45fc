#pragma once

#include "core/assets/setter_pair.h"
#include "core/changes/job.h"
#include "core/changes/slot.h"

namespace callsheet::assets {

/// The value of a `SetterPair`.
class PairSlot final : public changes::Slot {
public:
    PairSlot(changes::Job& job, changes::Target asset, SetterPair pair)
        : Slot(std::move(asset)), m_job(job), m_pair(std::move(pair)) {}

    /// With the slot and its one part, and no values.
    static changes::Edit editFor(changes::Job& job, changes::Target asset, SetterPair pair);

    Task<changes::Reading> read() override;
    Task<changes::Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override { return m_pair.tools(); }
    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& before,
                                       const Json& wanted) const override;
    Task<> afterChange(const Json& value, bool markedUnsaved) override;

private:
    [[nodiscard]] bool storesExactly() const override { return true; }

    changes::Job& m_job;
    SetterPair m_pair;
};

} // namespace callsheet::assets
