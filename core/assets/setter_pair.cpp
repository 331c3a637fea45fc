#include "core/assets/setter_pair.h"

#include "core/base/text.h"
#include "core/changes/slot.h"
#include "core/changes/values.h"
#include "core/schema/validation.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::assets {
namespace {

/// For each of the setter's arguments that holds the value, its key in the getter's answer, or "" for all of that.
Json valueArguments(const Json& rule) {
    const Json& value = member(rule, "value");
    return value.is_string() ? Json{{value.get<std::string>(), ""}} : value;
}

QString siblingTool(const SetterPair& pair, const char* key) {
    return pair.setter.section('.', 0, 0) + '.' + textAt(pair.rule, key);
}

/// The one element of a getter's list that has all these members. Null if there is not exactly one.
Json elementWith(const Json& list, const Json& members) {
    Json::array_t found = listOf(list);
    std::erase_if(found, [&](const Json& element) {
        return std::ranges::any_of(fieldsOf(members),
                                   [&](const auto& wanted) { return member(element, wanted.first) != wanted.second; });
    });
    return found.size() == 1 ? found.front() : Json();
}

/// A getter may take fewer arguments than its setter.
Task<Result<Json>> readWithAddress(unreal::EditorLink& link, const SetterPair& pair, const char* key) {
    const QString name = siblingTool(pair, key);
    const Catalogue::Item* tool = link.tool(name);
    Json arguments = Json::object();
    for (const auto& [argument, value] : fieldsOf(pair.address))
        if (tool != nullptr && member(tool->schema(), "properties").contains(argument))
            arguments[argument] = value;
    return link.read(name, std::move(arguments));
}

} // namespace

std::optional<SetterPair> SetterPair::ofCall(const ToolId& tool, const Json& arguments) {
    // The later dialect's data takes in the earlier one's.
    const unreal::Hint hint = unreal::hintFor(unreal::dialect59, tool);
    if (!hint.exact || !hint.fields->contains("pair") || !arguments.is_object())
        return std::nullopt;
    SetterPair pair{unreal::classNameOf(tool.toolset) + '.' + tool.name, member(*hint.fields, "pair"), arguments};
    const Json names = valueArguments(pair.rule);
    for (const auto& [name, key] : fieldsOf(names)) {
        pair.address.erase(name);
        for (const QString& identifying : textsOf(member(pair.rule, "among")))
            pair.address[name][identifying.toStdString()] = member(member(arguments, name), identifying.toStdString());
    }
    return pair.package().isEmpty() ? std::nullopt : std::optional(std::move(pair));
}

std::vector<SetterPair> SetterPair::ofAsset(unreal::EditorLink& link, const QString& className, const QString& path) {
    const QString toolset = className + "Tools";
    const Json& data = unreal::toolsetData(unreal::dialect58, toolset);
    const Json address = {{textsOf(member(data, "edits")).value(0).toStdString(), unreal::referenceTo(path)}};
    std::vector<SetterPair> pairs;
    for (const auto& [name, line] : fieldsOf(member(data, "tools"))) {
        if (!line.contains("pair") || textAt(line["pair"], "field").contains('{'))
            continue;
        const Catalogue::Item* setter = link.tool(toolset + '.' + QString::fromStdString(name));
        const auto pair = setter != nullptr ? ofCall(setter->tool->id, address) : std::nullopt;
        if (pair && link.firstMissing(pair->tools()).isEmpty())
            pairs.push_back(*pair);
    }
    return pairs;
}

std::optional<SetterPair> SetterPair::ofChange(const Change& change) {
    const Json& details = change.begun->details;
    if (!details.contains("setter"))
        return std::nullopt;
    return SetterPair{textAt(details, "setter"), member(details, "rule"), member(details, "address")};
}

Json SetterPair::details() const {
    return {{"setter", setter}, {"rule", rule}, {"address", address}};
}

QString SetterPair::package() const {
    QSet<QString> packages;
    const Json leaves = address.flatten();
    for (const auto& [pointer, value] : fieldsOf(leaves)) {
        const QString path = textOf(value);
        if (!pointer.ends_with("/refPath"))
            continue;
        if (!path.startsWith('/') || path.startsWith("/Script/") || Change::isInLevel(path))
            return {};
        packages += unreal::packageOf(path);
    }
    return packages.size() == 1 ? *packages.cbegin() : QString();
}

QString SetterPair::field() const {
    static const QRegularExpression placeholder(R"(\{([\w.]+)\})");
    const QString pattern = textAt(rule, "field");
    QString field;
    qsizetype end = 0;
    for (const auto& match : placeholder.globalMatch(pattern)) {
        const Json value = changes::Part{.steps = changes::stepsOf(match.captured(1))}.of(address);
        const QString object = textAt(value, "refPath").section(':', -1).section('.', -1);
        field += pattern.mid(end, match.capturedStart() - end) + shortened(object + textOf(value), 80).simplified();
        end = match.capturedEnd();
    }
    return field + pattern.mid(end);
}

QStringList SetterPair::tools() const {
    QStringList names(setter);
    for (const char* key : {"get", "list", "remove"})
        if (rule.contains(key))
            names += siblingTool(*this, key);
    return names;
}

Json SetterPair::valueIn(const Json& arguments, const Json& setterSchema) const {
    const Json names = valueArguments(rule);
    Json value;
    for (const auto& [name, key] : fieldsOf(names)) {
        const Json& given = member(arguments, name);
        (names.size() == 1 ? value : value[key.get<std::string>()]) =
            given.is_null() ? member(member(member(setterSchema, "properties"), name), "default") : given;
    }
    return value;
}

Json SetterPair::argumentsFor(const Json& value) const {
    const Json names = valueArguments(rule);
    Json arguments = address;
    for (const auto& [name, key] : fieldsOf(names))
        arguments[name] = names.size() == 1 ? value : member(value, key.get<std::string>());
    return arguments;
}

bool SetterPair::canWrite(unreal::EditorLink& link, const Json& value) const {
    if (!link.firstMissing(tools()).isEmpty())
        return false;
    if (value.is_null())
        return rule.contains("remove");
    if (rule.contains("only") && !textsOf(rule["only"]).contains(textOf(value)))
        return false;
    const Json arguments = argumentsFor(value);
    const Json names = valueArguments(rule);
    // Validation lets null pass, and nothing says that a setter takes it.
    const auto isGiven = [&](const auto& name) { return !member(arguments, name.first).is_null(); };
    const bool refersToNothing = value.contains("refPath") && unreal::pathIn(value).isEmpty();
    return std::ranges::all_of(fieldsOf(names), isGiven) && !refersToNothing &&
           validateArguments(link.tool(setter)->schema(), arguments).has_value();
}

Task<Result<Json>> SetterPair::read(unreal::EditorLink& link) const {
    if (rule.contains("list")) {
        const auto listed = co_await readWithAddress(link, *this, "list");
        if (!listed || !listed->is_array())
            co_return listed ? fail("The editor gave no list.") : fail(listed.error());
        const QString name = textAt(address, textAt(rule, "listed").toStdString());
        const QStringList names = textsOf(*listed);
        if (!names.contains(name, Qt::CaseInsensitive))
            co_return Json();
        // Nothing says whether the editor takes the two for one.
        if (!names.contains(name))
            co_return fail(name + " is listed in another letter case.");
    }
    auto answer = co_await readWithAddress(link, *this, "get");
    if (!answer)
        co_return fail(answer.error());
    if (rule.contains("among"))
        answer = elementWith(*answer, member(address, textAt(rule, "value").toStdString()));
    const Json names = valueArguments(rule);
    Json value;
    for (const auto& [name, given] : fieldsOf(names)) {
        const auto key = given.get<std::string>();
        const Json& part = key.empty() ? *answer : member(*answer, key);
        if (part.is_null())
            co_return fail("The editor gave no value.");
        (names.size() == 1 ? value : value[key]) = part;
    }
    co_return value;
}

Task<unreal::Written> SetterPair::write(unreal::EditorLink& link, const Json& value) const {
    return value.is_null() ? link.write(siblingTool(*this, "remove"), address)
                           : link.write(setter, argumentsFor(value));
}

} // namespace callsheet::assets
