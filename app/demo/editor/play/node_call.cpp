#include "app/demo/editor/play/node_call.h"

namespace callsheet::demo {
namespace {

/// The name of the compiler's own variable that holds an output.
QString propertyBehind(const Step::End& source) {
    const GraphNode& node = *source.step->node;
    if (node.kind == "Knot" && source.step->arguments[0].source.step != nullptr)
        return propertyBehind(source.step->arguments[0].source);
    if (node.kind.startsWith("Variable"))
        return node.member;
    const QString pin = QString(source.step->results[source.index]->name).replace(' ', '_');
    return node.kind == "CallFunction" ? "CallFunc_" + node.id.section('|', -1) + '_' + pin
                                       : "K2Node_" + node.kind + '_' + pin;
}

} // namespace

bool NodeCall::findTarget() {
    if (step.target.source.step == nullptr)
        return true;
    const Json reference = run.valueOf(step.target);
    m_target = game.objectFor(reference);
    if (m_target)
        return true;
    const QString property = propertyBehind(step.target.source);
    const QString name = textAt(reference, "refPath").section('.', -1);
    game.scripts.logError(
        run.current(),
        name.isEmpty()
            ? "Accessed None trying to read (real) property " + property + " in not an UClass"
            : QString("Attempted to access %1 via property %2, but %1 is not valid (pending kill or garbage)")
                  .arg(name, property));
    return false;
}

Object NodeCall::target() const {
    return m_target ? *m_target : Object{.className = run.self.className, .edits = &run.self.edits, .actor = &run.self};
}

void NodeCall::perform() {
    in.reserve(step.arguments.size());
    for (const Step::Argument& argument : step.arguments)
        in.push_back(run.valueOf(argument));
    if (!findTarget())
        results = step.zeroResults;
    else if (step.action != nullptr)
        (*step.action)(*this);
}

void NodeCall::branchAndComeBack(qsizetype exit) {
    run.push({&step, Run::cameBack});
    leaveBy(exit);
}

Step::End NodeCall::next() const {
    return m_exit >= 0 && m_exit < std::ssize(step.exits) ? step.exits[m_exit] : Step::End();
}

void NodeCall::warn(const QString& message) const {
    world.log += "LogScript: Warning: Script Msg: " + message;
}

} // namespace callsheet::demo
