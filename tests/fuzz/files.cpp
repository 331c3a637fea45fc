// Scripts, stubs, guides, project files and server entries.
#include "core/knowledge/api/stub_reader.h"
#include "core/knowledge/markdown.h"
#include "core/knowledge/python/python_uses.h"
#include "core/mcp/config_file.h"
#include "core/unreal/project/project_edits.h"
#include "tests/fuzz/fuzzing.h"

void fuzz(const QByteArray& input) {
    using namespace callsheet;
    const QString text = QString::fromUtf8(input);
    for (const knowledge::ApiUse& use : knowledge::apiUsesIn(text))
        demand(use.line >= 1 && use.line <= text.count('\n') + text.count('\r') + 1,
               "a use is on one of the script's lines");
    knowledge::StubReader stub;
    for (const QString& line : text.split('\n'))
        stub.read(line);
    std::ignore = knowledge::sectionsOf(text.split('\n'));

    const unreal::IniFlag flag{"Section", "Key"};
    const QString ini = unreal::withFlag(text, flag, true);
    demand(unreal::withFlag(ini, flag, true) == ini, "a second set-up changes no setting");
    if (const auto project = unreal::withPluginEnabled(text, "P", {}))
        demand(unreal::withPluginEnabled(*project, "P", {}).value_or(QString()) == *project,
               "a second set-up changes no project");
    if (const auto server = mcp::configFromJson("name", parseJson(input).value_or(Json())))
        std::ignore = mcp::expandVariables(*server, {});
}
