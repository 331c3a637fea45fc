#include "core/level/writer.h"

#include "core/base/text.h"
#include "core/conversation/change_words.h"
#include "core/level/property_writer.h"
#include "core/level/values.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::level {
namespace {

/// Lays the edits over what the editor holds now, without those whose own value has changed.
QStringList rebase(Cell& cell, const Json& fresh) {
    QStringList dropped;
    Cell rebased{.field = cell.field, .read = fresh, .planned = fresh};
    for (const Cell::Edit& edit : cell.changes()) {
        Json* part = partAt(rebased.planned, edit.field.steps());
        if (part == nullptr || !holds(edit.field.name, *part, cell.before(edit.field))) {
            dropped += edit.field.name;
            continue;
        }
        *part = cell.after(edit.field);
        rebased.edits.push_back(edit);
    }
    cell = std::move(rebased);
    return dropped;
}

} // namespace

unreal::Write writeFor(const Field& whole) {
    if (!whole.object.isEmpty())
        return unreal::Write::Properties;
    if (whole == fields::transform)
        return unreal::Write::Transform;
    if (whole == fields::label)
        return unreal::Write::Label;
    return whole == fields::folder ? unreal::Write::Folder : unreal::Write::Tags;
}

std::vector<PlanRow> rowsOfEdits(Job& job) {
    std::vector<PlanRow> rows;
    std::set<unreal::Write> needed;
    for (const Actor* actor : job.scene.edited())
        for (const Cell& cell : actor->cells)
            for (const Cell::Edit& edit : cell.changes()) {
                if (cell.field.parameterType.isEmpty())
                    needed.insert(writeFor(cell.field));
                rows.push_back({.label = actor->label,
                                .path = actor->path,
                                .className = actor->className,
                                .field = edit.field.name,
                                .before = cell.before(edit.field),
                                .after = cell.after(edit.field),
                                .change = edit.reverts});
            }
    if (job.ledger.place.partitioned && !needed.empty())
        needed.insert(unreal::Write::Transform);
    for (const unreal::Write write : needed)
        job.require(write);
    return rows;
}

Task<> Writer::writeAll() {
    Actors actors = m_scene.edited();
    if (m_recording == Recording::Changes)
        std::erase_if(actors, [this](const Actor* actor) { return m_job.unticked(actor->path); });
    const auto count = [&](const Field& field) {
        return std::ranges::count_if(actors, [&](Actor* actor) { return actor->edited(field); });
    };
    const auto moved = count(fields::transform);
    for (Actor* actor : actors) {
        if (moved < 2 || !actor->edited(fields::transform))
            continue;
        const QStringList attached = co_await m_scene.attachedTo(*actor);
        for (const QString& path : attached)
            m_scene.actor(path).carried = true;
    }
    std::ranges::stable_sort(actors, std::greater(),
                             [](const Actor* actor) { return actor->attached.value_or(QStringList()).size(); });
    // Reading a folder back lists all that is in it, which must not be done thousands of times.
    constexpr size_t manyFolders = 200;
    m_folderBatch = std::cmp_greater(count(fields::folder), manyFolders) ? manyFolders / 2 : 1;

    for (size_t done = 0; done < actors.size(); ++done) {
        m_job.progress(done, actors.size());
        const int sentBefore = m_scene.editor.writesSent();
        if (!m_scene.failed())
            co_await write(*actors[done]);
        if (m_scene.failed() && m_scene.editor.writesSent() == sentBefore)
            m_job.findings.notDone += actors[done]->label;
    }
    co_await readFoldersBack();
    if (!m_scene.failed())
        m_job.progress(actors.size(), actors.size());
}

Task<QStringList> Writer::write(Actor& actor) {
    m_notTaken.clear();
    if (m_job.cancelled() && m_recording != Recording::Nothing) {
        co_await readFoldersBack();
        m_scene.editor.halt(Error{"the user cancelled the turn.", Fault::Cancelled});
        co_return QStringList();
    }
    const auto finishing = m_job.finishing();
    const int sentBefore = m_scene.editor.writesSent();
    std::vector<std::vector<Cell*>> byObject;
    for (Cell& cell : actor.cells) {
        if (cell.field.object.isEmpty() || !cell.field.parameterType.isEmpty() || cell.changes().empty())
            continue;
        auto group =
            std::ranges::find(byObject, cell.field.object, [](const auto& cells) { return cells[0]->field.object; });
        (group == byObject.end() ? byObject.emplace_back() : *group).push_back(&cell);
    }
    for (const std::vector<Cell*>& cells : byObject)
        co_await writeObject(actor, cells);
    for (Cell& cell : actor.cells)
        if ((cell.field.object.isEmpty() && cell.field != fields::transform) || !cell.field.parameterType.isEmpty())
            co_await writeOwn(actor, cell);
    const int sentBeforeMove = m_scene.editor.writesSent();
    if (Cell* transform = actor.cell(fields::transform))
        co_await writeOwn(actor, *transform);
    if (sentBeforeMove > sentBefore && m_scene.editor.writesSent() == sentBeforeMove)
        co_await markForSaving(actor);
    co_return QStringList(m_notTaken);
}

Task<> Writer::lookAgain(Actor& actor, const std::vector<Cell*>& cells) {
    const Field first = cells[0]->field;
    const bool movedByUs = first == fields::transform && actor.carried;
    // An actor's folder is read by listing others too, which is too slow to do for each.
    const bool mayBeStale = first != fields::folder || (m_job.asked() && m_recording == Recording::Changes);
    if (movedByUs || !mayBeStale || m_recording == Recording::Nothing)
        co_return;
    std::optional<Json> fresh;
    QStringList names;
    for (const Cell* cell : cells)
        names += cell->field.name;
    if (names.size() > 1)
        fresh = co_await m_scene.editor.properties(first.object, names);
    else
        fresh = co_await m_scene.readAgain(actor, first);
    for (Cell* cell : cells) {
        if (!fresh) {
            cell->edits.clear();
            continue;
        }
        for (const QString& field :
             rebase(*cell, names.size() > 1 ? unreal::memberLike(*fresh, cell->field.name) : *fresh))
            m_job.findings.skipped += QString("the %1 of %2 was changed meanwhile.").arg(field, actor.label);
    }
    if (!fresh && !m_scene.failed())
        m_job.findings.skipped += actor.label + " is no longer there.";
}

Task<> Writer::writeObject(Actor& actor, std::vector<Cell*> cells) {
    const QString object = cells[0]->field.object;
    const auto named = [&](const char* name) {
        return std::ranges::any_of(
            cells, [&](const Cell* cell) { return cell->field.name.compare(name, Qt::CaseInsensitive) == 0; });
    };
    co_await lookAgain(actor, cells);
    std::erase_if(cells, [](const Cell* cell) { return cell->changes().empty(); });
    // A new mesh clears the materials, so they are written again.
    const Field materialsField{"overrideMaterials", object};
    std::optional<Json> materials;
    if (named("staticMesh") && !named("overrideMaterials"))
        materials = co_await m_scene.readAgain(actor, materialsField);
    const bool keepsMaterials = materials && materials->is_array() && !materials->empty();
    if (cells.empty() || m_scene.failed())
        co_return;

    std::vector<PropertyWrite> writes;
    std::vector<std::vector<Pending>> changes;
    for (const Cell* cell : cells) {
        writes.push_back({cell->field.name, cell->read, cell->planned});
        const bool isMesh = cell->field.name.compare("staticMesh", Qt::CaseInsensitive) == 0;
        changes.push_back(begin(actor, *cell, isMesh && keepsMaterials ? Json{{"materials", *materials}} : Json()));
    }
    if (keepsMaterials)
        writes.push_back({materialsField.name, *materials, *materials});
    const int sentBefore = m_scene.editor.writesSent();
    const auto read = co_await writeProperties(m_scene.editor, object, writes, !actor.className.startsWith("/Script/"));
    for (size_t index = 0; index < cells.size(); ++index) {
        std::optional<Json> value;
        if (read)
            value.emplace(member(*read, writes[index].name.toStdString()));
        end(changes[index], value, m_scene.editor.writesSent() > sentBefore);
    }
    if (keepsMaterials && read && !holds(materialsField.name, member(*read, "overrideMaterials"), *materials))
        m_job.findings.warnings += QString("%1 lost its own materials with its mesh.").arg(actor.label);
}

Task<> Writer::send(Actor& actor, const Cell& cell) {
    unreal::LevelEditor& editor = m_scene.editor;
    const Field& field = cell.field;
    if (!field.parameterType.isEmpty()) {
        co_await editor.setParameter(field.object, field.name, field.parameterType, cell.planned);
    } else if (field == fields::transform) {
        co_await editor.setTransform(actor.path, cell.planned);
    } else if (field == fields::label) {
        co_await editor.setLabel(actor.path, textOf(cell.planned));
    } else if (field == fields::folder) {
        co_await editor.setFolder(actor.path, textOf(cell.planned));
    } else {
        const QStringList before = textsOf(cell.read);
        const QStringList after = textsOf(cell.planned);
        for (const QString& tag : before + after)
            if (before.contains(tag) != after.contains(tag))
                co_await editor.setTag(actor.path, tag, after.contains(tag));
    }
}

Task<> Writer::writeOwn(Actor& actor, Cell& cell) {
    const std::vector<Cell*> alone(1, &cell);
    if (!cell.changes().empty())
        co_await lookAgain(actor, alone);
    if (cell.changes().empty() || m_scene.failed())
        co_return;
    const Json details = cell.field.parameterType.isEmpty() ? Json() : Json{{"parameter", cell.field.parameterType}};
    const std::vector<Pending> changes = begin(actor, cell, details);
    const int sentBefore = m_scene.editor.writesSent();
    co_await send(actor, cell);
    const bool sent = m_scene.editor.writesSent() > sentBefore;
    if (cell.field == fields::folder && sent && !m_scene.editor.findsUnloaded()) {
        m_folders.push_back({&actor, changes.at(0)});
        if (m_folders.size() >= m_folderBatch)
            co_await readFoldersBack();
        co_return;
    }
    const auto read = co_await m_scene.readAgain(actor, cell.field);
    if (read && cell.field == fields::label)
        m_scene.cache.labels[actor.path] = Cache::Label{textOf(*read), m_scene.clock.uptime()};
    end(changes, read, sent);
}

} // namespace callsheet::level
