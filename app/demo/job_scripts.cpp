#include "app/demo/job_scripts.h"

#include "core/agent/examples.h"

#include <QRegularExpression>
#include <array>

namespace callsheet::demo {
namespace {

// The scripts are in the order of the example jobs. The last one is no example.
constexpr std::array<JobScript, 11> jobScripts{{
    {"(halve|dim).*lamps",
     R"([["edit_actors", {"edits": [{"where": {"label": "Street_Lamp_*"},
                                     "multiply": [{"property": "intensity", "value": "0.5"}]}]}]])",
     "The street lamps are at half their brightness."},
    {"(slide|move).*door", R"([["edit_actors", {"edits": [{"where": {"label": "Door"}, "move": {"y": 100}}]}]])",
     "The door has slid a metre along its wall."},
    {"light (above|over).*door",
     R"([["place_actors", {"what": "PointLight", "label": "Door_Light", "on_top_of": {"label": "Door"},
                           "offset": {"x": -40, "z": 40},
                           "set": [{"property": "temperature", "value": "2800"},
                                   {"property": "bUseTemperature", "value": "true"}]}]])",
     "`Door_Light` hangs 40 cm above the door, at a warm 2800 K."},
    {"name.*cube",
     R"([["edit_actors", {"edits": [{"where": {"label": "Cube*"}, "label": "{mesh}_{n:02}"},
                                    {"where": {"class": "Light"}, "folder": "Lighting"}]}]])",
     "The Cube actors are named after their meshes, and every light is in the Lighting folder."},
    {"drop.*(floor|ground)",
     R"([["edit_actors", {"edits": [{"where": {"mesh": "SM_Crate"}, "drop_to_ground": true},
                                    {"where": {"mesh": "SM_Barrel"}, "drop_to_ground": true}]}]])",
     "The crates and barrels that were floating now stand on the floor."},
    {"make.* red",
     R"([["material_variant", {"name": "MI_Red_Shiny", "parent": "M_Paint", "where": {"selected": true},
                               "parameters": [{"property": "BaseColor", "value": "{\"r\": 0.8, \"g\": 0.02, \"b\": 0.02}"},
                                              {"property": "Roughness", "value": "0.3"}]}]])",
     "The selection has a new material, `MI_Red_Shiny`. Nothing else uses it."},
    {"lamp ?posts",
     R"([["place_actors", {"what": "SM_LampPost", "label": "Post_{n:02}", "relative_to": {"label": "PlayerStart"},
                           "offset": {"x": -200, "y": -200}, "count": 10, "step": {"x": -400}, "ground": true}],
         ["place_actors", {"what": "PointLight", "label": "{label}_Light", "on_top_of": {"labels": ["$1"]},
                           "offset": {"z": 20}}]])",
     "Ten lamp posts lead away from the start, four metres apart, each with a light on top."},
    {"fog.*night",
     R"([["edit_actors", {"edits": [
         {"where": {"class": "DirectionalLight"}, "rotation": {"pitch": -20},
          "set": [{"property": "intensity", "value": "0.3"}, {"property": "lightColor", "value": "#8099ff"}]},
         {"where": {"class": "SkyLight"}, "set": [{"property": "intensity", "value": "0.15"}]},
         {"where": {"class": "ExponentialHeightFog"},
          "set": [{"property": "fogDensity", "value": "0.15"}, {"property": "bEnableVolumetricFog", "value": "true"}]},
         {"where": {"class": "PostProcessVolume"},
          "set": [{"property": "settings.autoExposureBias", "value": "-1"}]}]}]])",
     "It is a foggy night: a low blue moon, a dim sky, thick fog and a darker exposure."},
    {"what.* in (this|the) level", "[]", ""},
    {"pick-?up.*(spin|heal)|recogible.*(gire|cure)",
     R"json([["edit_blueprint", {"asset": "/Game/Blueprints/BP_HealthPickup",
              "components": [{"name": "Trigger", "class": "Sphere", "set": [{"property": "sphereRadius", "value": "60"}]},
                             {"name": "Mesh", "class": "StaticMesh", "parent": "Trigger",
                              "set": [{"property": "mesh", "value": "Cube"}, {"property": "scale", "value": "0.4,0.4,0.4"}]}],
              "variables": [{"name": "SpinSpeed", "type": "float", "default": "90", "editable": true},
                            {"name": "HealAmount", "type": "float", "default": "25", "editable": true}],
              "logic": "def Tick(DeltaSeconds):\n    AddActorLocalRotation(DeltaRotation=Rotator(yaw=SpinSpeed * DeltaSeconds))\n\ndef Trigger_BeginOverlap(OtherActor):\n    if isinstance(OtherActor, BP_Player):\n        OtherActor.Heal(HealAmount)\n        PrintString(f\"Healed by {HealAmount}\")\n        DestroyActor()\n"}],
             ["place_actors", {"what": "BP_HealthPickup", "label": "Pickup_{n}", "relative_to": {"label": "Gate"},
                               "offset": {"x": 500, "y": -150, "z": 20}, "count": 3, "step": {"y": 150}}],
             ["play_test", {"steps": [
                 {"expect": "abs(actor('Pickup_1').rotation.yaw) > 10", "about": "The pickup has turned"},
                 {"teleport": "Pickup_2"},
                 {"expect": "player.Health == 75", "about": "The player's health has risen from 50 to 75"},
                 {"expect": "count('Pickup_*') == 2", "about": "Two of the three pickups are left"},
                 {"picture": true}]}]])json",
     "`BP_HealthPickup` spins, heals the player by 25 and disappears. Three of them stand by the gate, and you can "
     "set the speed and the amount on each.",
     "Revert it"},
    {R"(^\s*(revert|undo|take (it|that) back))", R"([["revert_changes", {}]])", "It is as it was before."},
}};

ScriptedAnswer describeLevel(const QString& digests) {
    static const QRegularExpression counts(R"(^(\d+ (?:loaded actors|actors, loaded or not)): (.*)$)",
                                           QRegularExpression::MultilineOption);
    QRegularExpressionMatch last;
    if (digests.lastIndexOf(counts, &last) < 0)
        return {"The message came without a digest of the level, so I cannot tell. Switch the editor's context on."};
    return {QString("The level has %1:\n\n- %2").arg(last.captured(1), last.captured(2).replace(", ", "\n- "))};
}

} // namespace

ScriptedAnswer JobScript::answerAfter(const Rounds& rounds) const {
    const Json listed = parseJson(calls).value_or(Json());
    // The closing words were not shown, so the results tell what happened.
    if (!rounds.isEmpty())
        return {rounds[0].mid(0, std::ssize(listed)).join("\n\n")};
    ScriptedAnswer answer;
    for (const Json& call : listed)
        answer.calls.push_back({textOf(call[0]), call[1]});
    if (closingWords != nullptr)
        answer.calls.push_back({"finish", {{"message", closingWords}}});
    if (reply != nullptr)
        answer.calls.back().arguments["replies"] = QStringList(reply);
    return answer;
}

const JobScript* scriptFor(std::span<const JobScript> scripts, qsizetype exampleNumber, const QString& request) {
    if (exampleNumber >= 0)
        return &scripts[exampleNumber];
    const auto found = std::ranges::find_if(scripts, [&](const JobScript& script) {
        return request.left(500).contains(
            QRegularExpression(script.pattern, QRegularExpression::CaseInsensitiveOption));
    });
    return found == scripts.end() ? nullptr : &*found;
}

std::optional<ScriptedAnswer> playJob(const QString& request, const Rounds& rounds, const QString& digests) {
    const JobScript* script = scriptFor(jobScripts, exampleJobNumber(request), request);
    if (script == nullptr)
        return std::nullopt;
    return qstrcmp(script->calls, "[]") == 0 ? describeLevel(digests) : script->answerAfter(rounds);
}

} // namespace callsheet::demo
