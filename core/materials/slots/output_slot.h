#pragma once

#include "core/level/level_job.h"
#include "core/materials/slots/records.h"

namespace callsheet::materials {

/// What reaches one output of a material. The value is a formula, which is empty for no wire. A write only adds nodes
/// and moves the output's own wire, so the nodes of the old value stay.
class OutputSlot final : public changes::Slot {
public:
    /// For a new change, which is to wire `term`.
    OutputSlot(level::LevelJob& job, GraphPtr graph, const Output& output, TermPtr term);
    /// For a revert or a redo, which finds the nodes from the wanted formula. `recorded` is where they were, and
    /// `parameters` are those that the record keeps.
    OutputSlot(level::LevelJob& job, GraphPtr graph, const Output& output, Wire recorded, Json parameters);

    Task<changes::Reading> read() override;
    Task<QString> objection(const changes::Part& part, const Json& fresh, const Json& seen,
                            const Json& wanted) override;
    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& before,
                                       const Json& wanted) const override;
    Task<changes::Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override;
    [[nodiscard]] ChangeEnded judge(const changes::Part& part, const ChangeBegun& begun,
                                    const changes::Written& written, const changes::Reading& reading) const override;

private:
    level::LevelJob& m_job;
    GraphPtr m_graph;
    const Output& m_output;
    TermPtr m_term = nullptr;
    std::optional<Wire> m_recorded;
    Json m_parameters;
    /// What the output is to be wired to, once that is known.
    std::optional<Wire> m_goal;
    Wire m_lastRead;
    TermPtr m_lastTerm = nullptr;
};

} // namespace callsheet::materials
