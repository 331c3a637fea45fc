#include "app/demo/editor/play/screen.h"

#include "app/demo/editor/play/game.h"

namespace callsheet::demo {
namespace {

Game& runningGame(const World& world) {
    if (!world.playing || world.game == nullptr)
        throw ToolFailure{"A play session is not currently running."};
    return *world.game;
}

Actor& newestInstanceOf(const World& world, const QString& package) {
    const std::vector<Actor*> all = runningGame(world).overlaps.actors().all();
    const auto found = std::ranges::find(all.rbegin(), all.rend(), package, &Actor::blueprint);
    if (found == all.rend())
        throw ToolFailure{"The game has not created " + package};
    return **found;
}

const Component& widgetOfInstance(const Actor& instance, const QString& name) {
    const auto found = std::ranges::find(instance.components, name, &Component::name);
    if (found == instance.components.end())
        throw ToolFailure{instance.blueprint + " shows no widget " + name};
    return *found;
}

bool takesClicks(const Json& edits) {
    static const QStringList unreachable{"Collapsed", "Hidden", "HitTestInvisible"};
    return member(edits, "bIsEnabled") != false && !unreachable.contains(textAt(edits, "visibility"));
}

} // namespace

void showWidget(World& world, const QString& package) {
    runningGame(world);
    withGame(world, [&](Game& game) { game.addToViewport(game.createWidget(package)); });
}

QStringList shownWidgets(const World& world) {
    QStringList packages;
    for (const QString& name : runningGame(world).viewport)
        packages += world.game->living(name)->blueprint;
    return packages;
}

void clickButton(World& world, const QString& package, const QString& button) {
    Actor& instance = newestInstanceOf(world, package);
    bool reachable = world.game->isOnScreen(instance) && takesClicks(instance.edits) &&
                     widgetOfInstance(instance, button).className == "Button";
    for (QString name = button; reachable && !name.isEmpty(); name = widgetOfInstance(instance, name).parent)
        reachable = takesClicks(widgetOfInstance(instance, name).edits);
    if (!reachable)
        throw ToolFailure{button + " is no button that the player can click."};
    withGame(world, [&](Game& game) {
        for (const char* event : {"OnPressed", "OnReleased", "OnClicked"})
            game.scripts.broadcast(instance,
                                   [&](const GraphNode& node) { return node.owner == button && node.member == event; },
                                   "then", {});
    });
}

Json widgetValueInPlay(World& world, const QString& package, const QString& widget, const char* property) {
    return widgetOfInstance(newestInstanceOf(world, package), widget).property(property);
}

bool isGamePaused(const World& world) {
    return runningGame(world).paused;
}

} // namespace callsheet::demo
