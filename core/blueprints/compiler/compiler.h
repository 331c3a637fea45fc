#pragma once

#include "core/blueprints/compiler/heads.h"
#include "core/blueprints/graph/body.h"

namespace callsheet::blueprints {

struct CompiledEntry {
    /// What the entry is to run.
    [[nodiscard]] Logic newLogic() const;

    Head head;
    Body body;
    /// What the entry runs now, and the nodes of Callsheet's among that.
    Logic old;
    /// The hand-made nodes that `existing()` stands for.
    std::optional<PinAddress> existing;
};

struct Program {
    std::vector<CompiledEntry> entries;
    /// Each begins with its line.
    QStringList mistakes;
    QStringList notes;
    /// The new functions and custom events that no other def names.
    QStringList uncalled;
    /// The ids of the nodes that can do more than act on the game.
    QStringList riskyNodes;
    /// Whether some of it can be compiled only once this call's members and events exist.
    bool isPostponed = false;
};

/// Tells what an entry that exists runs now.
using LogicFinder = std::function<Logic(const Graph& graph, const EntryPoint& entry)>;

/// Turns the defs into nodes. The result counts only if the palette has no question afterwards. The definitions and
/// the members must outlive it.
Program compileProgram(const std::vector<formula::Definition>& definitions, Members& members, Palette& palette,
                       const LogicFinder& currentLogic);

} // namespace callsheet::blueprints
