#pragma once

#include "core/blueprints/compiler/members.h"
#include "core/blueprints/compiler/palette.h"

namespace callsheet::blueprints {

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

/// The mistakes in a text, each with its line.
using Mistakes = std::map<std::pair<int, int>, QString>;

/// Finds what each `def` stands for, and fills in the callables. The definitions and the members outlive the heads.
std::vector<Head> resolveHeads(const std::vector<formula::Definition>& definitions, Members& members, Palette& palette,
                               Mistakes& mistakes);

} // namespace callsheet::blueprints
