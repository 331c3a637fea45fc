#pragma once

#include "core/blueprints/compiler/heads.h"
#include "core/blueprints/compiler/locals.h"
#include "core/blueprints/compiler/value.h"

#include <set>

namespace callsheet::blueprints::compiler {

/// What one pass over a `def` has learnt for the next.
struct Lessons {
    /// The expressions and locals that need a variable.
    std::set<const void*> stored;
    /// The widest type that each variable is given.
    std::map<const void*, Type> types;
    bool areNew = false;
};

/// The exec outputs from which the next statement runs.
struct Flow {
    /// Adds another way to the same place.
    void join(const Flow& other);
    [[nodiscard]] bool isReachable() const { return !ends.empty(); }

    std::vector<Body::End> ends;
    /// What a cast has made of a name on all these ways.
    QHash<QString, Value> narrowed;
};

/// One pass over a `def`: the nodes so far, and what has changed since each value was meant.
class Draft {
public:
    struct Loop {
        Flow breaks;
        Flow continues;
        size_t start = 0;
        /// The values from before the loop that are used in it.
        std::vector<Value> used;
    };

    Draft(Palette& palette, const Members& members, const Head& head, Lessons& lessons)
        : palette(palette), members(members), head(head), lessons(lessons) {}

    /// Notes a mistake at the expression that is being compiled.
    Value refuse(const QString& cause);
    /// For what can be looked up only once this call's members and events exist.
    Value postpone();
    /// One of the nodes that the language itself is made of, by its usual id.
    std::optional<NodeType> builtIn(const QString& id);

    int add(const NodeType& type);
    /// Wires the flow to an exec input. Nothing is reachable afterwards.
    void run(const Body::End& input);
    void goOnFrom(int node, const QString& exit) { flow.ends = {{node, exit}}; }
    /// The value must have the pin's type.
    void feed(int node, const QString& pin, const Value& value);
    /// Marks the next node that runs, so that a loop can go back to it.
    int markNextNode();
    /// Whether going back now would wire the marked node to itself, which the editor refuses.
    [[nodiscard]] bool isStillAt(int mark) const;
    /// False if no node has run since the mark.
    bool goBackTo(int mark);

    [[nodiscard]] size_t now() const { return m_changes.size(); }
    void change(const QString& what) { m_changes += what; }
    /// Has the value stored in the next pass, if something that it depends on has changed.
    void use(const Value& value);
    /// For a value that several nodes will use.
    void share(const Value& value);
    void store(const void* origin);
    void beginLoop();
    Loop endLoop();

    /// The nodes without those that nothing uses.
    [[nodiscard]] Body finish() const;

    Palette& palette;
    const Members& members;
    const Head& head;
    Lessons& lessons;
    Body body;
    Flow flow{{{Body::anchor}}};
    std::vector<Loop> loops;
    Locals locals;
    /// The locals that are only a wire, and the parts of a target that must not be worked out twice.
    std::map<const void*, Value> known;
    /// The name of the variable that stores each expression or local.
    std::map<const void*, QString> storage;
    formula::Position at;
    /// The call that is the last thing that the def does, if the statement at hand is one.
    const formula::Expression* lastCall = nullptr;
    Mistakes mistakes;
    QStringList notes;
    /// The ids of the nodes that can do more than act on the game.
    QStringList riskyNodes;
    bool isPostponed = false;
    /// How many nodes are waiting for the conversion of an argument.
    int converting = 0;

private:
    [[nodiscard]] bool isStale(const Value& value) const;

    QStringList m_changes;
    std::vector<std::optional<Body::End>> m_marks;
};

} // namespace callsheet::blueprints::compiler
