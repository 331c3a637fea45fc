#include "app/demo/editor/play/play.h"

#include "app/demo/editor/graphs/compiling.h"
#include "app/demo/editor/play/game.h"

namespace callsheet::demo {

void withGame(World& world, const std::function<void(Game&)>& work) {
    const std::shared_ptr<Game> game = world.playing ? world.game : nullptr;
    if (game == nullptr)
        return;
    try {
        work(*game);
        game->removeDestroyed();
        if (std::exchange(game->quits, false))
            stopPlay(world);
    } catch (const EndlessLoop& loop) {
        world.log += "PIE: Error: Infinite loop detected. " + loop.place;
        world.game.reset();
        stopPlay(world);
    }
}

void startPlay(World& world, const PlayOptions& options) {
    if (world.playing)
        throw ToolFailure{"A play session is already running."};
    QStringList broken;
    for (const auto& [package, asset] : world.assets)
        if (asset.isBlueprint() && !asset.compiled && !compileErrorsOf(world, package).isEmpty())
            broken += package.section('/', -1);
    if (!broken.isEmpty()) {
        world.slowTask = compileErrorsDialog;
        throw ToolFailure{"Timed out waiting for PIE to start. These Blueprints have compile errors: " +
                          broken.join(", ")};
    }
    world.playing = world.actors;
    world.game = std::make_shared<Game>(world);
    world.log += QString("LogWorld: Bringing World %1 up for play (max tick rate 60)").arg(playWorldPath(world));
    withGame(world, [&](Game& game) { game.begin(options); });
}

void stopPlay(World& world) {
    withGame(world, [](Game& game) {
        game.end();
        game.quits = false;
    });
    if (world.playing)
        world.log += "LogWorld: BeginTearingDown for " + playWorldPath(world).section('.', 0, 0);
    world.playing.reset();
    world.game.reset();
}

void advancePlay(World& world, double seconds) {
    withGame(world, [&](Game& game) { game.advance(seconds); });
}

void catchUpWith(World& world, Duration uptime) {
    withGame(world, [&](Game& game) {
        const std::chrono::duration<double> passed = uptime - std::exchange(game.playedUntil, uptime).value_or(uptime);
        game.advance(world.minimised ? 0 : std::clamp(passed.count(), 0.0, longestStretch));
    });
}

void holdInput(World& world, const QStringList& inputs, double seconds) {
    withGame(world, [&](Game& game) { game.hold(inputs, seconds); });
}

Transform playerView(const World& world) {
    const Actor* pawn = world.playing && world.game ? world.game->pawn() : nullptr;
    return pawn != nullptr ? Transform{pawn->transform.toWorld(Vector{-400, 0, 100}), pawn->transform.rotation}
                           : world.camera;
}

QStringList printedLines(const World& world) {
    QStringList lines;
    for (const QString& line : world.log) {
        if (line.startsWith("LogWorld: Bringing World"))
            lines.clear();
        if (line.startsWith("LogBlueprintUserMessages: "))
            lines += line.section("] ", 1);
    }
    return lines;
}

} // namespace callsheet::demo
