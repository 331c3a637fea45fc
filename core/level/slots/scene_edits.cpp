#include "core/level/slots/scene_edits.h"

#include "core/changes/plan_words.h"
#include "core/changes/properties_slot.h"
#include "core/changes/undone_edits.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/slots/carrying.h"
#include "core/level/slots/value_slots.h"

namespace callsheet::level {
namespace {

using changes::Edit;
using changes::Edits;

Json detailsOf(const Actor& actor) {
    return actor.relativeEdits.empty() ? Json() : Json{{"relative", actor.relativeEdits}};
}

void addOwnEdit(Edits& edits, LevelJob& job, Actor& actor, const Field& whole) {
    if (!actor.edited(whole))
        return;
    const Cell& cell = *actor.cell(whole);
    Edit edit{.slot = ownSlot(job, targetOf(actor), whole, cell.read, cell.planned),
              .seen = cell.read,
              .wanted = cell.planned,
              .details = detailsOf(actor)};
    for (const Cell::Edit& part : cell.changes())
        edit.parts.push_back({part.field.name, part.field.steps(), part.change});
    edits.push_back(std::move(edit));
}

/// One edit for each object, since one call writes any number of its properties.
Task<Edits> propertyEdits(LevelJob& job, Actor& actor) {
    std::vector<std::pair<QString, std::vector<const Cell*>>> objects;
    for (const Cell& cell : actor.cells) {
        if (cell.field.object.isEmpty() || cell.changes().empty())
            continue;
        auto group = std::ranges::find(objects, cell.field.object, [](const auto& one) { return one.first; });
        (group == objects.end() ? objects.emplace_back(cell.field.object, 0) : *group).second.push_back(&cell);
    }
    Edits edits;
    for (auto& group : objects) {
        const QString& object = group.first;
        std::vector<const Cell*>& cells = group.second;
        const Field mesh{"staticMesh", object};
        const Field materials{"overrideMaterials", object};
        if (actor.edited(mesh) && !actor.edited(materials)) {
            const Cell* kept = co_await job.scene.cell(actor, materials);
            if (kept != nullptr)
                cells.push_back(kept);
        }
        Edit edit{.details = detailsOf(actor)};
        QStringList names;
        for (const Cell* cell : cells) {
            names += cell->field.name;
            edit.seen[cell->field.name.toStdString()] = cell->read;
            edit.wanted[cell->field.name.toStdString()] = cell->planned;
            for (const Cell::Edit& part : cell->changes())
                edit.parts.push_back(changes::PropertiesSlot::partFor(part.field.name, part.change));
        }
        edit.slot = propertiesSlot(job, targetOf(actor), object, names);
        edits.push_back(std::move(edit));
    }
    co_return edits;
}

} // namespace

changes::SlotPtr slotOf(LevelJob& job, const changes::Target& actor, const Field& whole) {
    return whole.object.isEmpty() ? ownSlot(job, actor, whole)
                                  : propertiesSlot(job, actor, whole.object, QStringList(whole.name));
}

std::vector<PlanRow> rowsOfEdits(LevelJob& job) {
    std::vector<PlanRow> rows;
    for (const Actor* actor : job.scene.edited())
        for (const Cell& cell : actor->cells)
            for (const Cell::Edit& edit : cell.changes()) {
                job.require(slotOf(job, targetOf(*actor), cell.field)->tools());
                rows.push_back({.label = actor->label,
                                .path = actor->path,
                                .className = actor->className,
                                .field = edit.field.name,
                                .before = cell.before(edit.field),
                                .after = cell.after(edit.field)});
            }
    changes::dropFlagRows(rows);
    // Under World Partition, any change may have to be marked for saving by a move.
    if (job.recorder.site.partitioned && !rows.empty())
        job.require(ownSlot(job, {}, fields::transform)->tools());
    return rows;
}

Task<Edits> editsOf(LevelJob& job, Actors actors) {
    const QHash<QString, Carrying> carried = co_await orderByAttachment(job.scene, actors);
    Actors withNewMesh = actors;
    std::erase_if(withNewMesh, [](const Actor* actor) {
        return std::ranges::none_of(
            actor->cells, [](const Cell& cell) { return cell.field.name == "staticMesh" && !cell.changes().empty(); });
    });
    co_await readMeshesAhead(job.scene, withNewMesh);

    Edits edits;
    for (Actor* actor : actors) {
        // A move comes first, since it marks the actor for saving, which the other writes would each have to do.
        addOwnEdit(edits, job, *actor, fields::transform);
        if (actor->edited(fields::transform) && carried.contains(actor->path)) {
            const Carrying carrying = carried.value(actor->path);
            edits.back().carried = carrying.expected;
            if (!carrying.record.is_null())
                edits.back().details["carried"] = carrying.record;
        }
        Edits properties = co_await propertyEdits(job, *actor);
        std::ranges::move(properties, std::back_inserter(edits));
        addOwnEdit(edits, job, *actor, fields::label);
        addOwnEdit(edits, job, *actor, fields::tags);
    }
    // A new parent must not carry an actor along in a move of the same plan.
    for (Actor* actor : actors)
        addOwnEdit(edits, job, *actor, fields::parent);
    // Folders are read many at a time, so they stand together.
    for (Actor* actor : actors)
        addOwnEdit(edits, job, *actor, fields::folder);
    job.scene.folders.forget();
    co_return edits;
}

Task<> applyScene(LevelJob& job) {
    Actors actors = job.scene.edited();
    std::erase_if(actors, [&](const Actor* actor) { return job.unticked(actor->path); });
    Edits edits = co_await editsOf(job, std::move(actors));
    co_await changes::applyForRetry(job, std::move(edits));
}

} // namespace callsheet::level
