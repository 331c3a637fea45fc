#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/play/node_call.h"

#include <QRegularExpression>

namespace callsheet::demo {
namespace {

/// Six decimals, without the zeros at the end but for one.
QString printedFloat(double number) {
    if (!std::isfinite(number))
        return QString::number(number);
    QString text = QString::fromStdString(std::to_string(number == 0 ? 0.0 : number)).replace(',', '.');
    while (text.endsWith('0') && !text.endsWith(".0"))
        text.chop(1);
    return text;
}

QString printedMembers(const Json& value, const QStringList& keys, int decimals, const char* separator) {
    QStringList parts;
    for (const QString& key : keys)
        parts += key.left(1).toUpper() + '=' + QString::asprintf("%.*f", decimals, numberAt(value, key.toStdString()));
    return parts.join(separator);
}

QString printedValue(const Json& value) {
    if (value.is_number_float())
        return printedFloat(value.get<double>());
    if (!value.is_object())
        return value.is_string() ? textOf(value) : toText(value);
    if (value.contains("refPath"))
        return textAt(value, "refPath").section('.', -1);
    if (value.contains("x"))
        return printedMembers(value, value.contains("z") ? QStringList{"x", "y", "z"} : QStringList{"x", "y"}, 3, " ");
    if (value.contains("yaw"))
        return printedMembers(value, {"pitch", "yaw", "roll"}, 6, " ");
    if (value.contains("r"))
        return '(' + printedMembers(value, {"r", "g", "b", "a"}, 6, ",") + ')';
    const Transform transform = transformFrom(value);
    return QString("Translation: %1 Rotation: %2 Scale: %3")
        .arg(printedValue(toJson(transform.location)), printedValue(toJson(transform.rotation)),
             printedValue(toJson(transform.scale)));
}

QString displayNameOfObject(const NodeCall& call) {
    const auto object = call.game.objectFor(call.in[0]);
    if (!object)
        return {};
    if (object->actor == nullptr)
        return printedValue(call.in[0]);
    return object->isActor() ? object->actor->label : object->actor->label + '.' + object->component->name;
}

/// The number that a text starts with, or zero.
double leadingNumber(const QString& text, bool whole) {
    static const QRegularExpression integer(R"(\A\s*[-+]?\d+)");
    static const QRegularExpression decimal(R"(\A\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)");
    return (whole ? integer : decimal).match(text).captured().toDouble();
}

void printToLog(NodeCall& call) {
    if (call.flag(2))
        call.world.log += "LogBlueprintUserMessages: [" + call.run.self.name + "] " + call.text(0);
}

} // namespace

NodeActions textActions() {
    return {
        {"PrintString", printToLog},
        {"toString", giving([](NodeCall& call) { return printedValue(call.in[0]); })},
        {"GetDisplayName", giving(displayNameOfObject)},
        {"ToText(Integer)", giving([](NodeCall& call) { return QLocale(QLocale::English).toString(call.whole(0)); })},
        {"Append", giving([](NodeCall& call) {
             QString joined;
             for (const Json& part : call.in)
                 joined += textOf(part);
             return joined;
         })},
        {"Len", giving([](NodeCall& call) { return call.text(0).size(); })},
        {"Contains", giving([](NodeCall& call) {
             return call.text(0).contains(call.text(1), call.flag(2) ? Qt::CaseSensitive : Qt::CaseInsensitive);
         })},
        {"ToUpper", giving([](NodeCall& call) { return call.text(0).toUpper(); })},
        {"ToLower", giving([](NodeCall& call) { return call.text(0).toLower(); })},
        {"EqualExactly(String)", giving([](NodeCall& call) { return call.in[0] == call.in[1]; })},
        {"NotEqualExactly(String)", giving([](NodeCall& call) { return call.in[0] != call.in[1]; })},
        {"StringToName", giving([](NodeCall& call) { return call.text(0).isEmpty() ? "None" : call.text(0); })},
        {"StringToInteger", giving([](NodeCall& call) {
             return static_cast<int>(std::clamp<double>(leadingNumber(call.text(0), true), INT32_MIN, INT32_MAX));
         })},
        {"StringToFloat", giving([](NodeCall& call) { return leadingNumber(call.text(0), false); })}};
}

} // namespace callsheet::demo
