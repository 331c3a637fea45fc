#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/play/node_call.h"

namespace callsheet::demo {
namespace {

Json createdWidget(NodeCall& call) {
    const QString key = classKeyAt(call.world, textAt(call.in[0], "refPath"));
    return call.game.referenceFor(call.game.scripts.knows(key) ? &call.game.createWidget(key) : nullptr);
}

void addTargetToViewport(NodeCall& call) {
    if (const Object target = call.target(); target.isActor())
        call.game.addToViewport(*target.actor);
}

void removeTargetFromParent(NodeCall& call) {
    const Object target = call.target();
    if (target.component != nullptr)
        (*target.edits)["visibility"] = "Collapsed";
    else if (target.actor != nullptr && call.game.viewport.removeOne(target.actor->name))
        call.game.scripts.call(*target.actor, "Destruct");
}

} // namespace

NodeActions widgetActions() {
    return {{"CreateWidget", giving(createdWidget)},
            {"AddtoViewport", addTargetToViewport},
            {"RemovefromParent", removeTargetFromParent},
            {"IsInViewport", giving([](NodeCall& call) {
                 return call.target().isActor() && call.game.viewport.contains(call.target().actor->name);
             })},
            {"GetOwningPlayer", giving([](NodeCall& call) { return call.game.referenceFor(call.game.controller()); })},
            {"GetOwningPlayerPawn", giving([](NodeCall& call) { return call.game.referenceFor(call.game.pawn()); })},
            {"SetGamePaused", giving([](NodeCall& call) {
                 call.game.paused = call.flag(0);
                 return true;
             })},
            {"IsGamePaused", giving([](NodeCall& call) { return call.game.paused; })},
            {"QuitGame", [](NodeCall& call) { call.game.quits = true; }}};
}

} // namespace callsheet::demo
