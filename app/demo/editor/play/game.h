#pragma once

#include "app/demo/editor/objects.h"
#include "app/demo/editor/play/overlaps.h"
#include "app/demo/editor/play/play.h"
#include "app/demo/editor/play/run.h"

#include <QRandomGenerator>

namespace callsheet::demo {

/// Thrown when a graph loops or calls itself without end.
struct EndlessLoop {
    QString place;
};

/// One session of play, over the actors in `World::playing`.
class Game {
public:
    static constexpr double tickSeconds = 1.0 / 60;

    explicit Game(World& editor);

    void begin(const PlayOptions& options);
    void end();
    void advance(double seconds);
    void hold(const QStringList& inputs, double seconds);
    /// A destroyed actor stays in the level until then, since its graph runs on to its end.
    void removeDestroyed();

    [[nodiscard]] double now() const { return static_cast<double>(m_ticks) * tickSeconds; }
    [[nodiscard]] bool isHeld(const QString& input) const { return m_held.contains(input, Qt::CaseInsensitive); }
    /// Null while simulating, and once destroyed.
    [[nodiscard]] Actor* pawn() const { return living(m_pawn); }
    [[nodiscard]] Actor* controller() const { return living(m_controller); }
    [[nodiscard]] Actor* living(const QString& name) const;
    [[nodiscard]] Actor* actorAt(const Json& reference) const;
    /// Nothing if the reference is None or its object is destroyed.
    [[nodiscard]] std::optional<Object> objectFor(const Json& reference) const;
    [[nodiscard]] Json referenceFor(const Actor* actor) const;

    Actor& spawn(const QString& classKey, const Transform& transform);
    void destroy(Actor& actor);
    /// Moves the actor and those attached to it, and fires overlaps.
    void move(Actor& actor, const Transform& placed);
    void updateOverlaps(Actor& actor);
    void enableInput(const Actor& actor, bool enabled) { m_scripts[actor.name].takesInput = enabled; }
    void enableTick(const Actor& actor, bool enabled) { m_scripts[actor.name].ticks = enabled; }

    /// Runs the event or function of this name, as the actor's class has it or, with `below`, as that Blueprint's
    /// parent does. Gives a function's outputs by name.
    Json call(Actor& actor, const QString& name, const Values& arguments = {}, const QString& below = {});
    [[nodiscard]] bool canCall(const Actor& actor, const QString& name) const;

    /// Has `work` done after this long, unless the actor is destroyed. It replaces the actor's wait of the same key.
    void wait(const Actor& actor, const QString& key, double seconds, double interval,
              std::function<void(Actor&)> work);
    [[nodiscard]] bool waits(const Actor& actor, const QString& key) const;
    void cancelWait(const Actor& actor, const QString& key);

    /// Throws `EndlessLoop` when one event has run too many nodes.
    void countStep(const Step& step);
    void logError(const Step& step, const QString& message);

    World& world;
    Overlaps overlaps;
    /// Always seeded alike, so that play can be repeated.
    QRandomGenerator random{1};
    /// The time on the editor's clock up to which the game has been played.
    std::optional<Duration> playedUntil;

private:
    struct Script {
        /// The actor's Blueprint and its ancestors, nearest first.
        QStringList lineage;
        Frame events;
        bool takesInput = false;
        bool ticks = true;
    };
    struct Wait {
        QString actor;
        QString key;
        double due = 0;
        /// Zero unless it repeats.
        double interval = 0;
        qint64 madeAtTick = 0;
        std::function<void(Actor&)> work;
    };

    void addPlayer(const std::optional<Transform>& start);
    Actor& place(const QString& classKey, const Transform& transform);
    void adopt(Actor& actor);
    [[nodiscard]] const Step* entryNamed(const Actor& actor, const QString& name, const QString& below) const;
    Json enter(Actor& actor, const Step& entry, const QString& exit, const Values& arguments);
    /// Runs every entry that `matches`, in the actor's Blueprint and in its ancestors.
    void broadcast(Actor& actor, const std::function<bool(const GraphNode&)>& matches, const QString& exit,
                   const Values& arguments);
    void sendInput(const QString& keyExit, const QString& actionExit);
    void announce(const OverlapChange& change);
    void tick();
    void finishWaits();
    /// For each living actor that has a Blueprint.
    void forEachScripted(const std::function<void(Actor&)>& work);

    std::map<QString, Program> m_programs;
    std::map<QString, Script> m_scripts;
    QStringList m_scripted;
    QSet<QString> m_destroyed;
    /// The actors that others are attached to.
    QSet<QString> m_carriers;
    std::vector<Wait> m_waits;
    QString m_pawn;
    QString m_controller;
    QStringList m_held;
    qint64 m_ticks = 0;
    double m_owed = 0;
    int m_depth = 0;
    qint64 m_steps = 0;
    std::map<QString, int> m_spawned;
};

} // namespace callsheet::demo
