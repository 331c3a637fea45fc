#include "app/demo/editor/materials/shader_value.h"

#include <numeric>

namespace callsheet::demo::shader {
namespace {

QString typeOfWidth(size_t width) {
    return width == 1 ? "float" : QString("float%1").arg(width);
}

} // namespace

ShaderValue of(const Vector& vector) {
    return {vector.x, vector.y, vector.z};
}

ShaderValue of(const Json& colour, size_t width) {
    ShaderValue value{numberAt(colour, "r"), numberAt(colour, "g"), numberAt(colour, "b"), numberAt(colour, "a")};
    value.resize(width);
    return value;
}

ShaderValue coerced(const ShaderValue& value, size_t width) {
    if (value.size() != 1 && value.size() != width)
        throw ToolFailure{QString("Cannot cast from %1 to %2.").arg(typeOfWidth(value.size()), typeOfWidth(width))};
    return value.size() == 1 ? ShaderValue(width, value[0]) : value;
}

size_t commonWidth(const ShaderValue& a, const ShaderValue& b) {
    if (a.size() != b.size() && a.size() != 1 && b.size() != 1)
        throw ToolFailure{QString("Arithmetic between types %1 and %2 are undefined")
                              .arg(typeOfWidth(a.size()), typeOfWidth(b.size()))};
    return std::max(a.size(), b.size());
}

ShaderValue each(ShaderValue value, const std::function<double(double)>& operation) {
    std::ranges::transform(value, value.begin(), operation);
    return value;
}

ShaderValue combined(const ShaderValue& a, const ShaderValue& b,
                     const std::function<double(double, double)>& operation) {
    ShaderValue result = coerced(a, commonWidth(a, b));
    std::ranges::transform(result, coerced(b, result.size()), result.begin(), operation);
    return result;
}

ShaderValue masked(const ShaderValue& value, const QString& channels) {
    ShaderValue result;
    for (const QChar channel : channels) {
        const auto index = static_cast<size_t>(QStringView(u"rgba").indexOf(channel));
        if (index >= value.size())
            throw ToolFailure{QString("Not enough components in (%1) for component mask %2")
                                  .arg(typeOfWidth(value.size()), channels)};
        result.push_back(value[index]);
    }
    if (result.empty())
        throw ToolFailure{"Couldn't determine result type of component mask 0000"};
    return result;
}

ShaderValue appended(ShaderValue a, const ShaderValue& b) {
    if (a.size() + b.size() > 4)
        throw ToolFailure{QString("Can't append %1 to %2").arg(typeOfWidth(a.size()), typeOfWidth(b.size()))};
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

ShaderValue interpolated(const ShaderValue& a, const ShaderValue& b, const ShaderValue& alpha) {
    const ShaderValue step =
        combined(combined(b, a, std::minus()), coerced(alpha, commonWidth(a, b)), std::multiplies());
    return combined(a, step, std::plus());
}

double dot(const ShaderValue& a, const ShaderValue& b) {
    const ShaderValue products = combined(a, b, std::multiplies());
    return std::accumulate(products.begin(), products.end(), 0.0);
}

double power(double base, double exponent) {
    return base <= 0 ? 0 : std::pow(base, exponent);
}

} // namespace callsheet::demo::shader
