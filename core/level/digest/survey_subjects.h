#pragma once

#include "core/level/digest/survey.h"

/// The part of a survey that is about the materials, widgets and tables which a message means.
namespace callsheet::level {

/// Whether its words alone show that the message is about one.
bool statesSubject(const QString& message);

/// Finds those that the message names, in full or as people do, or else that are selected, and has them read. A
/// message without a word for such work or the name of such an asset costs no call.
Task<> surveySubjects(Scene& scene, Survey& survey, const SurveyOrder& order);
/// If the message is about a material and names none, reads that of the actor which it names or which is selected.
Task<> surveyMaterialOfActor(Scene& scene, Survey& survey, const SurveyOrder& order);

} // namespace callsheet::level
