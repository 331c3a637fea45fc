#pragma once

#include "core/blueprints/graph/outline.h"
#include "core/level/values/property_edits.h"

/// The values of a Blueprint's class and components. A mistake fails the job.
namespace callsheet::blueprints {

struct Settings {
    /// Empty for the class's defaults.
    QString component;
    std::vector<level::PropertyValue> values;
};

/// What a call sets, with its variables' defaults.
std::vector<Settings> settingsIn(const Json& arguments);

/// Finds the mistakes that can be found before anything is added, and gives what will be set as the plan's rows.
/// `outline` is the Blueprint as it will be, and `present` as it is.
Task<std::vector<PlanRow>> checkSettings(level::LevelJob& job, const Outline& outline, const Outline& present,
                                         const std::vector<Settings>& settings);
/// For a Blueprint that has all these components and variables, compiled.
Task<changes::Edits> planSettings(level::LevelJob& job, const Outline& outline, const std::vector<Settings>& settings);

/// Takes a struct or a list as Python would write it, and one number for all three parts of a scale.
Json inPlainForm(const QString& field, const Json& given, const Json& current);

/// The field by which the plan's row names a value.
QString rowFieldOf(const QString& component, const QString& property);

} // namespace callsheet::blueprints
