#include "app/demo/scripts.h"

#include "app/demo/simulated_tool.h"
#include "core/agent/examples.h"

#include <array>

namespace callsheet::demo {
namespace {

Json jsonIn(const QString& output) {
    return parseJson(output.toUtf8()).value_or(Json());
}

QString placeIn(const QString& transform) {
    const Json location = member(jsonIn(transform), "location");
    return QString("X=%1, Y=%2, Z=%3")
        .arg(integerOf(member(location, "x")))
        .arg(integerOf(member(location, "y")))
        .arg(integerOf(member(location, "z")));
}

ScriptedAnswer playToolsets(const Rounds& rounds) {
    if (rounds.isEmpty())
        return {{}, {{"list_toolsets"}}};
    const QStringList lines = rounds[0].value(0).split('\n');
    QString text = QString("The editor has %1 toolsets:\n").arg(lines.size());
    for (const QString& line : lines)
        text +=
            QString("\n- **%1**: %2").arg(line.section(':', 0, 0).section('.', -1), line.section(':', -1).trimmed());
    return {text};
}

ScriptedAnswer playSpawn(const Rounds& rounds) {
    if (rounds.isEmpty())
        return {{},
                {{"SceneTools.add_to_scene_from_class",
                  {{"actor_type", referenceTo("/Script/Engine.PointLight")},
                   {"name", "PointLight"},
                   {"xform", {{"location", {{"x", 0}, {"y", 0}, {"z", 300}}}}}}}}};
    const Json light = jsonIn(rounds[0].value(0));
    if (rounds.size() == 1)
        return {{}, {{"ActorTools.get_actor_transform", {{"actor", light}}}, {"EditorAppToolset.CaptureViewport"}}};
    return {QString("I placed `%1` at **%2** and read its position back. The level is not saved yet.")
                .arg(textAt(light, "refPath").section('.', -1), placeIn(rounds[1].value(0)))};
}

ScriptedAnswer playActors(const Rounds& rounds) {
    if (rounds.isEmpty())
        return {{}, {{"SceneTools.find_actors", {{"name", ""}, {"tag", ""}, {"collision_channels", Json::array()}}}}};
    const Json actors = jsonIn(rounds[0].value(0));
    ScriptedAnswer answer;
    if (rounds.size() == 1 && !actors.empty()) {
        for (const Json& actor : actors)
            answer.calls.push_back({"ActorTools.get_label", {{"actor", actor}}});
        return answer;
    }
    answer.text = QString("The level has %1 actors:\n\n| Label | Object |\n| --- | --- |").arg(actors.size());
    for (qsizetype index = 0; const Json& actor : actors)
        answer.text +=
            QString("\n| %1 | `%2` |").arg(rounds[1].value(index++), textAt(actor, "refPath").section('.', -1));
    return answer;
}

ScriptedAnswer playTests(const Rounds& rounds) {
    if (rounds.isEmpty())
        return {{},
                {{"AutomationTestToolset.DiscoverTests"},
                 {"AutomationTestToolset.ListTests", {{"nameFilter", ""}, {"tagFilter", ""}}}}};
    if (rounds.size() == 1)
        return {{}, {{"AutomationTestToolset.RunTests", {{"testNames", member(jsonIn(rounds[0].value(1)), "tests")}}}}};
    const Json results = jsonIn(rounds[1].value(0));
    QString text = QString("**%1 of %2 tests passed.**\n\n| Test | Result |\n| --- | --- |")
                       .arg(integerOf(member(results, "passed")))
                       .arg(integerOf(member(results, "total")));
    for (const Json& test : listOf(member(results, "tests")))
        text += QString("\n| `%1` | %2 |")
                    .arg(textAt(test, "name"),
                         (QStringList(textAt(test, "state")) + textsOf(member(test, "errors"))).join(": "));
    return {text};
}

ScriptedAnswer playBlueprint(const Rounds& rounds) {
    if (rounds.isEmpty())
        return {{},
                {{"BlueprintTools.create",
                  {{"folder_path", "/Game/Blueprints"},
                   {"asset_name", "BP_FloatingLight"},
                   {"asset_type", referenceTo("/Script/Engine.Actor")}}}}};
    const Json blueprint = jsonIn(rounds[0].value(0));
    const QString package = textAt(blueprint, "refPath").section('.', 0, 0);
    if (rounds.size() == 1)
        return {{},
                {{"BlueprintTools.compile_blueprint", {{"blueprint", blueprint}}},
                 {"AssetTools.save_assets", {{"asset_paths", Json::array({package})}}}}};
    return {QString("I created `%1` with **Actor** as its parent class. It compiled without errors and is saved.")
                .arg(package)};
}

ScriptedAnswer playPython(const Rounds& rounds) {
    const QString code = "import unreal\n\nunreal.log(unreal.SystemLibrary.get_engine_version())";
    if (rounds.isEmpty())
        return {{},
                {{"dbv_unreal_dev_guide", {{"query", "editor Python, write to the log"}}},
                 {"dbv_python_unreal_api", {{"query", "SystemLibrary.get_engine_version"}}}}};
    if (rounds.size() == 1)
        return {{}, {{"CallsheetTools.run_python", {{"code", code}}}}};
    return {QString("I ran this script (the demo's Python is simulated):\n\n```python\n%1\n```\n\nIt logged `%2`.")
                .arg(code, textAt(jsonIn(rounds[1].value(0).section('\n', 0, 0)), "output"))};
}

} // namespace

ScriptedAnswer playScript(const QString& request, const Rounds& rounds) {
    // In the order of the examples.
    constexpr std::array scripts{playToolsets, playSpawn, playActors, playTests, playBlueprint, playPython};
    if (const qsizetype number = exampleNumber(request); number >= 0)
        return scripts.at(number)(rounds);
    return {
        "I am the demo's scripted model, and I know only these requests:\n\n- " + exampleRequests().join("\n- ") +
        "\n\nFor anything else, give Callsheet an API key and choose a Gemini model. It can drive this simulated editor too."};
}

} // namespace callsheet::demo
