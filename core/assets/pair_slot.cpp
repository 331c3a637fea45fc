#include "core/assets/pair_slot.h"

#include "core/changes/save_state.h"

namespace callsheet::assets {

changes::Edit PairSlot::editFor(changes::Job& job, changes::Target asset, SetterPair pair) {
    const changes::Part part{pair.field()};
    return {.slot = std::make_shared<PairSlot>(job, std::move(asset), std::move(pair)), .parts = {part}};
}

Task<changes::Reading> PairSlot::read() {
    const auto value = co_await m_pair.read(m_job.editor.link);
    co_return changes::Reading::of(value);
}

Task<changes::Written> PairSlot::write(const Json& /*current*/, const Json& wanted) {
    return m_pair.write(m_job.editor.link, wanted);
}

ChangeBegun PairSlot::describe(const changes::Part& part, const Json& before, const Json& wanted) const {
    ChangeBegun begun = Slot::describe(part, before, wanted);
    // Two sections or bindings can have the same field, and only the address tells them apart.
    begun.object = m_target.path + ' ' + toText(m_pair.address);
    begun.details = m_pair.details();
    return begun;
}

Task<> PairSlot::afterChange(const Json& /*value*/, bool /*markedUnsaved*/) {
    const QString warning = co_await changes::warningIfLeftClean(m_job.editor, m_pair.package());
    if (!warning.isEmpty() && !m_job.findings.warnings.contains(warning))
        m_job.findings.warnings += warning;
}

} // namespace callsheet::assets
