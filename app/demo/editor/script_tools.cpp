#include "app/demo/editor/script_tools.h"

#include "app/demo/editor/slot_tools.h"

namespace callsheet::demo {
namespace {

/// The script's edits are one step of the undo history. Whether a failure then undoes a step is up to `onFailure`.
QString runAsOneStep(World& world, const std::function<QString()>& script, const std::function<void(bool)>& onFailure) {
    world.beginGroup();
    try {
        QString answer = script();
        world.endGroup();
        return answer;
    } catch (const ToolFailure&) {
        onFailure(world.endGroup());
        throw;
    }
}

Json runToolScript(const Interpreter& interpreter, const ToolCall& call) {
    World& world = call.world;
    const auto script = [&] { return interpreter(world, ScriptKind::ToolScript, call.text("script")); };
    if (world.profile != Profile::Unreal580)
        return script();
    return runAsOneStep(world, script, [&](bool changedSomething) {
        if (changedSomething || world.endings.emptyScriptUndoesEarlierEdit)
            world.undo();
    });
}

Json undoSteps(const ToolCall& call) {
    const qint64 steps = integerOf(call.value("steps"));
    const qint64 count = std::ssize(call.world.undoStack);
    if (count != integerOf(call.value("expected_count")) || steps < 1 || steps > count)
        throw ToolFailure{QString("The undo count is %1, so nothing was undone.").arg(count)};
    for (qint64 step = 0; step < steps; ++step)
        call.world.undo();
    return toText({{"undone", steps}, {"pending", 0}, {"undo_count", count - steps}});
}

Json describeLevel(const ToolCall& call) {
    const QStringList paths = call.text("paths").split('\n', Qt::SkipEmptyParts);
    std::vector<Actor*> actors = paths.isEmpty() ? call.world.visibleActors() : std::vector<Actor*>();
    for (const QString& path : paths)
        if (Actor* actor = call.world.actorAt(path))
            actors.push_back(actor);
    const qint64 offset = integerOf(call.value("offset"));
    const qint64 limit = integerOf(call.value("limit"));
    if (offset < 0 || limit < 1 || limit > 1000)
        throw ToolFailure{"The offset must be at least 0, and the limit from 1 to 1000."};
    Json page = Json::array();
    for (qint64 index = offset; index < std::min<qint64>(offset + limit, std::ssize(actors)); ++index) {
        const Actor& actor = *actors[index];
        const Transform& place = actor.transform;
        page.push_back({{"actorPath", call.world.pathOf(actor)},
                        {"label", actor.label},
                        {"class", actor.classPath()},
                        {"folderPath", actor.folder},
                        {"tags", actor.tags()},
                        {"transform",
                         {{"location", toJson(place.location)},
                          {"rotation", toJson(place.rotation)},
                          {"scale", toJson(place.scale)}}}});
    }
    return toText({{"total", actors.size()}, {"actors", page}});
}

} // namespace

QString pretendToRun(World& world, ScriptKind kind, const QString& script) {
    if (kind == ScriptKind::ReadSlots || kind == ScriptKind::WriteSlots)
        return kind == ScriptKind::ReadSlots ? simulateReadSlots(world, script) : simulateWriteSlots(world, script);
    constexpr auto excuse = "The demo's Python is simulated: it can only print the engine's version.";
    const bool understood = kind != ScriptKind::ToolScript && script.contains("get_engine_version");
    if (understood)
        world.log += "LogPython: " + world.engineVersion();
    if (kind == ScriptKind::Plugin)
        return toText({{"success", understood},
                       {"output", understood ? world.engineVersion() : ""},
                       {"traceback", understood ? "" : excuse}});
    if (!understood)
        throw ToolFailure{excuse};
    return world.engineVersion();
}

SimulatedToolset toolScriptTools(const Interpreter& interpreter) {
    const auto environment = [](const ToolCall&) {
        Json modules;
        for (const char* name : {"json", "math", "datetime", "copy", "re", "time"})
            modules.push_back({{"name", name}, {"description", "From the standard library."}});
        // The promise of an exception is as untrue here as in the real editor.
        return Json{{"language", "Python"},
                    {"supported_modules", modules},
                    {"instructions", "Define run(), returning a dict. Call execute_tool(full_name, json_string); "
                                     "it raises RuntimeError when the tool fails."}};
    };
    return {"editor_toolset.toolsets.programmatic.ProgrammaticToolset",
            {},
            "Scripts that chain tool calls.",
            {{"get_execution_environment", "", "object", "The rules for scripts.", environment},
             {"execute_tool_script", "script:text", "text", "Runs a script that calls other tools.",
              [&interpreter](const ToolCall& call) { return runToolScript(interpreter, call); }, Releases::Both,
              UndoSteps::OneForEachInnerCall}}};
}

SimulatedToolset pythonTools(const Interpreter& interpreter) {
    return {{},
            "editor_toolset.toolsets.python_scripting.PythonScriptingTools",
            "Editor Python.",
            {{"read_me", "", "text", "The rules for scripts.",
              [](const ToolCall&) { return Json("Await call_tool(full_name, **arguments). The last line answers."); },
              Releases::Only59},
             {"execute_python", "script:code", "text", "Runs a Python script in the editor.",
              [&interpreter](const ToolCall& call) {
                  const ToolCall script = call.within("script");
                  if (script.text("language") != "Python")
                      throw ToolFailure{"The code block's language must be Python."};
                  return Json(interpreter(call.world, ScriptKind::Python59, script.text("content")));
              },
              Releases::Only59, UndoSteps::OneForEachInnerCall}}};
}

SimulatedToolset callsheetTools(const Interpreter& interpreter, const QString& listedAs) {
    return {listedAs,
            listedAs,
            "Callsheet's plugin: editor Python, and undo.",
            {{"run_python", "code:text", "text", "Runs editor Python as one undo step.",
              [&interpreter](const ToolCall& call) {
                  const auto script = [&] { return interpreter(call.world, ScriptKind::Plugin, call.text("code")); };
                  return Json(runAsOneStep(call.world, script, [](bool) {}));
              }},
             {"describe_level", "paths:text offset:whole limit:whole", "text", "A page of the loaded actors.",
              describeLevel},
             {"read_slots", "slots:text", "text", "For Callsheet's own use: reads many values.",
              [&interpreter](const ToolCall& call) {
                  return Json(interpreter(call.world, ScriptKind::ReadSlots, call.text("slots")));
              }},
             {"write_slots", "slots:text", "text", "For Callsheet's own use: writes many values.",
              [&interpreter](const ToolCall& call) {
                  return Json(interpreter(call.world, ScriptKind::WriteSlots, call.text("slots")));
              }},
             {"get_undo_state", "", "text", "How many steps can be undone, and the project's path.",
              [](const ToolCall& call) {
                  return Json(toText({{"undo_count", call.world.undoStack.size()},
                                      {"undos_seen", call.world.undosSeen()},
                                      {"project", call.world.projectFile}}));
              }},
             {"get_unsaved", "", "text", "The packages that have unsaved changes.",
              [](const ToolCall& call) { return Json(toText({{"packages", call.world.unsavedPackages()}})); }},
             {"undo", "steps:whole expected_count:whole", "text", "Undoes steps, if the undo count is as expected.",
              undoSteps}}};
}

} // namespace callsheet::demo
