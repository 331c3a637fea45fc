#include "core/widgets/slots/tree_slot.h"

#include "core/base/text.h"
#include "core/blueprints/graph/member_uses.h"
#include "core/blueprints/slots/compiled_values.h"
#include "core/changes/values.h"
#include "core/unreal/editor/references.h"

#include <QObject>

namespace callsheet::widgets {

Task<QString> reasonWidgetsAreUsed(unreal::Editor& editor, const ChangeList& changes, const QString& blueprint,
                                   const Tree& tree, QStringList names) {
    // No node can reach a widget that is no variable.
    names.removeIf([&](const QString& name) { return tree.find(name) == nullptr || !tree.find(name)->isVariable; });
    if (names.isEmpty())
        co_return QString();
    auto graphs = co_await blueprints::readGraphs(editor, blueprint);
    if (!graphs)
        co_return QObject::tr("what uses %1 cannot be read").arg(names.first());
    const blueprints::Outline outline{.path = blueprint, .graphs = std::move(*graphs)};
    const blueprints::MemberUses uses = co_await blueprints::MemberUses::read(editor, outline, changes);
    for (const QString& name : std::as_const(names))
        if (QString reason = uses.reasonToStay(name); !reason.isEmpty())
            co_return reason;
    co_return QString();
}

Task<bool> TreeSlot::readTree() {
    auto tree = co_await m_context->calls.tree();
    if (tree)
        m_tree = std::move(*tree);
    co_return tree.has_value();
}

Task<changes::Reading> TreeSlot::read() {
    auto tree = co_await m_context->calls.tree();
    if (!tree)
        co_return changes::Reading::of(Result<Json>(fail(tree.error())));
    m_tree = std::move(*tree);
    const Result<Json> now = co_await value();
    co_return changes::Reading::of(now);
}

Task<QString> TreeSlot::objection(const changes::Part& part, const Json& fresh, const Json& /*seen*/,
                                  const Json& /*wanted*/) {
    QString reason = obstacleIn(m_tree);
    if (reason.isEmpty())
        reason = co_await reasonToKeep(fresh);
    if (!reason.isEmpty() && part.change == 0)
        reason = QString("%1 cannot be changed, because %2.").arg(m_step.name, reason);
    co_return reason;
}

ChangeEnded TreeSlot::judge(const changes::Part& /*part*/, const ChangeBegun& begun, const Written& written,
                            const changes::Reading& reading) const {
    if (!reading.hasValue())
        return {};
    const bool isChanged = !changes::identical(reading.value, begun.before);
    if (isAtGoal() && (isChanged || written.accepted()))
        return {.state = ChangeState::Applied, .after = reading.value};
    return {.state = ChangeState::NotApplied,
            .after = reading.value,
            .note = shortened(written.message, 200),
            .partly = isChanged};
}

Task<> TreeSlot::restore(QString name, Holder holder, Json values) {
    if (values.empty() || holder.object.isEmpty())
        co_return;
    const auto now = co_await m_context->values.values(holder);
    const Json present = now.value_or(Json());
    std::erase_if(values.get_ref<Json::object_t&>(),
                  [&](const auto& field) { return changes::identical(member(present, field.first), field.second); });
    level::LevelJob& job = m_context->job;
    const QStringList lost = co_await blueprints::restoreValues(job, m_target, holder.object, values);
    if (!lost.isEmpty() && !job.failed())
        job.findings.warnings += QObject::tr("%1 has lost its %2.").arg(name, lost.join(", "));
}

} // namespace callsheet::widgets
