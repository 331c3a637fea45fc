#include "core/unreal/editor_context.h"

#include "core/base/text.h"
#include "core/tools/single_call.h"
#include "core/unreal/editor_data.h"

namespace callsheet::unreal {
namespace {

struct Gathering {
    QStringList lines;
    bool wanted = true;
    bool done = false;
    Condition finished;
};

QString briefly(const QByteArray& result) {
    constexpr size_t mostShown = 25;
    const Json value = parseJson(result).value_or(Json());
    if (value.is_boolean())
        return value == true ? "yes" : "no";
    if (!value.is_array())
        return shortened(QString::fromUtf8(result), 300);
    QStringList paths;
    for (size_t index = 0; index < std::min(value.size(), mostShown); ++index)
        paths += shortened(textAt(value[index], "refPath"), 300);
    if (value.size() > mostShown)
        paths += QString("and %1 more").arg(value.size() - mostShown);
    return paths.isEmpty() ? "nothing" : paths.join(", ");
}

Task<> gather(std::shared_ptr<Gathering> gathering, CataloguePtr catalogue, Clock& clock, std::stop_token stop) {
    for (const Json& fact : editorData()["context"]) {
        const Catalogue::Item* item = editorTool(*catalogue, textAt(fact, "tool"));
        if (item == nullptr || !gathering->wanted)
            continue;
        const SingleCall call{
            .catalogue = catalogue, .name = item->declaredName, .timeouts = {std::chrono::seconds(10)}};
        const auto result = co_await callOnce(call, clock, stop);
        if (result.finished.outcome == Outcome::Succeeded)
            gathering->lines += textAt(fact, "label") + ": " + briefly(result.finished.text);
    }
    gathering->done = true;
    gathering->finished.notify();
}

} // namespace

const Catalogue::Item* editorTool(const Catalogue& catalogue, const QString& bareName) {
    const auto isNamed = [&](const Tool& tool) { return tool.id.name == bareName; };
    for (const auto& [source, inventory] : catalogue.parts())
        if (inventory->fromEditor && std::ranges::count_if(inventory->tools, isNamed) == 1)
            return catalogue.find(std::ranges::find_if(inventory->tools, isNamed)->id);
    return nullptr;
}

Task<QString> readEditorContext(CataloguePtr catalogue, Clock& clock, TaskGroup& background, std::stop_token stop) {
    const Deadline deadline(clock, Duration(1500), stop);
    const auto gathering = std::make_shared<Gathering>();
    background.add(gather(gathering, catalogue, clock, background.token()));
    while (!gathering->done && !deadline.token().stop_requested())
        co_await gathering->finished.wait(deadline.token());
    gathering->wanted = false;
    co_return gathering->lines.join('\n');
}

} // namespace callsheet::unreal
