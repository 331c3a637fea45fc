#pragma once

#include "app/demo/editor/play/run.h"

namespace callsheet::demo {

/// Thrown when a graph loops or calls itself without end.
struct EndlessLoop {
    QString place;
};

/// Starts the graphs of the actors in play, and stops those that never end.
class Scripts {
public:
    struct Script {
        /// The actor's Blueprint and its ancestors, nearest first.
        QStringList lineage;
        Frame events;
        bool takesInput = false;
        bool ticks = true;
    };

    Scripts(Game& game, World& world);

    [[nodiscard]] bool knows(const QString& package) const { return m_programs.contains(package); }
    Script& of(const Actor& actor) { return m_scripts[actor.name]; }
    void forget(const QString& actor) { m_scripts.erase(actor); }

    /// Runs the event or function of this name, as the actor's class has it or, with `below`, as that Blueprint's
    /// parent does. Gives a function's outputs by name.
    Json call(Actor& actor, const QString& name, const Values& arguments = {}, const QString& below = {});
    [[nodiscard]] bool canCall(const Actor& actor, const QString& name) const;
    /// Runs every entry that `matches`, in the actor's Blueprint and in its ancestors.
    void broadcast(Actor& actor, const std::function<bool(const GraphNode&)>& matches, const QString& exit,
                   const Values& arguments);
    /// Goes on in the event graph after a delay.
    void resume(Actor& actor, Step::End next) { runFrom(actor, of(actor).events, next); }

    /// Throws `EndlessLoop` when one event has run too many nodes.
    void countStep(const Step& step);
    void logError(const Step& step, const QString& message);

private:
    [[nodiscard]] const Step* entryNamed(const Actor& actor, const QString& name, const QString& below) const;
    Json enter(Actor& actor, const Step& entry, const QString& exit, const Values& arguments);
    void runFrom(Actor& actor, Frame& frame, Step::End start);

    Game& m_game;
    World& m_world;
    std::map<QString, Program> m_programs;
    std::map<QString, Script> m_scripts;
    int m_depth = 0;
    qint64 m_steps = 0;
};

} // namespace callsheet::demo
