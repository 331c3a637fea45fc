#include "core/base/text.h"
#include "core/blueprints/compiler/translate.h"

namespace callsheet::blueprints::compiler {
namespace {

using Values = std::vector<Value>;

struct BuiltIn {
    size_t fewest = 1;
    size_t most = 1;
    Value (*make)(Draft& draft, const Values& values) = nullptr;
};

bool areWhole(const Values& values) {
    return std::ranges::all_of(values, [](const Value& value) { return value.type.is(Type::Kind::Int); });
}

/// For the functions that have one node for integers and one for floats.
Value numberNode(Draft& draft, const QString& title, const Values& values) {
    return applyNode(draft, QString(areWhole(values) ? "Math|Integer|%1(Integer)" : "Math|Float|%1(Float)").arg(title),
                     values);
}

Value extreme(Draft& draft, const QString& title, const Values& values) {
    Value best = values[0];
    for (size_t index = 1; index < values.size(); ++index)
        best = numberNode(draft, title, {best, values[index]});
    return best;
}

Value wholeNumber(Draft& draft, const QString& title, const Value& value) {
    return value.type.is(Type::Kind::Int) ? value : applyNode(draft, "Math|Float|" + title, {value});
}

Value rounded(Draft& draft, const Values& values) {
    if (values.size() == 1)
        return wholeNumber(draft, "Round", values[0]);
    const Value scale = calculated(draft, Value::of(10.0, {Type::Kind::Float}), "**", values[1]);
    return calculated(draft, wholeNumber(draft, "Round", calculated(draft, values[0], "*", scale)), "/", scale);
}

Value interpolated(Draft& draft, const Values& values) {
    static const QHash<QString, QString> ids{{"Vector", "Math|Vector|Lerp(Vector)"},
                                             {"Rotator", "Math|Rotator|Lerp(Rotator)"},
                                             {"LinearColor", "Math|Color|Lerp(LinearColor)"}};
    const Value& typed = values[values[0].form == Value::Form::Tuple ? 1 : 0];
    const QString type = typed.literal.is_string() ? "LinearColor" : settled(draft, typed).type.spelling();
    return applyNode(draft, ids.value(type, "Math|Float|Lerp"), values);
}

Value lengthOf(Draft& draft, const Values& values) {
    const Value whole = settled(draft, values[0]);
    if (!whole.isMissing() && !whole.type.isList && !whole.type.isWords())
        return draft.refuse("len takes a list or a text. For a vector, use VectorLength.");
    return applyNode(draft, whole.type.isList ? "Utilities|Array|Length" : "Utilities|String|Len", {whole});
}

Value asInt(Draft& draft, const Values& values) {
    if (values[0].type.isWords())
        return applyNode(draft, "Utilities|String|StringToInteger", values);
    return values[0].type.is(Type::Kind::Bool) ? converted(draft, values[0], {Type::Kind::Int})
                                               : wholeNumber(draft, "Truncate", values[0]);
}

Value asFloat(Draft& draft, const Values& values) {
    return values[0].type.isWords() ? applyNode(draft, "Utilities|String|StringToFloat", values)
                                    : converted(draft, values[0], {Type::Kind::Float});
}

Value printed(Draft& draft, const Values& values) {
    Value text = Value::of("", {Type::Kind::String});
    for (const Value& value : values)
        text =
            appended(draft, &value == values.data() ? text : appended(draft, text, Value::of(" ", text.type)), value);
    return applyNode(draft, "Development|PrintString", {text});
}

const QHash<QString, BuiltIn>& builtInFunctions() {
    constexpr size_t many = 64;
    static const QHash<QString, BuiltIn> functions{
        {"min", {2, many, [](Draft& draft, const Values& all) { return extreme(draft, "Min", all); }}},
        {"max", {2, many, [](Draft& draft, const Values& all) { return extreme(draft, "Max", all); }}},
        {"abs", {1, 1, [](Draft& draft, const Values& all) { return numberNode(draft, "Absolute", all); }}},
        {"clamp", {3, 3, [](Draft& draft, const Values& all) { return numberNode(draft, "Clamp", all); }}},
        {"floor", {1, 1, [](Draft& draft, const Values& all) { return wholeNumber(draft, "Floor", all[0]); }}},
        {"ceil", {1, 1, [](Draft& draft, const Values& all) { return wholeNumber(draft, "Ceil", all[0]); }}},
        {"sqrt", {1, 1, [](Draft& draft, const Values& all) { return applyNode(draft, "Math|Float|Sqrt", all); }}},
        {"sin",
         {1, 1, [](Draft& draft, const Values& all) { return applyNode(draft, "Math|Trig|Sin(Radians)", all); }}},
        {"cos",
         {1, 1, [](Draft& draft, const Values& all) { return applyNode(draft, "Math|Trig|Cos(Radians)", all); }}},
        {"str", {1, 1, [](Draft& draft, const Values& all) { return converted(draft, all[0], {Type::Kind::String}); }}},
        {"bool", {1, 1, [](Draft& draft, const Values& all) { return converted(draft, all[0], {Type::Kind::Bool}); }}},
        {"round", {1, 2, rounded}},
        {"lerp", {3, 3, interpolated}},
        {"len", {1, 1, lengthOf}},
        {"int", {1, 1, asInt}},
        {"float", {1, 1, asFloat}},
        {"print", {0, many, printed}}};
    return functions;
}

/// The parts of each struct that has a constructor, in the order of its Make node.
const QHash<QString, QStringList>& constructors() {
    static const QHash<QString, QStringList> parts{{"Vector", {"x", "y", "z"}},
                                                   {"Vector2D", {"x", "y"}},
                                                   {"Rotator", {"roll", "pitch", "yaw"}},
                                                   {"LinearColor", {"r", "g", "b", "a"}},
                                                   {"Transform", {"location", "rotation", "scale"}}};
    return parts;
}

Value constructed(Draft& draft, const Call& call) {
    const QStringList names = constructors()[call.title];
    const Value absent = call.title == "Transform" ? Value{.form = Value::Form::Nothing} : Value::ofInt(0);
    Values parts(names.size(), absent);
    if (call.title == "LinearColor")
        parts.back() = Value::ofInt(1);
    qsizetype position = 0;
    for (const auto& [name, value] : call.arguments) {
        // C++, Python and the Details panel each give a rotator's parts in another order.
        if (name.isEmpty() && call.title == "Rotator" && value.literal != 0)
            return draft.refuse("Rotator takes named arguments only, as in Rotator(yaw=90).");
        const qsizetype index = name.isEmpty() ? position++ : names.indexOf(folded(name));
        if (index < 0 || index >= names.size())
            return draft.refuse(call.title + " takes " + names.join(", ") + '.');
        parts[index] = value;
    }
    if (call.title == "Rotator")
        std::ranges::replace_if(
            parts, [](const Value& part) { return part.literal == 0; }, Value{.form = Value::Form::Nothing});
    return madeStruct(draft, call.title, parts);
}

Value spawned(Draft& draft, const Call& call) {
    Call spawn{"SpawnActorfromClass"};
    Call place{"Transform"};
    int position = 0;
    for (const auto& [name, value] : call.arguments) {
        const int index = name.isEmpty() ? position++ : -1;
        const bool isPlace = ((index == 1 || index == 2) && !value.type.isStruct("Transform") &&
                              !value.literal.is_string() && value.form != Value::Form::Word) ||
                             constructors()["Transform"].contains(folded(name));
        (isPlace ? place : spawn).arguments.emplace_back(name, value);
    }
    if (!place.arguments.empty())
        spawn.arguments.emplace_back("SpawnTransform", constructed(draft, place));
    else if (call.arguments.size() < 2)
        return draft.refuse("SpawnActor takes a class and a location.");
    return callNode(draft, spawn);
}

std::optional<Value> listMethod(Draft& draft, const Call& call, const Value& list) {
    static const QHash<QString, QString> titles{{"append", "Add"}, {"remove", "RemoveItem"}, {"clear", "Clear"}};
    if (!titles.contains(call.title))
        return std::nullopt;
    if (!list.isVariable && !list.reads.contains(state::world))
        return draft.refuse(call.title + " needs a list that is a variable.");
    if (call.arguments.size() != (call.title == "clear" ? 0U : 1U))
        return draft.refuse(call.title + " takes " + (call.title == "clear" ? "no value." : "one value."));
    Values values{list};
    if (!call.arguments.empty())
        values.push_back(call.arguments[0].second);
    return applyNode(draft, "Utilities|Array|" + titles[call.title], values);
}

} // namespace

bool isPureBuiltIn(const QString& name) {
    return (builtInFunctions().contains(name) && name != "print") || constructors().contains(name);
}

std::optional<Value> callBuiltIn(Draft& draft, const Call& call) {
    if (call.target && call.target->type.isStruct("Vector") &&
        QStringList{"length", "size"}.contains(folded(call.title)))
        return callNode(draft, {"VectorLength", call.target, call.arguments});
    if (call.target)
        return call.target->type.isList ? listMethod(draft, call, *call.target) : std::nullopt;
    if (constructors().contains(call.title))
        return constructed(draft, call);
    if (folded(call.title) == "spawnactor" || folded(call.title) == "spawnactorfromclass")
        return spawned(draft, call);
    const auto found = builtInFunctions().constFind(call.title);
    if (found == builtInFunctions().cend())
        return std::nullopt;
    Values values;
    for (const auto& [name, value] : call.arguments) {
        if (!name.isEmpty())
            return draft.refuse(call.title + " takes its values in order, without names.");
        values.push_back(value);
    }
    if (values.size() < found->fewest || values.size() > found->most)
        return draft.refuse(QString("%1 takes %2 values%3.")
                                .arg(call.title)
                                .arg(found->fewest)
                                .arg(found->most > found->fewest ? " or more" : ""));
    return std::ranges::any_of(values, &Value::isMissing) ? Value() : found->make(draft, values);
}

} // namespace callsheet::blueprints::compiler
