#include "core/editing/stock/unrecorded_slot.h"

#include "core/base/text.h"
#include "core/changes/save_state.h"
#include "core/conversation/words/change_words.h"
#include "core/conversation/words/engine_names.h"
#include "core/level/slots/value_slots.h"
#include "core/unreal/editor/references.h"

namespace callsheet::editing {

using Reach = unreal::CallReach::Kind;

QString callInWords(const Tool& tool, const Json& arguments) {
    QStringList subjects;
    // A level tool names its actors inside its arguments.
    const Json leaves = tool.builtIn() ? arguments.flatten() : Json();
    for (const auto& [key, value] : fieldsOf(tool.builtIn() ? leaves : arguments)) {
        const QString text = unreal::pathIn(value.is_array() && !value.empty() ? value[0] : value);
        if (!text.isEmpty() && !tool.runsCode && !text.contains('\n') && !text.startsWith('{') &&
            !text.startsWith('[') && !text.startsWith('$'))
            subjects += shortened(text.startsWith('/') ? text.section('/', -1).section('.', -1) : text, 40);
    }
    return translatedName(formatName(tool.id.name)) + (subjects.isEmpty() ? "" : ": " + subjects.mid(0, 3).join(", "));
}

Task<changes::Reading> UnrecordedSlot::read() {
    co_return changes::Reading();
}

ChangeBegun UnrecordedSlot::describe(const changes::Part& /*part*/, const Json& /*before*/,
                                     const Json& /*wanted*/) const {
    const unreal::CallReach& reach = m_call.reach;
    ChangeBegun begun{.label = callInWords(m_call.tool, m_call.arguments),
                      .field = m_call.tool.id.shortName(),
                      .packages = reach.packages};
    if (!reach.destination.isEmpty()) {
        begun.label = translatedName(formatName(m_call.tool.id.name)) + ": " + reach.packages.value(0) + " → " +
                      reach.destination;
        begun.packages.prepend(reach.destination);
    }
    // What a save has written is recorded apart.
    if (reach.kind == Reach::Save)
        begun.packages.clear();
    return begun;
}

/// No old value is on record, so only a guard's look can show that a call which failed changed nothing.
ChangeState UnrecordedSlot::state() const {
    const ToolReply& reply = m_call.reply;
    const bool succeeded = reply.outcome == Outcome::Succeeded;
    if (reply.changedNothing || (succeeded ? reply.value == false : m_call.namesNothing))
        return ChangeState::NotApplied;
    return succeeded && !reply.unconfirmed ? ChangeState::Applied : ChangeState::Unknown;
}

/// Saving skips whatever an edit has left clean.
Task<> UnrecordedSlot::checkMarkedForSaving() {
    const QStringList& packages = m_call.reach.packages;
    for (const Json& argument : m_call.arguments) {
        const QString path = unreal::actorPathOf(textAt(argument, "refPath"));
        if (!Change::isInLevel(path))
            continue;
        const changes::Target actor{path, m_job.scene.cache.labels.value(path, {"this actor"}).text};
        if (packages.contains(unreal::packageOf(path)))
            co_await level::markForSaving(m_job, actor);
        co_return;
    }
    if (packages.size() != 1 || packages.first() == m_job.recorder.site.level)
        co_return;
    m_note = co_await changes::warningIfLeftClean(m_job.editor, packages.first());
    if (!m_note.isEmpty())
        m_job.findings.warnings += m_note;
}

Task<changes::Reading> UnrecordedSlot::readBack() {
    if (state() == ChangeState::Applied && m_call.reach.kind == Reach::Edit)
        co_await checkMarkedForSaving();
    co_return changes::Reading();
}

ChangeEnded UnrecordedSlot::judge(const changes::Part& /*part*/, const ChangeBegun& /*begun*/,
                                  const changes::Written& /*written*/, const changes::Reading& /*reading*/) const {
    return {
        .state = state(), .note = m_note, .details = m_call.reach.kind == Reach::Save ? Json{{"leave", true}} : Json()};
}

} // namespace callsheet::editing
