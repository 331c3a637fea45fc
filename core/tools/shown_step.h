#pragma once

#include "core/tools/plan_choice.h"
#include "core/tools/prepared_call.h"

#include <QSet>

namespace callsheet {

/// A step as it was put to the user before its turn. At its turn, the call is held to this.
struct ShownStep {
    AskedStep step;
    /// What its tool was expected to ask, if that is one that plans.
    Question question;
    /// For any other tool, the arguments with paths in place of names. Nothing if some could not be found yet.
    std::optional<Json> resolved;
    /// What the steps before it were shown to change, as from `touchedBy`.
    QSet<QString> touched;
    /// Whether the user's yes stands for it.
    bool answered = false;
    StepChoice choice;

    [[nodiscard]] bool isLeftOut() const { return !choice.rows.empty() && choice.isLeftOut(); }
};

/// How what a call turns out to do compares with what the user saw of it.
struct Comparison {
    /// Whether it does nothing that was not shown.
    bool covered = false;
    /// The rows that the user has taken out, as the question counts them.
    std::vector<size_t> unticked;
};

/// Names what a change may alter: one of an actor's values, or else all of its actor or asset.
QString touchedBy(ChangeKind kind, const QString& path, const QString& field);

/// For a call that has a `shown`.
Comparison compareWithShown(const PreparedCall& call, const Question& question, const ChangeList& changes);

} // namespace callsheet
