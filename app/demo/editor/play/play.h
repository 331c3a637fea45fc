#pragma once

#include "app/demo/editor/world.h"
#include "core/base/clock.h"

namespace callsheet::demo {

/// What the editor is busy with after a Blueprint's errors have kept play from starting.
inline constexpr auto compileErrorsDialog = "the dialog Blueprint Compilation Errors";

/// A tool never plays for more seconds than this at once.
inline constexpr double longestStretch = 120;

struct PlayOptions {
    /// Simulating has no player.
    bool simulate = false;
    /// Where the player starts, if not at the level's PlayerStart.
    std::optional<Transform> start;
};

/// Copies the level, adds the player, and runs construction scripts and BeginPlay. Throws `ToolFailure` if play is
/// running, or if a Blueprint has errors.
void startPlay(World& world, const PlayOptions& options = {});
void stopPlay(World& world);

/// Fires the overlaps that edits from outside have caused, and plays on for this long. An endless loop ends play.
void advancePlay(World& world, double seconds);
/// Plays on for as long as has passed since the last call. A minimised editor's game stands still.
void catchUpWith(World& world, Duration uptime);
/// Holds keys, or input actions by their packages, while playing on for this long and for one tick at least.
void holdInput(World& world, const QStringList& inputs, double seconds);

/// The path of the level's copy in play.
QString playWorldPath(const World& world);
/// Where the player's camera is; without a player, the editor's.
Transform playerView(const World& world);

/// What the game has printed since play last started, without the actors' names.
QStringList printedLines(const World& world);

} // namespace callsheet::demo
