#include "core/blueprints/tool/edit_tool.h"

#include "core/assets/made_assets.h"
#include "core/base/text.h"
#include "core/blueprints/tool/blueprint_edit.h"
#include "core/changes/job_reply.h"
#include "core/unreal/editor/references.h"

namespace callsheet::blueprints {
namespace {

Task<ToolReply> replyAfterMistake(level::LevelJob& job, StagedWriter& writer) {
    const bool isMistake = job.denied() || job.editor.link.halted().value_or(Error()).fault == Fault::Failed;
    if (job.recorder.own().empty() || !isMistake)
        co_return job.reply();
    const bool isAllBack = co_await writer.takeBack();
    if (job.denied() && isAllBack)
        co_return job.reply();
    const QString cause = job.editor.link.halted().value_or(Error{"The user did not allow the rest."}).message.trimmed();
    ToolReply reply = replyOf(Outcome::Failed, cause + (isAllBack ? "\nAll that this call did was taken back."
                                                                  : "\nNot all that this call did could be taken back. Read the Blueprint, and tell the user."));
    reply.title = job.title;
    reply.partial = true;
    co_return reply;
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
    if (!job.failed())
        co_await edit.read();
    if (!job.failed())
        co_await edit.plan();
    const bool approved = co_await edit.approve();
    const QString package = unreal::packageOf(edit.path());
    job.value = unreal::referenceTo(edit.path());
    if (!approved) {
        co_await edit.finish();
        co_return job.reply();
    }

    // A write of Callsheet's own to a Blueprint that it made earlier must not pass for a change by hand later.
    assets::MadeAssets madeAssets(job.context().journal);
    const unreal::EditorReader reader = job.reader();
    if (!edit.isNew())
        co_await madeAssets.isUntouched(reader, job.recorder.site.project, package);
    co_await edit.make();
    co_await edit.declare();
    co_await edit.complete();
    co_await edit.finish();
    ToolReply reply;
    if (job.failed() || job.denied()) {
        reply = co_await replyAfterMistake(job, writer);
    } else {
        const Compiled compiled = writer.compiled();
        const std::vector<ChangedDefault> defaults = writer.changedDefaults();
        if (!compiled.copies.isEmpty() && !defaults.empty())
            co_await spreadDefaults(job, edit.path(), defaults);
        if (!compiled.written.accepted())
            job.findings.warnings += "It did not compile before this call, and still does not. " + shortened(compiled.written.message, 1000);
        reply = job.reply();
        reply.report = {{"blueprint", edit.path()}, {"compiles", compiled.written.accepted()}, {"copies", compiled.copies.size()}};
    }
    if (reply.outcome != Outcome::Unknown && !job.cancelled())
        co_await madeAssets.record(reader, job.recorder.site.project, package, job.context().origin);
    co_return reply;
}

} // namespace callsheet::blueprints
