#pragma once

#include "core/assets/setter_pair.h"
#include "core/changes/slot.h"
#include "core/editing/assets/asset_values.h"

#include <deque>

namespace callsheet::editing {

/// The values of one asset that `set` reaches, as they were read and as they are planned: its properties or a
/// Blueprint's defaults, a material instance's parameters, and what a setter with a getter covers.
class AssetSettings {
public:
    /// Each property's schema by its name, for each class. One job's assets share it.
    using Schemas = QHash<QString, Json>;

    /// `className` is as `classOfAsset` gives it.
    AssetSettings(level::LevelJob& job, Schemas& schemas, QString package, QString className)
        : m_job(job), m_schemas(schemas), m_package(std::move(package)), m_className(std::move(className)) {}

    [[nodiscard]] const QString& package() const { return m_package; }
    [[nodiscard]] const QString& className() const { return m_className; }

    /// As it is planned. `name` may be dotted. An error names the nearest, and does not fail the job.
    Task<Result<Json>> value(QString name);
    /// Empty unless the property is an enum whose choices the editor tells.
    Task<QStringList> choicesOf(QString name);
    /// A mistake fails the job.
    Task<> assign(QString name, Json given, bool isComputed);
    /// Plans from the values that these changes replaced, so that repeating their call computes nothing twice.
    void startBefore(Changes changes) { m_repeated = std::move(changes); }

    /// For the asset itself, or for a copy of it at this package.
    [[nodiscard]] changes::Edits editsFor(const QString& package) const;

private:
    struct Setting {
        QString name;
        Json schema;
        /// Set for a material instance's parameter.
        QString parameterType;
        std::optional<assets::SetterPair> pair;
        Json seen;
        Json wanted;
        bool isAssigned = false;
    };
    struct Place {
        Setting* setting = nullptr;
        QStringList steps;
    };

    [[nodiscard]] QString objectIn(const QString& package) const;
    [[nodiscard]] changes::Target targetAt(const QString& package) const;
    [[nodiscard]] changes::SlotPtr ownSlot(const Setting& setting, const QString& package) const;
    Task<> learnNames();
    /// Without its value.
    Task<std::optional<Setting>> settingNamed(QString name);
    Task<Result<Place>> find(QString name);
    Task<Result<>> read(Setting& setting);
    [[nodiscard]] QString noSuchName(const QString& name) const;

    level::LevelJob& m_job;
    Schemas& m_schemas;
    QString m_package;
    QString m_className;
    Json m_properties;
    /// Each parameter's type by its name.
    Json m_parameters;
    bool m_knowsNames = false;
    std::deque<Setting> m_settings;
    Changes m_repeated;
};

} // namespace callsheet::editing
