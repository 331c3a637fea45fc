#include "core/editing/stock/pair_edits.h"

#include "core/assets/pair_slot.h"
#include "core/changes/values.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::editing {
namespace {

using assets::SetterPair;

struct PairedCall {
    SetterPair pair;
    Json before;
    Json wanted;
};

/// Nothing unless both the old value and the new one can be written.
Task<std::optional<PairedCall>> readPairedCall(unreal::Editor& editor, const ToolId& tool, const Json& arguments) {
    const auto found = SetterPair::ofCall(tool, arguments);
    const Catalogue::Item* setter = found ? editor.link.tool(found->setter) : nullptr;
    if (!found || setter == nullptr)
        co_return std::nullopt;
    PairedCall call{.pair = *found, .wanted = found->valueIn(arguments, setter->tool->inputSchema())};
    if (call.wanted.is_null() || !call.pair.canWrite(editor.link, call.wanted))
        co_return std::nullopt;
    // Reading from a missing asset would block its name.
    const QString package = call.pair.package();
    const auto exists = co_await editor.assets.exists(package);
    if (exists != true)
        co_return std::nullopt;
    const auto before = co_await call.pair.read(editor.link);
    if (!before || !call.pair.canWrite(editor.link, *before))
        co_return std::nullopt;
    call.before = *before;
    co_return call;
}

} // namespace

bool isPairedSetter(const ToolId& tool, const Json& arguments) {
    return SetterPair::ofCall(tool, arguments).has_value();
}

Task<std::optional<changes::Edit>> decodePairedSetter(level::LevelJob& job, const ToolId& tool, const Json& arguments) {
    const auto read = co_await readPairedCall(job.editor, tool, arguments);
    if (!read)
        co_return std::nullopt;
    const PairedCall& call = *read;
    const QString package = call.pair.package();
    const auto className = co_await job.editor.assets.classOf(package);
    const changes::Target asset{unreal::objectPathOf(package), package.section('/', -1),
                                unreal::classOfAsset(package, className.value_or(QString()))};
    changes::Edit edit{std::make_shared<assets::PairSlot>(job, asset, call.pair), call.before, call.wanted};
    if (!changes::identical(call.before, call.wanted))
        edit.parts.push_back({call.pair.field()});
    co_return edit;
}

Task<unreal::CallReach> judgePairedSetter(unreal::Editor& editor, const ChangeList& /*changes*/, const ToolId& tool,
                                          const Json& arguments, unreal::CallReach reach) {
    const auto call = co_await readPairedCall(editor, tool, arguments);
    // All projects share the engine's own assets.
    if (call && reach.packages.filter(QRegularExpression(R"(\A/Engine/)")).isEmpty())
        reach.kind = unreal::CallReach::Kind::Revertible;
    co_return reach;
}

} // namespace callsheet::editing
