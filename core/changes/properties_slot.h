#pragma once

#include "core/changes/job.h"
#include "core/changes/slot.h"

namespace callsheet::changes {

/// Some properties of one actor, component or asset. The value is an object that holds each by its name.
///
/// The editor's setter goes wrong in three ways that this works around: a list will not resize, a mesh clears its
/// materials, and a placed Blueprint's component takes only the start of a write.
class PropertiesSlot : public Slot {
public:
    /// Where `names` has a mesh, give its materials too, so that they are kept.
    PropertiesSlot(Job& job, Target target, QString object, QStringList names);

    /// For a property's name, which may be dotted.
    static Part partFor(const QString& field, int change = 0);

    Task<Reading> read() override;
    Task<Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override { return {"ObjectTools.set_properties"}; }
    Task<QString> objection(const Part& part, const Json& fresh, const Json& seen, const Json& wanted) override;
    [[nodiscard]] ChangeBegun describe(const Part& part, const Json& before, const Json& wanted) const override;
    Task<Reading> readBack() override;
    [[nodiscard]] Json pluginAddress() const override;
    Task<Written> mend(const Json& before, const Json& current, const Json& wanted) override;

protected:
    Job& m_job;

private:
    QString m_object;
    QStringList m_names;
    /// Writing ends with a reading, which need not be made twice.
    std::optional<Json> m_lastRead;
};

} // namespace callsheet::changes
