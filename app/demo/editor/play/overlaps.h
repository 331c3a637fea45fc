#pragma once

#include "app/demo/editor/world.h"

#include <set>

namespace callsheet::demo {

struct OverlapSide {
    QString actor;
    QString component;

    bool operator<(const OverlapSide& other) const {
        return std::tie(actor, component) < std::tie(other.actor, other.component);
    }
};

struct OverlapChange {
    OverlapSide first;
    OverlapSide second;
    bool begins = false;
    /// Whether this is the two actors' first overlap, or their last.
    bool concernsActors = false;
};

/// Keeps track of which components overlap in play. A shape counts as its upright box, except for a sphere.
class Overlaps {
public:
    explicit Overlaps(World& world) : m_world(world) {}

    /// The copies in play.
    [[nodiscard]] Actors& actors() const;
    void watch(const Actor& actor);
    std::vector<OverlapChange> forget(const Actor& actor);
    /// Gives what changed since the last look.
    std::vector<OverlapChange> update(const Actor& actor);
    std::vector<OverlapChange> updateAll();
    /// Without a component, for any of the actor's.
    [[nodiscard]] bool touch(const OverlapSide& side, const QString& otherActor) const;

private:
    struct Shape {
        QString component;
        Box box;
        /// Zero unless it is a sphere.
        double radius = 0;
        /// Two shapes that block each other never overlap.
        bool blocks = false;
    };
    using Pair = std::pair<OverlapSide, OverlapSide>;

    [[nodiscard]] std::vector<Shape> shapesOf(const Actor& actor) const;
    std::vector<OverlapChange> compare(const QString& actor);

    World& m_world;
    /// The actors that can overlap, each with its shapes when last seen.
    std::map<QString, std::vector<Shape>> m_shapes;
    /// Each overlap is held both ways round.
    std::set<Pair> m_pairs;
};

} // namespace callsheet::demo
