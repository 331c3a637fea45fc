#include "core/play/session.h"
#include "core/unreal/editor/value_comparison.h"
#include "core/workspace/self_test/probe.h"

namespace callsheet::self_test {
namespace {

constexpr auto lightClass = "/Script/Engine.PointLight";
constexpr auto cubeMesh = "/Engine/BasicShapes/Cube";

Task<bool> standsAt(Stage& stage, QString actor, double x) {
    const Json transform = need(co_await stage.editor.actors.transform(actor));
    co_return unreal::differences(transformAt(x)["location"], member(transform, "location")).isEmpty();
}

Task<QString> newLightComponent(Stage& stage) {
    const QString light = need(co_await stage.spawn(lightClass, "Light"));
    co_return need(co_await stage.editor.actors.rootComponent(light));
}

Task<bool> spawnTakesTransform(Stage& stage) {
    const QString cube = need(co_await stage.spawn(cubeMesh, "Cube"));
    co_return co_await standsAt(stage, cube, 0);
}

Task<bool> moveTakes(Stage& stage) {
    const QString cube = need(co_await stage.spawn(cubeMesh, "Cube"));
    const Json moved = transformAt(700);
    need(co_await stage.editor.actors.setTransform(cube, moved));
    co_return co_await standsAt(stage, cube, 700);
}

Task<bool> searchFindsSubclasses(Stage& stage) {
    need(co_await stage.spawn(lightClass, "Light"));
    const unreal::ActorFilter filter{.labelPart = stage.area.label("Light"), .className = "/Script/Engine.Light"};
    co_return !need(co_await stage.editor.level.find(filter)).empty();
}

Task<bool> traceHitsTriggers(Stage& stage) {
    constexpr double x = 9000;
    const QString label = stage.area.label("Trigger");
    const QString triggerClass = "/Script/Engine.TriggerBox";
    const Json place = transformAt(x);
    const QString trigger = need(co_await stage.editor.level.spawn(triggerClass, label, place, QString())).path;
    if (const bool placed = co_await standsAt(stage, trigger, x); !placed)
        throw ProbeFailure{"The trigger is not where it was to be."};
    const Json above = {{"x", x}, {"y", 0}, {"z", stageHeight + 500}};
    const Json below = {{"x", x}, {"y", 0}, {"z", stageHeight - 500}};
    co_return need(co_await stage.editor.level.trace(above, below)).is_number();
}

Task<bool> removalTakesChildren(Stage& stage) {
    const QString parent = need(co_await stage.spawn(cubeMesh, "Parent"));
    need(co_await stage.spawn(cubeMesh, "Child", parent));
    need(co_await stage.editor.level.remove(parent));
    co_return need(co_await actorsLabelled(stage.editor, stage.area.label("Child"))).isEmpty();
}

Task<bool> detachingWorks(Stage& stage) {
    const QString parent = need(co_await stage.spawn(cubeMesh, "Parent"));
    const QString child = need(co_await stage.spawn(cubeMesh, "Child", parent));
    const unreal::Written detached = co_await stage.editor.actors.attach(child, QString());
    const QString parentNow = need(co_await stage.editor.actors.parent(child));
    co_return detached.accepted() && parentNow.isEmpty();
}

Task<bool> removedActorResolves(Stage& stage) {
    const QString cube = need(co_await stage.spawn(cubeMesh, "Cube"));
    need(co_await stage.editor.level.remove(cube));
    const auto label = co_await stage.editor.actors.label(cube);
    co_return label.has_value();
}

Task<bool> folderIsProperty(Stage& stage) {
    const QString cube = need(co_await stage.spawn(cubeMesh, "Cube"));
    const auto folder = co_await stage.property(cube, "folderPath");
    co_return folder && !folder->is_null();
}

Task<bool> textForNumberStoresZero(Stage& stage) {
    const QString light = co_await newLightComponent(stage);
    co_await stage.editor.objects.setProperties(light, R"({"intensity": "12"})");
    co_return need(co_await stage.property(light, "intensity")) == 0;
}

Task<bool> omittedMembersAreKept(Stage& stage) {
    const QString light = co_await newLightComponent(stage);
    need(co_await stage.editor.objects.setProperties(light, R"({"lightColor": {"r": 0}})"));
    co_return need(co_await stage.property(light, "lightColor.g")) != 0;
}

Task<bool> listGrowsWhole(Stage& stage) {
    const QString cube = need(co_await stage.spawn(cubeMesh, "Cube"));
    need(co_await stage.editor.objects.setProperties(cube, R"({"tags": ["A", "B", "C"]})"));
    co_return need(co_await stage.editor.actors.tags(cube)).join(QString()) == "ABC";
}

Task<bool> logKeepsNewest(Stage& stage) {
    Json search = {{"pattern", ""}, {stage.editor.link.is59() ? "logCategory" : "category", ""}, {"maxEntries", 1}};
    const Json one = need(co_await stage.editor.link.read("LogsToolset.GetLogEntries", search));
    search["maxEntries"] = 2;
    const Json two = need(co_await stage.editor.link.read("LogsToolset.GetLogEntries", search));
    if (listOf(one).size() != 1 || listOf(two).size() != 2)
        throw ProbeFailure{"The log did not give as many lines as were asked for."};
    co_return one[0] != two[0] || two[0] == two[1];
}

Task<bool> levelIsNamedInPlay(Stage& stage) {
    using namespace std::chrono_literals;
    unreal::Editor& editor = stage.editor;
    if (!stage.mayPlay)
        throw ProbeFailure{"An asset of the test could not be removed, and may keep play from starting."};
    const Json options = play::startOptions();
    const unreal::Written started = co_await editor.link.write("EditorAppToolset.StartPIE", options);
    const auto level = co_await editor.level.current();
    // A start that got no answer may have taken.
    const std::optional<Error> halt = editor.link.resume();
    constexpr int mostStops = 5;
    for (int stops = 0; stops < mostStops; ++stops) {
        if (const auto playing = co_await editor.app.isPlaying(); playing != true)
            break;
        if (stops > 0)
            co_await sleepFor(stage.clock, 500ms, std::stop_token());
        co_await editor.link.write("EditorAppToolset.StopPIE", Json::object());
    }
    if (halt)
        editor.link.halt(*halt);
    need(started);
    co_return !need(level).isEmpty();
}

} // namespace

std::vector<Probe> levelProbes() {
    return {{"spawn-transform", "Does a new actor get the transform that it is given?", true, spawnTakesTransform},
            {"move", "Does setting an actor's transform move it?", true, moveTakes},
            {"subclasses", "Does a search by class find its subclasses?", true, searchFindsSubclasses},
            {"trace-triggers", "Does a trace hit a trigger box?", false, traceHitsTriggers},
            {"remove-children", "Does removing an actor remove those attached to it?", false, removalTakesChildren},
            {"detach", "Can an actor be detached?", true, detachingWorks},
            {"removed-path", "Does a removed actor's path still resolve?", false, removedActorResolves},
            {"folder-property", "Can an actor's folder be read as a property?", false, folderIsProperty},
            {"text-for-number", "Does a number that is written as text store zero?", true, textForNumberStoresZero},
            {"omitted-members", "Does a struct keep the members that a write leaves out?", true, omittedMembersAreKept},
            {"list-growth", "Does one write lengthen a list by several values?", true, listGrowsWhole},
            {"log-newest", "Does a limited search of the log give the newest lines?", true, logKeepsNewest},
            {"level-in-play", "Is the open level still named during play?", true, levelIsNamedInPlay}};
}

} // namespace callsheet::self_test
