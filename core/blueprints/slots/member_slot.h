#pragma once

#include "core/blueprints/graph/blueprint_calls.h"
#include "core/blueprints/graph/member_uses.h"
#include "core/level/level_job.h"

namespace callsheet::blueprints {

/// Whether a Blueprint has one member. The value is the member's description if it does, and otherwise null.
class MemberSlot : public changes::Slot {
public:
    MemberSlot(level::LevelJob& job, const QString& blueprint, QString name, Json description);

    Task<changes::Reading> read() override;
    Task<Written> write(const Json& current, const Json& wanted) override;
    Task<QString> objection(const changes::Part& part, const Json& fresh, const Json& seen,
                            const Json& wanted) override;

protected:
    virtual Task<Result<bool>> exists() = 0;
    virtual Task<Written> add() = 0;
    virtual Task<Written> remove() = 0;
    /// Why the member must not be removed; empty if it may be.
    virtual Task<QString> reasonToStay(const Outline& outline) = 0;
    /// Names a node that uses the member, in this Blueprint or another; empty if there is none.
    Task<QString> reasonInUse(const Outline& outline);
    /// Gives an object the `values` of the description.
    Task<> restoreValues(QString object);

    level::LevelJob& m_job;
    BlueprintCalls m_calls;
    QString m_name;
    Json m_description;
};

} // namespace callsheet::blueprints
