#pragma once

#include "core/changes/job.h"
#include "core/changes/slot.h"

namespace callsheet::assets {

/// One parameter of a material instance. `type` is Scalar, Vector, Texture or StaticSwitch.
class ParameterSlot final : public changes::Slot {
public:
    ParameterSlot(changes::Job& job, changes::Target instance, QString name, QString type)
        : Slot(std::move(instance)), m_materials(job.editor.materials), m_name(std::move(name)),
          m_type(std::move(type)) {}

    Task<changes::Reading> read() override;
    Task<changes::Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override;
    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& before,
                                       const Json& wanted) const override;

    /// The type of the parameter that a change is about; empty for any other change.
    static QString typeIn(const Change& change) { return textAt(change.begun->details, "parameter"); }

private:
    unreal::MaterialCalls& m_materials;
    QString m_name;
    QString m_type;
};

} // namespace callsheet::assets
