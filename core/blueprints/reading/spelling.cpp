#include "core/blueprints/reading/spelling.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

using PinKind = Type::Kind;

/// What stands in the brackets at the end of a title.
QString suffixOf(const Node& node) {
    return node.typeId.section('|', -1).section('(', 1).section(')', 0, 0);
}

Phrases valuesOf(const Node& node, const Phrases& inputs) {
    Phrases values;
    for (const int index : dataPinsOf(node.inputs))
        values.push_back(inputs[index]);
    return values;
}

QString listed(const Phrases& values) {
    QStringList texts;
    for (const Phrase& value : values)
        texts += value.text;
    return texts.join(", ");
}

/// The operator that a title such as `Add`, `Less(<)`, `float*float` or `%(Integer)` stands for, or empty.
QString operatorOf(const Node& node) {
    static const QHash<QString, QString> named{
        {"add", "+"},           {"subtract", "-"},      {"multiply", "*"},
        {"divide", "/"},        {"equal", "=="},        {"notequal", "!="},
        {"less", "<"},          {"lessequal", "<="},    {"greater", ">"},
        {"greaterequal", ">="}, {"andboolean", "and"},  {"orboolean", "or"},
        {"power", "**"},        {"equalboolean", "=="}, {"notequalboolean", "!="},
        {"xorboolean", "!="},   {"equalexactly", "=="}, {"notequalexactly", "!="}};
    static const QRegularExpression between(R"(\A[A-Za-z0-9]*([-+*/%<>]|[<>=!]=)[A-Za-z0-9]*\z)");
    const QString title = titleOf(node.typeId);
    const auto match = between.match(title);
    const QString symbol = match.hasMatch() ? match.captured(1) : named.value(folded(title));
    return symbol == "/" && node.outputs.front().type.is(PinKind::Int) ? "//" : symbol;
}

std::optional<Phrase> operatorFor(const Node& node, Phrases values) {
    const QString symbol = operatorOf(node);
    const std::vector<int> pins = dataPinsOf(node.inputs);
    if (symbol.isEmpty() || values.size() < 2)
        return {};
    const bool compares = symbol.contains('=') || symbol == "<" || symbol == ">";
    // A third pin of a comparison is a tolerance.
    if (compares && values.size() > 2)
        return {};
    if (compares && node.inputs[pins[0]].type.is(PinKind::String) && !node.typeId.contains("Exactly"))
        std::ranges::transform(values, values.begin(), lowerCaseOf);
    // One float among the first two operands makes the whole operation one of floats.
    for (const int index : {1, 0}) {
        const Type& other = node.inputs[pins[1 - index]].type;
        if (values[index].form == Phrase::Form::ToFloat && !other.is(PinKind::Int)) {
            values[index] = Phrase(*values[index].operand);
            break;
        }
    }
    return std::accumulate(values.begin() + 1, values.end(), values.front(),
                           [&](const Phrase& left, const Phrase& right) { return operationOf(left, symbol, right); });
}

Phrase conversionOf(const Phrase& value, const char* function, Phrase::Form form) {
    return {
        .text = QString("%1(%2)").arg(function, value.text), .form = form, .operand = std::make_shared<Phrase>(value)};
}

std::optional<Phrase> choiceFor(const Node& node, const Phrases& values) {
    const std::vector<int> pins = dataPinsOf(node.inputs);
    if (values.size() != 3 || !node.inputs[pins[2]].type.is(PinKind::Bool))
        return {};
    // The Select node lists the option for false first, and functions such as Select Float the one for true.
    const int whenTrue = node.inputs[pins[0]].name == "A" ? 0 : 1;
    return Phrase{
        QString("%1 if %2 else %3")
            .arg(values[whenTrue].within(Tightness::Or), values[2].within(Tightness::Or), values[1 - whenTrue].text),
        Tightness::Choice};
}

std::optional<Phrase> numberFunctionFor(const Node& node, const QString& title, const Phrases& values) {
    static const QHash<QString, QString> functions{{"min", "min"},      {"max", "max"},     {"absolute", "abs"},
                                                   {"abs", "abs"},      {"round", "round"}, {"floor", "floor"},
                                                   {"sqrt", "sqrt"},    {"clamp", "clamp"}, {"lerp", "lerp"},
                                                   {"truncate", "int"}, {"sin", "sin"},     {"cos", "cos"}};
    const bool isOfNumbers = std::ranges::all_of(dataPinsOf(node.inputs), [&](int index) {
        return node.inputs[index].type.isNumber() || (title == "lerp" && node.inputs[index].type.isStruct("Vector"));
    });
    if (!functions.contains(title) || !isOfNumbers || suffixOf(node) == "Degrees")
        return {};
    return Phrase{functions[title] + '(' + listed(values) + ')'};
}

bool isWellKnownDefault(const Pin& pin, const Phrase& value) {
    static const QHash<QString, QString> anywhere{{"bSweep", "False"},
                                                  {"bTeleport", "False"},
                                                  {"bTeleportPhysics", "False"},
                                                  {"bMaxOncePerFrame", "False"},
                                                  {"InitialStartDelay", "0.0"},
                                                  {"InitialStartDelayVariance", "0.0"},
                                                  {"bPropagateToChildren", "False"},
                                                  {"bPrintToScreen", "True"},
                                                  {"bPrintToLog", "True"},
                                                  {"TextColor", "LinearColor(0, 0.66, 1, 1)"},
                                                  {"VolumeMultiplier", "1.0"},
                                                  {"PitchMultiplier", "1.0"},
                                                  {"StartTime", "0.0"},
                                                  {"BoneName", "\"None\""},
                                                  {"CollisionHandlingOverride", "\"Undefined\""},
                                                  {"TransformScaleMethod", "\"MultiplyWithRoot\""}};
    return anywhere.value(pin.name) == value.text;
}

bool isLeftOut(const Node& node, const Pin& pin, const Phrase& value) {
    if (!pin.links.empty())
        return false;
    if (node.typeId.endsWith("|PrintString") || node.typeId.endsWith("|PrintText")) {
        // The text itself is "Hello" at first, so an empty one is a choice.
        if (pin.name.startsWith("In"))
            return false;
        if ((pin.name == "Duration" && value.text == "2.0") || (pin.name == "Key" && pin.value == "None"))
            return true;
    }
    // Only the arguments tell apart the nodes that differ in their suffix.
    return (pin.value.isEmpty() && suffixOf(node).isEmpty()) || isWellKnownDefault(pin, value);
}

QString calleeOf(const Node& node) {
    if (node.callsParent())
        return "super()." + identifierFor(node.typeId.section("|Parent:", 1));
    if (node.name.startsWith("K2Node_SpawnActor"))
        return "SpawnActor";
    if (node.name.startsWith("K2Node_CreateWidget"))
        return "CreateWidget";
    const QString suffix = suffixOf(node);
    const bool suffixMatters =
        suffix == "Degrees" || suffix == "Radians" || (node.isPure() && !operatorOf(node).isEmpty());
    return identifierFor(titleOf(node.typeId) + (suffixMatters ? suffix : QString()));
}

} // namespace

std::optional<Phrase> builtInFor(const Node& node, const Phrases& inputs) {
    const Phrases values = valuesOf(node, inputs);
    const QString title = folded(titleOf(node.typeId));
    if (node.name.startsWith("K2Node_MakeArray"))
        return Phrase{'[' + listed(values) + ']'};
    if (values.empty() || hasTarget(node))
        return {};
    const Type& first = node.inputs[dataPinsOf(node.inputs).front()].type;
    const Type& result = node.outputs.front().type;
    if (values.size() == 1) {
        if (title.startsWith("makeliteral") && !first.is(PinKind::Name) && !first.is(PinKind::Text))
            return values[0];
        if (title == "notboolean")
            return negationOf(values[0]);
        if (title == "isvalid" && first.is(PinKind::Object))
            return validityOf(values[0]);
        if (title == "tostring" && result.is(PinKind::String))
            return conversionOf(values[0], "str", Phrase::Form::ToString);
        if (title == "tofloat" && first.is(PinKind::Int))
            return conversionOf(values[0], "float", Phrase::Form::ToFloat);
        if ((title == "length" && first.isList) || (title == "len" && first.is(PinKind::String)))
            return Phrase{"len(" + values[0].text + ')'};
    }
    if (first.isList && values.size() == 2 && title == "get")
        return Phrase{values[0].within(Tightness::Atom) + '[' + values[1].text + ']'};
    if (first.isList && values.size() == 2 && title.startsWith("contains"))
        return operationOf(values[1], "in", values[0]);
    if (title == "append" && result.is(PinKind::String))
        return concatenationOf(values);
    if (title == "makerotator") {
        QStringList angles;
        for (const int index : dataPinsOf(node.inputs))
            if (inputs[index].text != "0.0")
                angles += node.inputs[index].name.toLower() + '=' + inputs[index].text;
        return Phrase{"Rotator(" + angles.join(", ") + ')'};
    }
    if ((title == "makevector" && values.size() == 3) || (title == "makevector2d" && values.size() == 2))
        return Phrase{result.spelling() + '(' + listed(values) + ')'};
    if (title.startsWith("select"))
        return choiceFor(node, values);
    if (auto function = numberFunctionFor(node, title, values))
        return function;
    return operatorFor(node, values);
}

std::optional<QString> listStatementFor(const Node& node, const Phrases& inputs) {
    const std::vector<int> pins = dataPinsOf(node.inputs);
    if (pins.size() < 2 || !node.inputs[pins[0]].type.isList || hasTarget(node))
        return {};
    const Phrases values = valuesOf(node, inputs);
    const QString title = folded(titleOf(node.typeId));
    const QString list = values[0].within(Tightness::Atom);
    if (title == "add" || title == "removeitem")
        return QString("%1.%2(%3)").arg(list, title == "add" ? "append" : "remove", values[1].text);
    if (title == "setarrayelem" && values.size() == 4 && values[3].text == "False")
        return QString("%1[%2] = %3").arg(list, values[1].text, values[2].text);
    return {};
}

QString targetPrefixFor(const Node& node, const Phrases& inputs) {
    if (!hasTarget(node))
        return {};
    const Phrase& target = inputs[indexOfPin(node.inputs, "self")];
    return target.text == "self" ? QString() : target.within(Tightness::Atom) + '.';
}

Phrase callFor(const Node& node, const Phrases& inputs, const QString& ownName) {
    QStringList arguments;
    bool byOrder = true;
    for (const int index : dataPinsOf(node.inputs)) {
        const Pin& pin = node.inputs[index];
        if (ownName.isEmpty() && isLeftOut(node, pin, inputs[index])) {
            byOrder = false;
            continue;
        }
        // A bare value says little after the first, and SpawnActor's second argument by order is a location.
        const bool needsName = inputs[index].form == Phrase::Form::Literal || pin.name == "SpawnTransform";
        byOrder = byOrder && (arguments.isEmpty() || !ownName.isEmpty() || !needsName);
        arguments += (byOrder ? QString() : identifierFor(pin.name) + '=') + inputs[index].text;
    }
    const QString callee = ownName.isEmpty() ? calleeOf(node) : ownName;
    return {targetPrefixFor(node, inputs) + callee + '(' + arguments.join(", ") + ')'};
}

bool breaksStruct(const Node& node) {
    return node.inputs.size() == 1 && node.inputs.front().type.is(PinKind::Struct) &&
           titleOf(node.typeId).startsWith("Break");
}

} // namespace callsheet::blueprints
