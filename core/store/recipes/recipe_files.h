#pragma once

#include "core/store/recipes/recipe.h"

namespace callsheet {

struct RecipeFile {
    QString name;
    QString path;
    bool inProject = false;
};

/// The recipes of a project, and those in the data folder, which are for all projects.
class RecipeFiles {
public:
    /// `projectFolder` is empty if no project is known.
    RecipeFiles(const QString& projectFolder, const QString& dataFolder);

    /// The recipes, sorted by name. A recipe in the project hides one of the same name in the data folder.
    [[nodiscard]] std::vector<RecipeFile> list() const;
    /// Finds a recipe by name, ignoring case. The error offers the nearest names.
    [[nodiscard]] Result<RecipeFile> find(const QString& name) const;
    /// The error for a damaged file gives the line.
    [[nodiscard]] Result<Recipe> read(const QString& name) const;
    [[nodiscard]] bool knowsProject() const { return !m_inProject.isEmpty(); }
    /// With no project, the recipe is kept for all. Refuses a name that is taken.
    [[nodiscard]] Result<RecipeFile> save(const Recipe& recipe, RecipeScope scope) const;
    /// Copies a project's recipe to the data folder. The project keeps its own, which a team may share.
    [[nodiscard]] Result<RecipeFile> keepForAllProjects(const QString& name) const;
    [[nodiscard]] Result<> rename(const QString& name, const QString& newName) const;
    [[nodiscard]] Result<> remove(const QString& name) const;

private:
    [[nodiscard]] Result<> checkNewName(const QString& name) const;

    QString m_inProject;
    QString m_inDataFolder;
};

} // namespace callsheet
