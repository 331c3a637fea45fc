#pragma once

#include "core/changes/slot.h"
#include "core/level/level_job.h"

namespace callsheet::assets {

/// What a material instance is made of.
struct Variant {
    struct Parameter {
        QString name;
        QString type;
        /// A colour has only the members that were given.
        Json value;
    };

    /// Nothing unless the change made a variant.
    static std::optional<Variant> of(const Change& change);

    QString parent;
    std::vector<Parameter> parameters;
};

/// Whether one asset exists. The value is an object if it does, and otherwise null.
class AssetSlot final : public changes::Slot {
public:
    /// `change` is the one that a revert or a redo is about. Without a variant, a stock tool makes the asset.
    static changes::Edit making(level::LevelJob& job, const QString& package, std::optional<Variant> variant,
                                int change = 0);
    static changes::Edit removing(level::LevelJob& job, const Change& made);
    static changes::Edit makingBlueprint(level::LevelJob& job, const QString& package, const QString& parentClass,
                                         int change = 0);
    /// One call of `tool`, by its 5.8 name, makes the asset.
    static changes::Edit makingWith(level::LevelJob& job, const QString& package, const QString& className,
                                    const QString& tool, const Json& arguments, int change = 0);
    /// `uses` are the packages that the original uses. The editor lists no copy as a user until it is saved.
    static changes::Edit copying(level::LevelJob& job, const QString& original, const QString& package,
                                 const QString& className, const QStringList& uses);

    AssetSlot(level::LevelJob& job, changes::Target asset, std::optional<Variant> variant, bool removes)
        : Slot(std::move(asset)), m_job(job), m_variant(std::move(variant)), m_removes(removes) {}

    Task<changes::Reading> read() override;
    Task<changes::Written> write(const Json& current, const Json& wanted) override;
    [[nodiscard]] QStringList tools() const override;
    Task<QString> objection(const changes::Part& part, const Json& fresh, const Json& seen,
                            const Json& wanted) override;
    [[nodiscard]] ChangeBegun describe(const changes::Part& part, const Json& before,
                                       const Json& wanted) const override;
    Task<> complete(changes::Written& written) override;
    Task<changes::Reading> readBack() override;
    [[nodiscard]] ChangeEnded judge(const changes::Part& part, const ChangeBegun& begun,
                                    const changes::Written& written, const changes::Reading& reading) const override;

private:
    level::LevelJob& m_job;
    std::optional<Variant> m_variant;
    bool m_removes;
    /// Set for a Blueprint that is to be made.
    QString m_parentClass;
    /// The `tool` and the `arguments` of the call that makes any other asset.
    Json m_madeWith;
    /// The variant's parameters as they read back, or the Blueprint's parent.
    Json m_values;
};

Task<changes::Written> createBlueprint(unreal::EditorLink& link, const QString& package, const QString& parentClass);

/// Why a revert must not delete a new asset; empty if it may. The actors and packages in `ignored` do not count as
/// users.
Task<QString> reasonToKeep(level::LevelJob& job, const QString& package, const QSet<QString>& ignored);

} // namespace callsheet::assets
