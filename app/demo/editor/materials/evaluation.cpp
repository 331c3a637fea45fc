#include "app/demo/editor/materials/evaluation.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/materials/expressions.h"
#include "app/demo/editor/materials/graph_evaluation.h"

#include <numeric>

namespace callsheet::demo {
namespace {

bool outputIsInUse(const Asset& material, const QString& output) {
    static const QStringList ofLitSurfaces{"MP_BaseColor", "MP_Metallic", "MP_Specular",
                                           "MP_Roughness", "MP_Normal",   "MP_AmbientOcclusion"};
    const Json& blendMode = classes::valueIn("Material", material.edits, "blendMode");
    if (output == "MP_Opacity")
        return blendMode != "BLEND_Opaque" && blendMode != "BLEND_Masked";
    if (output == "MP_OpacityMask")
        return blendMode == "BLEND_Masked";
    return !ofLitSurfaces.contains(output) || member(material.edits, "shadingModel") != "MSM_Unlit";
}

Json parametersOfGraph(const MaterialGraph& graph) {
    Json parameters = Json::object();
    for (const Expression& node : graph.nodes)
        if (const Json value = defaultOfParameter(node); !value.is_null())
            parameters.emplace(textOf(propertyOf(node, "parameterName")).toStdString(),
                               value.is_string() ? referenceTo("None") : value);
    return parameters;
}

} // namespace

ShaderValue evaluateOutput(const World& world, const QString& package, const QString& output,
                           const ShaderInputs& inputs) {
    const Asset* material = &world.assets.at(package);
    Json overrides = Json::object();
    for (; world.assets.contains(material->parent); material = &world.assets.at(material->parent))
        overrides.insert(material->parameters.begin(), material->parameters.end());
    const auto wire = material->graph.outputs.find(output);
    if (wire == material->graph.outputs.end())
        return {};
    return GraphEvaluation(world, material->graph, inputs, overrides).valueOf(wire->second);
}

QStringList compileMaterial(World& world, const QString& package) {
    Asset& material = world.assets.at(package);
    material.parameters = parametersOfGraph(material.graph);
    QStringList errors;
    for (const auto& [output, wire] : material.graph.outputs) {
        try {
            if (outputIsInUse(material, output))
                evaluateOutput(world, package, output);
        } catch (const ToolFailure& failure) {
            errors += failure.message;
        }
    }
    errors.removeDuplicates();
    material.compiled = errors.isEmpty();
    return errors;
}

std::array<double, 4> sampleTexture(const QString& package, double u, double v) {
    const QByteArray name = package.section('/', -1).section('.', 0, 0).toUtf8();
    const double phase = std::accumulate(name.begin(), name.end(), 0.0);
    const auto channel = [&](double index) {
        return 0.5 + (0.5 * std::sin(phase + index + (u * (3 + index)) + (v * (7 - index))));
    };
    return {channel(0), channel(1), channel(2), channel(3)};
}

double noiseAt(const Vector& position) {
    return 0.5 + (0.5 * std::sin((position.x * 1.3) + (position.y * 0.7) + (position.z * 2.1) + 1));
}

} // namespace callsheet::demo
