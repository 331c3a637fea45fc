#pragma once

#include "core/editing/assets/asset_fields.h"

namespace callsheet::editing {

/// Finds the assets that fit the keys of a `where` which need no call for each asset: `name`, `names`, `except`,
/// `folder`, `class`, `selected`, `uses` and `used_by`. A mistake fails the job.
class AssetCandidates {
public:
    /// The arguments outlive the object. `impliedClass` stands in for a `class` that is not given, and may be empty.
    AssetCandidates(level::LevelJob& job, assets::AssetRelations& relations, const Json& where, QString impliedClass)
        : m_job(job), m_relations(relations), m_where(where), m_classPath(std::move(impliedClass)) {}

    /// The packages, in no order.
    Task<QStringList> find();

    /// The asset of `uses`, once it has been found.
    QString usedAsset;
    /// For each name without wildcards that no asset has, a message with the nearest.
    QStringList missingNames;
    /// What the editor's search may have missed, for the user.
    QStringList blindSpots;

private:
    Task<> resolveClass();
    Task<QString> oneAsset(QString name);
    Task<QStringList> withName(QString name);
    Task<QStringList> selected();
    Task<QStringList> related(bool users);
    /// What `selected`, `uses` and `used_by` leave; nothing if none of them is given.
    Task<std::optional<QStringList>> listed();
    /// What `name` and `names` leave of the listed assets, or else of all.
    Task<QStringList> named(std::optional<QStringList> among);
    /// Under the folder and of the class.
    Task<QStringList> search(QString pattern);
    /// The assets that the editor's search does not give, as far as they are known.
    Task<QStringList> unlisted();
    Task<QStringList> keepOfClass(QStringList packages);

    level::LevelJob& m_job;
    assets::AssetRelations& m_relations;
    const Json& m_where;
    QString m_folder;
    QString m_classPath;
    /// The class and its subclasses, as an asset names its class.
    QSet<QString> m_classNames;
    std::optional<QStringList> m_unlisted;
    /// Whether every package came from a search, and so is known to be of the class.
    bool m_allWereSearched = true;
};

} // namespace callsheet::editing
