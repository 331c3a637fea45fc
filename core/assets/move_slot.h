#pragma once

#include "core/assets/made_assets.h"
#include "core/changes/replay/slot_source.h"
#include "core/level/level_job.h"
#include "core/unreal/editor/asset_registry.h"

namespace callsheet::assets {

/// What moves have left for the user to do. Each list holds packages.
struct MoveAftermath {
    /// Empty if there is nothing to say.
    [[nodiscard]] QString words() const;

    QStringList redirectors;
    QStringList usersToSave;
    /// The moved assets whose users the editor did not tell.
    QStringList withUnreadUsers;
};

/// Where one asset is, of two places. The value is its package.
class MoveSlot final : public changes::Slot {
public:
    /// `className` is as `classOfAsset` gives it.
    static changes::Edit editFor(level::LevelJob& job, const QString& className, const QString& from,
                                 const QString& to);

    MoveSlot(level::LevelJob& job, changes::Target asset, QString to);

    Task<changes::Reading> read() override;
    Task<changes::Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override { return {"AssetTools.move"}; }
    Task<QString> objection(const changes::Part& part, const Json& fresh, const Json& seen,
                            const Json& wanted) override;
    [[nodiscard]] ChangeEnded judge(const changes::Part& part, const ChangeBegun& begun,
                                    const changes::Written& written, const changes::Reading& reading) const override;
    Task<> afterChange(const Json& value, bool markedUnsaved) override;

    /// Empty until the asset has moved.
    [[nodiscard]] const MoveAftermath& aftermath() const { return m_aftermath; }
    /// Call this before the move. It changes the asset and its users, which for one that the conversation made must not
    /// pass for a change by hand later.
    Task<> noteOwnAssets();
    /// For a move that is the whole of its call: puts `wordsAfterMoves` among the job's warnings.
    void warnAfterMove() { m_warns = true; }

private:
    [[nodiscard]] bool holdsTheAsset(const unreal::Occupant& occupant, const QString& package) const;
    Task<> recordOwnAssets();
    [[nodiscard]] bool leftRedirector() const { return m_atFrom.kind == unreal::Occupant::Kind::Redirector; }

    level::LevelJob& m_job;
    unreal::AssetRegistry m_registry;
    QString m_from;
    QString m_to;
    /// As they were last read.
    unreal::Occupant m_atFrom;
    unreal::Occupant m_atTo;
    MoveAftermath m_aftermath;
    MadeAssets m_madeAssets;
    /// The packages that `noteOwnAssets` looked at.
    QStringList m_ownAssets;
    bool m_warns = false;
};

/// For the user: which of these moves left a redirector, and what must be saved. Empty if there is nothing to say.
QString wordsAfterMoves(const changes::Edits& moves);

/// Brings recorded moves back to their slots.
class MoveSource final : public changes::SlotSource {
public:
    explicit MoveSource(level::LevelJob& job) : m_job(job) {}

    [[nodiscard]] bool owns(const Change& change) const override { return isAssetMove(change); }
    [[nodiscard]] QStringList toolsFor(const changes::ReplayStep& /*step*/) override { return {"AssetTools.move"}; }
    Task<> plan(changes::ReplayStep& step) override;
    Task<changes::Edits> takeEdits() override;
    Task<> afterWrites() override;

private:
    level::LevelJob& m_job;
    changes::Edits m_planned;
    changes::Edits m_taken;
    /// For a preview: the paths that the steps so far would have left, and those that they would have filled.
    QSet<QString> m_vacated;
    QSet<QString> m_filled;
};

} // namespace callsheet::assets
