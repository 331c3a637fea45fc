#pragma once

#include "core/unreal/editor/answers.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::unreal {

/// An actor must meet every member that is set.
struct ActorFilter {
    /// In any letter case.
    QString labelPart;
    QString className;
    QString tag;
    /// This actor and those attached to it.
    QString root;
    /// `{min, max}`: actors whose bounds overlap the box.
    Json bounds;
};

/// The open level as a whole: searching it, its folders, and adding and removing actors.
class LevelCalls {
public:
    explicit LevelCalls(EditorLink& link) : m_link(link) {}

    Task<Result<QString>> current();
    Task<Result<FoundActors>> find(const ActorFilter& filter);
    /// Whether `find` also gives the World Partition actors that are not loaded.
    [[nodiscard]] bool findsUnloaded() const { return m_link.is59(); }
    Task<Result<QStringList>> folders();
    Task<Result<FoundActors>> actorsInFolder(const QString& folder, bool recursive);
    /// The distance to the first hit, or null for a miss.
    Task<Result<Json>> trace(const Json& start, const Json& end);

    Task<Written> setFolder(const QString& actor, const QString& folder);
    /// `source` is an engine class's path, or an asset's package.
    Task<Written> spawn(const QString& source, const QString& label, const Json& transform, const QString& parent);
    Task<Written> remove(const QString& actor);

    /// The tool that `spawn` needs for this source.
    static QString spawnTool(const QString& source);

private:
    EditorLink& m_link;
};

} // namespace callsheet::unreal
