// How a writer records its changes, and what it does after them.

#include "core/base/text.h"
#include "core/conversation/change_words.h"
#include "core/level/values.h"
#include "core/level/writer.h"

namespace callsheet::level {

std::vector<Writer::Pending> Writer::begin(const Actor& actor, const Cell& cell, Json details) {
    if (!actor.relativeEdits.empty())
        details["relative"] = actor.relativeEdits;
    std::vector<Pending> changes;
    for (const Cell::Edit& edit : cell.changes()) {
        changes.push_back({0, edit.field, cell.before(edit.field), cell.after(edit.field)});
        Pending& change = changes.back();
        if (m_recording == Recording::Nothing || (m_recording == Recording::Reverts && edit.reverts == 0))
            continue;
        const auto number = m_job.ledger.begin({.change = edit.reverts,
                                                .kind = ChangeKind::Modified,
                                                .label = actor.label,
                                                .path = actor.path,
                                                .className = actor.className,
                                                .object = edit.field.object,
                                                .field = edit.field.name,
                                                .before = change.before,
                                                .wanted = change.wanted,
                                                .details = details,
                                                .reverting = edit.reverts != 0});
        if (!number)
            m_scene.editor.halt(number.error());
        change.number = number.value_or(0);
    }
    return changes;
}

void Writer::end(const std::vector<Pending>& changes, const std::optional<Json>& read, bool sent) {
    for (const Pending& change : changes) {
        ChangeEnded ended{.change = change.number, .reverting = m_recording == Recording::Reverts};
        Json whole = read.value_or(Json());
        const Json* part = read ? partAt(whole, change.field.steps()) : nullptr;
        if (!sent) {
            ended.state = ChangeState::NotApplied;
            ended.after = change.before;
            ended.note = QObject::tr("it was not sent");
        } else if (part != nullptr) {
            // A small change can lie within the tolerance, and so would pass even if it was ignored.
            const bool ignored =
                *part == change.before && change.field.object.isEmpty() && !identical(change.before, change.wanted);
            const bool taken = holds(change.field.name, *part, change.wanted) && !ignored;
            ended.state = taken ? ChangeState::Applied : ChangeState::NotApplied;
            ended.after = *part;
            ended.partly = !taken && !holds(change.field.name, *part, change.before);
            if (!taken)
                ended.note =
                    QObject::tr("%1 was asked for. %2")
                        .arg(wordValue(change.field.name, change.wanted).text, shortened(m_scene.editor.refusal(), 200))
                        .trimmed();
        }
        // What an earlier revert left half done is still so, and must not pass for a change by hand.
        if (const Change* reverted = ended.reverting ? m_job.ledger.all().find(change.number) : nullptr)
            if (ended.state == ChangeState::NotApplied && !holds(change.field.name, change.before, reverted->after))
                ended.partly = true;
        if (ended.state != ChangeState::Applied)
            m_notTaken += change.field.name;
        if (change.number != 0 && ended.state != ChangeState::Unknown)
            m_job.ledger.end(std::move(ended));
    }
}

Task<> Writer::readFoldersBack() {
    const auto finishing = m_job.finishing();
    std::map<QString, std::set<QString>> held;
    for (const PendingFolder& pending : std::exchange(m_folders, {})) {
        // The root cannot be listed, so there the test is that the actor has left its folder.
        const bool toRoot = isBlank(pending.change.wanted);
        const QString folder = textOf(toRoot ? pending.change.before : pending.change.wanted);
        if (!held.contains(folder)) {
            const auto actors = co_await m_scene.editor.actorsInFolder(folder, false);
            std::set<QString>& paths = held[folder];
            for (const unreal::FoundActor& actor : actors.value_or(unreal::FoundActors()))
                paths.insert(actor.path);
        }
        std::optional<Json> read(std::in_place, pending.change.wanted);
        if (held[folder].contains(pending.actor->path) == toRoot || m_scene.failed())
            read = co_await m_scene.readAgain(*pending.actor, fields::folder);
        end(std::vector<Pending>(1, pending.change), read, true);
    }
}

/// Only a move marks an external actor as changed, and saving skips any other.
Task<> Writer::markForSaving(Actor& actor) {
    if (m_recording == Recording::Nothing || !Change::isInLevel(actor.path))
        co_return;
    const bool savedApart = co_await m_scene.isSavedApart(actor);
    if (!savedApart)
        co_return;
    const auto transform = co_await m_scene.editor.transform(actor.path);
    bool marked = false;
    if (transform)
        marked = co_await m_scene.editor.setTransform(actor.path, *transform);
    if (!marked)
        m_job.findings.warnings += QString("Saving may skip %1 until it is moved.").arg(actor.label);
}

} // namespace callsheet::level
