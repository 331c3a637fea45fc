#pragma once

#include "core/level/digest/survey.h"

/// The parts of a survey that tell where actors are.
namespace callsheet::level {

/// The place and size of the first few selected actors.
Task<> surveySelection(Scene& scene, Survey& survey, qsizetype most);
Task<> surveySelectedMaterials(Scene& scene, Survey& survey);
/// Where each place costs calls of its own, a message waits only for those that it names and a few that stand alone.
/// A look without words is taken while the user types, and reads more.
Task<> surveyPlaces(Scene& scene, Survey& survey, const QStringList& words, Wanted wanted);

/// The actors that the digest names, by the stem of their labels.
std::map<QString, QStringList> namedByStem(const Survey& survey);
/// From this many with one stem on, actors are told together.
constexpr qsizetype smallestFamily = 3;

} // namespace callsheet::level
