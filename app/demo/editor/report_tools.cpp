// The tools that report on the project: its log, its plugins and its tests.

#include "app/demo/editor/simulated_tool.h"

#include <QRegularExpression>

namespace callsheet::demo {
namespace {

QStringList logCategories(const World& world) {
    QStringList categories;
    for (const QString& line : world.log)
        categories += line.section(':', 0, 0);
    categories.removeDuplicates();
    categories.sort();
    return categories;
}

Json logEntries(const ToolCall& call, const QString& category) {
    QStringList lines = call.world.log.filter(QRegularExpression(call.text("pattern")));
    if (!category.isEmpty() && !logCategories(call.world).contains(category))
        throw ToolFailure{QString("Log category '%1' not found.").arg(category)};
    if (!category.isEmpty())
        lines.removeIf([&](const QString& line) { return !line.startsWith(category + ':'); });
    const qint64 most = call.has("maxEntries") ? integerOf(call.value("maxEntries")) : 1000;
    if (most > 0 && lines.size() > most)
        lines = call.world.endings.logKeepsOldest ? lines.first(most) : lines.last(most);
    return lines;
}

Json pluginInfo(const ToolCall& call) {
    const QString name = call.text("pluginName");
    if (name != "Callsheet")
        throw ToolFailure{QString("Plugin '%1' not found.").arg(name)};
    // The editor gives the path relative to the engine's binaries.
    const QString folder = "../../../../../../" + call.world.projectFile.section('/', 1, -2) + "/Plugins/" + name;
    return {{"baseDir", folder}, {"contentDir", folder + "/Content"}, {"mountedAssetPath", '/' + name + '/'}};
}

/// Each test's failure; empty where it passes.
std::map<QString, QString> testFailures(World& world) {
    const auto actors = world.actors.all();
    const bool hasStart = std::ranges::count(actors, "PlayerStart", &Actor::className) > 0;
    const bool unsaved = std::ranges::any_of(world.assets, [](const auto& asset) { return asset.second.dirty; });
    const auto unnamed = std::ranges::count_if(actors, [](const Actor* one) { return one->label.startsWith("Cube"); });
    return {
        {"Project.Level.HasPlayerStart", hasStart ? "" : "The level has no PlayerStart."},
        {"Project.Level.ActorsAreNamed", unnamed == 0 ? "" : QString("%1 actors are still called Cube.").arg(unnamed)},
        {"Project.Assets.AllSaved", unsaved ? "An asset is not saved." : ""}};
}

QStringList testsNamed(World& world, const QString& part) {
    if (!world.testsDiscovered)
        throw ToolFailure{"No tests are known yet. Call DiscoverTests first."};
    QStringList names;
    for (const auto& [name, failure] : testFailures(world))
        names += name;
    return names.filter(part, Qt::CaseInsensitive);
}

Json listTests(const ToolCall& call) {
    const QStringList names = testsNamed(call.world, call.text("nameFilter"));
    return toText({{"tests", names}, {"total", names.size()}, {"returned", names.size()}});
}

Json runTests(World& world, const QStringList& wanted) {
    const auto failures = testFailures(world);
    Json tests = Json::array();
    size_t failed = 0;
    for (const QString& name : testsNamed(world, {})) {
        if (!wanted.contains(name))
            continue;
        const QString& failure = failures.at(name);
        failed += failure.isEmpty() ? 0 : 1;
        tests.push_back({{"name", name},
                         {"state", failure.isEmpty() ? "Success" : "Fail"},
                         {"errors", failure.isEmpty() ? Json::array() : Json::array({failure})}});
    }
    world.testResults = {
        {"tests", tests}, {"passed", tests.size() - failed}, {"failed", failed}, {"total", tests.size()}};
    return toText(world.testResults);
}

Json runTestsByFilter(const ToolCall& call) {
    Json results = runTests(call.world, testsNamed(call.world, call.text("filterExpression").section(':', -1)));
    if (call.world.profile == Profile::Unreal583)
        throw ToolFailure{"The test run did not report a result."};
    return results;
}

} // namespace

SimulatedToolset logTools() {
    const auto categories = [](const ToolCall& call) {
        return Json(logCategories(call.world).filter(call.text("filter"), Qt::CaseInsensitive));
    };
    return {"EditorToolset.LogsToolset",
            "ConsoleToolset.LogsToolset",
            "The Output Log.",
            {{"GetLogEntries", "pattern:text category?:text maxEntries?:whole", "[text]",
              "The lines of the log that match a pattern.",
              [](const ToolCall& call) {
                  return logEntries(call, call.mentions("category") ? call.text("category") : "LogsToolset");
              },
              Releases::Only58},
             {"GetLogEntries", "pattern?:text logCategory?:text maxEntries?:whole", "[text]",
              "The lines of the log that match a pattern.",
              [](const ToolCall& call) { return logEntries(call, call.text("logCategory")); }, Releases::Only59},
             {"GetLogCategories", "filter:text", "[text]", "The log's categories.", categories, Releases::Only58},
             {"GetLogCategories", "filter?:text", "[text]", "The log's categories.", categories, Releases::Only59}}};
}

SimulatedToolset pluginInfoTools() {
    return {"PluginToolset.PluginToolset",
            "PluginToolset.PluginToolset",
            "The project's plugins.",
            {{"GetPluginInfo", "pluginName:text", "object", "Where a plugin is.", pluginInfo}}};
}

SimulatedToolset testTools() {
    return {"AutomationTestToolset.AutomationTestToolset",
            "AutomationTestToolset.AutomationTestToolset",
            "The project's automation tests.",
            {{"DiscoverTests", "bForceRediscover?:flag", "text",
              "Finds the project's tests. Needed once before listing or running them.",
              [](const ToolCall& call) {
                  call.world.testsDiscovered = true;
                  return Json(R"({"status": "ready"})");
              }},
             {"ListTests", "nameFilter:text tagFilter:text limit?:whole", "text",
              "The names of the tests. Empty filters match all.", listTests},
             {"RunTests", "testNames:[text]", "text", "Runs the named tests and answers when they are done.",
              [](const ToolCall& call) { return runTests(call.world, textsOf(call.value("testNames"))); }},
             {"RunTestsByFilter", "filterExpression:text", "text", "Runs the tests that match.", runTestsByFilter},
             {"GetTestResults", "", "text", "The results of the last run.",
              [](const ToolCall& call) { return Json(toText(call.world.testResults)); }}}};
}

} // namespace callsheet::demo
