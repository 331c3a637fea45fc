#pragma once

#include "core/assets/asset_relations.h"
#include "core/editing/assets/asset_settings.h"
#include "core/formula/expression.h"

namespace callsheet::editing {

/// What a formula came to for one asset or row.
struct Evaluation {
    Result<Json> value;
    /// Whether it met a name that has no value there, which is then the likely cause of an error.
    bool lacksValue = false;
};

/// `values` holds each of the formula's names but `i` and `n`.
Evaluation evaluateWith(const formula::Expression& expression, const QHash<QString, Result<Json>>& values, size_t index,
                        size_t count);

/// The fields of `query_assets`, which are also the names in a formula about an asset.
class AssetFields {
public:
    explicit AssetFields(level::LevelJob& job) : relations(job.scene, job.recorder.all()), m_job(job) {}

    /// Nothing has been read of them yet.
    Task<std::unique_ptr<AssetSettings>> settingsOf(QString package);
    /// The editor's own value, with each asset as its name. An error does not fail the job.
    Task<Result<Json>> value(AssetSettings& asset, QString name);
    Task<Evaluation> evaluate(formula::Expression expression, AssetSettings& asset, size_t index, size_t count);
    /// For each name that was asked for and that no asset had, the first error.
    [[nodiscard]] QStringList unknownNames() const;

    assets::AssetRelations relations;

private:
    /// Nothing for a name that is not one of the fixed fields.
    Task<std::optional<Result<Json>>> fixedField(QString package, QString name);
    /// Spells out the choices that a property is compared with. Fails the job for a comparison that can never hold.
    Task<> settleComparisons(formula::Expression& expression, AssetSettings& asset);
    Task<> settleComparison(QString name, formula::Expression& other, AssetSettings& asset);
    Task<Result<Json>> usersField(QString package);

    level::LevelJob& m_job;
    AssetSettings::Schemas m_schemas;
    std::map<QString, QString> m_firstErrors;
    QSet<QString> m_knownNames;
};

/// The last part of a package's or a class's path.
QString assetNameOf(const QString& path);

} // namespace callsheet::editing
