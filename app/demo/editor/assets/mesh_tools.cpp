#include "app/demo/editor/assets/registry.h"
#include "app/demo/editor/assets/toolsets.h"
#include "app/demo/editor/properties.h"

namespace callsheet::demo {
namespace {

Asset& meshIn(const ToolCall& call) {
    return *call.object("mesh", "StaticMesh").asset;
}

std::pair<QString, QString>& slotOf(const ToolCall& call) {
    for (auto& slot : meshIn(call).slots)
        if (slot.first == call.text("slot_name"))
            return slot;
    throw ToolFailure{"The mesh has no slot named " + call.text("slot_name")};
}

Json setNanite(const ToolCall& call) {
    writePropertyByHand(call.world, call.object("mesh", "StaticMesh"), "naniteSettings",
                        {{"bEnabled", call.flag("enabled")}});
    return {};
}

Json setLodThresholds(const ToolCall& call) {
    Asset& mesh = meshIn(call);
    std::vector<float> thresholds;
    for (const Json& threshold : listOf(call.value("thresholds")))
        thresholds.push_back(threshold.is_number() ? threshold.get<float>() : 0);
    if (const size_t levels = lodThresholdsOf(mesh).size(); thresholds.size() != levels)
        throw ToolFailure{QString("Expected %1 thresholds, one per LOD.").arg(levels)};
    if (std::ranges::adjacent_find(thresholds, std::less_equal()) != thresholds.end())
        throw ToolFailure{"Thresholds must be in strictly descending order."};
    mesh.markEdited();
    mesh.lodThresholds = thresholds;
    return true;
}

Json textureSize(const ToolCall& call) {
    call.object("texture", "Texture2D");
    return {{"x", textureSide}, {"y", textureSide}};
}

} // namespace

SimulatedToolset meshTools() {
    return {"editor_toolset.toolsets.static_mesh.StaticMeshTools",
            "EditorToolset.StaticMeshToolset",
            "Static mesh assets: their size, materials and levels of detail.",
            {{"get_bounds", "mesh:StaticMesh", "box", "The box around a mesh, from its pivot.",
              [](const ToolCall& call) { return toJson(std::optional(meshIn(call).bounds)); }},
             {"get_material_slots", "mesh:StaticMesh", "[text]", "The names of a mesh's material slots.",
              [](const ToolCall& call) {
                  Json names;
                  for (const auto& [name, material] : meshIn(call).slots)
                      names.push_back(name);
                  return names;
              }},
             {"get_material", "mesh:StaticMesh slot_name:text", "MaterialInterface", "The material in a mesh's slot.",
              [](const ToolCall& call) {
                  const QString material = slotOf(call).second;
                  return material.isEmpty() ? Json() : assetReference(material);
              }},
             {"set_material", "mesh:StaticMesh slot_name:text material:MaterialInterface", "flag",
              "Sets a material on the mesh asset, and so on every placement.",
              [](const ToolCall& call) {
                  const QString material = packageIn(call, "material", "MaterialInterface");
                  QString& inSlot = slotOf(call).second;
                  meshIn(call).markEdited();
                  inSlot = material;
                  return Json(true);
              }},
             {"is_nanite_enabled", "mesh:StaticMesh", "flag", "Whether a mesh uses Nanite.",
              [](const ToolCall& call) { return Json(usesNanite(meshIn(call))); }},
             {"set_nanite_enabled", "mesh:StaticMesh enabled:flag", "", "Switches Nanite for a mesh.", setNanite},
             {"get_lod_count", "mesh:StaticMesh", "whole", "How many levels of detail a mesh has.",
              [](const ToolCall& call) { return Json(lodThresholdsOf(meshIn(call)).size()); }},
             {"get_lod_thresholds", "mesh:StaticMesh", "[number]", "The screen size of each level of detail.",
              [](const ToolCall& call) { return Json(lodThresholdsOf(meshIn(call))); }},
             {"set_lod_thresholds", "mesh:StaticMesh thresholds:[number]", "flag",
              "Sets one screen size for each level of detail, the largest first.", setLodThresholds}}};
}

SimulatedToolset textureTools() {
    return {"editor_toolset.toolsets.texture.TextureTools",
            {},
            "Texture assets.",
            {{"get_size", "texture:Texture2D", "point", "A texture's size in pixels.", textureSize}}};
}

} // namespace callsheet::demo
