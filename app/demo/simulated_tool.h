#pragma once

#include "app/demo/world.h"

namespace callsheet::demo {

struct SimulatedTool {
    /// The real tool's dotted name.
    QString name;
    QString description;
    /// A schema for each argument. A name that ends in `?` is optional.
    Json arguments;
    /// The schema of its `returnValue`; null if it returns nothing.
    Json returns;
    std::function<Result<Json>(World&, const Json&)> run;

    /// As `describe_toolset` gives it.
    [[nodiscard]] Json described() const;
};

/// Actors and their properties.
std::vector<SimulatedTool> levelTools();
/// Assets, Blueprints, tests, the log, the viewport and Python.
std::vector<SimulatedTool> projectTools();

namespace schema {
Json of(const char* type);
Json listOf(Json items);
Json object(const Json& properties);
Json reference(const char* classPath);
Json transform();
} // namespace schema

inline Json referenceTo(const QString& path) {
    return {{"refPath", path}};
}

} // namespace callsheet::demo
