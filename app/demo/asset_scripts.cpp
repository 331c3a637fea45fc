#include "app/demo/asset_scripts.h"

#include "app/demo/job_scripts.h"
#include "core/agent/examples.h"

#include <array>

namespace callsheet::demo {
namespace {

// The scripts are in the order of the example jobs on assets.
constexpr std::array<JobScript, 12> assetScripts{{
    {"force ?field|campo de fuerza",
     R"json([["edit_material", {"asset": "/Game/Materials/M_ForceField", "where": {"label": "Dome"},
              "parameters": [{"property": "Color", "value": "#3399ff"}, {"property": "Glow", "value": "4"}],
              "outputs": [{"property": "emissive", "formula": "Color * Glow * Fresnel(exponent=3)"},
                          {"property": "opacity", "formula": "0.15 + 0.85 * Fresnel(exponent=3)"}]}]])json",
     "The dome has `M_ForceField`, which glows at its edges. Change its parameter `Color` for another colour."},
    {"pause menu|menú de pausa",
     R"json([["edit_widget", {"asset": "/Game/UI/WBP_PauseMenu",
              "widgets": [{"name": "Menu", "class": "VerticalBox", "anchor": "center"},
                          {"name": "Resume", "class": "Button", "parent": "Menu", "set": [{"property": "text", "value": "Resume"}]},
                          {"name": "Quit", "class": "Button", "parent": "Menu", "set": [{"property": "text", "value": "Quit"}]}],
              "logic": "def Resume_Clicked():\n    SetGamePaused(False)\n    RemoveFromParent()\n\ndef Quit_Clicked():\n    QuitGame()\n"}]])json",
     "`WBP_PauseMenu` has the buttons Resume and Quit in its middle. Nothing opens it yet."},
    {"T_ prefix|prefijo T_",
     R"([["edit_assets", {"edits": [{"where": {"folder": "/Game/Textures/Imported", "class": "Texture2D"},
                                     "name": "T_{name}"}]}]])",
     "The textures in the folder Imported are now {$1}."},
    {"nothing use|unused mesh|mallas.*sin usar",
     R"([["query_assets", {"where": {"class": "StaticMesh", "unused": true}}]])",
     "No asset uses {$1}. That leaves out settings, code and unsaved work."},
    {"water.*scroll|agua.*desplace",
     R"json([["edit_material", {"asset": "M_Water", "parameters": [{"property": "Flow", "value": "0.05"}],
              "outputs": [{"property": "base_color", "formula": "sample(T_Water, UV + Time * Flow) * BaseColor"}]}]])json",
     "The texture of `M_Water` scrolls, at the speed of its parameter `Flow`."},
    {"noise.*rough|ruido.*rugosidad",
     R"json([["edit_material", {"asset": "M_Wood",
              "outputs": [{"property": "roughness", "formula": "existing() + 0.1 * Noise(scale=0.05)"}]}]])json",
     "The roughness of `M_Wood` now varies a little from place to place."},
    {"health bar|barra de vida",
     R"([["edit_widget", {"asset": "WBP_HUD", "widgets": [{"name": "Health", "anchor": "bottom", "margin": 40,
                           "set": [{"property": "fillColorAndOpacity", "value": "#e02020"}]}]}]])",
     "The health bar of `WBP_HUD` is red, and sits at the bottom."},
    {"weapon.*damage|daño.*armas",
     R"([["edit_assets", {"edits": [{"where": {"name": "DT_Weapons"},
                           "rows": [{"row": "*", "compute": [{"property": "damage", "formula": "damage * 1.1"}]}]}]}]])",
     "Every weapon in {$1} does a tenth more damage."},
    {"rifle",
     R"([["edit_assets", {"edits": [{"where": {"name": "DT_Weapons"},
                           "rows": [{"row": "Rifle", "set": [{"property": "displayName", "value": "Rifle"},
                                                             {"property": "damage", "value": "40"},
                                                             {"property": "ammo", "value": "30"}]}]}]}]])",
     "{$1} has a Rifle, with a damage of 40 and 30 rounds."},
    {"copy.*boss|copia.*jefe",
     R"([["edit_assets", {"edits": [{"where": {"name": "DA_Goblin"}, "copy_to": "/Game/Data", "name": "{name}_Boss",
                                     "set": [{"property": "health", "value": "400"}]}]}]])",
     "{$1} is a copy of the goblin with ten times the health."},
    {"what uses.*wood|qué usa.*wood", R"([["query_assets", {"where": {"uses": "M_Wood"}}]])",
     "`M_Wood` is used by {$1}."},
    {"how does.*water|cómo funciona.*water", R"([["read_asset", {"asset": "M_Water"}]])", nullptr},
}};

ScriptedAnswer describeMaterial(const QString& output) {
    const Json material = parseJson(output.section('\n', 0, 0).toUtf8()).value_or(Json());
    QStringList lines;
    for (const Json& wired : listOf(member(material, "outputs")))
        lines += QString("- **%1** is `%2`").arg(textAt(wired, "property"), textAt(wired, "formula"));
    return {lines.isEmpty() ? output : "These are the material's outputs:\n\n" + lines.join('\n')};
}

} // namespace

std::optional<ScriptedAnswer> playAssetJob(const QString& request, const Rounds& rounds) {
    const JobScript* script = scriptFor(assetScripts, exampleAssetJobNumber(request), request);
    if (script == nullptr)
        return std::nullopt;
    if (script->closingWords == nullptr && !rounds.isEmpty())
        return describeMaterial(rounds[0].value(0));
    return script->answerAfter(rounds);
}

} // namespace callsheet::demo
