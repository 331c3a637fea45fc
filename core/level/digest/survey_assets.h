#pragma once

#include "core/level/digest/survey.h"

/// The parts of a survey that are about assets. `words` are those of the message.
namespace callsheet::level {

/// The closest few for each of the first words. An empty `className` stands for any class.
Task<QStringList> assetsMatching(Scene& scene, const QStringList& words, const QString& className);
/// Lists a small project whole, unless the survey `isWarm` and has that list. A large one is only searched.
Task<> surveyAssets(Scene& scene, Survey& survey, const QStringList& words, bool isWarm);
Task<> surveyParameters(Scene& scene, Survey& survey, const QStringList& words);
/// For a few meshes at most.
Task<> surveyMeshSizes(Scene& scene, Survey& survey, const QStringList& words, Wanted wanted);
/// Nothing if the editor cannot tell.
Task<std::optional<Vector>> meshSize(Scene& scene, Survey& survey, const QString& package);

} // namespace callsheet::level
