#include "core/blueprints/stock/placed_copies.h"

#include "core/blueprints/graph/blueprint_calls.h"
#include "core/changes/values.h"
#include "core/level/scene/layout.h"
#include "core/level/scene/read_ahead.h"
#include "core/level/slots/remade_copies.h"
#include "core/level/slots/scene_edits.h"
#include <QObject>

namespace callsheet::blueprints {
namespace {

QString objectOfCopy(const level::Actor& copy, const ChangedDefault& changed) {
    return changed.component.isEmpty() ? copy.path : copy.path + '.' + changed.component;
}

/// The transform of a copy's root is where the copy stands, and only its scale comes from the Blueprint.
Task<std::optional<level::Field>> fieldOfCopy(level::Scene& scene, level::Actor& copy, const ChangedDefault& changed) {
    static const QStringList placement{"relativeLocation", "relativeRotation", "relativeScale3D"};
    std::optional<level::Field> field = level::Field{changed.property, objectOfCopy(copy, changed)};
    if (!placement.contains(field->whole().name, Qt::CaseInsensitive))
        co_return field;
    const level::Layout layout = co_await level::layoutOf(scene, copy);
    const auto isItsRoot = [&](const level::Part& part) {
        return part.isRoot && part.suffix == '.' + changed.component;
    };
    if (std::ranges::none_of(layout.parts, isItsRoot))
        co_return field;
    field.reset();
    if (changed.property.compare(placement.last(), Qt::CaseInsensitive) == 0)
        field = level::Field{"scale"};
    co_return field;
}

/// False if one of the values could not be read.
Task<bool> planDefaults(level::Scene& scene, level::Actor& copy, const std::vector<ChangedDefault>& defaults) {
    bool readable = co_await scene.identify(copy);
    if (!readable)
        co_return false;
    for (const ChangedDefault& changed : defaults) {
        const auto field = co_await fieldOfCopy(scene, copy, changed);
        if (!field)
            continue;
        const level::Field& own = *field;
        const level::Cell* cell = co_await scene.cell(copy, own);
        readable = readable && cell != nullptr;
        if (cell != nullptr && changes::matchesWithinTolerance(own.name, cell->before(own), changed.before))
            scene.plan(copy, own, changed.after);
    }
    co_return readable;
}

} // namespace

Task<QStringList> findCopies(level::LevelJob& job, const QString& blueprint) {
    return findCopies(job.editor, blueprint, job.scene.cache.filterTakesSubclasses == true);
}

Task<QStringList> findCopies(unreal::Editor& editor, const QString& blueprint, bool searchTakesSubclasses) {
    QStringList classes(blueprint + "_C");
    if (!searchTakesSubclasses) {
        const auto children = co_await editor.objects.subclasses(classes[0], QString());
        classes += children.value_or(QStringList());
        classes.removeIf([](const QString& className) { return className.startsWith("/Script/"); });
        classes.removeDuplicates();
    }
    QStringList copies;
    for (const QString& className : std::as_const(classes)) {
        const unreal::ActorFilter filter{.className = className};
        const auto found = co_await editor.level.find(filter);
        if (!found)
            break;
        for (const unreal::FoundActor& actor : *found)
            copies += actor.path;
    }
    copies.removeDuplicates();
    co_return copies;
}

Task<QStringList> followCopies(level::LevelJob& job, const QString& blueprint, const QStringList& before) {
    job.scene.cache.forgetClasses();
    job.scene.clear();
    QStringList after;
    if (!before.isEmpty())
        after = co_await findCopies(job, blueprint);
    if (job.failed())
        co_return after;
    if (after.size() < before.size())
        job.findings.warnings +=
            QObject::tr("The level had %1 copies of %2, and has %3 after compiling. Check it before it is saved.")
                .arg(QString::number(before.size()), classNameIn(blueprint), QString::number(after.size()));
    co_await level::followCompiledCopies(job, before, after);
    co_return after;
}

Task<Compiled> compileAndFollow(level::LevelJob& job, const QString& blueprint, bool isWidget) {
    QStringList before;
    if (!isWidget)
        before = co_await findCopies(job, blueprint);
    Compiled compiled{.copiesBefore = static_cast<int>(before.size()), .copies = before};
    BlueprintCalls calls(job.editor.link);
    compiled.written = co_await calls.compile(blueprint, isWidget);
    if (compiled.written.sent())
        compiled.copies = co_await followCopies(job, blueprint, before);
    co_return compiled;
}

Task<int> spreadDefaults(level::LevelJob& job, const QString& blueprint, const std::vector<ChangedDefault>& defaults) {
    if (defaults.empty())
        co_return 0;
    level::Scene& scene = job.scene;
    const QStringList paths = co_await findCopies(job, blueprint);
    if (std::cmp_greater(paths.size(), changes::mostActorsUnasked)) {
        job.findings.warnings += QString("%1 has %2 placed copies, which were not given the new defaults. Check them "
                                         "with query_actors, and set them with edit_actors.")
                                     .arg(classNameIn(blueprint), QString::number(paths.size()));
        co_return 0;
    }

    scene.clear();
    level::Actors copies;
    level::BulkRead bulk(scene);
    for (const QString& path : paths) {
        level::Actor& copy = *copies.emplace_back(&scene.actor(path));
        for (const ChangedDefault& changed : defaults)
            bulk.addProperties(copy, objectOfCopy(copy, changed), changes::stepsOf(changed.property).mid(0, 1));
    }
    co_await scene.describe(copies);
    co_await bulk.run();
    int unread = 0;
    for (level::Actor* copy : copies) {
        const bool readable = co_await planDefaults(scene, *copy, defaults);
        unread += readable ? 0 : 1;
    }
    if (unread > 0 && !job.failed())
        job.findings.notes += QString("%1 placed copies could not be read, and may keep an old default.").arg(unread);
    const auto reached = static_cast<int>(scene.edited().size());
    co_await level::applyScene(job);
    scene.clear();
    co_return int(reached);
}

} // namespace callsheet::blueprints
