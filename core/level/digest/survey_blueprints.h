#pragma once

#include "core/conversation/entry.h"
#include "core/level/digest/survey.h"

/// The part of a survey and a digest that is about the Blueprints which a message means.
namespace callsheet::level {

/// Finds the Blueprints that the message names, itself or by a placed copy's label, or else that are selected, and has
/// them read. A message that only arranges the level means none, and costs no call.
Task<> surveyBlueprints(Scene& scene, Survey& survey, const SurveyOrder& order);

/// Adds them to a message that has its digest, in at most `bytes`, and says what that left out.
void addBlueprints(UserMessage& message, const Survey& survey, const Json& earlier, qsizetype bytes);

} // namespace callsheet::level
