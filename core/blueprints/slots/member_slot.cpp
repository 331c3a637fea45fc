#include "core/blueprints/slots/member_slot.h"

#include "core/blueprints/slots/compiled_values.h"
#include "core/blueprints/slots/records.h"
#include "core/unreal/editor/references.h"
#include <QObject>

namespace callsheet::blueprints {

MemberSlot::MemberSlot(level::LevelJob& job, const QString& blueprint, QString name, Json description)
    : Slot(blueprintTarget(blueprint)), m_job(job), m_calls(job.editor.link), m_name(std::move(name)),
      m_description(std::move(description)) {}

Task<changes::Reading> MemberSlot::read() {
    const auto isThere = co_await exists();
    changes::Reading reading = changes::Reading::of(isThere);
    reading.value = isThere == true ? m_description : Json();
    co_return reading;
}

Task<Written> MemberSlot::write(const Json& /*current*/, const Json& wanted) {
    return wanted.is_null() ? remove() : add();
}

Task<QString> MemberSlot::objection(const changes::Part& part, const Json& fresh, const Json& seen,
                                    const Json& wanted) {
    QString reason = co_await Slot::objection(part, fresh, seen, wanted);
    if (!reason.isEmpty() || !wanted.is_null())
        co_return reason;
    const auto outline = co_await readOutline(m_job.editor, unreal::packageOf(m_target.path));
    if (!outline)
        co_return QObject::tr("what uses %1 cannot be read").arg(m_name);
    reason = co_await reasonToStay(*outline);
    co_return reason;
}

Task<QString> MemberSlot::reasonInUse(const Outline& outline) {
    const MemberUses uses = co_await MemberUses::read(m_job.editor, outline, m_job.recorder.all());
    co_return uses.reasonToStay(m_name);
}

Task<> MemberSlot::restoreValues(QString object) {
    const QStringList lost =
        co_await blueprints::restoreValues(m_job, m_target, object, member(m_description, "values"));
    for (const QString& name : lost)
        m_job.findings.warnings += QObject::tr("%1 is back without its %2.").arg(m_name, name);
}

} // namespace callsheet::blueprints
