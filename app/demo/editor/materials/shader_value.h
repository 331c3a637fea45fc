#pragma once

#include "app/demo/editor/behaviour.h"
#include "app/demo/editor/geometry.h"

namespace callsheet::demo {

/// One to four numbers.
using ShaderValue = std::vector<double>;

/// The shader compiler's rules for values of different widths. What it refuses throws `ToolFailure`.
namespace shader {

ShaderValue of(const Vector& vector);
/// A colour's first channels.
ShaderValue of(const Json& colour, size_t width);

/// A single number is repeated, and any other width must be the wanted one.
ShaderValue coerced(const ShaderValue& value, size_t width);
/// The width of a result of arithmetic between the two.
size_t commonWidth(const ShaderValue& a, const ShaderValue& b);

ShaderValue each(ShaderValue value, const std::function<double(double)>& operation);
ShaderValue combined(const ShaderValue& a, const ShaderValue& b,
                     const std::function<double(double, double)>& operation);
ShaderValue masked(const ShaderValue& value, const QString& channels);
ShaderValue appended(ShaderValue a, const ShaderValue& b);
ShaderValue interpolated(const ShaderValue& a, const ShaderValue& b, const ShaderValue& alpha);
double dot(const ShaderValue& a, const ShaderValue& b);
/// A base that is not positive gives zero.
double power(double base, double exponent);

} // namespace shader
} // namespace callsheet::demo
