#pragma once

#include "core/formula/expression.h"

#include <map>

namespace callsheet::play {

/// What a check asks the running game.
struct Subject {
    enum class Kind : std::uint8_t { Printed, Count, Actor, Player };

    Kind kind = Kind::Printed;
    /// An actor's label, or the pattern of a count.
    QString label;
    /// May be dotted. Without a field, an actor stands for its label, or for `None` once it is gone.
    QString field;
};

/// The game's answers, by the subjects' names.
using Answers = std::map<QString, Result<Json>>;

/// The formula of an `expect`.
class Check {
public:
    /// Fails for a formula with a name or a function that a check does not have.
    static Result<Check> parse(const QString& source);

    /// By their names, such as `actor('Door').location.z`.
    [[nodiscard]] const std::map<QString, Subject>& subjects() const { return m_subjects; }
    [[nodiscard]] Result<bool> holds(const Answers& answers) const;

private:
    formula::Expression m_expression;
    std::map<QString, Subject> m_subjects;
};

} // namespace callsheet::play
