#pragma once

#include "core/level/digest/survey.h"

/// The part of a survey that is about the Blueprints which a message means.
namespace callsheet::level {

/// Finds the Blueprints that the message names, itself or by a placed copy's label, or else that are selected, and has
/// them read. A message that only arranges the level means none, and costs no call.
Task<> surveyBlueprints(Scene& scene, Survey& survey, const SurveyOrder& order);

/// Whether the message starts as one that moves, places or paints actors, and says nothing of behaviour.
bool onlyArrangesLevel(const QString& message);

} // namespace callsheet::level
