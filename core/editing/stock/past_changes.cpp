#include "core/editing/stock/past_changes.h"

#include "core/base/in_english.h"
#include "core/changes/save_state.h"
#include "core/conversation/words/change_words.h"
#include "core/level/scene/snapshot.h"
#include "core/tools/irreversible.h"
#include <QObject>

namespace callsheet::editing {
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
        change.wanted = level::briefly(member(reported, "after"));
    } else if (kind == "deleted") {
        change.kind = ChangeKind::Deleted;
        change.details = member(reported, "before");
        change.before = level::briefly(change.details);
    }
    return change;
}

} // namespace

void recordScriptChanges(changes::Recorder& recorder, ToolReply& reply) {
    if (!member(reply.value, "changes").is_array())
        return;
    const QByteArray plain = toBytes(reply.value);
    for (const Json& reported : listOf(reply.value["changes"])) {
        const ChangeBegun change = scriptChange(reported);
        if (!Change::isInLevel(change.path) || (!change.object.isEmpty() && !change.object.startsWith(change.path)))
            continue;
        const bool added = change.kind == ChangeKind::Added;
        recorder.notePast(change, {.state = ChangeState::Applied,
                                   .after = change.wanted,
                                   .details = added ? member(reported, "after") : Json()});
    }
    Changes changes = recorder.own();
    // The script itself is then no obstacle to a revert.
    if (changes.size() > 1)
        recorder.note(
            ChangeEnded{.change = changes[0].number, .state = ChangeState::Applied, .details = {{"leave", true}}});
    std::erase_if(changes, [](const Change& change) { return change.kind == ChangeKind::Other; });
    reply.value.erase("changes");
    if (reply.text.startsWith(plain))
        reply.text = toBytes(reply.value) + reply.text.mid(plain.size());
    const InEnglish forModel;
    if (!changes.empty())
        reply.text += "\n[In the level: " + summariseChanges(changes).join('\n').toUtf8() + ']';
}

Task<> recordSave(unreal::Editor& editor, changes::Recorder& recorder, const unreal::StockCall& call, QStringList named,
                  ToolReply& reply) {
    const bool refused = reply.value == false;
    if (call.effect == unreal::StockEffect::SaveActor && !refused) {
        // Without our plugin there is only the editor's word.
        const auto listed = co_await editor.plugin.unsavedPackages();
        if (!listed)
            recorder.note(ChangesSaved{QStringList(call.object)});
    }
    const bool everything = call.effect == unreal::StockEffect::Save && call.names.isEmpty();
    const Changes changes = recorder.all().all();
    const changes::SaveState state =
        co_await changes::readSaveState(editor, changes, recorder.site, everything && !refused);
    if (state.saved)
        recorder.note(*state.saved);
    if (call.effect != unreal::StockEffect::Save)
        co_return;
    constexpr qsizetype mostChecked = 20;
    QStringList left = state.unsaved;
    left.removeIf([&](const QString& package) { return !everything && !named.contains(package); });
    for (const QString& package : named.mid(0, mostChecked)) {
        if (left.contains(package) || (state.saved && state.saved->packages.contains(package)))
            continue;
        const auto dirty = co_await editor.assets.isDirty(package);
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
    recorder.note(ChangeEnded{.change = changes.back().number,
                              .state = ChangeState::NotApplied,
                              .note = QObject::tr("Still unsaved: %1.").arg(namesOfPackages(left)),
                              .details = {{"leave", true}}});
}

} // namespace callsheet::editing
