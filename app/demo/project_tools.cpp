#include "app/demo/simulated_tool.h"

#include <QBuffer>
#include <QRegularExpression>

namespace callsheet::demo {
namespace {

Result<Json> findAssets(World& world, const Json& arguments) {
    Json found = Json::array();
    for (const auto& [path, asset] : world.assets)
        if (path.startsWith(textAt(arguments, "folder_path")) &&
            path.section('/', -1).contains(textAt(arguments, "name"), Qt::CaseInsensitive))
            found.push_back(path);
    return found;
}

Result<Json> saveAssets(World& world, const Json& arguments) {
    const QStringList paths = textsOf(member(arguments, "asset_paths"));
    for (const QString& path : paths)
        if (!world.assets.contains(path))
            return fail("Asset does not exist: " + path);
    for (auto& [path, asset] : world.assets)
        if ((paths.isEmpty() || paths.contains(path)) && std::exchange(asset.unsaved, false))
            world.log += "LogSavePackage: Saved " + path;
    return true;
}

Result<Json> createBlueprint(World& world, const Json& arguments) {
    const QString name = textAt(arguments, "asset_name");
    const QString package = QString(textAt(arguments, "folder_path") + '/' + name).replace("//", "/");
    if (!world.assets.try_emplace(package, Asset{"Blueprint", true}).second)
        return fail("An asset already exists at " + package);
    return referenceTo(package + '.' + name);
}

Result<Json> compileBlueprint(World& world, const Json& arguments) {
    const QString path = textAt(member(arguments, "blueprint"), "refPath");
    const auto asset = world.assets.find(path.section('.', 0, 0));
    if (!path.contains('.') || asset == world.assets.end() || asset->second.className != "Blueprint")
        return fail(QString("Parameter error: %1 is not valid Blueprint for property 'blueprint'.").arg(path));
    world.log += "LogBlueprint: Compiled " + path;
    return Json();
}

/// Each test's failure; empty where it passes.
std::map<QString, QString> testFailures(const World& world) {
    const auto count = [&](const char* className) {
        return std::ranges::count(world.actors, className, &Actor::className);
    };
    const bool unsaved = std::ranges::any_of(world.assets, [](const auto& asset) { return asset.second.unsaved; });
    return {{"Project.Level.HasPlayerStart", count("PlayerStart") > 0 ? "" : "The level has no PlayerStart."},
            {"Project.Level.HasTwoPointLights",
             count("PointLight") >= 2 ? "" : "The level has fewer than two point lights."},
            {"Project.Assets.AllSaved", unsaved ? "An asset is not saved." : ""}};
}

Result<Json> listTests(World& world, const Json& arguments) {
    Json names = Json::array();
    for (const auto& [name, failure] : testFailures(world))
        if (world.testsDiscovered && name.contains(textAt(arguments, "nameFilter"), Qt::CaseInsensitive))
            names.push_back(name);
    return toText({{"tests", names}, {"total", names.size()}, {"returned", names.size()}});
}

Result<Json> runTests(World& world, const Json& arguments) {
    if (!world.testsDiscovered)
        return fail("No tests are known yet. Call DiscoverTests first.");
    Json tests = Json::array();
    size_t failed = 0;
    for (const auto& [name, failure] : testFailures(world)) {
        if (!textsOf(member(arguments, "testNames")).contains(name))
            continue;
        failed += failure.isEmpty() ? 0 : 1;
        tests.push_back({{"name", name},
                         {"state", failure.isEmpty() ? "Success" : "Fail"},
                         {"errors", failure.isEmpty() ? Json::array() : Json::array({failure})}});
    }
    world.testResults = {
        {"tests", tests}, {"passed", tests.size() - failed}, {"failed", failed}, {"total", tests.size()}};
    return toText(world.testResults);
}

Result<Json> selectedActors(World& world, const Json& /*arguments*/) {
    Json actors = Json::array();
    for (const QString& path : world.selection)
        actors.push_back(referenceTo(path));
    return actors;
}

Result<Json> captureViewport(World& world, const Json& arguments) {
    for (const char* argument : {"captureTransform", "annotations"})
        if (!arguments.contains(argument))
            return fail(QString("input param \"%1\" needs a default value").arg(argument));
    QBuffer png;
    world.capture().save(&png, "png");
    return Json{{"image", {{"mimeType", "image/png"}, {"data", png.data().toBase64().toStdString()}}}};
}

Result<Json> logEntries(World& world, const Json& arguments) {
    if (!arguments.contains("category"))
        return fail("Log category 'LogsToolset' not found.");
    return Json(
        world.log.filter(textAt(arguments, "category")).filter(QRegularExpression(textAt(arguments, "pattern"))));
}

Result<Json> runPython(World& world, const Json& arguments) {
    const bool understood = textAt(arguments, "code").contains("get_engine_version");
    if (understood)
        world.log += QString("LogPython: ") + World::engineVersion;
    return toText(
        {{"success", understood},
         {"output", understood ? World::engineVersion : ""},
         {"traceback", understood ? "" : "The demo's Python is simulated: it can only print the engine's version."}});
}

Result<Json> undoSteps(World& world, const Json& arguments) {
    const qint64 steps = integerOf(member(arguments, "steps"));
    const qint64 count = std::ssize(world.undoStack);
    if (count != integerOf(member(arguments, "expected_count")) || steps < 1 || steps > count)
        return fail(QString("The undo count is %1, so nothing was undone.").arg(count));
    world.actors = world.undoStack[count - steps];
    world.undoStack.resize(count - steps);
    return toText({{"undone", steps}, {"pending", 0}, {"undo_count", count - steps}});
}

} // namespace

std::vector<SimulatedTool> projectTools() {
    const QString assets = "editor_toolset.toolsets.asset.AssetTools.";
    const QString blueprints = "editor_toolset.toolsets.blueprint.BlueprintTools.";
    const QString tests = "AutomationTestToolset.AutomationTestToolset.";
    const QString editor = "EditorToolset.EditorAppToolset.";
    const QString plugin = "callsheet.toolset.CallsheetTools.";
    const Json text = schema::of("string");
    const Json texts = schema::listOf(text);
    const Json truth = schema::of("boolean");
    const Json whole = schema::of("integer");
    const Json blueprint = schema::reference("/Script/Engine.Blueprint");
    return {
        {assets + "find_assets",
         "Assets under a folder whose name holds `name`.",
         {{"folder_path", text}, {"name", text}},
         texts,
         findAssets},
        {assets + "save_assets",
         "Saves packages by path. An empty list saves all that are unsaved.",
         {{"asset_paths", texts}},
         truth,
         saveAssets},
        {blueprints + "create",
         "Makes a Blueprint whose parent class is `asset_type`.",
         {{"folder_path", text}, {"asset_name", text}, {"asset_type", schema::reference("/Script/CoreUObject.Class")}},
         blueprint,
         createBlueprint},
        {blueprints + "compile_blueprint",
         "Compiles a Blueprint; fails if it has errors.",
         {{"blueprint", blueprint}},
         {},
         compileBlueprint},
        {tests + "DiscoverTests",
         "Finds the project's tests. Needed once before listing or running them.",
         {},
         text,
         [](World& world, const Json&) {
             world.testsDiscovered = true;
             return Json(R"({"status": "ready"})");
         }},
        {tests + "ListTests",
         "The names of the tests. Empty filters match all.",
         {{"nameFilter", text}, {"tagFilter", text}},
         text,
         listTests},
        {tests + "RunTests",
         "Runs the named tests and answers when they are done.",
         {{"testNames", texts}},
         text,
         runTests},
        {tests + "GetTestResults",
         "The results of the last run.",
         {},
         text,
         [](World& world, const Json&) { return Json(toText(world.testResults)); }},
        {editor + "GetSelectedActors",
         "The actors that are selected.",
         {},
         schema::listOf(schema::reference("/Script/Engine.Actor")),
         selectedActors},
        {editor + "IsPIERunning",
         "Whether the level is being played.",
         {},
         truth,
         [](World&, const Json&) { return Json(false); }},
        {editor + "CaptureViewport",
         "A picture of the level.",
         {{"captureTransform?", schema::transform()}, {"annotations?", schema::of("object")}},
         schema::of("object"),
         captureViewport},
        {"EditorToolset.LogsToolset.GetLogEntries",
         "The lines of the log that match a pattern.",
         {{"pattern", text}, {"category?", text}},
         texts,
         logEntries},
        {plugin + "run_python",
         "Runs editor Python. Simulated here: it can only print the engine's version.",
         {{"code", text}},
         text,
         runPython},
        {plugin + "get_undo_state",
         "How many steps can be undone, and the project's path.",
         {},
         text,
         [](World& world, const Json&) {
             return Json(toText({{"undo_count", world.undoStack.size()}, {"project", "Demo.uproject"}}));
         }},
        {plugin + "undo",
         "Undoes steps, if the undo count is as expected.",
         {{"steps", whole}, {"expected_count", whole}},
         text,
         undoSteps},
    };
}

} // namespace callsheet::demo
