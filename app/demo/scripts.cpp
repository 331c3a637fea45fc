#include "app/demo/scripts.h"

#include "app/demo/asset_scripts.h"
#include "app/demo/editor/world.h"
#include "app/demo/job_scripts.h"
#include "core/agent/examples.h"

#include <QRegularExpression>
#include <array>

namespace callsheet::demo {
namespace {

/// Callsheet's remarks follow a result on lines of their own.
Json jsonIn(const QString& output) {
    return parseJson(output.section("\n[", 0, 0).toUtf8()).value_or(Json());
}

QString placeIn(const QString& transform, const char* key) {
    const Json location = member(jsonIn(transform), key);
    return QString("X=%1, Y=%2, Z=%3")
        .arg(integerOf(member(location, "x")))
        .arg(integerOf(member(location, "y")))
        .arg(integerOf(member(location, "z")));
}

ScriptedAnswer playToolsets(const Rounds& rounds, bool /*on59*/) {
    if (rounds.isEmpty())
        return {{}, {{"list_toolsets"}}};
    const QStringList lines = rounds[0].value(0).split('\n');
    QString text = QString("The editor has %1 toolsets:\n").arg(lines.size());
    for (const QString& line : lines)
        text +=
            QString("\n- **%1**: %2").arg(line.section(':', 0, 0).section('.', -1), line.section(':', -1).trimmed());
    return {text};
}

ScriptedAnswer playSpawn(const Rounds& rounds, bool on59) {
    const char* location = on59 ? "translation" : "location";
    if (rounds.isEmpty())
        return {{},
                {{on59 ? "LevelToolset.AddToSceneFromClass" : "SceneTools.add_to_scene_from_class",
                  {{on59 ? "actorType" : "actor_type", referenceTo("/Script/Engine.PointLight")},
                   {"name", "PointLight"},
                   {"xform", {{location, {{"x", 0}, {"y", 0}, {"z", 300}}}}}}}}};
    const Json light = jsonIn(rounds[0].value(0));
    if (rounds.size() == 1)
        return {{},
                {{on59 ? "ActorToolset.GetActorTransform" : "ActorTools.get_actor_transform", {{"actor", light}}},
                 {on59 ? "SceneCaptureToolset.CaptureEditorViewport" : "EditorAppToolset.CaptureViewport"}}};
    return {QString("I placed `%1` at **%2** and read its position back. The level is not saved yet.")
                .arg(textAt(light, "refPath").section('.', -1), placeIn(rounds[1].value(0), location))};
}

ScriptedAnswer playActors(const Rounds& rounds, bool on59) {
    if (rounds.isEmpty() && on59)
        return {{}, {{"LevelToolset.FindActors", {{"filter", Json::object()}}}}};
    if (rounds.isEmpty())
        return {{}, {{"SceneTools.find_actors", {{"name", ""}, {"tag", ""}, {"collision_channels", Json::array()}}}}};
    // The descriptors of 5.9 are long, so the list comes in pages.
    static const QRegularExpression rest(R"(\n\[(?:Cut at byte (\d+)|.*go on with offset (\d+)))");
    static const QRegularExpression resultId(R"(read_result with id (\d+))");
    QString list = rounds[0].value(0).section("\n[", 0, 0);
    if (on59) {
        for (const QStringList& page : rounds.mid(1))
            list += page.value(0).section("\n[", 0, 0);
        if (const auto more = rest.match(rounds.last().value(0)); more.hasMatch())
            return {{},
                    {{"read_result",
                      {{"id", resultId.match(rounds[0].value(0)).captured(1).toInt()},
                       {"offset", more.captured(more.lastCapturedIndex()).toInt()}}}}};
    }
    const Json actors = jsonIn(list);
    ScriptedAnswer answer;
    if (rounds.size() == 1 && !actors.empty() && !on59) {
        for (const Json& actor : actors)
            answer.calls.push_back({"ActorTools.get_label", {{"actor", actor}}});
        return answer;
    }
    answer.text = QString("The level has %1 actors:\n\n| Label | Object |\n| --- | --- |").arg(actors.size());
    for (qsizetype index = 0; const Json& actor : actors)
        answer.text += QString("\n| %1 | `%2` |")
                           .arg(on59 ? textAt(actor, "label") : rounds[1].value(index++),
                                textAt(actor, on59 ? "actorPath" : "refPath").section('.', -1));
    return answer;
}

ScriptedAnswer playTests(const Rounds& rounds, bool /*on59*/) {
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

ScriptedAnswer playBlueprint(const Rounds& rounds, bool /*on59*/) {
    if (rounds.isEmpty())
        return {{}, {{"edit_blueprint", {{"asset", "/Game/Blueprints/BP_FloatingLight"}, {"parent", "Actor"}}}}};
    return {
        "I created `BP_FloatingLight` with **Actor** as its parent class. It compiled without errors, and is not saved yet."};
}

ScriptedAnswer playPython(const Rounds& rounds, bool on59) {
    const QString code = on59 ? "version = unreal.SystemLibrary.get_engine_version()\nunreal.log(version)\nversion"
                              : "import unreal\n\nunreal.log(unreal.SystemLibrary.get_engine_version())";
    if (rounds.isEmpty())
        return {{},
                {{"dbv_unreal_dev_guide", {{"query", "editor Python, write to the log"}}},
                 {"dbv_python_unreal_api", {{"query", "SystemLibrary.get_engine_version"}}}}};
    if (rounds.size() == 1 && on59)
        return {{},
                {{"PythonScriptingTools.execute_python", {{"script", {{"content", code}, {"language", "Python"}}}}}}};
    if (rounds.size() == 1)
        return {{}, {{"CallsheetTools.run_python", {{"code", code}}}}};
    const QString answer = rounds[1].value(0).section('\n', 0, 0);
    return {QString("I ran this script (the demo's Python is simulated):\n\n```python\n%1\n```\n\nIt logged `%2`.")
                .arg(code, on59 ? answer : textAt(jsonIn(answer), "output").trimmed())};
}

} // namespace

ScriptedAnswer playScript(const QString& request, const Rounds& rounds, bool on59, const QString& digests) {
    // The scripts are in the order of the example requests.
    constexpr std::array scripts{playToolsets, playSpawn, playActors, playTests, playBlueprint, playPython};
    if (const qsizetype number = exampleNumber(request); number >= 0)
        return scripts.at(number)(rounds, on59);
    if (auto answer = playAssetJob(request, rounds))
        return std::move(*answer);
    if (auto answer = playJob(request, rounds, digests))
        return std::move(*answer);
    return {
        "I am the demo's scripted model, and I know only these requests:\n\n- " +
        (exampleJobs() + exampleAssetJobs() + exampleRequests()).join("\n- ") +
        "\n\nFor anything else, give Callsheet an API key and choose a Gemini model. It can drive this simulated editor too."};
}

} // namespace callsheet::demo
