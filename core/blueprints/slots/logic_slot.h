#pragma once

#include "core/blueprints/graph/blueprint_calls.h"
#include "core/blueprints/graph/outline.h"
#include "core/blueprints/graph/ownership.h"
#include "core/blueprints/slots/body_builder.h"
#include "core/changes/attempt.h"
#include "core/level/level_job.h"

namespace callsheet::blueprints {

/// What one entry runs. The value is its text, but what is compared is its nodes and wires.
///
/// The new nodes are built beside the old, and only then is the entry wired to them and the old ones of Callsheet's are
/// deleted. Hand-made nodes are never deleted. The place of each node to be made or deleted is recorded first, so the
/// nodes that a cut-off write has left can be told by where they stand.
class LogicSlot final : public changes::Slot {
public:
    struct Rewrite {
        /// The graph's name.
        QString graph;
        QString entry;
        Logic from;
        Logic to;
        QString fromText;
        QString toText;
        /// The rewrites of one stage may share these, since no member is added between them.
        std::shared_ptr<Searches> searches = std::make_shared<Searches>();
    };
    /// How the graph stands, as it was last read.
    enum class Standing : std::uint8_t { AtStart, PartWay, AtGoal, ChangedByHand };

    /// A new change has an outline. Its nodes are then laid out, and its text is printed from the pins that were read
    /// back.
    static changes::Edit editFor(level::LevelJob& job, const QString& blueprint, Rewrite rewrite,
                                 const Outline* outline = nullptr);
    static Rewrite rewriteOf(const Change& change, changes::Purpose purpose);

    LogicSlot(level::LevelJob& job, const QString& blueprint, Rewrite rewrite, const Outline* outline);

    [[nodiscard]] Standing standing() const { return m_standing; }
    /// The nodes that a write would delete.
    [[nodiscard]] const QStringList& leaving() const { return m_leaving; }
    Task<changes::Reading> read() override;
    Task<Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override;
    Task<QString> objection(const changes::Part& part, const Json& fresh, const Json& seen,
                            const Json& wanted) override;
    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& before,
                                       const Json& wanted) const override;
    Task<changes::Reading> readBack() override;
    [[nodiscard]] ChangeEnded judge(const changes::Part& part, const ChangeBegun& begun, const Written& written,
                                    const changes::Reading& reading) const override;

private:
    [[nodiscard]] QStringList straysAmong(const QSet<QString>& spared) const;
    void assess();
    Task<Result<>> rereadGraph();
    /// Reads only these nodes again, and any unknown one that is wired to them.
    Task<Result<>> rereadNodes(QStringList names);
    /// Wires the entry to this, or to nothing.
    Task<Written> rewire(std::optional<PinAddress> first);
    Task<Written> deleteNodes(QStringList names);
    Task<Result<>> buildGoal(Written& written);

    BlueprintCalls m_calls;
    Rewrite m_rewrite;
    const Outline* m_outline;
    /// Where cut-off writes to this entry may have left nodes.
    std::vector<QPoint> m_spots;
    Graph m_graph;
    PinAddress m_start;
    Standing m_standing = Standing::ChangedByHand;
    bool m_goalIsBuilt = false;
    /// The nodes of Callsheet's that must go.
    QStringList m_leaving;
    bool m_isGraphCurrent = false;
    size_t m_nodesBefore = 0;
};

} // namespace callsheet::blueprints
