#include "core/unreal/editor/material_calls.h"

#include "core/base/text.h"
#include "core/unreal/editor/references.h"

namespace callsheet::unreal {
namespace {

Result<Json> parameterTypesIn(const Json& list) {
    Json types = list.is_array() ? Json::object() : Json();
    // 5.9 leaves out a member that has its default.
    for (const Json& item : listOf(list))
        types[textAt(item, "name").toStdString()] = item.contains("type") ? textAt(item, "type") : "Scalar";
    return objectIn(types);
}

} // namespace

QString parameterTool(const char* verb, const QString& type) {
    return QString("MaterialInstanceTools.%1_%2_parameter").arg(verb, spacedName(type).toLower().replace(' ', '_'));
}

Task<Result<Json>> MaterialCalls::parameters(const QString& material) {
    return readAs(m_link.readOf("MaterialInstanceTools.list_parameters", "material", material), parameterTypesIn);
}

Task<Result<Json>> MaterialCalls::parameter(const QString& instance, const QString& name, const QString& type) {
    return m_link.read(parameterTool("get", type), {{"instance", referenceTo(instance)}, {"name", name}});
}

Task<Written> MaterialCalls::createInstance(const QString& package, const QString& parent) {
    return m_link.write("MaterialInstanceTools.create", {{"folder_path", package.section('/', 0, -2)},
                                                         {"asset_name", package.section('/', -1)},
                                                         {"parent", referenceTo(parent)}});
}

Task<Written> MaterialCalls::setParameter(const QString& instance, const QString& name, const QString& type,
                                          const Json& value) {
    return m_link.write(parameterTool("set", type),
                        {{"instance", referenceTo(instance)}, {"name", name}, {"value", value}});
}

} // namespace callsheet::unreal
