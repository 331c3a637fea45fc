#include "app/demo/editor/tool_call.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/graphs/types.h"

namespace callsheet::demo {

QString pascalCase(const QString& name) {
    QString joined;
    for (const QString& word : name.split('_', Qt::SkipEmptyParts))
        joined += word.front().toUpper() + word.mid(1);
    return joined;
}

QString argumentNameOn59(const QString& name, bool isFlag) {
    const QString pascal = pascalCase(name);
    const bool marked = name.size() > 1 && name[0] == 'b' && name[1].isUpper();
    return isFlag && !marked && name != "value" ? 'b' + pascal : name.front() + pascal.mid(1);
}

std::string ToolCall::spelt(const char* key) const {
    if (!world.is59() || m_arguments.contains(key))
        return key;
    const std::string asFlag = argumentNameOn59(key, true).toStdString();
    return m_arguments.contains(asFlag) ? asFlag : argumentNameOn59(key, false).toStdString();
}

bool ToolCall::flag(const char* key, bool whenLeftOut) const {
    return mentions(key) ? value(key) == true : whenLeftOut;
}

Transform ToolCall::transform(const char* key) const {
    const Json& given = value(key);
    const Json& scale = member(given, world.is59() ? "scale3D" : "scale");
    return {vectorFrom(member(given, world.is59() ? "translation" : "location")),
            rotatorFrom(member(given, "rotation")), scale.is_object() ? vectorFrom(scale) : Vector{1, 1, 1}};
}

Json ToolCall::written(const Transform& transform) const {
    return transformValue(world, transform);
}

Json ToolCall::references(const std::vector<Actor*>& actors) const {
    Json list = Json::array();
    for (const Actor* actor : actors)
        list.push_back(referenceTo(world.pathOf(*actor)));
    return list;
}

QString ToolCall::pathIn(const Json& reference, const char* key) const {
    const QString name = QString::fromStdString(spelt(key));
    if (reference.is_null())
        throw ToolFailure{QString("Parameter error: None is not valid value for property '%1'.").arg(name)};
    const QString path = textAt(reference, "refPath");
    if (!path.contains('.'))
        throw ToolFailure{QString("Parameter error: %1 is not a valid object path for property '%2'.")
                              .arg(path.isEmpty() ? toText(reference) : path, name)};
    return path;
}

Object ToolCall::objectIn(const Json& reference, const char* key, const QString& className) const {
    const QString path = pathIn(reference, key);
    const auto found = objectAt(world, path);
    // The default object of a component's or an asset's class has properties, and nothing else that a tool could use.
    const bool usable = found && (className == "Object" || found->actor != nullptr || found->asset != nullptr);
    if (!usable || !classes::isA(found->className, className))
        throw ToolFailure{QString("Parameter error: %1 is not valid %2 for property '%3'.")
                              .arg(path, className, QString::fromStdString(spelt(key)))};
    return *found;
}

Object ToolCall::object(const char* key, const QString& className) const {
    return objectIn(value(key), key, className);
}

std::vector<Actor*> ToolCall::actors(const char* key) const {
    std::vector<Actor*> found;
    for (const Json& reference : listOf(value(key)))
        found.push_back(objectIn(reference, key, "Actor").actor);
    return found;
}

QString ToolCall::className(const char* key) const {
    const QString path = pathIn(value(key), key);
    const QString name = classAt(world, path);
    if (name.isEmpty())
        throw ToolFailure{QString("Parameter error: %1 is not valid Class for property '%2'.")
                              .arg(path, QString::fromStdString(spelt(key)))};
    return name;
}

} // namespace callsheet::demo
