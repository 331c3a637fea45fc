#pragma once

#include "core/level/level_job.h"

namespace callsheet::play {

/// The actors of the running game. Every value is read afresh, and no path of the editor's own level is ever given.
class Game {
public:
    explicit Game(level::LevelJob& job);

    /// Call this before play, to tell the player's pawn from those that the level has.
    Task<> notePlacedPawns();
    /// Call this once play has started.
    Task<Result<>> enter();

    /// The paths of the actors whose labels fit the pattern.
    Task<Result<QStringList>> labelled(const QString& pattern);
    /// Empty if there is none. Fails if there are several.
    Task<Result<QString>> one(const QString& pattern);
    Task<Result<QString>> player();
    /// Takes the fields of `query_actors`.
    Task<Result<Json>> value(const QString& actor, const QString& field);

private:
    Task<Result<unreal::FoundActors>> find(const unreal::ActorFilter& filter);
    Task<Result<unreal::FoundActors>> findByScript(const unreal::ActorFilter& filter);
    Task<QStringList> pawns();

    level::LevelJob& m_job;
    unreal::Editor& m_editor;
    /// Kept apart from the editor's cache, whose labels and paths are those of the level.
    level::Cache m_cache;
    bool m_isPlaying = false;
    /// Whether the editor's search gives the level's actors even during play.
    bool m_searchMissesGame = false;
    /// The object names of the pawns that the level has.
    QStringList m_placedPawns;
};

} // namespace callsheet::play
