#include "core/play/preparation.h"

#include "core/base/text.h"
#include "core/blueprints/stock/placed_copies.h"
#include "core/level/scene/actor_fields.h"
#include "core/level/search/name_pattern.h"
#include "core/unreal/editor/references.h"

namespace callsheet::play {
namespace {

constexpr auto inputTool = "InputToolset.ApplyInput";

/// Null for a pattern that matches nothing, since the game may spawn its actor.
Task<level::Actor*> placedActor(level::LevelJob& job, const QString& label) {
    const Json where = {{"label", label}};
    const level::Actors actors = co_await job.matcher.forQuery(where, 2);
    if (actors.empty() && !level::isPattern(label) && !job.failed()) {
        const QString hint = co_await job.matcher.nearestLabels(label);
        job.fail(QString("No loaded actor is labelled \"%1\".%2 For the player's pawn a check has `player`, and for an "
                         "actor that the game spawns give a pattern, such as BP_Bullet*.")
                     .arg(shortened(label, 200), hint));
    }
    co_return actors.size() == 1 ? actors[0] : nullptr;
}

Task<> lookUpSubject(level::LevelJob& job, const Subject& subject, QStringList& unmatched) {
    if (subject.kind == Subject::Kind::Count) {
        const Json where = {{"label", subject.label}};
        const level::Actors actors = co_await job.matcher.forQuery(where, 1);
        if (actors.empty() && !unmatched.contains(subject.label))
            unmatched += subject.label;
    }
    if (subject.kind != Subject::Kind::Actor)
        co_return;
    level::Actor* actor = co_await placedActor(job, subject.label);
    if (actor == nullptr || subject.field.isEmpty())
        co_return;
    // Only the first name is checked, since a list may be empty until the game fills it.
    level::ActorFields fields(job.scene);
    const auto value = co_await fields.value(*actor, subject.field);
    if (!value && value.error().message.contains("has no property"))
        job.fail(value.error().message);
}

Task<> lookUpInput(level::LevelJob& job, Step& step) {
    if (!job.editor.link.is59())
        job.fail("Pressing a key needs Unreal 5.9: in 5.8 no tool's keys reach the game. Teleport the player instead, "
                 "or ask the user to try it.");
    job.require(QStringList(inputTool));
    if (job.failed() || step.text.size() == 1)
        co_return;
    const auto asset = co_await level::findAsset(job.scene, step.text, job.context().earlier);
    if (!asset) {
        if (step.text.startsWith("IA_", Qt::CaseInsensitive) || step.text.startsWith('/'))
            job.fail(asset.error().message);
        co_return;
    }
    const auto className = co_await job.editor.assets.classOf(unreal::packageOf(*asset));
    if (className && unreal::isAssetOfKind(*className, "InputAction"))
        step.action = *asset;
    else if (step.text.startsWith("IA_", Qt::CaseInsensitive) || step.text.startsWith('/'))
        job.fail(step.text + " is not an input action.");
}

Task<> lookUpStep(level::LevelJob& job, Step& step, QStringList& unmatched) {
    if (step.kind == Step::Kind::Press)
        co_await lookUpInput(job, step);
    for (const auto& named : step.check.subjects())
        co_await lookUpSubject(job, named.second, unmatched);
    if (!step.goesToLabel)
        co_return;
    level::Actor* actor = co_await placedActor(job, step.text);
    if (actor != nullptr) {
        const level::Transform transform = co_await job.scene.transform(*actor);
        step.point = transform.location;
    }
}

QStringList blueprintsChangedBy(const ChangeBegun& change, const CallStarted* call) {
    if (change.details.contains("blueprint") ||
        (change.className.endsWith("Blueprint") && !Change::isInLevel(change.path)))
        return {change.path};
    const bool byBlueprintTool = call != nullptr && call->tool.shortToolset().contains("Blueprint");
    return byBlueprintTool || change.className.endsWith("Blueprint") ? change.packages : QStringList();
}

QStringList blueprintsCompiledBy(const CallFinished& finished, const CallStarted* call) {
    if (member(finished.report, "compiles") == true)
        return {textAt(finished.report, "blueprint")};
    if (call != nullptr && folded(finished.tool.name) == "compileblueprint" && finished.outcome == Outcome::Succeeded)
        return {unreal::pathIn(member(call->arguments, "blueprint"))};
    return textsOf(member(finished.report, "compiled"));
}

} // namespace

QStringList toolsFor(const Steps& steps) {
    QStringList tools{"EditorAppToolset.StartPIE", "EditorAppToolset.StopPIE", "EditorAppToolset.IsPIERunning",
                      "LogsToolset.GetLogEntries"};
    if (std::ranges::count(steps, Step::Kind::Teleport, &Step::kind) > 0)
        tools += "ActorTools.set_actor_transform";
    return tools;
}

Task<QStringList> lookUpNames(level::LevelJob& job, Steps& steps) {
    QStringList unmatched;
    for (size_t index = 0; index < steps.size() && !job.failed(); ++index) {
        co_await lookUpStep(job, steps[index], unmatched);
        if (const auto halt = job.editor.link.resume())
            job.editor.link.halt({mistakeInStep(index, steps[index].kind, halt->message), halt->fault});
    }
    co_return unmatched;
}

QStringList doubtfulBlueprints(const Entries& entries) {
    QStringList doubtful;
    const CallStarted* call = nullptr;
    const auto note = [&](const QStringList& paths, bool isDoubtful) {
        for (const QString& path : paths) {
            const QString blueprint = unreal::objectPathOf(unreal::packageOf(path));
            doubtful.removeAll(blueprint);
            if (isDoubtful && !blueprint.isEmpty())
                doubtful += blueprint;
        }
    };
    for (const EntryPtr& entry : entries) {
        if (const auto* change = entry->as<ChangeBegun>())
            note(blueprintsChangedBy(*change, call), true);
        if (entry->origin.parent != 0)
            continue;
        if (const auto* started = entry->as<CallStarted>())
            call = started;
        if (const auto* finished = entry->as<CallFinished>()) {
            note(blueprintsCompiledBy(*finished, call), false);
            // The user may have mended it by hand since, which only compiling tells.
            if (member(finished->report, "compiles") == false)
                note({textAt(finished->report, "blueprint")}, true);
        }
    }
    return doubtful;
}

Task<QStringList> compileBeforePlay(level::LevelJob& job, const QStringList& paths) {
    QStringList compiled;
    for (const QString& blueprint : paths) {
        const QString package = unreal::packageOf(blueprint);
        const auto exists = co_await job.editor.assets.exists(package);
        if (exists != true)
            continue;
        const blueprints::Compiled result = co_await blueprints::compileAndFollow(job, blueprint);
        if (result.written.accepted())
            compiled += blueprint;
        else
            job.fail(QString("%1 does not compile, so play was not started. Mend it first. %2")
                         .arg(package.section('/', -1), shortened(result.written.message, 1000)));
    }
    co_return compiled;
}

} // namespace callsheet::play
