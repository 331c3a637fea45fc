#pragma once

#include "app/demo/editor/materials/shader_value.h"
#include "app/demo/editor/world.h"

namespace callsheet::demo {

/// The point of a surface, and the moment, for which a material is worked out.
struct ShaderInputs {
    double time = 0;
    std::array<double, 2> uv{0.5, 0.5};
    Vector worldPosition;
    std::array<double, 4> vertexColor{1, 1, 1, 1};
    Vector normal{0, 0, 1};
    Vector toCamera{0, 0, 1};
};

/// What reaches an output such as `MP_EmissiveColor`, of a material or an instance; empty if nothing is wired to it.
/// Throws `ToolFailure` with the compiler's error.
ShaderValue evaluateOutput(const World& world, const QString& package, const QString& output,
                           const ShaderInputs& inputs = {});

/// Gives instances the graph's parameters, and gives the errors of the outputs that the material's settings use.
QStringList compileMaterial(World& world, const QString& package);

/// Stands in for a texture's pixels: smooth, between 0 and 1, and different for each name.
std::array<double, 4> sampleTexture(const QString& package, double u, double v);
/// Stands in for noise: smooth, and between 0 and 1. The node scales the position, and maps this to its own range.
double noiseAt(const Vector& position);

} // namespace callsheet::demo
