#pragma once

#include "core/materials/language/vocabulary.h"

namespace callsheet::materials {

/// The formula that gives this term again; empty for null. A part that is used twice gets a line of its own.
QString formulaOf(TermPtr term, const Vocabulary& vocabulary);

} // namespace callsheet::materials
