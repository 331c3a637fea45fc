#include "core/conversation/change_words.h"
#include "core/conversation/labels.h"
#include "core/level/label_pattern.h"
#include "core/level/property_edits.h"
#include "core/level/tools.h"
#include "core/level/transform_edits.h"
#include "core/level/values.h"
#include "core/level/writer.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

/// What an edit does, if doing it twice would do more than doing it once. Otherwise null.
Json relativePart(const Json& edit) {
    Json part;
    for (const char* key : {"multiply", "add", "scale_by", "move", "rotate", "jitter"})
        if (edit.contains(key))
            part[key] = edit[key];
    if (textAt(edit, "label").contains("{label}"))
        part["label"] = edit["label"];
    return part;
}

/// Takes out of the plan what a partial call of this turn has done already. What is unknown, the fresh value settles.
void skipWhatIsDone(Job& job, const Actors& actors, const Json& edit) {
    const Json relative = relativePart(edit);
    if (relative.is_null())
        return;
    for (Actor* actor : actors)
        actor->relativeEdits.push_back(relative);
    const auto repeats = [&](const Json& earlier) {
        return std::ranges::any_of(listOf(member(earlier, "edits")),
                                   [&](const Json& other) { return relativePart(other) == relative; });
    };
    const std::set<const Actor*> matched(actors.begin(), actors.end());
    QStringList done;
    for (const Change& change : changesOfRepeatedCalls(job, "edit_actors", repeats)) {
        Actor& actor = job.scene.actor(change.path);
        const Field field{change.field, change.begun->object};
        const Cell* cell = actor.cell(field.whole());
        if (cell == nullptr || !matched.contains(&actor) || !change.stands() ||
            std::ranges::count(listOf(member(change.begun->details, "relative")), relative) == 0)
            continue;
        const Json now = cell->before(field);
        const bool unknown = change.state == ChangeState::Unknown;
        const bool landed = holds(field.name, now, change.begun->wanted);
        if (unknown && !landed && holds(field.name, now, change.before)) {
            job.ledger.end({.change = change.number, .state = ChangeState::NotApplied, .after = now});
            continue;
        }
        if (unknown && landed)
            job.ledger.end({.change = change.number, .state = ChangeState::Applied, .after = now});
        else if (unknown)
            job.findings.skipped +=
                QString("the %1 of %2 is neither its old value nor the new one.").arg(field.name, actor.label);
        job.scene.plan(actor, field, now);
        done += actor.label;
    }
    done.removeDuplicates();
    if (!done.isEmpty())
        job.findings.notes += "Done earlier in this turn, and so skipped: " + listLabels(done, 40) + '.';
}

Task<> planLabels(Job& job, const Actors& actors, const QString& pattern) {
    std::vector<LabelFacts> facts;
    for (Actor* actor : actors) {
        facts.push_back({plannedLabel(*actor), actor->className});
        if (pattern.contains("{mesh}", Qt::CaseInsensitive))
            facts.back().mesh = co_await meshOf(job.scene, *actor);
    }
    const QStringList labels = co_await expandLabels(job.scene, job.matcher, pattern, facts, actors);
    for (qsizetype index = 0; Actor* actor : actors)
        job.scene.plan(*actor, fields::label, labels[index++]);
}

Task<> planOutliner(Scene& scene, Actor& actor, const Json& edit) {
    if (edit.contains("folder")) {
        co_await scene.value(actor, fields::folder);
        scene.plan(actor, fields::folder, textAt(edit, "folder").split('/', Qt::SkipEmptyParts).join('/'));
    }
    if (!edit.contains("add_tags") && !edit.contains("remove_tags"))
        co_return;
    const Json current = co_await scene.value(actor, fields::tags);
    QStringList tags = textsOf(current);
    // The engine's names do not tell letter cases apart.
    for (const QString& tag : textsOf(member(edit, "add_tags"))) {
        if (tag.trimmed().isEmpty())
            scene.fail("A tag cannot be empty.");
        if (!tags.contains(tag, Qt::CaseInsensitive))
            tags += tag;
    }
    const QStringList removed = textsOf(member(edit, "remove_tags"));
    tags.removeIf([&](const QString& tag) { return removed.contains(tag, Qt::CaseInsensitive); });
    scene.plan(actor, fields::tags, tags);
}

Task<> planMaterials(Job& job, PropertyEdits& properties, const Actors& actors, const Json& edit) {
    if (!edit.contains("material")) {
        if (edit.contains("slot"))
            job.scene.fail("`slot` says where a `material` goes, and this edit has none.");
        co_return;
    }
    const auto material = co_await findMaterial(job.scene, textAt(edit, "material"), job.context().earlier);
    if (!material) {
        job.scene.fail(material.error().message);
        co_return;
    }
    for (Actor* actor : actors)
        co_await properties.planMaterial(*actor, *material, integerOf(member(edit, "slot")));
}

QString editTitle(const std::vector<PlanRow>& rows, const Actors& actors) {
    QStringList labels;
    for (const Actor* actor : actors)
        labels += actor->label;
    QStringList fields;
    for (const PlanRow& row : rows)
        if (const QString field = midSentence(wordField(row.field));
            !fields.contains(field) && !row.field.contains("bOverride_"))
            fields += field;
    if (fields.isEmpty() || fields.size() > 2)
        return QObject::tr("Change %1").arg(wordActors(labels));
    return QObject::tr("Change %1 of %2").arg(fields.join(", "), wordActors(labels));
}

} // namespace

Changes changesOfRepeatedCalls(Job& job, const QString& tool, const std::function<bool(const Json&)>& repeats) {
    const CallContext& context = job.context();
    std::map<int, const Json*> calls;
    for (const EntryPtr& entry : entriesOfTurn(context.journal.entries(), context.origin.turn)) {
        const auto* started = entry->as<CallStarted>();
        if (started != nullptr && started->call != context.call && started->tool.name == tool &&
            repeats(started->arguments))
            calls[started->call] = &started->arguments;
        // Once the whole of the first has gone through, the next is meant as a new one.
        const auto* finished = entry->as<CallFinished>();
        if (finished != nullptr && calls.contains(finished->call) && finished->outcome == Outcome::Succeeded &&
            *calls[finished->call] == *calls.begin()->second)
            calls.clear();
    }
    Changes changes = calls.empty() ? Changes() : job.ledger.all().ofTurn(context.origin.turn);
    std::erase_if(changes, [&](const Change& change) { return !calls.contains(change.call); });
    return changes;
}

Task<ToolReply> editActors(Job& job, const Json& arguments) {
    const Json::array_t& edits = listOf(member(arguments, "edits"));
    co_await job.prepareToChange();
    PropertyEdits properties(job);
    Shapes shapes(job.scene);
    std::set<const Actor*> returned;
    for (const Json& edit : edits) {
        const Actors actors = co_await job.matcher.forChange(member(edit, "where"));
        for (Actor* actor : actors) {
            if (!job.failed())
                co_await properties.plan(*actor, edit);
            if (returned.insert(actor).second)
                job.value.push_back(unreal::referenceTo(actor->path));
        }
        if (editsTransform(edit) && !job.failed())
            co_await planTransforms(job, shapes, actors, edit, &edit != &edits.back());
        co_await planMaterials(job, properties, actors, edit);
        if (edit.contains("label"))
            co_await planLabels(job, actors, textAt(edit, "label"));
        for (Actor* actor : actors)
            co_await planOutliner(job.scene, *actor, edit);
        if (job.failed())
            co_return job.reply();
        skipWhatIsDone(job, actors, edit);
    }
    co_await job.scene.holdAttached();
    Plan plan{.rows = rowsOfEdits(job)};
    plan.title = editTitle(plan.rows, job.scene.edited());
    const bool approved = co_await job.approve(std::move(plan), Access::Write);
    Writer writer(job, Writer::Recording::Changes);
    if (approved)
        co_await writer.writeAll();
    co_return job.reply();
}

} // namespace callsheet::level
