#include "core/blueprints/tool/edit_tool.h"

#include "core/assets/made_assets.h"
#include "core/base/text.h"
#include "core/blueprints/tool/blueprint_edit.h"
#include "core/changes/replay/take_back.h"
#include "core/conversation/calls.h"
#include "core/unreal/editor/references.h"
#include <QRegularExpression>
#include <list>
#include <ranges>

namespace callsheet::blueprints {
namespace {

/// The arguments of the later calls in this answer whose Blueprints this call names.
std::vector<Json> laterCallsNamedIn(const CallContext& context, const Json& arguments) {
    const auto answer = std::ranges::find_if(context.journal.entries() | std::views::reverse,
                                             [](const EntryPtr& entry) { return entry->as<ModelAnswer>() != nullptr; });
    if (!context.origin.concernsModel() || answer.base() == context.journal.entries().begin())
        return {};
    const QString text = toText(arguments).replace("\\n", " ");
    QStringList seen(classNameIn(textAt(arguments, "asset")));
    std::vector<Json> later;
    for (const CallRequest& call : callsIn(*(*answer)->as<ModelAnswer>())) {
        const QString name = classNameIn(textAt(call.arguments, "asset"));
        if (call.number > context.call && call.name == "edit_blueprint" && !name.isEmpty() && !seen.contains(name) &&
            text.contains(QRegularExpression("\\b" + QRegularExpression::escape(name) + "\\b")) &&
            mistakeInLogic(call.arguments).isEmpty()) {
            seen += name;
            later.push_back(call.arguments);
            later.back().erase("remove");
        }
    }
    return later;
}

/// A Blueprint that a later call is about. Its members are added first, so that the two can name each other's.
struct Sibling {
    Sibling(level::LevelJob& job, Json given)
        : arguments(std::move(given)), writer(job), edit(job, arguments, writer) {}

    Json arguments;
    StagedWriter writer;
    BlueprintEdit edit;
};

/// Takes each edit through one step, unless the job has come to an end.
Task<> runStep(level::LevelJob& job, const std::vector<BlueprintEdit*>& edits, Task<> (BlueprintEdit::*step)()) {
    for (BlueprintEdit* edit : edits)
        if (!job.failed() && !job.denied())
            co_await (edit->*step)();
}

Task<ToolReply> replyAfterMistake(level::LevelJob& job, StagedWriter& writer) {
    if (!changes::mustTakeBack(job))
        co_return job.reply();
    const QStringList left = co_await writer.takeBack();
    co_return changes::replyAfterTakingBack(job, left);
}

} // namespace

QString mistakeInLogic(const Json& arguments) {
    const auto definitions = formula::parseDefinitions(textAt(arguments, "logic"));
    return definitions ? QString() : definitions.error().message;
}

Task<ToolReply> editBlueprint(level::LevelJob& job, const Json& arguments) {
    co_await job.prepareToChange();
    job.require({"BlueprintTools.compile_blueprint"});
    StagedWriter writer(job);
    BlueprintEdit edit(job, arguments, writer);
    std::list<Sibling> siblings;
    std::vector<BlueprintEdit*> edits;
    for (Json& later : laterCallsNamedIn(job.context(), arguments))
        edits.push_back(&siblings.emplace_back(job, std::move(later)).edit);
    edits.push_back(&edit);
    co_await runStep(job, edits, &BlueprintEdit::read);
    for (BlueprintEdit* one : edits)
        for (const BlueprintEdit* other : edits)
            if (one != other)
                one->expect(*other);
    co_await runStep(job, edits, &BlueprintEdit::plan);
    bool approved = false;
    for (BlueprintEdit* one : edits)
        approved = co_await one->approve();
    job.value = unreal::referenceTo(edit.path());
    if (!approved)
        co_return job.reply();

    // A write of Callsheet's own to a Blueprint that it made earlier must not pass for a change by hand later.
    assets::MadeAssets madeAssets(job.context().journal);
    const unreal::EditorReader reader = job.reader();
    for (const BlueprintEdit* one : edits)
        if (!one->isNew())
            co_await madeAssets.isUntouched(reader, job.recorder.site.project, unreal::packageOf(one->path()));
    co_await runStep(job, edits, &BlueprintEdit::make);
    co_await runStep(job, edits, &BlueprintEdit::declare);
    co_await edit.complete();
    for (BlueprintEdit* one : edits)
        one->keepLogic();
    ToolReply reply;
    if (job.failed() || job.denied()) {
        reply = co_await replyAfterMistake(job, writer);
    } else {
        const Compiled& compiled = writer.compiled();
        const std::vector<ChangedDefault> defaults = writer.changedDefaults();
        if (!compiled.copies.isEmpty() && !defaults.empty())
            co_await spreadDefaults(job, edit.path(), defaults);
        if (!compiled.written.accepted())
            job.findings.warnings +=
                "It did not compile before this call, and still does not. " + shortened(compiled.written.message, 1000);
        reply = job.reply();
        reply.report = {
            {"blueprint", edit.path()}, {"compiles", compiled.written.accepted()}, {"copies", compiled.copies.size()}};
    }
    for (const BlueprintEdit* one : edits)
        if (reply.outcome != Outcome::Unknown && !job.cancelled())
            co_await madeAssets.record(reader, job.recorder.site.project, unreal::packageOf(one->path()),
                                       job.context().origin);
    co_return reply;
}

} // namespace callsheet::blueprints
