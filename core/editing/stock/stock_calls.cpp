#include "core/editing/stock/stock_calls.h"

#include "core/base/text.h"
#include "core/blueprints/stock/placed_copies.h"
#include "core/editing/stock/stock_decoders.h"
#include "core/editing/stock/stock_references.h"
#include "core/editing/stock/stock_write.h"
#include "core/editing/stock/unrecorded_slot.h"
#include "core/unreal/editor/references.h"

namespace callsheet::editing {
namespace {

bool hasChangedCopies(const Journal& journal) {
    return std::ranges::any_of(journal.changes().all(), [](const Change& change) {
        return change.isActor() && (change.className.endsWith("_C") || change.field == level::fields::parent.name);
    });
}

/// The tool's own check warns of a copy that vanishes.
Task<ToolReply> sendCompile(level::LevelJob& job, const Json& arguments, const CallAssistant::Sender& sender) {
    const QString blueprint = unreal::pathIn(member(arguments, "blueprint"));
    const QStringList copies = co_await blueprints::findCopies(job, blueprint);
    ToolReply reply = co_await sender(job.context());
    if (reply.outcome == Outcome::Succeeded || reply.outcome == Outcome::Failed)
        co_await blueprints::followCopies(job, blueprint, copies);
    co_return reply;
}

} // namespace

Task<Result<QStringList>> StockCalls::resolve(const Catalogue::Item& item, Json& arguments,
                                              std::span<const CallResult> earlier, std::stop_token stop) {
    const QString& server = item.tool->id.server;
    const auto editor = m_session.editor(server, stop, Access::Read, m_timeout);
    const std::shared_ptr<level::Cache> cache = m_session.cache(server);
    level::Scene scene(*editor, *cache, m_session.clock());
    auto repairs = co_await resolveReferences(scene, item, arguments, earlier);
    co_return repairs;
}

Task<ToolReply> StockCalls::send(const Catalogue::Item& item, const Json& arguments, const CallContext& context,
                                 Sender sender, std::stop_token stop) {
    const Tool& tool = *item.tool;
    const QString& server = tool.id.server;
    const bool fromEditor = item.part->inventory->fromEditor;
    const auto cache = fromEditor ? m_session.cache(server) : std::make_shared<level::Cache>();
    const bool onlyReads = tool.accessFor(arguments) == Access::Read;
    unreal::CallReach reach;
    if (fromEditor && !onlyReads)
        reach = co_await m_assessor.reachAsAssessed(item, arguments, stop);

    ToolReply reply;
    const bool compiles = fromEditor && folded(tool.id.name) == "compileblueprint" && hasChangedCopies(m_journal);
    if (onlyReads || (reach.kind == unreal::CallReach::Kind::NoWork && !reach.editsCopyInPlay && !compiles)) {
        reply = co_await sender(context);
    } else {
        changes::JobSetup setup{.catalogue = context.workingSet.sharedCatalogue(),
                                .clock = m_session.clock(),
                                .site = {.server = server},
                                .context = context,
                                .stop = stop};
        setup.reader = m_session.caller(stop, Access::Read, context.timeout);
        std::shared_ptr<void> writing;
        if (fromEditor) {
            writing = co_await m_session.takeWriteLock(server, context, stop);
            setup.site = co_await m_session.site(server, stop);
        }
        if (reach.kind == unreal::CallReach::Kind::Save)
            co_await m_assessor.lookForExternalActors(context.origin, stop);
        level::LevelJob job(std::move(setup), *cache);
        if (compiles)
            reply = co_await sendCompile(job, arguments, sender);
        else
            reply = co_await sendStockWrite(job, item, arguments, reach, sender);
    }
    // Compiling, or any edit without a slot, may have given a class other components.
    if (!onlyReads && (reach.kind != unreal::CallReach::Kind::Revertible || decoderOf(tool.id, arguments) != nullptr))
        cache->forgetClasses();
    m_assessor.noteSent(reach, reply.outcome);
    addLabels(reply, *cache);
    co_return reply;
}

void StockCalls::noteSkipped(const Tool& tool, const Json& arguments, int call, const Origin& origin) {
    if (!tool.changesNoWork)
        changes::Recorder(m_journal, origin, call)
            .notePast({.label = callInWords(tool, arguments), .field = tool.id.shortName()},
                      {.state = ChangeState::Skipped});
}

} // namespace callsheet::editing
