#include "core/level/stock_calls.h"

#include "core/conversation/change_words.h"
#include "core/level/job.h"
#include "core/level/snapshot.h"
#include "core/level/stock_record.h"
#include "core/level/unsaved.h"
#include "core/tools/working_set.h"
#include "core/unreal/editor/references.h"

#include <QFileInfo>

namespace callsheet::level {
namespace {

ChangeBegun scriptChange(const Json& reported) {
    const QString kind = textAt(reported, "kind");
    ChangeBegun change{.kind = ChangeKind::Modified,
                       .label = textAt(reported, "label"),
                       .path = textAt(reported, "path"),
                       .className = textAt(reported, "class"),
                       .object = textAt(reported, "object"),
                       .field = textAt(reported, "field"),
                       .before = member(reported, "before"),
                       .wanted = member(reported, "after")};
    if (kind == "added") {
        change.kind = ChangeKind::Added;
        change.wanted = briefly(member(reported, "after"));
    } else if (kind == "deleted") {
        change.kind = ChangeKind::Deleted;
        change.details = member(reported, "before");
        change.before = briefly(change.details);
    }
    return change;
}

/// Our plugin compares the level before and after a script. The model is given that in a few lines.
void recordScriptChanges(Ledger& ledger, ToolReply& reply) {
    if (!member(reply.value, "changes").is_array())
        return;
    const QByteArray plain = toBytes(reply.value);
    for (const Json& reported : listOf(reply.value["changes"])) {
        const ChangeBegun change = scriptChange(reported);
        if (!Change::isInLevel(change.path) || (!change.object.isEmpty() && !change.object.startsWith(change.path)))
            continue;
        const bool added = change.kind == ChangeKind::Added;
        if (const auto number = ledger.begin(change))
            ledger.end({.change = *number,
                        .state = ChangeState::Applied,
                        .after = change.wanted,
                        .details = added ? member(reported, "after") : Json()});
    }
    Changes changes = ledger.own();
    // The script itself is then no obstacle to a revert.
    if (changes.size() > 1)
        ledger.end({.change = changes[0].number, .state = ChangeState::Applied, .details = {{"leave", true}}});
    std::erase_if(changes, [](const Change& change) { return change.kind == ChangeKind::Other; });
    reply.value.erase("changes");
    if (reply.text.startsWith(plain))
        reply.text = toBytes(reply.value) + reply.text.mid(plain.size());
    if (!changes.empty())
        reply.text += "\n[In the level: " + summariseChanges(changes).join('\n').toUtf8() + ']';
}

/// The editor answers `true` to a save that skipped a read-only file or a level's external actors.
Task<> recordSave(unreal::LevelEditor& editor, Ledger& ledger, const unreal::StockCall& call, QStringList named,
                  ToolReply& reply) {
    const bool refused = reply.value == false;
    if (call.effect == unreal::StockEffect::SaveActor && !refused) {
        // Without our plugin there is only the editor's word.
        const auto listed = co_await editor.unsavedPackages();
        if (!listed)
            ledger.note(ChangesSaved{QStringList(call.object)});
    }
    const bool everything = call.effect == unreal::StockEffect::Save && call.names.isEmpty();
    const Changes changes = ledger.all().all();
    const SaveState state = co_await readSaveState(editor, changes, ledger.place, everything && !refused);
    if (state.saved)
        ledger.note(*state.saved);
    if (call.effect != unreal::StockEffect::Save)
        co_return;
    constexpr qsizetype mostChecked = 20;
    QStringList left = state.unsaved;
    left.removeIf([&](const QString& package) { return !everything && !named.contains(package); });
    for (const QString& package : named.mid(0, mostChecked)) {
        if (left.contains(package) || (state.saved && state.saved->packages.contains(package)))
            continue;
        const auto dirty = co_await editor.isDirty(package);
        if (dirty == true)
            left += package;
    }
    if (left.isEmpty())
        co_return;
    const bool skippedActors = !everything && std::ranges::any_of(left, [&](const QString& level) {
        return state.withActors.contains(level);
    });
    reply.text += "\n[Still unsaved: " + left.join(", ").toUtf8() + ". " +
                  (skippedActors ? "The level keeps its actors in files of their own, which saving its map skips. The "
                                   "user can save them with File > Save All.]"
                                 : "The file may be read-only, or locked by version control or another editor.]");
    reply.warned = true;
    reply.partial = true;
    ledger.end({.change = changes.back().number,
                .state = ChangeState::NotApplied,
                .note = QObject::tr("Still unsaved: %1.").arg(namesOfPackages(left)),
                .details = {{"leave", true}}});
}

Task<Result<Json>> callAsChild(const CallContext& context, std::stop_token stop, const Catalogue::Item& tool,
                               Json arguments) {
    auto result = co_await context.callChild(tool.declaredName, std::move(arguments), stop);
    co_return result ? answerOf(std::move(*result)) : fail(result.error().message, Fault::Lost);
}

} // namespace

Task<ToolReply> StockCalls::send(const Catalogue::Item& item, const Json& arguments, const CallContext& context,
                                 Sender sender, std::stop_token stop) {
    const Tool& tool = *item.tool;
    const bool fromEditor = item.part->inventory->fromEditor;
    const std::shared_ptr<Cache> cache = fromEditor ? m_session.cache(tool.id.server) : std::make_shared<Cache>();
    if (tool.accessFor(arguments) == Access::Read) {
        ToolReply reply = co_await sender(context);
        addLabels(reply, *cache);
        co_return reply;
    }
    using Reach = unreal::CallReach::Kind;
    unreal::CallReach reach;
    if (fromEditor)
        reach = co_await reachOf(item, arguments, stop);
    if (reach.kind == Reach::NoWork) {
        ToolReply reply = co_await sender(context);
        // Compiling may have given a class other components.
        cache->forgetClasses();
        m_changedAssets += reach.packages;
        addLabels(reply, *cache);
        co_return reply;
    }
    std::shared_ptr<void> writing;
    if (fromEditor)
        writing = co_await m_session.takeWriteLock(tool.id.server, context, stop);
    // Whether the level's actors are external shows only until the level is saved.
    if (reach.kind == Reach::Save) {
        const Changes changes = changesSincePause();
        co_await lookForExternalActors(changes, context.origin, stop);
    }

    const auto editor = m_session.editor(tool.id.server, stop, Access::Read, context.timeout);
    Scene scene(*editor, *cache, m_session.clock());
    Ledger ledger(context.journal, context.origin, context.call);
    const unreal::StockCall call = fromEditor ? unreal::readStockCall(tool.id, arguments) : unreal::StockCall();
    if (fromEditor)
        ledger.place = co_await m_session.place(tool.id.server, stop);
    StockRecord record(scene, ledger, tool, arguments, call, reach);
    co_await record.readBefore();
    if (record.overwritesUnread() && tool.accessFor(arguments) == Access::Write && !stop.stop_requested()) {
        const Question question{.irreversible = Irreversible{.packages = reach.packages}};
        const auto consent = co_await context.approve(question, stop);
        if (!consent || !consent->given)
            co_return consent ? denial(consent->note) : replyOf(Outcome::NotRun, "Not run: " + consent.error().message);
    }
    CallContext recording = context;
    recording.begin = [&] { return context.begin().and_then([&] { return record.begin(); }); };
    ToolReply reply = co_await sender(recording);
    co_await record.readBack(reply);
    if (call.effect == unreal::StockEffect::Script)
        recordScriptChanges(ledger, reply);
    if (reach.kind == Reach::Save && reply.outcome == Outcome::Succeeded)
        co_await recordSave(*editor, ledger, call, reach.packages, reply);
    if (reach.kind != Reach::Revertible)
        cache->forgetClasses();
    m_changedAssets += reach.packages;
    if (!reach.destination.isEmpty() && reply.outcome == Outcome::Succeeded) {
        m_madeAssets.noteMoved(reach.packages.value(0), reach.destination);
        m_changedAssets += reach.destination;
    }
    if (const QString actor = record.actorToMark(); !actor.isEmpty()) {
        const auto transform = co_await editor->transform(actor);
        const auto writer = unreal::LevelEditor::of(context.workingSet.sharedCatalogue(), tool.id.server,
                                                    std::bind_front(callAsChild, std::cref(context), stop));
        bool marked = false;
        if (transform)
            marked = co_await writer->setTransform(actor, *transform);
        if (!marked) {
            reply.text += "\n[Saving may skip this actor until it is moved.]";
            reply.warned = true;
        }
    }
    addLabels(reply, *cache);
    co_return reply;
}

void StockCalls::noteSkipped(const Tool& tool, const Json& arguments, int call, const Origin& origin) {
    if (tool.changesNoWork)
        return;
    Ledger ledger(m_journal, origin, call);
    if (const auto number = ledger.begin({.label = callInWords(tool, arguments), .field = tool.id.shortName()}))
        ledger.end({.change = *number, .state = ChangeState::Skipped});
}

} // namespace callsheet::level
