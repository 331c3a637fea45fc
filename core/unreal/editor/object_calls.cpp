#include "core/unreal/editor/object_calls.h"

#include "core/unreal/editor/references.h"

namespace callsheet::unreal {

Result<Json> schemasIn(const Json& answer) {
    if (!answer.is_structured())
        return objectIn(answer);
    const bool isSchema = member(answer, "type") == "object" && member(answer, "properties").is_object();
    Json schemas = Json::object();
    for (const auto& [name, schema] : fieldsOf(isSchema ? member(answer, "properties") : answer))
        schemas[name] = schema.is_object() ? schema : Json::object();
    for (const Json& item : listOf(answer)) {
        const QString name = (item.is_string() ? textOf(item) : textAt(item, "name")).section(' ', 0, 0);
        if (!name.isEmpty() && !name.contains('.'))
            schemas[name.toStdString()] = Json::object();
    }
    return objectIn(schemas);
}

Task<Result<QString>> ObjectCalls::classOf(const QString& object) {
    return readAs(m_link.readOf("ObjectTools.get_class", "instance", object), referenceIn);
}

Task<Result<QStringList>> ObjectCalls::subclasses(const QString& base, const QString& namePart) {
    return readAs(
        m_link.read("ObjectTools.search_subclasses", {{"base_class", referenceTo(base)}, {"class_name", namePart}}),
        pathsIn);
}

Task<Result<Json>> ObjectCalls::propertySchemas(const QString& object) {
    if (m_link.is59()) {
        auto described =
            co_await readAs(m_link.readOf("ObjectTools.get_property_schema", "instance", object), schemasIn);
        if (described)
            co_return described;
    }
    auto listed = co_await readAs(m_link.readOf("ObjectTools.list_properties", "instance", object), schemasIn);
    co_return listed;
}

Task<Result<Json>> ObjectCalls::properties(const QString& object, const QStringList& names) {
    return readAs(m_link.read("ObjectTools.get_properties", {{"instance", referenceTo(object)}, {"properties", names}}),
                  objectIn);
}

Task<Written> ObjectCalls::setProperties(const QString& object, const QString& values) {
    return m_link.write("ObjectTools.set_properties", {{"instance", referenceTo(object)}, {"values", values}});
}

QStringList unreadableNames(const Error& failure) {
    return failure.message.section("could not be read:", 1).remove(' ').trimmed().split(',', Qt::SkipEmptyParts);
}

} // namespace callsheet::unreal
