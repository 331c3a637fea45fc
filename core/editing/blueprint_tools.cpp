#include "core/editing/blueprint_tools.h"

#include "core/assets/made_assets.h"
#include "core/base/text.h"
#include "core/blueprints/tool/blueprint_edit.h"
#include "core/changes/replay/take_back.h"
#include "core/conversation/calls.h"
#include "core/unreal/editor/references.h"
#include "core/widgets/slots/widget_source.h"
#include "core/widgets/tool/tree_edit.h"

#include <QRegularExpression>
#include <list>
#include <ranges>

namespace callsheet::editing {
namespace {

using blueprints::BlueprintEdit;
using blueprints::classNameIn;
using blueprints::StagedWriter;

/// The later calls of either tool in this answer.
std::vector<CallRequest> laterBlueprintCalls(const CallContext& context) {
    const auto answer = std::ranges::find_if(context.journal.entries() | std::views::reverse,
                                             [](const EntryPtr& entry) { return entry->as<ModelAnswer>() != nullptr; });
    if (!context.origin.concernsModel() || answer.base() == context.journal.entries().begin())
        return {};
    std::vector<CallRequest> later;
    for (const CallRequest& call : callsIn(*(*answer)->as<ModelAnswer>()))
        if (call.number > context.call && (call.name == "edit_blueprint" || call.name == "edit_widget") &&
            mistakeInLogic(call.arguments).isEmpty())
            later.push_back(call);
    return later;
}

/// One call of either tool. `laterLogic` may use its widgets, which must then be variables.
struct BlueprintCall {
    BlueprintCall(level::LevelJob& job, Json given, bool isWidget, const QString& laterLogic)
        : arguments(std::move(given)), writer(job, isWidget),
          edit(job, arguments, writer,
               isWidget ? std::make_unique<widgets::TreeEdit>(job, arguments, laterLogic) : nullptr) {}

    Json arguments;
    StagedWriter writer;
    BlueprintEdit edit;
};

/// The later calls whose Blueprints this call names, and last this call. Their members are added first, so that the two
/// can name each other's.
std::list<BlueprintCall> withSiblings(level::LevelJob& job, const Json& arguments, bool isWidget) {
    const std::vector<CallRequest> later = laterBlueprintCalls(job.context());
    const QString text = toText(arguments).replace("\\n", " ");
    QStringList seen(classNameIn(textAt(arguments, "asset")));
    QString laterLogic;
    std::list<BlueprintCall> calls;
    for (const CallRequest& call : later) {
        const QString name = classNameIn(textAt(call.arguments, "asset"));
        laterLogic += textAt(call.arguments, "logic") + '\n';
        if (name.isEmpty() || seen.contains(name) ||
            !text.contains(QRegularExpression("\\b" + QRegularExpression::escape(name) + "\\b")))
            continue;
        seen += name;
        Json declared = call.arguments;
        declared.erase("remove");
        calls.emplace_back(job, std::move(declared), call.name == "edit_widget", textAt(arguments, "logic"));
    }
    calls.emplace_back(job, arguments, isWidget, laterLogic);
    return calls;
}

/// Takes each edit through one step, unless the job has come to an end.
Task<> runStep(level::LevelJob& job, const std::vector<BlueprintEdit*>& edits, Task<> (BlueprintEdit::*step)()) {
    for (BlueprintEdit* edit : edits)
        if (!job.failed() && !job.denied())
            co_await (edit->*step)();
}

Task<ToolReply> replyAfterMistake(level::LevelJob& job, StagedWriter& writer) {
    if (!changes::mustTakeBack(job))
        co_return job.reply();
    widgets::WidgetSource tree(job, changes::Purpose::Revert);
    const QStringList left = co_await writer.takeBack(tree);
    co_return changes::replyAfterTakingBack(job, left);
}

Task<ToolReply> editEitherKind(level::LevelJob& job, const Json& arguments, bool isWidget) {
    co_await job.prepareToChange();
    job.require(QStringList(isWidget ? "UMGToolSet.CompileWidgetBlueprint" : "BlueprintTools.compile_blueprint"));
    std::list<BlueprintCall> calls = withSiblings(job, arguments, isWidget);
    StagedWriter& writer = calls.back().writer;
    BlueprintEdit& edit = calls.back().edit;
    std::vector<BlueprintEdit*> edits;
    for (BlueprintCall& call : calls)
        edits.push_back(&call.edit);
    job.asksInParts = edits.size() > 1;
    co_await runStep(job, edits, &BlueprintEdit::read);
    for (BlueprintEdit* one : edits)
        for (const BlueprintEdit* other : edits)
            if (one != other)
                one->expect(*other);
    co_await runStep(job, edits, &BlueprintEdit::plan);
    bool approved = false;
    for (BlueprintEdit* one : edits) {
        job.asksInParts = one != edits.back();
        approved = co_await one->approve();
    }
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
        const blueprints::Compiled& compiled = writer.compiled();
        const std::vector<blueprints::ChangedDefault> defaults = writer.changedDefaults();
        if (!compiled.copies.isEmpty() && !defaults.empty())
            co_await blueprints::spreadDefaults(job, edit.path(), defaults);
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

} // namespace

QString mistakeInLogic(const Json& arguments) {
    const auto definitions = formula::parseDefinitions(textAt(arguments, "logic"));
    return definitions ? QString() : definitions.error().message;
}

Task<ToolReply> editBlueprint(level::LevelJob& job, const Json& arguments) {
    return editEitherKind(job, arguments, false);
}

Task<ToolReply> editWidget(level::LevelJob& job, const Json& arguments) {
    return editEitherKind(job, arguments, true);
}

} // namespace callsheet::editing
