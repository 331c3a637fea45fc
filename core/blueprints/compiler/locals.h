#pragma once

#include "core/formula/statements.h"

#include <QHash>

namespace callsheet::blueprints::compiler {

/// What a def's text says of one of its names.
struct NameUse {
    /// The parameter, or the name's first mention. Stands for the local in every pass.
    const void* key = nullptr;
    formula::Position at;
    QString annotation;
    bool isParameter = false;
    /// Whether its first mention gives it a value. Otherwise it must be a member.
    bool startsAssigned = false;
    bool isLoopVariable = false;
    int assignments = 0;
    int reads = 0;
    /// Whether it is read where its one assignment may not have run.
    bool isReadOutside = false;
};
using Locals = QHash<QString, NameUse>;

/// Every name that the def mentions.
Locals namesUsedIn(const formula::Definition& definition);

/// The locals and members that an assignment to this target gives a whole new value.
QStringList namesAssignedBy(const formula::Expression& target);

} // namespace callsheet::blueprints::compiler
