#include "tests/blueprints/reading_random_graphs.h"

#include "app/demo/editor/graphs/by_hand.h"

#include <random>

namespace callsheet::test {
namespace {

class GraphScribbler {
public:
    GraphScribbler(demo::HandMade& blueprint, std::mt19937& random, bool isFunction)
        : m_blueprint(blueprint), m_random(random), m_isFunction(isFunction) {}

    void scribble(const QString& start, int steps) {
        m_steps = {{{}, {start}}};
        if (m_isFunction)
            m_outputs += start + ".Amount";
        for (; steps > 0; --steps)
            addStep();
        if (m_isFunction) {
            m_blueprint.wire(number(1), "K2Node_FunctionResult_0.ReturnValue");
            m_steps.push_back({"K2Node_FunctionResult_0"});
        } else {
            m_steps.push_back(printing(node("Variables|Default|GetCount")));
        }
        for (size_t index = 0; index < m_steps.size(); ++index)
            for (const QString& exit : m_steps[index].exits)
                wireExit(index, exit);
    }

private:
    struct Step {
        QString input;
        QStringList exits;
    };

    int pick(qsizetype count) { return static_cast<int>(m_random() % count); }
    QString oneOf(const QStringList& choices) { return choices[pick(choices.size())]; }
    QString node(const QString& id, const std::vector<std::pair<QString, QString>>& inputs = {}) {
        return m_blueprint.node(id, inputs);
    }
    QString operation(const QString& title, const QString& left, const QString& right) {
        return node("Utilities|Operators|" + title, {{"A", '<' + left}, {"B", right}});
    }
    QString operand(int depth) { return pick(2) == 0 ? QString::number(pick(7) - 2) : '<' + number(depth); }

    /// An output that is an integer.
    QString number(int depth) {
        if (pick(4) == 0 && !m_shared.isEmpty())
            return oneOf(m_shared);
        if (pick(6) == 0 && !m_outputs.isEmpty())
            return m_outputs.back();
        if (depth == 0)
            return node(oneOf({"Variables|Default|GetCount", "Variables|Default|GetScore"}));
        const QString first = number(depth - 1);
        const int kind = pick(7);
        if (kind == 0)
            m_shared += node("|AddRerouteNode...", {{"InputPin", '<' + first}});
        else if (kind == 1)
            m_shared += node("Math|Integer|%(Integer)", {{"A", '<' + first}, {"B", "5"}});
        else if (kind == 2)
            m_shared += operation("Divide", first, "2");
        else if (kind == 3)
            m_shared += node("Math|Float|Round",
                             {{"A", '<' + operation("Multiply", node("Variables|Default|GetSpeed"), '<' + first)}});
        else if (kind == 4)
            m_shared +=
                node("Utilities|Select", {{"Option 0", '<' + first}, {"Option 1", "3"}, {"Index", '<' + truth(0)}});
        else
            m_shared += operation(oneOf({"Add", "Subtract"}), first, operand(depth - 1));
        return m_shared.back();
    }

    QString truth(int depth) {
        const int kind = pick(depth == 0 ? 3 : 5);
        if (kind == 0)
            return node("Variables|Default|GetReady");
        const QString first = kind < 3 ? number(depth) : truth(depth - 1);
        if (kind < 3)
            return operation(oneOf({"Less(<)", "GreaterEqual(>=)", "NotEqual(!=)"}), first, operand(0));
        if (kind == 3)
            return node("Math|Boolean|NOTBoolean", {{"A", '<' + first}});
        return node(oneOf({"Math|Boolean|ANDBoolean", "Math|Boolean|ORBoolean"}),
                    {{"A", '<' + first}, {"B", '<' + truth(0)}});
    }

    static Step plain(const QString& name) { return {name, {name}}; }
    Step printing(const QString& value) {
        const QString line =
            node("Utilities|String|Append", {{"A", QString("%1: ").arg(m_steps.size())}, {"B", '<' + value}});
        return plain(node("Development|PrintString", {{"InString", '<' + line}}));
    }

    /// A Branch that holds only a few times in all, and the node that counts them.
    Step fuelled() {
        const QString left = operation("Greater(>)", node("Variables|Default|GetFuel"), "0");
        const QString test = node("Utilities|FlowControl|Branch", {{"Condition", '<' + left}});
        const QString less = operation("Subtract", node("Variables|Default|GetFuel"), "1");
        const QString burn = node("Variables|Default|SetFuel", {{"Fuel", '<' + less}});
        m_blueprint.wire(test, burn).wire(burn, m_steps[1 + pick(std::ssize(m_steps) - 1)].input);
        return {test, {test + ".else"}};
    }

    /// The body is a chain of its own, which may break.
    Step loop() {
        const bool isRange = pick(2) == 0;
        const QString last =
            pick(3) == 0 ? '<' + node("Math|Integer|%(Integer)", {{"A", '<' + number(0)}, {"B", "4"}}) : "2";
        const QString name =
            isRange
                ? node("Utilities|FlowControl|ForLoopwithBreak", {{"FirstIndex", "1"}, {"LastIndex", last}})
                : node("Utilities|Array|ForEachLoopwithBreak", {{"Array", '<' + node("Variables|Default|GetItems")}});
        const QString value = name + (isRange ? ".Index" : oneOf({".Array Element", ".Array Index"}));
        const QString stops =
            node("Utilities|FlowControl|Branch", {{"Condition", '<' + operation("Greater(>)", value, operand(0))}});
        m_blueprint.chain({name, printing(value).input, stops}).wire(stops, name + ".Break");
        return {name,
                pick(3) == 0 ? QStringList{stops + ".else", name + ".Completed"} : QStringList{name + ".Completed"}};
    }

    Step fork() {
        const int kind = pick(9);
        if (kind == 0) {
            const QString name = node("Utilities|FlowControl|Sequence");
            return {name, {name + ".then_0", name + ".then_1"}};
        }
        if (kind == 1 && !m_isFunction) {
            const QString name = node("Utilities|FlowControl|FlipFlop");
            return {name, {name + ".A", name + ".B"}};
        }
        if (kind == 2) {
            const QString name = node("Utilities|FlowControl|Switch|SwitchonInt", {{"Selection", '<' + number(1)}});
            for (int pin = 0; pin < 2; ++pin)
                m_blueprint.editor.wiring(m_isFunction ? "Helper" : "EventGraph").addPin(name);
            return {name, {name + ".0", name + ".1", name + ".Default"}};
        }
        if (kind == 3) {
            const QString subject = node(oneOf({"Game|GetPlayerPawn", "Variables|Getareferencetoself"}));
            const QString name = node("Utilities|Casting|CastToCharacter", {{"Object", '<' + subject}});
            const Step jumps =
                printing(node("Class|Character|GetJumpMaxCount", {{"self", '<' + name + ".AsCharacter"}}));
            m_blueprint.wire(name, jumps.input);
            return {name, {jumps.input, name + ".CastFailed"}};
        }
        const QString name = node("Utilities|FlowControl|Branch", {{"Condition", '<' + truth(1)}});
        return {name, {name + ".then", name + ".else"}};
    }

    void addStep() {
        const int kind = pick(16);
        if (kind < 5) {
            m_steps.push_back(fork());
        } else if (kind == 5) {
            m_steps.push_back(loop());
        } else if (kind == 6 && m_steps.size() > 1) {
            m_steps.push_back(fuelled());
        } else if (kind == 7 && !m_isFunction) {
            m_steps.push_back(plain(node("Utilities|FlowControl|Delay", {{"Duration", "0.01"}})));
        } else if (kind == 8 && !m_isFunction) {
            m_steps.push_back(plain(node("CallFunction|Helper", {{"Amount", operand(1)}})));
            m_outputs += m_steps.back().input + ".ReturnValue";
        } else if (kind == 9) {
            m_steps.push_back(plain(node("Variables|Default|SetReady", {{"Ready", '<' + truth(1)}})));
        } else if (kind > 12) {
            const QString variable = oneOf({"Count", "Score"});
            const QString small = node("Math|Integer|%(Integer)", {{"A", '<' + number(2)}, {"B", "11"}});
            m_steps.push_back(plain(node("Variables|Default|Set" + variable, {{variable, '<' + small}})));
            m_shared += m_steps.back().input + ".Output_Get";
        } else {
            m_steps.push_back(printing(number(2)));
        }
    }

    void wireExit(size_t step, const QString& exit) {
        const bool isFirst = exit == m_steps[step].exits.front();
        const size_t target = step + 1 + (isFirst && pick(6) > 0 ? 0 : pick(4));
        if (target < m_steps.size() && (step == 0 || pick(12) > 0))
            m_blueprint.wire(exit, m_steps[target].input);
    }

    demo::HandMade& m_blueprint;
    std::mt19937& m_random;
    bool m_isFunction;
    std::vector<Step> m_steps;
    /// Outputs of pure nodes, and of nodes that run.
    QStringList m_shared;
    QStringList m_outputs;
};

} // namespace

void makeRandomGraphs(demo::World& world, const QString& package, unsigned seed) {
    std::mt19937 random(seed);
    demo::HandMade blueprint(world, package);
    blueprint.variable("Count", "int", 2).variable("Score", "int", -3).variable("Fuel", "int", 3);
    blueprint.variable("Speed", "float", 1.5).variable("Ready", "bool", true).variable("Items", "int[]", {4, 0, 7});
    blueprint.function("Helper", "Amount:int", "ReturnValue:int");
    GraphScribbler(blueprint, random, true).scribble("K2Node_FunctionEntry_0", 4);
    GraphScribbler(blueprint, random, false)
        .scribble(blueprint.event("ReceiveBeginPlay"), 6 + static_cast<int>(seed % 7));
    blueprint.finish();
}

} // namespace callsheet::test
