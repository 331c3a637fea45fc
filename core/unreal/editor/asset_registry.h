#pragma once

#include "core/unreal/editor/answers.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::unreal {

inline constexpr auto redirectorClass = "ObjectRedirector";

/// What is at a package's path.
struct Occupant {
    enum class Kind : std::uint8_t { Nothing, Asset, Redirector, Folder };

    Kind kind = Kind::Nothing;
    /// As the editor names it.
    QString className;
};

/// Where the project's assets are and how they hang together, as far as that is known without loading them.
class AssetRegistry {
public:
    explicit AssetRegistry(EditorLink& link) : m_link(link) {}

    /// `exists` cannot tell an asset from a folder, and may or may not count a redirector.
    Task<Result<Occupant>> occupantOf(QString package);
    /// The packages that the asset's file names.
    Task<Result<QStringList>> dependencies(const QString& package);
    /// Every value is a text.
    Task<Result<Json>> tags(const QString& package);
    /// The asset that loading this path gives, which for a redirector is its target.
    Task<Result<QString>> load(const QString& package);
    /// The folder that the Content Browser shows.
    Task<Result<QString>> shownFolder();
    /// Whether a folder has the asset's own path, so that a move or a copy might take the folder instead.
    Task<Result<bool>> hasNamesakeFolder(QString package);

    /// An answer of `false` counts as a refusal.
    Task<Written> move(QString from, QString to);

private:
    EditorLink& m_link;
};

/// The path of a Blueprint's parent class or a material instance's parent; empty if the tags name none.
QString parentInTags(const Json& tags);

/// The level that an actor's own package belongs to; any other package itself.
QString levelOrPackage(const QString& package);

} // namespace callsheet::unreal
