#include "core/base/text.h"
#include "core/blueprints/compiler/translate.h"

namespace callsheet::blueprints::compiler {
namespace {

/// The usual id of a struct's Make or Break node.
QString structNodeId(const QString& verb, const QString& name) {
    static const QHash<QString, QString> common{{"vector", "Math|Vector|%1Vector"},
                                                {"vector2d", "Math|Vector2D|%1Vector2D"},
                                                {"rotator", "Math|Rotator|%1Rotator"},
                                                {"transform", "Math|Transform|%1Transform"},
                                                {"linearcolor", "Math|Color|%1Color"}};
    return common.value(folded(name), "Utilities|Struct|%1" + name).arg(verb);
}

bool isPartNamed(const Value& output, const QString& part) {
    static const QHash<QString, QString> synonyms{{"translation", "location"}, {"scale3d", "scale"}};
    const QString pin = folded(output.pin.pin);
    return pin == synonyms.value(folded(part), folded(part)) || pin == 'b' + folded(part);
}

/// Each part of a struct. Empty after a mistake, or if none has this name.
std::vector<Value> brokenAround(Draft& draft, const Value& whole, const QString& part) {
    const Value broken = applyNode(draft, structNodeId("Break", whole.type.spelling()), {whole});
    if (broken.isMissing())
        return {};
    std::vector<Value> parts = broken.parts.empty() ? std::vector{broken} : broken.parts;
    if (std::ranges::any_of(parts, [&](const Value& one) { return isPartNamed(one, part); }))
        return parts;
    QStringList names;
    for (const Value& one : parts)
        names += one.pin.pin;
    draft.refuse(QString("A %1 has no %2. It has: %3.").arg(whole.type.spelling(), part, names.join(", ")));
    return {};
}

} // namespace

Value madeStruct(Draft& draft, const QString& name, const std::vector<Value>& parts) {
    const Type type = Type::structNamed(name);
    const bool isColour = type.isStruct("LinearColor");
    const bool isWhole = parts.size() == 3 || (isColour && parts.size() == 4);
    if ((isColour || type.isStruct("Vector")) && !isWhole)
        return draft.refuse(QString("A %1 has three numbers, not %2.").arg(name).arg(parts.size()));
    if (!(isColour || type.isStruct("Vector")) || !std::ranges::all_of(parts, &Value::isLiteralNumber))
        return applyNode(draft, structNodeId("Make", name), parts);
    Json numbers = Json::array();
    for (const Value& part : parts)
        numbers.push_back(part.literal.get<double>());
    if (isColour && parts.size() == 3)
        numbers.push_back(1.0);
    return Value::of(numbers, type);
}

Value partOf(Draft& draft, const Value& whole, const QString& part) {
    for (const Value& one : brokenAround(draft, whole, part))
        if (isPartNamed(one, part))
            return one;
    return {};
}

Value withPart(Draft& draft, const Value& whole, const QString& part, const Value& value) {
    const std::vector<Value> parts = brokenAround(draft, whole, part);
    const auto maker = draft.builtIn(structNodeId("Make", whole.type.spelling()));
    if (parts.empty() || !maker)
        return {};
    Arguments arguments;
    for (const Value& one : parts) {
        arguments.push_back({indexOfPin(maker->inputs, one.pin.pin), isPartNamed(one, part) ? value : one});
        if (arguments.back().pin < 0)
            return draft.refuse("Setting a part of a " + whole.type.spelling() + " would lose its " + one.pin.pin +
                                '.');
    }
    return invoke(draft, *maker, std::move(arguments));
}

Value madeList(Draft& draft, const std::vector<Value>& items, const Type& element) {
    // A list's pin is empty while nothing is wired to it.
    if (items.empty())
        return Value::of(nullptr, element.list());
    auto maker = draft.builtIn("Utilities|Array|MakeArray");
    if (!maker)
        return {};
    const int given = static_cast<int>(maker->inputs.size());
    maker->inputs.clear();
    Arguments arguments;
    for (const Value& item : items) {
        arguments.push_back({static_cast<int>(maker->inputs.size()), converted(draft, item, element)});
        maker->inputs.push_back({'#' + QString::number(maker->inputs.size()), {Type::Kind::Wildcard}});
    }
    Value list = invoke(draft, *maker, std::move(arguments));
    if (!list.isMissing())
        draft.body.nodes[list.pin.node].addedPins = static_cast<int>(items.size()) - given;
    return list;
}

} // namespace callsheet::blueprints::compiler
