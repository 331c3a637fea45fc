#include "core/level/level_job.h"

#include "core/changes/job_reply.h"
#include "core/changes/plan_rows.h"
#include "core/conversation/labels.h"
#include "core/conversation/turns.h"
#include <QObject>

namespace callsheet::level {
namespace {

std::optional<QStringList> selectionAtSend(const CallContext& context) {
    const Entries& entries = context.journal.entries();
    for (auto entry = entries.rbegin(); entry != entries.rend() && !context.origin.byHand; ++entry)
        if (const auto* message = (*entry)->as<UserMessage>()) {
            const Json& selection = member(message->situation, "selection");
            if (selection.is_array() || message->withoutSelection)
                return textsOf(selection);
            if (!message->correction)
                break;
        }
    return std::nullopt;
}

} // namespace

LevelJob::LevelJob(changes::JobSetup setup, Cache& cache)
    : Job(std::move(setup)), scene(editor, cache, this->setup().clock),
      matcher(scene, context().earlier, selectionAtSend(context())) {
    for (const PlanRow& row : changes::foreseenRows(context())) {
        if (row.kind == ChangeKind::Deleted)
            matcher.ignore(row.path);
        else if (row.kind == ChangeKind::Added)
            scene.assumedLabels += row.label;
        else
            scene.assumed.emplace(row.path, &row);
    }
}

Task<> LevelJob::prepareToChange() {
    co_await bindToLevel();
    if (failed())
        co_return;
    scene.isForChange = true;
    co_await scene.enter(recorder.site);
    for (const Change& change : recorder.all().all())
        if ((change.isNewAsset() && change.isInEffect()) || isAssetMove(change))
            scene.cache.madeAssets += change.path.section('.', 0, 0);
    scene.cache.madeAssets.removeDuplicates();
}

const Json& LevelJob::notedAtSend(const char* key) const {
    static const Json nothing;
    const Entries& entries = context().journal.entries();
    for (auto entry = entries.rbegin(); entry != entries.rend() && !context().origin.byHand; ++entry)
        if (const auto* message = (*entry)->as<UserMessage>();
            message != nullptr && (!message->correction || message->situation.contains(key)))
            return member(message->situation, key);
    return nothing;
}

ToolReply LevelJob::reply() {
    if (const QStringList unloaded = matcher.unloaded(); !unloaded.isEmpty())
        findings.asides += QObject::tr("Not loaded, and so left alone: %1.").arg(listLabels(unloaded));
    if (!report.is_null()) {
        const EditorSite& site = recorder.site;
        report["site"] = {{"project", site.project}, {"level", site.level}, {"run", site.editorRun}};
        report["matches"] = matcher.answers();
    }
    return changes::replyFor(*this);
}

Changes LevelJob::changesOfRepeatedCalls(const QString& tool, const std::function<bool(const Json&)>& repeats) const {
    const int turn = context().origin.turn;
    std::map<int, const Json*> calls;
    for (const EntryPtr& entry : entriesOfTurn(context().journal.entries(), turn)) {
        const auto* started = entry->as<CallStarted>();
        if (started != nullptr && started->call != context().call && started->tool.name == tool &&
            repeats(started->arguments))
            calls[started->call] = &started->arguments;
        // Once the whole of the first has gone through, the next is meant as a new one.
        const auto* finished = entry->as<CallFinished>();
        if (finished != nullptr && calls.contains(finished->call) && finished->outcome == Outcome::Succeeded &&
            *calls[finished->call] == *calls.begin()->second)
            calls.clear();
    }
    Changes changes = calls.empty() ? Changes() : recorder.all().ofTurn(turn);
    std::erase_if(changes, [&](const Change& change) { return !calls.contains(change.call); });
    return changes;
}

QString formatActors(const QStringList& labels) {
    return labels.size() == 1 ? labels[0] : QObject::tr("%1 actors").arg(labels.size());
}

} // namespace callsheet::level
