#include "app/demo/editor/play/play_tools.h"

#include "app/demo/editor/play/play.h"

namespace callsheet::demo {
namespace {

Json startPlaying(const ToolCall& call) {
    World& world = call.world;
    const ToolCall options = call.within("options");
    PlayOptions chosen{.simulate = options.flag("bSimulate") || options.text("playMode") == "PlayMode_Simulate"};
    if (options.has("startTransform"))
        chosen.start = options.transform("startTransform");
    startPlay(world, chosen);
    const double usualWarmup = world.is59() ? 2 : 0;
    const double warmup = options.has("warmupSeconds") ? numberAt(call.value("options"), "warmupSeconds") : usualWarmup;
    advancePlay(world, std::clamp(warmup, 0.0, longestStretch));
    if (!world.playing)
        throw ToolFailure{"PIE ended before warmup completed"};
    return {};
}

void requirePlay(const World& world) {
    if (!world.playing)
        throw ToolFailure{"A play session is not currently running."};
}

Json stopPlaying(const ToolCall& call) {
    requirePlay(call.world);
    if (int& lagging = call.world.endings.stopsThatDoNotTake; lagging > 0)
        --lagging;
    else
        stopPlay(call.world);
    return {};
}

Json applyInput(const ToolCall& call) {
    requirePlay(call.world);
    QStringList inputs;
    for (const Json& given : listOf(call.value("entries"))) {
        const ToolCall entry(call.world, given);
        if (vectorFrom(entry.value("value")) == Vector())
            throw ToolFailure{"An input's value must not be zero."};
        if (entry.has("action") == entry.has("key"))
            throw ToolFailure{"An input needs either an action or a key."};
        // The palette shows a digit's key by its digit.
        static const QStringList digits{"Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"};
        const QString key = textAt(entry.value("key"), "keyName");
        if (entry.has("action"))
            inputs += entry.object("action", "InputAction").path.section('.', 0, 0);
        else
            inputs += digits.contains(key) ? QString::number(digits.indexOf(key)) : key;
    }
    const Json& seconds = call.value("durationSeconds");
    holdInput(call.world, inputs, seconds.is_number() ? std::min(seconds.get<double>(), longestStretch) : 0);
    return {};
}

} // namespace

std::vector<SimulatedTool> playTools() {
    return {{"IsPIERunning", "", "flag", "Whether the level is being played.",
             [](const ToolCall& call) { return Json(call.world.playing.has_value()); }},
            {"StartPIE", "options:object", "", "Starts playing.", startPlaying, Releases::Only58},
            {"StartPIE", "options?:object", "", "Starts playing.", startPlaying, Releases::Only59},
            {"StopPIE", "", "", "Stops playing.", stopPlaying}};
}

SimulatedToolset inputTools() {
    return {{},
            "InputToolset.InputToolset",
            "Input to the running game.",
            {{"ApplyInput", "entries:[object] durationSeconds:number", "",
              "Holds keys or input actions, and releases them.", applyInput}}};
}

} // namespace callsheet::demo
