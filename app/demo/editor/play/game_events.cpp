// The part of Game that passes time and starts graphs.

#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/graphs/wiring.h"
#include "app/demo/editor/play/game.h"

namespace callsheet::demo {
namespace {

constexpr int deepestCall = 250;
/// The engine counts jumps, of which a loop makes about one for every few nodes.
constexpr int stepsInARound = 3;
/// Durations are floats of 32 bits.
constexpr double timeTolerance = 1e-6;

QString functionOf(const Step& step) {
    return step.graph->isFunction() ? spacedName(step.graph->name)
                                    : "Execute Ubergraph " + spacedName(step.package.section('/', -1));
}

EndlessLoop endlessAt(const Step& step) {
    return {
        QString("Blueprint:  %1 Function:  %2 Call Stack:  Show").arg(step.package.section('/', -1), functionOf(step))};
}

} // namespace

const Step* Game::entryNamed(const Actor& actor, const QString& name, const QString& below) const {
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

bool Game::canCall(const Actor& actor, const QString& name) const {
    return entryNamed(actor, name, {}) != nullptr;
}

Json Game::call(Actor& actor, const QString& name, const Values& arguments, const QString& below) {
    const Step* entry = entryNamed(actor, name, below);
    return entry != nullptr ? enter(actor, *entry, "then", arguments) : Json();
}

Json Game::enter(Actor& actor, const Step& entry, const QString& exit, const Values& arguments) {
    const qsizetype index = entry.exitNames.indexOf(exit);
    if (index < 0 || entry.exits[index].step == nullptr)
        return {};
    if (m_depth == 0)
        m_steps = 0;
    if (++m_depth > deepestCall)
        throw endlessAt(entry);
    Frame own;
    for (const Variable& local : entry.graph->locals)
        own.locals[local.name.toStdString()] = zeroOf(world, local.type);
    Frame& frame = entry.graph->isFunction() ? own : m_scripts[actor.name].events;
    Values& parameters = frame.stateOf(entry).results;
    std::copy_n(arguments.begin(), std::min(arguments.size(), parameters.size()), parameters.begin());
    Run(*this, actor, frame).from(entry.exits[index]);
    --m_depth;
    return std::move(own.returned);
}

void Game::broadcast(Actor& actor, const std::function<bool(const GraphNode&)>& matches, const QString& exit,
                     const Values& arguments) {
    for (const QString& package : m_scripts[actor.name].lineage)
        for (const Step* entry : m_programs.at(package).entries())
            if (matches(*entry->node))
                enter(actor, *entry, exit, arguments);
}

void Game::countStep(const Step& step) {
    if (++m_steps > qint64{world.endings.loopLimit} * stepsInARound)
        throw endlessAt(step);
}

void Game::logError(const Step& step, const QString& message) {
    world.log +=
        QString("PIE: Error: Blueprint Runtime Error: \"%1\". Node:  %2 Graph:  %3 Function:  %4 Blueprint:  %5")
            .arg(message, spacedName(reportedIdOf(*step.node).section('|', -1)), step.graph->name, functionOf(step),
                 step.package.section('/', -1));
}

void Game::wait(const Actor& actor, const QString& key, double seconds, double interval,
                std::function<void(Actor&)> work) {
    cancelWait(actor, key);
    m_waits.push_back({actor.name, key, now() + seconds, interval, m_ticks, std::move(work)});
}

bool Game::waits(const Actor& actor, const QString& key) const {
    return std::ranges::any_of(m_waits, [&](const Wait& one) { return one.actor == actor.name && one.key == key; });
}

void Game::cancelWait(const Actor& actor, const QString& key) {
    std::erase_if(m_waits, [&](const Wait& one) { return one.actor == actor.name && one.key == key; });
}

void Game::finishWaits() {
    const auto isDue = [&](const Wait& one) { return one.due <= now() + timeTolerance && one.madeAtTick < m_ticks; };
    for (auto due = std::ranges::find_if(m_waits, isDue); due != m_waits.end();
         due = std::ranges::find_if(m_waits, isDue)) {
        const auto work = due->work;
        Actor* actor = living(due->actor);
        if (due->interval > 0 && actor != nullptr)
            due->due += std::max(due->interval, tickSeconds / 100);
        else
            m_waits.erase(due);
        m_steps = 0;
        if (actor != nullptr)
            work(*actor);
    }
}

void Game::sendInput(const QString& keyExit, const QString& actionExit) {
    for (const QString& input : m_held) {
        const bool isAction = input.startsWith('/');
        const auto matches = [&](const GraphNode& node) {
            return node.kind.contains("Input") && node.member.compare(input, Qt::CaseInsensitive) == 0;
        };
        const Values arguments{isAction ? Json(actionExit != "Completed") : Json(input)};
        forEachScripted([&](Actor& actor) {
            if (m_scripts[actor.name].takesInput)
                broadcast(actor, matches, isAction ? actionExit : keyExit, arguments);
        });
    }
}

void Game::tick() {
    ++m_ticks;
    sendInput({}, "Triggered");
    const Values delta{Json(static_cast<float>(tickSeconds))};
    forEachScripted([&](Actor& actor) {
        for (const Component& component : actor.components)
            if (component.className == "RotatingMovementComponent") {
                const Rotator rate = rotatorFrom(component.property("rotationRate"));
                actor.transform.rotation =
                    actor.transform.rotation *
                    Rotator{rate.pitch * tickSeconds, rate.yaw * tickSeconds, rate.roll * tickSeconds};
            }
        if (m_scripts[actor.name].ticks)
            call(actor, "ReceiveTick", delta);
    });
    finishWaits();
    removeDestroyed();
}

void Game::advance(double seconds) {
    for (const OverlapChange& change : overlaps.updateAll())
        announce(change);
    m_owed += seconds;
    while (m_owed >= tickSeconds - timeTolerance) {
        m_owed -= tickSeconds;
        tick();
    }
}

void Game::hold(const QStringList& inputs, double seconds) {
    m_held = inputs;
    sendInput("Pressed", "Started");
    advance(std::max(seconds, tickSeconds));
    sendInput("Released", "Completed");
    m_held.clear();
}

} // namespace callsheet::demo
