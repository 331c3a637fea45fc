#pragma once

#include "core/level/level_job.h"
#include "core/materials/language/compiler.h"
#include "core/materials/slots/records.h"

namespace callsheet::materials {

/// Turns the arguments of `edit_material` into edits. It only reads, and a mistake fails the job.
class MaterialPlan {
public:
    /// The arguments outlive the plan.
    MaterialPlan(level::LevelJob& job, const Json& arguments, GraphPtr graph, bool isNew)
        : m_job(job), m_arguments(arguments), m_graph(std::move(graph)), m_isNew(isNew) {}

    Task<> plan();
    /// The compiler's errors, each after the place in a formula that it is about, where that can be told.
    [[nodiscard]] QString placedErrors(const QString& errors) const;

    changes::Edits parameters;
    /// The outputs, and then the settings.
    changes::Edits outputs;

private:
    struct Formula {
        const Output* output = nullptr;
        CompiledFormula compiled;
    };

    Task<Parameter> readParameter(QString name, Json given);
    Task<> planOutput(const Json& item);
    Task<> planParameters(std::vector<Parameter> wanted, std::vector<Parameter> before);
    Task<> planSettings();
    Task<> planSetting(QString name, Json given);
    /// Fails if the material does not take its look from the outputs that are given.
    Task<> checkOutputsCount();
    [[nodiscard]] Json blendModeNeeded() const;
    [[nodiscard]] bool wires(const char* output) const;
    [[nodiscard]] Json plannedSetting(const char* name) const;

    level::LevelJob& m_job;
    const Json& m_arguments;
    GraphPtr m_graph;
    bool m_isNew;
    std::vector<Formula> m_formulas;
    /// The settings of the data, as they are and as they are to be.
    Json m_settings;
    Json m_plannedSettings;
};

} // namespace callsheet::materials
