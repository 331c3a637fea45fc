#pragma once

#include "core/assets/asset_users.h"
#include "core/unreal/editor/asset_registry.h"

namespace callsheet::assets {

/// What one job has learnt of assets without loading them: their classes, parents and users. Each is named by its
/// package, and each answer is kept.
class AssetRelations {
public:
    AssetRelations(level::Scene& scene, const ChangeList& changes)
        : m_scene(scene), m_registry(scene.editor.link), m_changes(changes) {}

    /// As `classOfAsset` gives it; empty if there is no such asset.
    Task<QString> classOf(QString package);
    /// The package of a material instance's or a Blueprint's parent, or the path of a native class. Empty if it has
    /// none.
    Task<QString> parentOf(QString package);
    /// The parent, its parent, and so on up to the first native class.
    Task<QStringList> ancestorsOf(QString package);
    Task<Json> tagsOf(QString package);

    /// The assets and levels that the editor lists, and those that the conversation's unsaved changes have made users.
    /// The users of a redirector stand in its place. An error does not mean that there are none.
    Task<Result<QStringList>> usersOf(QString package);
    /// As `usersOf`, but with one call, and so with any redirector itself.
    Task<Result<QStringList>> directUsersOf(QString package);
    Task<Result<QStringList>> usesOf(QString package);
    /// Is read once, and lives as long as this object.
    Task<const LevelUses*> levelUses();

    /// For the user. Empty only if none of these is known to have a user, and all could be told.
    Task<QString> reasonToAskBeforeMoving(QStringList packages);

private:
    const QHash<QString, QStringList>& recordedUsers();

    level::Scene& m_scene;
    unreal::AssetRegistry m_registry;
    const ChangeList& m_changes;
    QHash<QString, QString> m_classes;
    QHash<QString, Json> m_tags;
    std::optional<QHash<QString, QStringList>> m_recordedUsers;
    std::unique_ptr<LevelUses> m_levelUses;
};

/// For the user, before the asset or the folder at this path is moved or deleted: what uses it. Empty if nothing is
/// found.
Task<QString> warningOfUsers(level::Scene& scene, const ChangeList& changes, QString path);

} // namespace callsheet::assets
