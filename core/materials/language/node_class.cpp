#include "core/materials/language/node_class.h"

#include "core/base/resource.h"
#include "core/base/text.h"
#include "core/level/values/typed_values.h"
#include "core/unreal/dialect/editor_data.h"

#include <QRegularExpression>

namespace callsheet::materials {
namespace {

bool holdsFolded(const QStringList& names, const QString& name) {
    return std::ranges::count(names, folded(name), folded) > 0;
}

NodeClass classFrom(const QString& kind, const Json& line) {
    NodeClass made{.kind = kind,
                   .path = "/Script/Engine.MaterialExpression" + kind,
                   .names = textsOf(member(line, "names")) << kind,
                   .symbol = textAt(line, "symbol"),
                   .required = static_cast<size_t>(integerOf(member(line, "required"))),
                   .usual = line.value("values", Json::object()),
                   .width = member(line, "width"),
                   .channels = textAt(line, "channels"),
                   .parameter = textAt(line, "parameter"),
                   .widthsAgree = line.contains("widthsAgree"),
                   .isPositive = line.contains("isPositive"),
                   .lacksRgba = line.contains("lacksRgba"),
                   .hasSeveralOutputs = line.contains("channels") || line.contains("hasSeveralOutputs"),
                   .hasMore = line.contains("hasMore")};
    const QStringList constants = textsOf(member(line, "constants"));
    // A pin is its name, with underscores for its spaces, and then its other names.
    for (const QString& pin : textsOf(member(line, "pins")))
        made.pins.push_back({pin.section(' ', 0, 0).replace('_', ' '), pin.split(' ').mid(1),
                             constants.value(std::ssize(made.pins)).split(' ', Qt::SkipEmptyParts)});
    for (const auto& [name, value] : fieldsOf(made.usual))
        made.written += QString::fromStdString(name);
    return made;
}

const std::vector<NodeClass>& classesOfData() {
    static const std::vector<NodeClass> classes = [] {
        std::vector<NodeClass> all;
        for (const auto& [kind, line] : fieldsOf(materialData()["classes"]))
            all.push_back(classFrom(QString::fromStdString(kind), line));
        return all;
    }();
    return classes;
}

} // namespace

const Json& materialData() {
    static const Json data = resourceJson("material-nodes.json");
    return data;
}

const std::vector<Output>& Output::all() {
    static const std::vector<Output> outputs = [] {
        const QStringList common = textsOf(unreal::editorData()["materialOutputs"]);
        std::vector<Output> list;
        for (const Json& line : materialData()["outputs"])
            list.push_back({textAt(line, "name"), textAt(line, "property"), textsOf(member(line, "also")),
                            line.contains("worksWithSubstrate"), common.contains(textAt(line, "property"))});
        return list;
    }();
    return outputs;
}

const Output* Output::named(const QString& name) {
    const auto found = std::ranges::find_if(all(), [&](const Output& output) {
        return holdsFolded(QStringList{output.name, output.property} + output.aliases, name);
    });
    return found == all().end() ? nullptr : &*found;
}

const NodeClass* NodeClass::known(const QString& name) {
    static const QHash<QString, const NodeClass*> byName = [] {
        QHash<QString, const NodeClass*> all;
        for (const NodeClass& type : classesOfData())
            for (const QString& alias : type.names)
                all[folded(alias)] = &type;
        return all;
    }();
    return byName.value(folded(name).remove("materialexpression"));
}

QStringList NodeClass::knownNames() {
    QStringList all;
    for (const NodeClass& type : classesOfData())
        all += type.names.first();
    return all;
}

bool NodeClass::isNamedOnly(const QString& kind) {
    static const QRegularExpression pattern(textOf(materialData()["namedOnly"]));
    return kind.contains(pattern);
}

int NodeClass::pinNamed(const QString& argument) const {
    const auto found = std::ranges::find_if(pins, [&](const Pin& pin) {
        const QStringList constant = pin.constants.size() == 1 ? pin.constants : QStringList();
        return holdsFolded(QStringList(pin.name) + pin.aliases + constant, argument);
    });
    return found == pins.end() ? -1 : static_cast<int>(found - pins.begin());
}

QString NodeClass::propertyNamed(const QString& argument) const {
    for (const QString& wanted : {folded(argument), 'b' + folded(argument)})
        for (const auto& [key, value] : fieldsOf(usual))
            if (folded(QString::fromStdString(key)) == wanted)
                return QString::fromStdString(key);
    return {};
}

bool holdsAsset(const NodeClass& type, const QString& property) {
    const Json& schema = member(type.schemas, property.toStdString());
    return property == "texture" || member(type.usual, property.toStdString()).contains("refPath") ||
           member(schema, "properties").contains("refPath") || textAt(schema, "title").startsWith("/Script/Engine.Mat");
}

QString argumentsOf(const NodeClass& type) {
    QStringList names;
    for (const NodeClass::Pin& pin : type.pins)
        names += pin.aliases.value(0, pin.name);
    for (const auto& [property, value] : fieldsOf(type.usual))
        if (type.pinNamed(QString::fromStdString(property)) < 0)
            names += QString::fromStdString(property);
    return names.isEmpty() ? "nothing" : names.join(", ");
}

QString choiceMeantBy(const QString& text, const Json& schema) {
    return level::choiceNamed(textsOf(member(schema, "enum")), text);
}

} // namespace callsheet::materials
