#pragma once

#include "core/materials/slots/records.h"

/// The single nodes and wires that the editor's own tools change.
namespace callsheet::materials {

/// The wire into a node's pin or, without a node, into the output that `pin` names. The value is its source as
/// `Wire::text` gives it.
class WireSlot final : public changes::Slot {
public:
    /// Where the editor cannot tell which output of a source is wired in, those in `likely` are taken for it.
    static changes::Edit edit(GraphPtr graph, const QString& node, const QString& pin, const QStringList& likely);

    WireSlot(GraphPtr graph, QString node, QString pin, QStringList likely);

    Task<changes::Reading> read() override;
    Task<QString> objection(const changes::Part& part, const Json& fresh, const Json& seen,
                            const Json& wanted) override;
    Task<changes::Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override;

private:
    GraphPtr m_graph;
    QString m_node;
    QString m_pin;
    QStringList m_likely;
};

/// A node that `add_expression` makes, which has a name only afterwards. The value is its class. It is never written
/// back: a revert leaves the node without wires, where it has no effect.
class NewNodeSlot final : public changes::Slot {
public:
    NewNodeSlot(GraphPtr graph, QStringList nodesBefore);

    Task<changes::Reading> read() override;
    Task<changes::Written> write(const Json& /*current*/, const Json& /*wanted*/) override {
        co_return changes::Written();
    }
    [[nodiscard]] QStringList tools() const override { return {}; }
    [[nodiscard]] ChangeEnded judge(const changes::Part& part, const ChangeBegun& begun,
                                    const changes::Written& written, const changes::Reading& reading) const override;

private:
    GraphPtr m_graph;
    QStringList m_nodesBefore;
};

} // namespace callsheet::materials
