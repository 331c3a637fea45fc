#pragma once

#include "core/unreal/editor/editor.h"

namespace callsheet::level {

/// Tells an actor's folder. 5.8 does so only by listing folders, so each listing is kept until `forget`.
class FolderIndex {
public:
    explicit FolderIndex(unreal::Editor& editor) : m_editor(editor) {}

    /// Lists the `likely` folder first. The root is an empty text.
    Task<Result<QString>> folderOf(const QString& actor, const QString& likely);
    void forget();

private:
    Task<> list(const QString& folder);

    unreal::Editor& m_editor;
    std::optional<QStringList> m_allFolders;
    QSet<QString> m_listed;
    QHash<QString, QString> m_folderOfActor;
};

} // namespace callsheet::level
