#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/play/node_call.h"

#include <QtMath>

namespace callsheet::demo {
namespace {

/// Integers have 32 bits, and wrap.
int wrapped(qint64 number) {
    return static_cast<int>(number);
}

int toWhole(double number) {
    return std::isnan(number) ? 0 : wrapped(static_cast<qint64>(std::clamp(number, -9e18, 9e18)));
}

template <typename Number>
Number arithmetic(const NodeCall& call, char sign, Number left, Number right) {
    if (sign == '/' && right == 0) {
        call.warn(std::is_integral_v<Number> ? "Divide by zero: Divide_IntInt" : "Divide by zero: Divide_DoubleDouble");
        return 0;
    }
    if (sign == '+' || sign == '-')
        return sign == '+' ? left + right : left - right;
    return sign == '*' ? left * right : left / right;
}

/// A struct is worked member by member, and a number goes with each member.
Json combined(const NodeCall& call, char sign, const Json& left, const Json& right) {
    if (left.is_number_integer() && right.is_number_integer())
        return wrapped(arithmetic(call, sign, left.get<qint64>(), right.get<qint64>()));
    if (left.is_number() && right.is_number())
        return arithmetic(call, sign, left.get<double>(), right.get<double>());
    const auto part = [](const Json& value, const std::string& key) {
        return value.is_number() ? value.get<double>() : numberAt(value, key);
    };
    Json result = Json::object();
    for (const auto& [key, value] : fieldsOf(left.is_object() ? left : right))
        result[key] = arithmetic(call, sign, part(left, key), part(right, key));
    return result;
}

NodeAction operatorOf(char sign) {
    return giving([sign](NodeCall& call) {
        Json result = call.in[0];
        for (size_t index = 1; index < call.in.size(); ++index)
            result = combined(call, sign, result, call.in[index]);
        return call.step.results[0]->type.kind == PinType::Kind::Byte ? Json(integerOf(result) & 255) : result;
    });
}

Json between(const NodeCall& call, const Json& from, const Json& to, double alpha) {
    return combined(call, '+', from, combined(call, '*', combined(call, '-', to, from), alpha));
}

/// The arguments are the current value, the goal, the time and the speed.
Json easedTowards(const NodeCall& call, const Json& goal) {
    const Json gap = combined(call, '-', goal, call.in[0]);
    const bool arrived = std::ranges::all_of(gap, [](const Json& part) { return std::abs(part.get<double>()) < 1e-4; });
    if (call.number(3) <= 0 || arrived)
        return call.in[1];
    return between(call, call.in[0], goal, std::clamp(call.number(2) * call.number(3), 0.0, 1.0));
}

/// The second rotator, with each angle within half a turn of the first's.
Json nearestTurn(const NodeCall& call) {
    Json goal = call.in[1];
    for (const char* key : {"pitch", "yaw", "roll"})
        goal[key] = numberAt(call.in[0], key) + std::remainder(numberAt(goal, key) - numberAt(call.in[0], key), 360);
    return goal;
}

double mapRange(const NodeCall& call) {
    const double span = call.number(2) - call.number(1);
    const double beyond = call.number(0) >= call.number(2) ? 1 : 0;
    const double part = span == 0 ? beyond : std::clamp((call.number(0) - call.number(1)) / span, 0.0, 1.0);
    return call.number(3) + (part * (call.number(4) - call.number(3)));
}

int remainderOfWholes(const NodeCall& call) {
    if (call.whole(1) == 0)
        call.warn("Modulo by zero");
    return call.whole(1) == 0 ? 0 : wrapped(call.whole(0) % call.whole(1));
}

double squareRoot(const NodeCall& call) {
    if (call.number(0) < 0)
        call.warn("Attempt to take Sqrt() of negative number - returning 0.");
    return std::sqrt(std::max(call.number(0), 0.0));
}

/// A struct's members are its pins' names in lower case.
Json madeStruct(const NodeCall& call) {
    Json made;
    for (size_t index = 0; index < call.in.size(); ++index)
        made[call.step.arguments[index].pin->name.toLower().toStdString()] = call.number(index);
    return made;
}

void breakStruct(NodeCall& call) {
    for (size_t index = 0; index < call.results.size(); ++index)
        if (const Json& part = member(call.in[0], call.step.results[index]->name.toLower().toStdString());
            !part.is_null())
            call.results[index] = part.is_number() ? Json(part.get<double>()) : part;
}

Json directionOf(const Vector& vector, double tolerance) {
    const double length = vector.length();
    return toJson(length * length <= tolerance ? Vector() : vector * (1 / length));
}

Json lookAtRotation(const NodeCall& call) {
    const Vector way = call.vector(1) - call.vector(0);
    return rotatorValue({qRadiansToDegrees(std::atan2(way.z, std::hypot(way.x, way.y))),
                         qRadiansToDegrees(std::atan2(way.y, way.x)), 0});
}

NodeAction ofNumber(double (*function)(double)) {
    return giving([function](NodeCall& call) { return function(call.number(0)); });
}

NodeAction rounding(double (*function)(double)) {
    return giving([function](NodeCall& call) { return toWhole(function(call.number(0))); });
}

NodeActions numberActions() {
    return {{"Add", operatorOf('+')},
            {"Subtract", operatorOf('-')},
            {"Multiply", operatorOf('*')},
            {"Divide", operatorOf('/')},
            {"Equal(==)", giving([](NodeCall& call) { return areEqual(call.in[0], call.in[1]); })},
            {"NotEqual(!=)", giving([](NodeCall& call) { return !areEqual(call.in[0], call.in[1]); })},
            {"Less(<)", giving([](NodeCall& call) { return call.number(0) < call.number(1); })},
            {"LessEqual(<=)", giving([](NodeCall& call) { return call.number(0) <= call.number(1); })},
            {"Greater(>)", giving([](NodeCall& call) { return call.number(0) > call.number(1); })},
            {"GreaterEqual(>=)", giving([](NodeCall& call) { return call.number(0) >= call.number(1); })},
            {"ANDBoolean", giving([](NodeCall& call) { return std::ranges::count(call.in, Json(false)) == 0; })},
            {"ORBoolean", giving([](NodeCall& call) { return std::ranges::count(call.in, Json(true)) > 0; })},
            {"NOTBoolean", giving([](NodeCall& call) { return !call.flag(0); })},
            {"Min", giving([](NodeCall& call) { return *std::ranges::min_element(call.in, std::less()); })},
            {"Max", giving([](NodeCall& call) { return *std::ranges::max_element(call.in, std::less()); })},
            {"Clamp", giving([](NodeCall& call) {
                 return call.in[0] < call.in[1] ? call.in[1] : std::min(call.in[0], call.in[2]);
             })},
            {"%(Integer)", giving(remainderOfWholes)},
            {"%(Float)", giving([](NodeCall& call) {
                 return call.number(1) == 0 ? 0 : std::fmod(call.number(0), call.number(1));
             })},
            {"Absolute(Integer)", giving([](NodeCall& call) { return wrapped(std::abs(call.whole(0))); })},
            {"Absolute(Float)", ofNumber([](double number) { return std::abs(number); })},
            {"Power", giving([](NodeCall& call) { return std::pow(call.number(0), call.number(1)); })},
            {"Sqrt", giving(squareRoot)},
            {"Floor", rounding([](double number) { return std::floor(number); })},
            {"Ceil", rounding([](double number) { return std::ceil(number); })},
            {"Round", rounding([](double number) { return std::floor(number + 0.5); })},
            {"Truncate", rounding([](double number) { return number; })},
            {"MapRangeClamped", giving(mapRange)},
            {"SelectFloat", giving([](NodeCall& call) { return call.number(call.flag(2) ? 0 : 1); })},
            {"NearlyEqual(Float)",
             giving([](NodeCall& call) { return std::abs(call.number(0) - call.number(1)) <= call.number(2); })},
            {"Sin(Radians)", ofNumber([](double angle) { return std::sin(angle); })},
            {"Cos(Radians)", ofNumber([](double angle) { return std::cos(angle); })},
            {"Sin(Degrees)", ofNumber([](double angle) { return std::sin(qDegreesToRadians(angle)); })},
            {"Cos(Degrees)", ofNumber([](double angle) { return std::cos(qDegreesToRadians(angle)); })},
            {"GetPI", giving([](NodeCall&) { return std::numbers::pi; })},
            {"toNumber", giving([](NodeCall& call) {
                 const qint64 number = call.in[0].is_boolean() ? static_cast<int>(call.flag(0)) : call.whole(0);
                 return call.results[0].is_number_float() ? Json(static_cast<double>(number)) : Json(number);
             })},
            {"ToBoolean(Integer)", giving([](NodeCall& call) { return call.whole(0) != 0; })},
            {"FInterptoConstant", giving([](NodeCall& call) {
                 const double most = std::abs(call.number(2) * call.number(3));
                 return call.number(0) + std::clamp(call.number(1) - call.number(0), -most, most);
             })}};
}

NodeActions randomActions() {
    const auto fraction = [](NodeCall& call) { return call.game.random.generateDouble(); };
    return {{"RandomFloat", giving(fraction)},
            {"RandomBool", giving([=](NodeCall& call) { return fraction(call) < 0.5; })},
            {"RandomFloatinRange",
             giving([=](NodeCall& call) { return between(call, call.in[0], call.in[1], fraction(call)); })},
            {"RandomInteger",
             giving([=](NodeCall& call) { return toWhole(fraction(call) * std::max(call.number(0), 0.0)); })},
            {"RandomIntegerinRange", giving([=](NodeCall& call) {
                 return wrapped(call.whole(0) +
                                toWhole(fraction(call) * std::max(call.number(1) - call.number(0) + 1, 0.0)));
             })},
            {"RandomUnitVector", giving([=](NodeCall& call) {
                 return directionOf({fraction(call) - 0.5, fraction(call) - 0.5, fraction(call) - 0.5}, 0);
             })}};
}

NodeActions structActions() {
    return {
        {"make", giving(madeStruct)},
        {"break", breakStruct},
        {"Lerp", giving([](NodeCall& call) { return between(call, call.in[0], call.in[1], call.number(2)); })},
        {"Lerp(Rotator)", giving([](NodeCall& call) {
             return between(call, call.in[0], call.flag(3) ? nearestTurn(call) : call.in[1], call.number(2));
         })},
        {"interpolate", giving([](NodeCall& call) { return easedTowards(call, call.in[1]); })},
        {"RInterpTo", giving([](NodeCall& call) { return easedTowards(call, nearestTurn(call)); })},
        {"ToVector(Float)", giving([](NodeCall& call) { return toJson(Vector{1, 1, 1} * call.number(0)); })},
        {"VectorLength", giving([](NodeCall& call) { return call.vector(0).length(); })},
        {"Normalize", giving([](NodeCall& call) { return directionOf(call.vector(0), call.number(1)); })},
        {"Distance(Vector)", giving([](NodeCall& call) { return (call.vector(0) - call.vector(1)).length(); })},
        {"NegateVector", giving([](NodeCall& call) { return toJson(call.vector(0) * -1); })},
        {"DotProduct", giving([](NodeCall& call) {
             const Vector product = call.vector(0) * call.vector(1);
             return product.x + product.y + product.z;
         })},
        {"GetForwardVector",
         giving([](NodeCall& call) { return toJson(Rotation(rotatorFrom(call.in[0])) * Vector{1, 0, 0}); })},
        {"CombineRotators", giving([](NodeCall& call) {
             return toJson(Rotation(rotatorFrom(call.in[1])) * Rotation(rotatorFrom(call.in[0])));
         })},
        {"FindLookatRotation", giving(lookAtRotation)},
        {"ToTransform(Vector)", giving([](NodeCall& call) { return transformValue(call.world, {call.vector(0)}); })},
        {"MakeTransform", giving([](NodeCall& call) {
             return transformValue(call.world, {call.vector(0), rotatorFrom(call.in[1]), call.vector(2)});
         })},
        {"BreakTransform", [](NodeCall& call) {
             const Transform transform = transformFrom(call.in[0]);
             call.results = {toJson(transform.location), toJson(transform.rotation), toJson(transform.scale)};
         }}};
}

} // namespace

bool areEqual(const Json& left, const Json& right) {
    if (left.is_string() && right.is_string())
        return textOf(left).compare(textOf(right), Qt::CaseInsensitive) == 0;
    if (!left.is_object() || !right.is_object() || left.contains("refPath"))
        return left == right;
    return std::ranges::all_of(fieldsOf(left), [&](const auto& field) {
        return field.second.is_number() ? std::abs(numberAt(left, field.first) - numberAt(right, field.first)) <= 1e-4
                                        : areEqual(field.second, member(right, field.first));
    });
}

NodeActions mathActions() {
    NodeActions actions = numberActions();
    actions.merge(randomActions());
    actions.merge(structActions());
    return actions;
}

} // namespace callsheet::demo
