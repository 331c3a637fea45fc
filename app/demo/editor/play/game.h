#pragma once

#include "app/demo/editor/objects.h"
#include "app/demo/editor/play/overlaps.h"
#include "app/demo/editor/play/play.h"
#include "app/demo/editor/play/scripts.h"
#include "app/demo/editor/play/waits.h"

#include <QRandomGenerator>

namespace callsheet::demo {

/// One session of play, over the actors in `World::playing`.
class Game {
public:
    explicit Game(World& editor);

    void begin(const PlayOptions& options);
    void end();
    void advance(double seconds);
    void hold(const QStringList& inputs, double seconds);
    /// A destroyed actor stays in the level until then, since its graph runs on to its end.
    void removeDestroyed();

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

    /// An instance of a Widget Blueprint is kept as an actor that no search finds, with a component for each widget.
    Actor& createWidget(const QString& package);
    void addToViewport(Actor& widget);
    /// Also true of an instance inside one that is in the viewport.
    [[nodiscard]] bool isOnScreen(const Actor& widget) const;

    World& world;
    Overlaps overlaps;
    Scripts scripts;
    Waits waits;
    /// Always seeded alike, so that play can be repeated.
    QRandomGenerator random{1};
    /// The time on the editor's clock up to which the game has been played.
    std::optional<Duration> playedUntil;
    /// The names of the widgets in the viewport, the oldest first.
    QStringList viewport;
    /// While the game is paused, only widgets tick.
    bool paused = false;
    /// Play stops once the running event has ended.
    bool quits = false;

private:
    void addPlayer(const std::optional<Transform>& start);
    Actor& place(const QString& classKey, const Transform& transform);
    void adopt(Actor& actor);
    void sendInput(const QString& keyExit, const QString& actionExit);
    void announce(const OverlapChange& change);
    void tick();
    void construct(Actor& widget);
    /// For each living actor that has a Blueprint.
    void forEachScripted(const std::function<void(Actor&)>& work);

    QStringList m_scripted;
    QSet<QString> m_destroyed;
    /// The actors that others are attached to.
    QSet<QString> m_carriers;
    QString m_pawn;
    QString m_controller;
    QStringList m_held;
    double m_owed = 0;
    std::map<QString, int> m_spawned;
};

/// Does nothing unless a game is running. Ends play if the work quits the game, or never ends.
void withGame(World& world, const std::function<void(Game&)>& work);

} // namespace callsheet::demo
