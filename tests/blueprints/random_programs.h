#pragma once

#include "core/base/json.h"

namespace callsheet::test {

/// The member variables that every random program and random graph uses, with their first values.
Json programMembers();
/// The same members as `edit_blueprint` takes them.
Json programVariables();

/// A `BeginPlay` and the functions that it calls, which is valid both as Blueprint logic and as Python, and ends.
QString randomProgram(unsigned seed);

/// What each program prints under real Python. Nothing for one whose numbers grow too large to compare.
std::vector<std::optional<QStringList>> printedByPython(const QStringList& programs);

} // namespace callsheet::test
