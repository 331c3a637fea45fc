#include "app/demo/editor/graphs/literals.h"

#include "app/demo/editor/graphs/types.h"
#include <QLocale>

namespace callsheet::demo {
namespace {

using Numbers = std::vector<double>;

/// Six decimals, or more where those would lose something.
QString decimalText(double number) {
    const QString usual = QString::number(number, 'f', 6);
    return usual.toDouble() == number ? usual : QString::number(number, 'f', QLocale::FloatingPointShortest);
}

std::optional<double> numberIn(const QString& text) {
    bool valid = false;
    const double number = text.toDouble(&valid);
    return valid && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// A rotator's bare numbers are its pitch, yaw and roll.
QStringList membersOfStruct(const QString& name) {
    static const QHash<QString, QStringList> members{{"Vector", {"X", "Y", "Z"}},
                                                     {"Rotator", {"Pitch", "Yaw", "Roll"}},
                                                     {"Vector2D", {"X", "Y"}},
                                                     {"LinearColor", {"R", "G", "B", "A"}}};
    return members.value(name);
}

/// Reads `1,2,3` or `(X=1,Y=2,Z=3)`.
std::optional<Numbers> numbersIn(QString text, const QStringList& members) {
    const QStringList parts = text.remove('(').remove(')').remove(' ').split(',');
    const bool named = text.contains('=');
    if (!named && parts.size() != members.size())
        return std::nullopt;
    Numbers numbers(members.size());
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const qsizetype place = named ? members.indexOf(spacedName(parts[index].section('=', 0, 0).toLower())) : index;
        const auto number = numberIn(parts[index].section('=', -1));
        if (place < 0 || !number)
            return std::nullopt;
        numbers[place] = *number;
    }
    return numbers;
}

std::optional<QString> storedStruct(const QString& name, const QString& text) {
    if (name == "Transform") {
        const auto location = storedStruct("Vector", text.section('|', 0, 0));
        const auto rotation = storedStruct("Rotator", text.section('|', 1, 1));
        const auto scale = storedStruct("Vector", text.section('|', 2));
        return location && rotation && scale ? std::optional<QString>(*location + '|' + *rotation + '|' + *scale)
                                             : std::nullopt;
    }
    const QStringList members = membersOfStruct(name);
    if (members.isEmpty())
        return text;
    const auto numbers = numbersIn(text, members);
    if (!numbers)
        return std::nullopt;
    const bool bare = members.size() == 3;
    QStringList parts;
    for (qsizetype index = 0; index < members.size(); ++index)
        parts += (bare ? QString() : members[index] + '=') + decimalText((*numbers)[index]);
    return bare ? parts.join(',') : '(' + parts.join(',') + ')';
}

std::optional<QString> storedReference(const World& world, const PinType& type, const QString& text) {
    if (text == "None")
        return QString();
    if (type.kind == PinType::Kind::Class) {
        const QString key = classKeyAt(world, text);
        return !key.isEmpty() && descendsFrom(world, key, type.name) ? std::optional(text) : std::nullopt;
    }
    const auto asset = world.assets.find(text.section('.', 0, 0));
    if (asset == world.assets.end() || !descendsFrom(world, asset->second.className, type.name))
        return std::nullopt;
    return textAt(assetReference(asset->first), "refPath");
}

Json valueOfStruct(const World& world, const QString& name, const QString& text) {
    if (name == "Transform")
        return transformValue(world, {vectorFrom(valueOfStruct(world, "Vector", text.section('|', 0, 0))),
                                      rotatorFrom(valueOfStruct(world, "Rotator", text.section('|', 1, 1))),
                                      vectorFrom(valueOfStruct(world, "Vector", text.section('|', 2)))});
    const QStringList members = membersOfStruct(name);
    if (members.isEmpty())
        return text;
    const Numbers numbers = numbersIn(text, members).value_or(Numbers(members.size()));
    Json value;
    for (qsizetype index = 0; index < members.size(); ++index)
        value[members[index].toLower().toStdString()] = numbers[index];
    return value;
}

} // namespace

std::optional<QString> storedLiteral(const World& world, const PinType& type, const QString& text) {
    using enum PinType::Kind;
    if (type.container != PinType::Container::None || type.kind <= Delegate)
        return std::nullopt;
    if (text.isEmpty())
        return text;
    const auto number = numberIn(text);
    switch (type.kind) {
    case Bool:
        return text.toLower() == "true" || text.toLower() == "false" ? std::optional(text.toLower()) : std::nullopt;
    case Byte:
    case Int:
        if (!number || *number < (type.kind == Int ? INT32_MIN : 0) || *number > (type.kind == Int ? INT32_MAX : 255))
            return std::nullopt;
        return QString::number(static_cast<int>(*number));
    case Float:
        return number ? std::optional(decimalText(*number)) : std::nullopt;
    case Struct:
        return storedStruct(type.name, text);
    case Object:
    case Class:
        return storedReference(world, type, text);
    default:
        // An enum takes any word.
        return text;
    }
}

Json valueOfLiteral(const World& world, const PinType& type, const QString& text) {
    using enum PinType::Kind;
    if (text.isEmpty() || type.container != PinType::Container::None)
        return zeroOf(world, type);
    switch (type.kind) {
    case Bool:
        return text == "true";
    case Byte:
    case Int:
        return text.toInt();
    case Float:
        return text.toDouble();
    case Enum:
        return valuesOfEnum(type.name).contains(text) ? Json(text) : zeroOf(world, type);
    case Struct:
        return valueOfStruct(world, type.name, text);
    case Object:
    case Class:
        return referenceTo(text);
    default:
        return text;
    }
}

} // namespace callsheet::demo
