#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

class NodeCall;
using NodeAction = std::function<void(NodeCall&)>;

/// A node with its wires resolved. Exec pins, data pins and the target are each counted apart.
struct Step {
    /// A pin of another step; without a step if there is no wire.
    struct End {
        const Step* step = nullptr;
        int index = 0;
    };
    struct Argument {
        const GraphPin* pin = nullptr;
        End source;
        Json literal;
    };

    QString package;
    const NodeGraph* graph = nullptr;
    const GraphNode* node = nullptr;
    /// Null for an entry.
    const NodeAction* action = nullptr;
    /// What follows the colon in the node's action.
    std::string detail;
    /// The member's name as a property.
    std::string key;
    bool pure = false;

    Argument target;
    std::vector<Argument> arguments;
    std::vector<const GraphPin*> results;
    std::vector<Json> zeroResults;
    QStringList exitNames;
    std::vector<End> exits;
};

/// A Blueprint's graphs as they were when play started.
class Program {
public:
    Program(const World& world, const QString& package);
    Q_DISABLE_COPY_MOVE(Program)
    ~Program() = default;

    /// The events and function entries.
    [[nodiscard]] const std::vector<const Step*>& entries() const { return m_entries; }

private:
    void resolve(const World& world, Step& step);

    Logic m_logic;
    std::unordered_map<const GraphNode*, Step> m_steps;
    std::vector<const Step*> m_entries;
};

} // namespace callsheet::demo
