#include "core/blueprints/graph/type.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

using TypeKind = Type::Kind;

const QStringList commonStructs{"Vector", "Rotator", "Transform", "Vector2D", "LinearColor"};

/// The spelling that is printed comes first among those of its kind.
const std::vector<std::pair<QString, TypeKind>> plainTypes{
    {"bool", TypeKind::Bool},   {"boolean", TypeKind::Bool},      {"int", TypeKind::Int},
    {"integer", TypeKind::Int}, {"float", TypeKind::Float},       {"double", TypeKind::Float},
    {"real", TypeKind::Float},  {"number", TypeKind::Float},      {"string", TypeKind::String},
    {"str", TypeKind::String},  {"name", TypeKind::Name},         {"text", TypeKind::Text},
    {"exec", TypeKind::Exec},   {"wildcard", TypeKind::Wildcard}, {"delegate", TypeKind::Delegate}};

/// Unknown unless the word is a plain type or a common struct.
Type commonType(const QString& word) {
    const QString key = folded(word);
    for (const auto& [spelling, kind] : plainTypes)
        if (key == spelling)
            return {kind};
    for (const QString& name : commonStructs)
        if (key == folded(name))
            return Type::structNamed(name);
    return key == "byte" || key == "integer64" ? Type{TypeKind::Other, word.toLower()} : Type();
}

/// The editor shows some classes under another name than their own.
QString classDisplayedAs(const QString& displayed) {
    static const QHash<QString, QString> classes{{"Box Collision", "BoxComponent"},
                                                 {"Sphere Collision", "SphereComponent"},
                                                 {"Capsule Collision", "CapsuleComponent"},
                                                 {"Shape Collision", "ShapeComponent"},
                                                 {"Niagara Particle System Component", "NiagaraComponent"},
                                                 {"Text", "TextBlock"}};
    return classes.value(displayed, displayed);
}

} // namespace

QString classNameIn(const QString& path) {
    const QString name = path.section('/', -1).section('.', -1);
    return name.endsWith("_C") ? name.chopped(2) : name;
}

Type Type::ofPin(QString displayed) {
    static const QRegularExpression remark(R"( ?\((by ref|(single|double)-precision)\))");
    static const QRegularExpression list(R"(\AArray of (.*?)s?\z)");
    static const QRegularExpression named(R"(\A(.+?) (Structure|Enum|(Soft )?(Object|Class) Reference)\z)");
    displayed.remove(remark);
    if (const auto match = list.match(displayed); match.hasMatch())
        return ofPin(match.captured(1)).list();
    const auto match = named.match(displayed);
    if (displayed.startsWith("Set of ") || displayed.startsWith("Map of ") || match.hasCaptured(3))
        return {Kind::Other, displayed};
    if (match.hasCaptured(4))
        return {match.captured(4) == "Object" ? Kind::Object : Kind::Class, classDisplayedAs(match.captured(1))};
    if (match.hasMatch())
        return {match.captured(2) == "Enum" ? Kind::Enum : Kind::Struct, match.captured(1)};
    const Type common = commonType(displayed);
    return common.kind == Kind::Unknown ? Type{Kind::Other, displayed} : common;
}

Type Type::spelledAs(const QString& spelling) {
    static const QRegularExpression list(R"(\A(?:list|array)\s*\[(.+)\]\z)", QRegularExpression::CaseInsensitiveOption);
    const QString word = spelling.trimmed();
    if (const auto match = list.match(word); match.hasMatch())
        return spelledAs(match.captured(1)).list();
    const Type common = commonType(word);
    return common.kind != Kind::Unknown || word.isEmpty() ? common : objectOf(word);
}

Type Type::ofProperty(const Json& schema, const Json& value) {
    if (member(schema, "type") == "array" || value.is_array())
        return ofProperty(member(schema, "items"), value.empty() || !value.is_array() ? Json() : value[0]).list();
    const QString title = textAt(schema, "title");
    if (schema.contains("enum"))
        return {Kind::Enum, title};
    if (member(schema, "properties").contains("refPath") || title.startsWith('/'))
        return objectOf(classNameIn(title));
    if (member(schema, "type") == "object" && !title.isEmpty())
        return structNamed(title);
    if (const Type plain = commonType(textAt(schema, "type")); plain.kind != Kind::Unknown)
        return plain;
    return value.is_boolean() ? Type{Kind::Bool} : Type();
}

QString Type::spelling() const {
    if (isList)
        return "list[" + element().spelling() + ']';
    for (const auto& [word, plainKind] : plainTypes)
        if (kind == plainKind)
            return word;
    // The editor shows `BP_Door` as `BP Door`.
    static const QRegularExpression prefix(R"(\A(BP|WBP|ABP|B|W) )");
    return kind == Kind::Other ? name : QString(name).replace(prefix, R"(\1_)").remove(' ');
}

bool Type::operator==(const Type& other) const {
    return kind == other.kind && isList == other.isList && (name == other.name || folded(name) == folded(other.name));
}

} // namespace callsheet::blueprints
