#include "core/unreal/editor_question.h"

#include "core/base/background.h"
#include "core/tools/single_call.h"
#include "core/unreal/editor_context.h"

namespace callsheet::unreal {

Task<Result<Json>> askEditor(CataloguePtr catalogue, QString bareName, Json arguments, Clock& clock,
                             std::stop_token stop) {
    const Catalogue::Item* item = editorTool(*catalogue, bareName);
    if (item == nullptr)
        co_return fail(QObject::tr("The editor has no tool named %1.").arg(bareName));
    const SingleCall call{.catalogue = catalogue,
                          .name = item->declaredName,
                          .arguments = arguments,
                          .timeouts = {std::chrono::seconds(10)}};
    const auto result = co_await callOnce(call, clock, stop);
    if (result.finished.outcome != Outcome::Succeeded)
        co_return stop.stop_requested() ? cancelled() : fail(QString::fromUtf8(result.finished.text));
    auto value = co_await parseJsonSmoothly(result.finished.text, stop);
    co_return value;
}

} // namespace callsheet::unreal
