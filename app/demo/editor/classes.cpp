#include "app/demo/editor/classes.h"

#include "core/base/resource.h"

namespace callsheet::demo::classes {
namespace {

const Json& table() {
    static const Json merged = [] {
        Json all = resourceJson("demo/classes.json");
        for (const char* more : {"demo/material-classes.json", "demo/widget-classes.json"})
            all.update(resourceJson(more), true);
        return all;
    }();
    return merged;
}

const Json& entryOf(const QString& name) {
    return member(table()["classes"], name.toStdString());
}

QString parentOf(const QString& name) {
    return textAt(entryOf(name), "parent");
}

/// A text such as `$Brush` stands for the shared struct of that name.
Json withStructs(Json value) {
    if (const QString name = textOf(value); name.startsWith('$'))
        return withStructs(table()["structs"][name.mid(1).toStdString()]);
    if (value.is_object())
        for (Json& inner : value)
            inner = withStructs(inner);
    return value;
}

} // namespace

QStringList all() {
    QStringList names;
    for (const auto& [name, entry] : fieldsOf(table()["classes"]))
        names += QString::fromStdString(name);
    return names;
}

bool exists(const QString& name) {
    return !entryOf(name).is_null();
}

bool isAbstract(const QString& name) {
    return member(entryOf(name), "abstract") == true;
}

bool isA(const QString& name, const QString& ancestor) {
    return name == ancestor || ancestor == "Object" || (exists(name) && isA(parentOf(name), ancestor));
}

QString pathOf(const QString& name) {
    const QString module = textAt(entryOf(name), "module");
    return "/Script/" + (module.isEmpty() ? "Engine" : module) + '.' + name;
}

const Json& defaultsOf(const QString& name) {
    static std::map<QString, Json> known;
    if (!known.contains(name)) {
        Json defaults = exists(name) ? defaultsOf(parentOf(name)) : Json::object();
        for (const auto& [property, value] : fieldsOf(member(entryOf(name), "properties")))
            defaults[property] = withStructs(value);
        known[name] = std::move(defaults);
    }
    return known[name];
}

const Json& valueIn(const QString& name, const Json& edits, const char* property) {
    return member(edits.contains(property) ? edits : defaultsOf(name), property);
}

Json differencesFromDefaults(const QString& name, Json edits) {
    std::erase_if(edits.get_ref<Json::object_t&>(),
                  [&](const auto& edit) { return member(defaultsOf(name), edit.first) == edit.second; });
    return edits;
}

const Json& inheritedValue(const QString& name, const char* key) {
    const Json& entry = entryOf(name);
    return entry.is_null() || entry.contains(key) ? member(entry, key) : inheritedValue(parentOf(name), key);
}

QStringList choicesOf(const QString& property) {
    return textsOf(member(table()["enums"], property.toStdString()));
}

QString referentOf(const QString& property) {
    return textAt(table()["references"], property.toStdString());
}

bool isWholeNumber(const QString& property) {
    return table()["wholeNumbers"].contains(property.toStdString());
}

const Json& blankElementOf(const QString& property) {
    return member(table()["blankElements"], property.toStdString());
}

} // namespace callsheet::demo::classes
