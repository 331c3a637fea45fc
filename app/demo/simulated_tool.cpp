#include "app/demo/simulated_tool.h"

namespace callsheet::demo {

Json SimulatedTool::described() const {
    Json tool = {{"name", name}, {"description", description}, {"inputSchema", schema::object(arguments)}};
    if (!returns.is_null())
        tool["outputSchema"] = schema::object({{"returnValue", returns}});
    return tool;
}

Json schema::of(const char* type) {
    return {{"type", type}};
}

Json schema::listOf(Json items) {
    return {{"type", "array"}, {"items", std::move(items)}};
}

Json schema::object(const Json& properties) {
    Json object = of("object");
    for (const auto& [key, property] : fieldsOf(properties)) {
        object["properties"][key.substr(0, key.find('?'))] = property;
        if (!key.ends_with('?'))
            object["required"].push_back(key);
    }
    return object;
}

Json schema::reference(const char* classPath) {
    Json reference = object({{"refPath", of("string")}});
    reference["title"] = classPath;
    return reference;
}

Json schema::transform() {
    const Json number = of("number");
    const Json vector = object({{"x", number}, {"y", number}, {"z", number}});
    return object({{"location?", vector},
                   {"rotation?", object({{"pitch", number}, {"yaw", number}, {"roll", number}})},
                   {"scale?", vector}});
}

} // namespace callsheet::demo
