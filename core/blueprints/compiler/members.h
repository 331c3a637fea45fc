#pragma once

#include "core/blueprints/compiler/palette.h"
#include "core/blueprints/graph/outline.h"
#include "core/formula/statements.h"

namespace callsheet::blueprints {

/// One of the Blueprint's own functions or custom events.
struct Callable {
    QString name;
    /// Only the data pins.
    Pins inputs;
    Pins outputs;
    /// Whether it comes back to its caller before it has finished.
    bool waits = false;
    /// Empty for a hand-made function that no node calls.
    std::optional<bool> isPure = false;
    /// Null unless the text defines it.
    const formula::Definition* definition = nullptr;
};

/// What one `def` stands for.
struct Head {
    enum class Kind : std::uint8_t { Override, Custom, OfComponent, Input, Function };

    [[nodiscard]] bool isFunction() const { return kind == Kind::Function; }

    const formula::Definition* definition = nullptr;
    Kind kind = Kind::Function;
    /// As `entriesOf` gives it.
    QString name;
    /// What makes the entry: the event's name in the engine, or the id of an input's node.
    QString event;
    QString component;
    /// Names the event in the palette's memory.
    QString pinsKey;
    /// Null while the entry does not exist.
    const Graph* graph = nullptr;
    PinAddress start;
    /// The entry's outputs. Empty for an event that has never been seen.
    std::optional<Pins> outputs;
    Pins results;
    bool callsParent = false;
    /// Whether `existing()` has any nodes to run.
    bool hasExisting = false;
};

/// The Blueprint as the logic sees it: what it has, and what this call adds.
struct Members {
    /// Null if there is none.
    [[nodiscard]] const Callable* callable(const QString& name) const;
    /// A variable, or a component that the Blueprint itself added.
    [[nodiscard]] std::optional<Variable> value(const QString& name) const;

    Outline outline;
    /// Whether this call makes the Blueprint.
    bool isNew = false;
    std::vector<Callable> callables;
    /// The folded names of the classes whose members cannot be looked up yet.
    QSet<QString> unfinishedClasses;
};

/// The mistakes in a text, each with its line.
using Mistakes = std::map<std::pair<int, int>, QString>;

/// Finds what each `def` stands for, and fills in the callables. The definitions and the members outlive the heads.
std::vector<Head> resolveHeads(const std::vector<formula::Definition>& definitions, Members& members, Palette& palette,
                               Mistakes& mistakes);

/// The entry that a `def` or a name in `remove` means. The graph is null if there is none.
std::pair<const Graph*, EntryPoint> findEntry(const Outline& outline, const QString& name);

/// The name that a call is made by, without `K2_`. Empty unless the expression is such a call.
QString calledName(const formula::Expression& expression);
/// Whether a node of this title comes back later.
bool isWaitingNode(const QString& title);

} // namespace callsheet::blueprints
