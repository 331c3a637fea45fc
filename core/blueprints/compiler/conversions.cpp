#include "core/base/text.h"
#include "core/blueprints/compiler/translate.h"
#include "core/level/search/names.h"

#include <QColor>
#include <QColorSpace>

namespace callsheet::blueprints::compiler {
namespace {

using Form = Value::Form;
using Sort = Type::Kind;

constexpr int impossible = -1;

bool isWritten(const Value& value) {
    return value.form == Form::Word || (value.form == Form::Literal && value.literal.is_string());
}

/// Whether a pin of this type takes a name that is written out, such as an asset's or a key's.
bool takesName(const Type& type) {
    const bool isMadeOfNumbers = type.isStruct("Vector") || type.isStruct("Rotator") || type.isStruct("Transform");
    return type.is(Sort::Enum) || type.is(Sort::Class) || type.is(Sort::Object) || type.is(Sort::Other) ||
           (type.is(Sort::Struct) && !isMadeOfNumbers);
}

/// The editor takes any word for an enum without a complaint, but its switch lists the true ones.
Value enumValue(Draft& draft, const QString& word, const Type& type) {
    const QString title = "Switchon" + type.spelling();
    const auto ids = draft.palette.search(title);
    if (!ids)
        return {};
    const auto id = std::ranges::find(*ids, folded(title), [](const QString& one) { return folded(titleOf(one)); });
    const auto node = id != ids->end() ? draft.palette.node(*id) : NodeType();
    if (!node)
        return {};
    const QString bare = word.section("::", -1);
    QStringList choices;
    for (const Pin& pin : node->outputs)
        choices += pin.name;
    for (const QString& choice : std::as_const(choices))
        if (folded(choice) == folded(bare) || folded(choice.section('_', 1)) == folded(bare))
            return Value::of(choice, type);
    if (!choices.isEmpty())
        return draft.refuse(QString("%1 is none of: %2.").arg(word, shortened(choices.join(", "), 400)));
    draft.notes += QString("The editor cannot tell whether %1 is a value of %2.").arg(word, type.spelling());
    return Value::of(bare, type);
}

Value classValue(Draft& draft, const QString& word, const Type& type) {
    const auto path = draft.palette.classPath(word);
    if (path && path->isEmpty())
        return draft.refuse("There is no class " + word + '.');
    const auto fits = path ? draft.palette.isA(classNameIn(*path), type.name) : std::nullopt;
    if (fits == false)
        return draft.refuse(word + " is no kind of " + type.spelling() + '.');
    return path && fits ? Value::of(*path, type) : Value();
}

Value namedValue(Draft& draft, const Value& value, const Type& type) {
    const QString word = textOf(value.literal);
    if (type.is(Sort::Enum))
        return enumValue(draft, word, type);
    if (type.is(Sort::Class))
        return classValue(draft, word, type);
    if (type.isStruct("LinearColor")) {
        // Qt reads eight digits with the alpha first.
        const QColor colour =
            QColor::fromString(word.size() == 9 && word[0] == '#' ? '#' + word.right(2) + word.mid(1, 6) : word);
        if (!colour.isValid())
            return draft.refuse(value.form == Form::Word ? unknownName(draft, word) : word + " is no colour.");
        const QColor linear =
            QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear).map(colour);
        return Value::of({linear.redF(), linear.greenF(), linear.blueF(), colour.alphaF()}, type);
    }
    if (!type.is(Sort::Object))
        return value.form == Form::Word && !type.isStruct("Key") ? draft.refuse(unknownName(draft, word))
                                                                 : Value::of(word, type);
    const auto asset = draft.palette.asset(word);
    if (asset && !*asset)
        return draft.refuse(value.form == Form::Word ? unknownName(draft, word) + " Nor is it an asset."
                                                     : asset->error().message);
    return asset ? Value::of(**asset, type) : Value();
}

Value asString(Draft& draft, const Value& value) {
    static const QHash<Sort, QString> sources{{Sort::Bool, "Boolean"},
                                              {Sort::Int, "Integer"},
                                              {Sort::Float, "Float"},
                                              {Sort::Name, "Name"},
                                              {Sort::Object, "Object"}};
    if (value.form == Form::Literal && (value.type.is(Sort::Int) || value.type.is(Sort::Bool)))
        return Value::of(toText(value.literal), {Sort::String});
    if (value.type.is(Sort::Text))
        return applyNode(draft, "Utilities|Text|ToString(Text)", {value});
    const QString source = value.type.is(Sort::Struct) ? value.type.spelling() : sources.value(value.type.kind);
    if (source.isEmpty() || value.type.isList)
        return draft.refuse("A " + value.type.spelling() + " cannot be made a text.");
    return applyNode(draft, "Utilities|String|ToString(" + source + ')', {value});
}

Value asWords(Draft& draft, const Value& value, const Type& type) {
    Value text = value.type.is(Sort::String) ? value : asString(draft, value);
    if (text.form == Form::Literal)
        return Value::of(text.literal, type);
    if (type.is(Sort::String))
        return text;
    return applyNode(draft, type.is(Sort::Name) ? "Utilities|String|StringToName" : "Utilities|Text|ToText(String)",
                     {text});
}

Value asNumber(Draft& draft, const Value& value, const Type& type) {
    if (value.type.is(Sort::Bool))
        return converted(draft, applyNode(draft, "Math|Conversions|ToInteger(Boolean)", {value}), type);
    if (type.is(Sort::Float))
        return value.isLiteralNumber() ? Value::of(value.literal.get<double>(), type)
                                       : applyNode(draft, "Math|Conversions|ToFloat(Integer)", {value});
    if (value.isLiteralNumber() && std::abs(value.literal.get<double>()) < 2e9 &&
        std::trunc(value.literal.get<double>()) == value.literal)
        return Value::ofInt(value.literal.get<qint64>());
    draft.notes += QString("Line %1 gives a float to an int, which drops its fraction.").arg(draft.at.line);
    return applyNode(draft, "Math|Float|Truncate", {value});
}

QString describedValue(const Value& value) {
    if (value.form == Form::Tuple || value.form == Form::List)
        return QString("%1 values").arg(value.parts.size());
    return value.isNone() ? "None" : value.type.spelling();
}

} // namespace

QString unknownName(const Draft& draft, const QString& name) {
    QStringList known = draft.locals.keys();
    for (const Variable& variable : draft.members.outline.variables)
        known += variable.name;
    for (const Component& component : draft.members.outline.components)
        known += component.name;
    known.removeAll(name);
    return name + " is no variable, component or local." + level::nearestHint(name, known) +
           " A new member goes in `variables`.";
}

std::optional<int> distanceTo(Draft& draft, const Value& value, const Type& type) {
    const Type& from = value.type;
    if (value.isMissing() || (type.kind == Sort::Unknown && !type.isList) || (from == type && value.form != Form::Word))
        return 0;
    if (type.kind == Sort::Wildcard)
        return type.isList && !from.isList && value.form != Form::List ? impossible : 1;
    if (value.form == Form::Tuple || value.form == Form::List)
        return type.isList || (type.is(Sort::Struct) && !type.isStruct("Rotator")) ? 1 : impossible;
    if (value.isNone())
        return (from.isList ? type.isList : type.is(Sort::Object) || type.is(Sort::Class)) ? 0 : impossible;
    if (isWritten(value) && takesName(type))
        return 2;
    if (value.form == Form::Word)
        return type.isWords() && draft.members.callable(textOf(value.literal)) != nullptr ? 1 : impossible;
    if (from.kind == type.kind && from.isList == type.isList &&
        (from.kind == Sort::Object || from.kind == Sort::Class)) {
        const auto fits = draft.palette.isA(from.name, type.name);
        return fits ? std::optional(*fits ? 0 : impossible) : std::nullopt;
    }
    if ((from.is(Sort::Int) && (type.is(Sort::Float) || type.is(Sort::Other))) || (from.isWords() && type.isWords()) ||
        (from.isStruct("Vector") && type.isStruct("Transform")))
        return 1;
    const bool isLossy = (type.isNumber() && (from.isNumber() || from.is(Sort::Bool))) ||
                         (type.is(Sort::Bool) && from.isNumber()) || (type.isWords() && !from.isList);
    return isLossy && value.form != Form::Nothing ? 4 : impossible;
}

Value converted(Draft& draft, const Value& value, const Type& type) {
    if (value.form == Form::Nothing)
        return settled(draft, value);
    if (type.isWords() && (value.form == Form::Tuple || value.isNone()))
        return value.isNone() ? Value::of("None", type) : converted(draft, settled(draft, value), type);
    const auto distance = distanceTo(draft, value, type);
    if (!distance)
        return {};
    if (*distance == impossible && value.form == Form::Word)
        return settled(draft, value);
    if (*distance == impossible && type.isStruct("Rotator"))
        return draft.refuse("This needs a rotator, such as Rotator(yaw=90).");
    if (*distance == impossible) {
        const bool needsCast = value.type.is(Sort::Object) && type.is(Sort::Object);
        return draft.refuse(QString("This needs a %1, not %2.%3")
                                .arg(type.spelling(), describedValue(value),
                                     needsCast ? " Check it with `if isinstance(x, " + type.spelling() + "):`." : ""));
    }
    if (*distance == 0 || type.kind == Sort::Wildcard || (type.is(Sort::Other) && !isWritten(value)))
        return value;
    if (value.form == Form::Tuple || value.form == Form::List) {
        if (type.isList)
            return madeList(draft, value.parts, type.element());
        return type.isStruct("Transform") ? converted(draft, settled(draft, value), type)
                                          : madeStruct(draft, type.spelling(), value.parts);
    }
    if (isWritten(value) && type.isWords()) {
        const Callable* named = value.form == Form::Word ? draft.members.callable(textOf(value.literal)) : nullptr;
        return Value::of(named != nullptr ? Json(named->name) : value.literal, type);
    }
    if (isWritten(value))
        return namedValue(draft, value, type);
    if (type.is(Sort::Bool))
        return compared(draft, value, "!=", Value::ofInt(0));
    if (type.isStruct("Transform"))
        return madeStruct(draft, "Transform", {value});
    return type.isWords() ? asWords(draft, value, type) : asNumber(draft, value, type);
}

Value settled(Draft& draft, const Value& value) {
    if (value.form == Form::Word)
        return draft.refuse(unknownName(draft, textOf(value.literal)));
    if (value.form == Form::Nothing)
        return draft.refuse("This call gives no value.");
    if (value.form != Form::Tuple && value.form != Form::List)
        return value;
    std::vector<Value> parts;
    Type element;
    for (const Value& part : value.parts) {
        parts.push_back(settled(draft, part));
        if (parts.back().isMissing())
            return {};
        element = commonTypeOf(draft, element, parts.back().type);
        if (element.kind == Sort::Unknown || element.isList)
            return draft.refuse("A list's values must be of one type, and no lists themselves.");
    }
    if (value.form == Form::Tuple && element.isNumber() && (parts.size() == 3 || parts.size() == 4))
        return madeStruct(draft, parts.size() == 3 ? "Vector" : "LinearColor", parts);
    return madeList(draft, parts, element);
}

Value wired(Draft& draft, const Value& value) {
    static const QHash<Sort, QString> makers{
        {Sort::Bool, "Math|Boolean|MakeLiteralBool"},   {Sort::Int, "Math|Integer|MakeLiteralInt"},
        {Sort::Float, "Math|Float|MakeLiteralFloat"},   {Sort::String, "Utilities|String|MakeLiteralString"},
        {Sort::Name, "Utilities|Name|MakeLiteralName"}, {Sort::Text, "Utilities|Text|MakeLiteralText"}};
    if (value.form == Form::Self) {
        Value self = applyNode(draft, "Variables|Getareferencetoself", {});
        self.type = value.type;
        self.reads.clear();
        return self;
    }
    if (value.form != Form::Literal)
        return value;
    if (value.literal.is_array()) {
        std::vector<Value> parts;
        for (const Json& part : value.literal)
            parts.push_back(Value::of(part, {Sort::Float}));
        return applyNode(draft, value.type.isStruct("Vector") ? "Math|Vector|MakeVector" : "Math|Color|MakeColor",
                         parts);
    }
    if (makers.contains(value.type.kind) && !value.type.isList)
        return applyNode(draft, makers[value.type.kind], {value});
    return draft.refuse("This must be a variable, not a value that is written out. Add one in `variables`.");
}

Type commonTypeOf(Draft& draft, const Type& one, const Type& other) {
    const auto isOpen = [](const Type& open, const Type& given) {
        return (open.kind == Sort::Unknown && (!open.isList || given.isList)) ||
               (open.is(Sort::Object) && open.name.isEmpty() && given.is(Sort::Object));
    };
    if (one == other || isOpen(other, one))
        return one;
    if (isOpen(one, other))
        return other;
    if (one.isNumber() && other.isNumber())
        return {Sort::Float};
    if (one.isWords() && other.isWords())
        return {Sort::String};
    if (!one.is(Sort::Object) || !other.is(Sort::Object))
        return {};
    for (const QString& base : {one.name, other.name, QString("Pawn"), QString("Actor"), QString("SceneComponent")})
        if (draft.palette.isA(one.name, base) != false && draft.palette.isA(other.name, base) != false)
            return Type::objectOf(base);
    return Type::objectOf("Object");
}

} // namespace callsheet::blueprints::compiler
