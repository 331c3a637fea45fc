#include "app/demo/editor_server.h"
#include "core/schema/plain_schema.h"
#include "core/schema/validation.h"
#include "tests/support/environment.h"

namespace callsheet::test {
namespace {

/// The arguments that live 5.8 editors took, by the tool's full name.
std::vector<std::pair<QString, Json>> acceptedCalls() {
    std::vector<std::pair<QString, Json>> calls;
    const Json stock = captureJson("unreal/recorded/accepted-calls.json");
    for (const Json& call : stock["calls"])
        calls.emplace_back(textAt(call, "tool"), member(call, "arguments"));
    const Json ofBlueprints = captureJson("unreal/recorded/accepted-blueprint-calls.json");
    for (const auto& [name, call] : fieldsOf(ofBlueprints["tools"]))
        calls.emplace_back("editor_toolset.toolsets.blueprint.BlueprintTools." + QString::fromStdString(name),
                           member(call, "arguments"));
    return calls;
}

TEST(SimulatedTools, TakeTheArgumentsThatLiveEditorsAccepted) {
    REQUIRE_CAPTURES();
    demo::EditorServer editor;
    std::map<QString, Json> schemas;
    for (const Json& toolset : editor.toolsets())
        for (const Json& tool : toolset["tools"])
            schemas[textAt(tool, "name")] = plainSchema(tool["inputSchema"]);
    int checked = 0;
    for (const auto& [name, arguments] : acceptedCalls()) {
        if (!schemas.contains(name) || !arguments.is_object())
            continue;
        ++checked;
        const Result<> fits = validateArguments(schemas[name], arguments);
        EXPECT_TRUE(fits) << (name + ": " + (fits ? "" : fits.error().message)).toStdString();
    }
    RecordProperty("checked", checked);
    EXPECT_GT(checked, 80);
}

} // namespace
} // namespace callsheet::test
