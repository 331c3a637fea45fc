#pragma once

#include "core/conversation/changes.h"

/// What the controls of a card make of the values that a turn has changed.
namespace callsheet {

/// Where a control stands.
struct Tweak {
    /// How much of each change as it was first made: 0 gives the old values, 1 the new, and 2 twice the change.
    std::optional<double> amount;
    /// Without an amount, the value that each change is to have, or that these members of its value are to have.
    Json value;
    QStringList members;
    /// For a new actor or asset, which of its first values that is about.
    QString firstValue;

    bool operator==(const Tweak&) const = default;
};

constexpr double largestAmount = 2;

/// Whether the change is in effect, and has first values or is of a value that is set by itself rather than with the
/// rest of a graph.
bool canTweak(const Change& change);
/// Whether the old and the new value differ in their numbers alone, so that there are values between them.
bool hasAmount(const Change& change);
/// False for a quantity such as an intensity or a radius.
bool mayBeNegative(const QString& field);
/// The whole value that the change is to have.
Json tweakedValue(const Change& change, const Tweak& tweak);
/// The record of a tweak that has left the change as it is given, at this amount if it was by one.
ChangeEnded endOfTweak(const Change& change, std::optional<double> amount);

/// True for `location`, `rotation` and `scale`.
bool isPartOfTransform(const QString& field);
/// Whether Before and After flip this change: an actor's transform or property, and never its existence or an asset.
bool flips(const Change& change);

} // namespace callsheet
