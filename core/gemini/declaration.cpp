#include "core/gemini/declaration.h"

#include "core/schema/simple_schema.h"

namespace callsheet::gemini {

Json declare(const ToolDeclaration& tool) {
    Json declaration = {{"name", tool.name}, {"description", simpleDescription(tool.name, tool.description)}};
    // Gemini refuses an object without properties.
    if (Json parameters = simpleSchema(tool.schema, SchemaStyle::OpenApi); parameters.contains("properties"))
        declaration["parameters"] = std::move(parameters);
    return declaration;
}

} // namespace callsheet::gemini
