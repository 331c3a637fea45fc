#include "core/unreal/editor/editor_reader.h"

#include "core/tools/single_call.h"
#include "core/unreal/dialect/editor_data.h"

#include <QObject>

namespace callsheet::unreal {
namespace {

const Tool* toolIn(const Inventory& inventory, const QString& nameOn58) {
    const QString name = toolNameIn(inventory.dialect, nameOn58);
    const QString bareName = name.section('.', -1);
    std::vector<const Tool*> namesakes;
    for (const Tool& tool : inventory.tools) {
        if (tool.id.name != bareName)
            continue;
        if (classNameOf(tool.id.toolset) == name.section('.', 0, 0))
            return &tool;
        namesakes.push_back(&tool);
    }
    // A patch release may have moved it to another toolset.
    return namesakes.size() == 1 && !hintFor(inventory.dialect, namesakes[0]->id).exact ? namesakes[0] : nullptr;
}

} // namespace

const Catalogue::Item* editorTool(const Catalogue& catalogue, const QString& nameOn58, const QString& server) {
    for (const auto& [source, inventory] : catalogue.parts()) {
        const Tool* tool = inventory->fromEditor ? toolIn(*inventory, nameOn58) : nullptr;
        if (tool != nullptr && (server.isEmpty() || tool->id.server == server))
            return catalogue.find(tool->id);
    }
    return nullptr;
}

std::optional<QString> dialectOf(const Catalogue& catalogue) {
    for (const auto& [source, inventory] : catalogue.parts())
        if (inventory->fromEditor)
            return inventory->dialect;
    return std::nullopt;
}

Task<Result<Json>> EditorReader::ask(QString tool, Json arguments) const {
    const Catalogue::Item* item = editorTool(*catalogue, tool, server);
    if (item == nullptr)
        co_return fail(QObject::tr("The editor lacks the tool that would tell."));
    const SingleCall call{
        .catalogue = catalogue, .name = item->declaredName, .arguments = arguments, .timeouts = {timeout}};
    auto result = co_await callOnce(call, clock, stop);
    if (result.finished.outcome != Outcome::Succeeded)
        co_return stop.stop_requested() ? cancelled() : fail(QString::fromUtf8(result.finished.text));
    co_return Result<Json>(std::move(result.value));
}

Task<Result<Json>> EditorReader::ask(const QString& tool, const char* argument, const Json& value) const {
    Json arguments;
    arguments[argument] = value;
    return ask(tool, std::move(arguments));
}

} // namespace callsheet::unreal
