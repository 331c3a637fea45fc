#pragma once

#include "core/materials/slots/records.h"

namespace callsheet::materials {

/// A parameter's value in the material that declares it; null if no node has its name. Several nodes may share the
/// name, and the compiler wants them to agree, so all are written.
class ParameterDefaultSlot final : public changes::Slot {
public:
    /// The parameter's value is not used. `column` is where its node goes, should it need one.
    static changes::Edit edit(GraphPtr graph, const Parameter& parameter, int column = 0);

    ParameterDefaultSlot(GraphPtr graph, Parameter parameter, int column);

    Task<changes::Reading> read() override;
    Task<changes::Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override;
    [[nodiscard]] ChangeEnded judge(const changes::Part& part, const ChangeBegun& begun,
                                    const changes::Written& written, const changes::Reading& reading) const override;

private:
    [[nodiscard]] bool storesExactly() const override { return true; }

    GraphPtr m_graph;
    Parameter m_parameter;
    int m_column;
    QStringList m_nodes;
    bool m_nodesAgree = true;
};

} // namespace callsheet::materials
