#include "app/demo/editor/materials/node_rules.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/materials/expressions.h"

#include <numbers>

namespace callsheet::demo {
namespace {

/// One node, with its inputs by their index.
struct Operands {
    GraphEvaluation& evaluation;
    const Expression& node;

    [[nodiscard]] const ShaderInputs& point() const { return evaluation.inputs; }
    [[nodiscard]] bool wired(int input) const { return node.inputs.contains(input); }
    [[nodiscard]] double number(const char* property) const { return propertyOf(node, property).get<double>(); }
    [[nodiscard]] ShaderValue required(int input) const {
        if (wired(input))
            return evaluation.valueOf(node.inputs.at(input));
        const QString name = inputNamesOf(node).value(input);
        throw ToolFailure{QString("Missing %1 input %2").arg(kindOf(node), name == "None" ? "" : name).trimmed()};
    }
    [[nodiscard]] ShaderValue orValue(int input, const ShaderValue& unwired) const {
        return wired(input) ? required(input) : unwired;
    }
    /// The input is required if the class lacks the property.
    [[nodiscard]] ShaderValue orProperty(int input, const char* property) const {
        return propertyOf(node, property).is_null() ? required(input) : orValue(input, {number(property)});
    }
    [[nodiscard]] ShaderValue coordinates() const {
        return shader::coerced(orValue(0, {point().uv[0], point().uv[1]}), 2);
    }
    [[nodiscard]] double time() const { return shader::coerced(orValue(1, {point().time}), 1)[0]; }
};

using NodeRule = std::function<ShaderValue(const Operands&)>;

NodeRule ofOne(double (*operation)(double)) {
    return [operation](const Operands& in) { return shader::each(in.required(0), operation); };
}

NodeRule ofTwo(const std::function<double(double, double)>& operation, const char* first = "constA",
               const char* second = "constB") {
    return [=](const Operands& in) {
        const ShaderValue a = in.orProperty(0, first);
        return shader::combined(a, in.orProperty(1, second), operation);
    };
}

NodeRule periodic(double (*wave)(double)) {
    return [wave](const Operands& in) {
        const double period = in.number("period");
        return shader::each(in.required(0),
                            [&](double x) { return wave(period > 0 ? x * 2 * std::numbers::pi / period : x); });
    };
}

double saturated(double x) {
    return std::clamp(x, 0.0, 1.0);
}

QString samplerFor(const Asset& texture) {
    static const QHash<QString, QString> special{
        {"TC_Normalmap", "Normal"}, {"TC_Masks", "Masks"}, {"TC_Alpha", "Alpha"}};
    const QString compression = textOf(classes::valueIn(texture.className, texture.edits, "compressionSettings"));
    const QString linear = member(texture.edits, "sRGB") == false ? "Linear" : "";
    return special.value(compression, linear + (compression == "TC_Grayscale" ? "Grayscale" : "Color"));
}

ShaderValue textureSample(const Operands& in) {
    const Expression* object = kindOf(in.node) == "TextureSample" ? in.evaluation.sourceOf(in.node, 1) : nullptr;
    const Expression& holder = object != nullptr ? *object : in.node;
    const QString path = textAt(propertyOf(holder, "texture"), "refPath");
    const auto texture = in.evaluation.world.assets.find(path.section('.', 0, 0));
    if (texture == in.evaluation.world.assets.end())
        throw ToolFailure{"Missing input texture"};
    const QString sampler = textOf(propertyOf(holder, "samplerType")).section('_', 1);
    if (const QString suited = samplerFor(texture->second); sampler != suited)
        throw ToolFailure{
            QString("Sampler type is %1, should be %2 for %3").arg(spacedName(sampler), spacedName(suited), path)};
    const QString overridden = textAt(in.evaluation.parameter(holder), "refPath");
    const ShaderValue uv = in.coordinates();
    const auto pixel = sampleTexture(overridden.isEmpty() ? path : overridden, uv[0], uv[1]);
    return {pixel.begin(), pixel.end()};
}

ShaderValue panned(const Operands& in) {
    const ShaderValue speed = shader::coerced(in.orValue(2, {in.number("speedX"), in.number("speedY")}), 2);
    const bool wraps = propertyOf(in.node, "bFractionalPart") == true;
    return shader::combined(in.coordinates(), speed, [wraps, time = in.time()](double start, double rate) {
        return start + (rate * time) - (wraps ? std::floor(rate * time) : 0);
    });
}

ShaderValue rotated(const Operands& in) {
    const ShaderValue centre{in.number("centerX"), in.number("centerY")};
    const ShaderValue arm = shader::combined(in.coordinates(), centre, std::minus());
    const double angle = in.time() * in.number("speed");
    return {centre[0] + shader::dot(arm, {std::cos(angle), -std::sin(angle)}),
            centre[1] + shader::dot(arm, {std::sin(angle), std::cos(angle)})};
}

ShaderValue clamped(const Operands& in) {
    ShaderValue value = in.required(0);
    const Json& mode = propertyOf(in.node, "clampMode");
    if (mode != "CMODE_ClampMax")
        value =
            shader::combined(value, shader::coerced(in.orProperty(1, "minDefault"), value.size()), std::ranges::max);
    if (mode != "CMODE_ClampMin")
        value =
            shader::combined(value, shader::coerced(in.orProperty(2, "maxDefault"), value.size()), std::ranges::min);
    return value;
}

ShaderValue componentMask(const Operands& in) {
    QString channels;
    for (const char* channel : {"r", "g", "b", "a"})
        channels += propertyOf(in.node, channel) == true ? channel : "";
    return shader::masked(in.required(0), channels);
}

ShaderValue chosenByIf(const Operands& in) {
    const double a = shader::coerced(in.required(0), 1)[0];
    const double b = shader::coerced(in.orProperty(1, "constB"), 1)[0];
    const ShaderValue greater = in.required(2);
    const ShaderValue less = in.required(4);
    const ShaderValue& unequal = a >= b ? greater : less;
    const ShaderValue equal = in.orValue(3, unequal);
    const size_t width = shader::commonWidth(ShaderValue(shader::commonWidth(greater, less)), equal);
    return shader::coerced(std::abs(a - b) > in.number("equalsThreshold") ? unequal : equal, width);
}

ShaderValue smoothStep(const Operands& in) {
    const ShaderValue low = in.orProperty(0, "constMin");
    const ShaderValue span = shader::combined(in.orProperty(1, "constMax"), low, std::minus());
    return shader::combined(
        shader::combined(in.orProperty(2, "constValue"), low, std::minus()), span, [](double along, double whole) {
            const double share = whole == 0 ? static_cast<double>(along >= 0) : saturated(along / whole);
            return share * share * (3 - (2 * share));
        });
}

ShaderValue fresnel(const Operands& in) {
    const ShaderValue normal = shader::coerced(in.orValue(2, shader::of(in.point().normal)), 3);
    const double grazing = std::abs(1 - std::max(0.0, shader::dot(normal, shader::of(in.point().toCamera))));
    return shader::combined(
        in.orProperty(0, "exponent"), in.orProperty(1, "baseReflectFraction"),
        [grazing](double exponent, double base) { return base + ((1 - base) * shader::power(grazing, exponent)); });
}

ShaderValue noise(const Operands& in) {
    const ShaderValue at = shader::coerced(in.orValue(0, shader::of(in.point().worldPosition)), 3);
    return {std::lerp(in.number("outputMin"), in.number("outputMax"),
                      noiseAt(Vector{at[0], at[1], at[2]} * in.number("scale")))};
}

ShaderValue desaturated(const Operands& in) {
    ShaderValue colour = in.required(0);
    colour = shader::coerced(colour.size() == 4 ? shader::masked(colour, "rgb") : colour, 3);
    const ShaderValue grey{shader::dot(colour, shader::of(propertyOf(in.node, "luminanceFactors"), 3))};
    return in.wired(1) ? shader::interpolated(colour, grey, in.required(1)) : grey;
}

ShaderValue crossProduct(const Operands& in) {
    const ShaderValue a = shader::coerced(in.required(0), 3);
    const ShaderValue b = shader::coerced(in.required(1), 3);
    return {(a[1] * b[2]) - (a[2] * b[1]), (a[2] * b[0]) - (a[0] * b[2]), (a[0] * b[1]) - (a[1] * b[0])};
}

ShaderValue distanceBetween(const Operands& in) {
    const ShaderValue between = ofTwo(std::minus())(in);
    return {std::sqrt(shader::dot(between, between))};
}

ShaderValue normalized(const Operands& in) {
    const ShaderValue value = in.required(0);
    return shader::combined(value, {std::sqrt(shader::dot(value, value))}, std::divides());
}

ShaderValue truncatedRemainder(const Operands& in) {
    const ShaderValue a = in.required(0);
    return shader::combined(a, shader::coerced(in.required(1), a.size()),
                            [](double x, double y) { return std::fmod(x, y); });
}

ShaderValue switched(const Operands& in) {
    if (!in.wired(0) || !in.wired(1))
        return in.required(in.wired(0) ? 1 : 0);
    return in.required(in.evaluation.parameter(in.node) == true ? 0 : 1);
}

ShaderValue timeOfNode(const Operands& in) {
    const bool wraps = propertyOf(in.node, "bOverride_Period") == true;
    return {!wraps ? in.point().time : in.number("period") > 0 ? std::fmod(in.point().time, in.number("period")) : 0};
}

/// For a node whose value comes from an asset that is not simulated.
NodeRule greyIfItHas(const char* property) {
    return [property](const Operands& in) {
        if (!propertyOf(in.node, property).is_object())
            throw ToolFailure{"Missing " + spacedName(property)};
        return ShaderValue{0.5};
    };
}

/// The code is not run.
ShaderValue customCode(const Operands& in) {
    const QStringList names = inputNamesOf(in.node);
    for (int input = 0; input < names.size(); ++input)
        if (names[input] != "None")
            std::ignore = in.required(input);
    return shader::coerced({0.5}, textOf(propertyOf(in.node, "outputType")).right(1).toUInt());
}

const std::map<QString, NodeRule>& nodeRules() {
    static const std::map<QString, NodeRule> rules{
        {"Constant", [](const Operands& in) { return ShaderValue{in.number("r")}; }},
        {"Constant2Vector", [](const Operands& in) { return ShaderValue{in.number("r"), in.number("g")}; }},
        {"Constant3Vector", [](const Operands& in) { return shader::of(propertyOf(in.node, "constant"), 3); }},
        {"Constant4Vector", [](const Operands& in) { return shader::of(propertyOf(in.node, "constant"), 4); }},
        {"ScalarParameter",
         [](const Operands& in) { return shader::of(Json{{"r", in.evaluation.parameter(in.node)}}, 1); }},
        {"VectorParameter", [](const Operands& in) { return shader::of(in.evaluation.parameter(in.node), 4); }},
        {"StaticSwitchParameter", switched},
        {"CollectionParameter", greyIfItHas("collection")},
        {"MaterialFunctionCall", greyIfItHas("materialFunction")},
        {"Custom", customCode},
        {"TextureSample", textureSample},
        {"TextureSampleParameter2D", textureSample},
        {"TextureCoordinate",
         [](const Operands& in) {
             return ShaderValue{in.point().uv[0] * in.number("uTiling"), in.point().uv[1] * in.number("vTiling")};
         }},
        {"Panner", panned},
        {"Rotator", rotated},
        {"Time", timeOfNode},
        {"WorldPosition", [](const Operands& in) { return shader::of(in.point().worldPosition); }},
        {"ObjectPositionWS", [](const Operands&) { return shader::of(Vector()); }},
        {"CameraPositionWS",
         [](const Operands& in) { return shader::of(in.point().worldPosition + in.point().toCamera * 500); }},
        {"CameraVectorWS", [](const Operands& in) { return shader::of(in.point().toCamera); }},
        {"VertexNormalWS", [](const Operands& in) { return shader::of(in.point().normal); }},
        {"PixelNormalWS", [](const Operands& in) { return shader::of(in.point().normal); }},
        {"VertexColor",
         [](const Operands& in) { return ShaderValue(in.point().vertexColor.begin(), in.point().vertexColor.end()); }},
        {"Add", ofTwo(std::plus())},
        {"Subtract", ofTwo(std::minus())},
        {"Multiply", ofTwo(std::multiplies())},
        {"Divide", ofTwo(std::divides())},
        {"Min", ofTwo(std::ranges::min)},
        {"Max", ofTwo(std::ranges::max)},
        {"Power", ofTwo(shader::power, "", "constExponent")},
        {"Step", ofTwo(std::less_equal(), "constY", "constX")},
        {"Arctangent2", ofTwo([](double y, double x) { return std::atan2(y, x); })},
        {"Fmod", truncatedRemainder},
        {"AppendVector", [](const Operands& in) { return shader::appended(in.required(0), in.required(1)); }},
        {"DotProduct", [](const Operands& in) { return ShaderValue{shader::dot(in.required(0), in.required(1))}; }},
        {"CrossProduct", crossProduct},
        {"Distance", distanceBetween},
        {"Normalize", normalized},
        {"LinearInterpolate",
         [](const Operands& in) {
             return shader::interpolated(in.orProperty(0, "constA"), in.orProperty(1, "constB"),
                                         in.orProperty(2, "constAlpha"));
         }},
        {"Clamp", clamped},
        {"ComponentMask", componentMask},
        {"If", chosenByIf},
        {"SmoothStep", smoothStep},
        {"Fresnel", fresnel},
        {"Noise", noise},
        {"Desaturation", desaturated},
        {"DepthFade", [](const Operands& in) { return in.orProperty(0, "opacityDefault"); }},
        {"OneMinus", ofOne([](double x) { return 1 - x; })},
        {"Saturate", ofOne(saturated)},
        {"Abs", ofOne(std::fabs)},
        {"Frac", ofOne([](double x) { return x - std::floor(x); })},
        {"Floor", ofOne(std::floor)},
        {"Ceil", ofOne(std::ceil)},
        {"Round", ofOne([](double x) { return std::floor(x + 0.5); })},
        {"Truncate", ofOne(std::trunc)},
        {"SquareRoot", ofOne(std::sqrt)},
        {"Sign", ofOne([](double x) { return x == 0 ? 0 : std::copysign(1.0, x); })},
        {"Logarithm2", ofOne(std::log2)},
        {"Logarithm10", ofOne(std::log10)},
        {"Arcsine", ofOne(std::asin)},
        {"Arccosine", ofOne(std::acos)},
        {"Arctangent", ofOne(std::atan)},
        {"Sine", periodic(std::sin)},
        {"Cosine", periodic(std::cos)},
        {"Tangent", periodic(std::tan)},
        {"Reroute", [](const Operands& in) { return in.required(0); }},
        {"NamedRerouteDeclaration", [](const Operands& in) { return in.required(0); }},
        {"NamedRerouteUsage",
         [](const Operands& in) { return in.evaluation.valueOf({textAt(in.node.edits, "declaration")}); }}};
    return rules;
}

} // namespace

ShaderValue valueOfNode(GraphEvaluation& evaluation, const Expression& node) {
    const auto rule = nodeRules().find(kindOf(node));
    if (rule == nodeRules().end())
        throw ToolFailure{"The node gives no number here."};
    return rule->second({evaluation, node});
}

} // namespace callsheet::demo
