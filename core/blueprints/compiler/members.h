#pragma once

#include "core/blueprints/graph/outline.h"
#include "core/formula/statements.h"

#include <QSet>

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

Pins valuePinsOf(const Pins& pins);
Pins resultsOf(const Graph& function);
std::vector<Callable> existingCallables(const Outline& outline);
/// A def that calls one which waits comes back early too.
void markWaiting(std::vector<Callable>& callables, const Members& members);
/// Whether the def makes a call by a name that `isWanted` takes.
bool callsAny(const formula::Definition& definition, const std::function<bool(const QString&)>& isWanted);

/// The entry that a `def` or a name in `remove` means. The graph is null if there is none.
std::pair<const Graph*, EntryPoint> findEntry(const Outline& outline, const QString& name);

/// The name that a call is made by, without `K2_`. Empty unless the expression is such a call.
QString calledName(const formula::Expression& expression);
/// Whether a node of this title comes back later.
bool isWaitingNode(const QString& title);

} // namespace callsheet::blueprints
