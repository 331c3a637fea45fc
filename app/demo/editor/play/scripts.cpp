#include "app/demo/editor/play/scripts.h"

#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/graphs/wiring.h"

namespace callsheet::demo {
namespace {

constexpr int deepestCall = 250;
/// The engine counts jumps, of which a loop makes about one for every few nodes.
constexpr int stepsInARound = 3;

QString functionOf(const Step& step) {
    return step.graph->isFunction() ? spacedName(step.graph->name)
                                    : "Execute Ubergraph " + spacedName(step.package.section('/', -1));
}

EndlessLoop endlessAt(const Step& step) {
    return {
        QString("Blueprint:  %1 Function:  %2 Call Stack:  Show").arg(step.package.section('/', -1), functionOf(step))};
}

} // namespace

Scripts::Scripts(Game& game, World& world) : m_game(game), m_world(world) {
    for (const auto& [package, asset] : world.assets)
        if (asset.isBlueprint())
            m_programs.try_emplace(package, world, package);
}

const Step* Scripts::entryNamed(const Actor& actor, const QString& name, const QString& below) const {
    const auto script = m_scripts.find(actor.name);
    if (script == m_scripts.end())
        return nullptr;
    const QStringList& lineage = script->second.lineage;
    for (qsizetype index = lineage.indexOf(below) + 1; index < lineage.size(); ++index)
        for (const Step* entry : m_programs.at(lineage[index]).entries())
            if (const GraphNode& node = *entry->node; node.member.compare(name, Qt::CaseInsensitive) == 0 &&
                                                      node.owner.isEmpty() && !node.kind.contains("Input"))
                return entry;
    return nullptr;
}

bool Scripts::canCall(const Actor& actor, const QString& name) const {
    return entryNamed(actor, name, {}) != nullptr;
}

Json Scripts::call(Actor& actor, const QString& name, const Values& arguments, const QString& below) {
    const Step* entry = entryNamed(actor, name, below);
    return entry != nullptr ? enter(actor, *entry, "then", arguments) : Json();
}

Json Scripts::enter(Actor& actor, const Step& entry, const QString& exit, const Values& arguments) {
    const qsizetype index = entry.exitNames.indexOf(exit);
    if (index < 0 || entry.exits[index].step == nullptr)
        return {};
    Frame own;
    for (const Variable& local : entry.graph->locals)
        own.locals[local.name.toStdString()] = zeroOf(m_world, local.type);
    Frame& frame = entry.graph->isFunction() ? own : m_scripts[actor.name].events;
    Values& parameters = frame.stateOf(entry).results;
    std::copy_n(arguments.begin(), std::min(arguments.size(), parameters.size()), parameters.begin());
    runFrom(actor, frame, entry.exits[index]);
    return std::move(own.returned);
}

void Scripts::runFrom(Actor& actor, Frame& frame, Step::End start) {
    if (m_depth == 0)
        m_steps = 0;
    if (++m_depth > deepestCall)
        throw endlessAt(*start.step);
    Run(m_game, actor, frame).from(start);
    --m_depth;
}

void Scripts::broadcast(Actor& actor, const std::function<bool(const GraphNode&)>& matches, const QString& exit,
                        const Values& arguments) {
    for (const QString& package : m_scripts[actor.name].lineage)
        for (const Step* entry : m_programs.at(package).entries())
            if (matches(*entry->node))
                enter(actor, *entry, exit, arguments);
}

void Scripts::countStep(const Step& step) {
    if (++m_steps > qint64{m_world.endings.loopLimit} * stepsInARound)
        throw endlessAt(step);
}

void Scripts::logError(const Step& step, const QString& message) {
    m_world.log +=
        QString("PIE: Error: Blueprint Runtime Error: \"%1\". Node:  %2 Graph:  %3 Function:  %4 Blueprint:  %5")
            .arg(message, spacedName(reportedIdOf(*step.node).section('|', -1)), step.graph->name, functionOf(step),
                 step.package.section('/', -1));
}

} // namespace callsheet::demo
