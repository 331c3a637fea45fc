#pragma once

#include "core/changes/slot.h"
#include "core/level/slots/new_actor.h"

namespace callsheet::level {

/// Whether one actor exists. The value is its snapshot, or null.
class ActorSlot final : public changes::Slot {
public:
    struct Placing {
        /// Without a source, a stock tool places the actor, and nothing is done to it afterwards.
        Placement placement;
        /// The change that a revert or a redo is about; otherwise 0.
        int change = 0;
        /// An actor that an interrupted attempt has made already.
        QString madeAlready;
    };
    struct Removing {
        changes::Target actor;
        /// The change that a revert or a redo is about; otherwise 0.
        int change = 0;
        /// If set, the actor must still match this snapshot, and have only `mayBeAttached` attached.
        Json expected;
        QStringList mayBeAttached;
    };

    static changes::Edit editFor(LevelJob& job, Placing placing);
    static changes::Edit editFor(LevelJob& job, Removing removing);

    ActorSlot(LevelJob& job, changes::Target target, std::optional<Placing> placing, Removing removing);

    Task<changes::Reading> read() override;
    Task<changes::Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override;
    Task<QString> objection(const changes::Part& part, const Json& fresh, const Json& seen,
                            const Json& wanted) override;
    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& before,
                                       const Json& wanted) const override;
    Task<> complete(changes::Written& written) override;
    Task<changes::Reading> readBack() override;
    [[nodiscard]] ChangeEnded judge(const changes::Part& part, const ChangeBegun& begun,
                                    const changes::Written& written, const changes::Reading& reading) const override;

private:
    /// Removes an actor that has turned out to be a mistake, and leaves the job stopped.
    Task<> withdraw(changes::Written& written);
    Task<changes::Reading> readPlacedBack();

    LevelJob& m_job;
    bool m_isPlacing;
    Placing m_placing;
    Removing m_removing;
    Json m_namesakes;
    /// The snapshots of the actors that a removal may take along.
    Json m_attached;
    /// What the new actor did not get, and what it holds of the properties that were set.
    QStringList m_lost;
    bool m_lacksParent = false;
    Json m_valuesSet = Json::object();
};

/// What a user is told before being asked about a deletion.
QString riskOfDeleting();
/// Why a revert or a redo must not remove this actor, going by what the scene has read and planned; empty if it may.
Task<QString> reasonToKeep(Scene& scene, Actor& actor, const Json& expected, const QStringList& mayBeAttached);

} // namespace callsheet::level
