#pragma once

#include "core/conversation/calls.h"
#include "core/unreal/editor/answers.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::unreal {

/// The project's assets, each named by its package.
class AssetCalls {
public:
    explicit AssetCalls(EditorLink& link) : m_link(link) {}

    /// The packages whose names hold `namePart`. An empty folder is every one, and an empty class any.
    /// Only 5.9 stops at `most`.
    Task<Result<QStringList>> find(const QString& folder, const QString& namePart, const QString& className,
                                   qsizetype most = mostFound);
    /// At any depth.
    Task<Result<QStringList>> foldersIn(const QString& root);
    Task<Result<bool>> exists(const QString& package);
    Task<Result<QString>> classOf(const QString& package);
    Task<Result<bool>> isDirty(const QString& package);
    /// May miss the users that have not been saved since they came to use the asset.
    Task<Result<QStringList>> users(const QString& package);
    Task<Result<Json>> meshBounds(const QString& mesh);
    /// The material in each of the mesh's slots.
    Task<Result<QStringList>> meshMaterials(const QString& mesh);

    /// The editor also deletes an asset that is in use, or a folder of this path. Its answer says nothing of the
    /// outcome.
    Task<Written> remove(const QString& package);

    /// The calls that save these packages and, `withActors`, their external actors, of which `actors` have changed.
    [[nodiscard]] std::vector<CallRequest> savingCalls(const QStringList& packages, bool withActors,
                                                       const QStringList& actors) const;
    /// When false, only saving everything reaches an external actor.
    [[nodiscard]] bool savesActorsSingly() const { return m_link.is59(); }

    /// The most that `find` gives unless it is asked for more.
    static constexpr qsizetype mostFound = 5000;

private:
    EditorLink& m_link;
};

} // namespace callsheet::unreal
