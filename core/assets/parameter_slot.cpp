#include "core/assets/parameter_slot.h"

namespace callsheet::assets {

Task<changes::Reading> ParameterSlot::read() {
    const auto value = co_await m_materials.parameter(m_target.path, m_name, m_type);
    co_return changes::Reading::of(value);
}

Task<changes::Written> ParameterSlot::write(const Json& /*current*/, const Json& wanted) {
    return m_materials.setParameter(m_target.path, m_name, m_type, wanted);
}

QStringList ParameterSlot::tools() const {
    return {unreal::parameterTool("set", m_type), unreal::parameterTool("get", m_type)};
}

ChangeBegun ParameterSlot::describe(const changes::Part& part, const Json& before, const Json& wanted) const {
    ChangeBegun begun = Slot::describe(part, before, wanted);
    begun.object = m_target.path;
    begun.details["parameter"] = m_type;
    return begun;
}

} // namespace callsheet::assets
