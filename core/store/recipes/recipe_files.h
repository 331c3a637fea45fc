#pragma once

#include "core/conversation/calls.h"

namespace callsheet {

/// Calls to make again without a model. docs/level.md describes the file.
struct Recipe {
    QString name;
    /// What the user had asked for.
    QString description;
    /// Only the calls' names and arguments are used. `$2` stands for what the second call returned.
    std::vector<CallRequest> calls;
    /// The line on which each call starts in the recipe's file.
    std::vector<int> lines;
};

struct RecipeFile {
    QString name;
    QString path;
    bool inProject = false;
};

/// The recipes of a project, and those in the data folder.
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
    /// Saves the recipe in the project if one is known, or else in the data folder. Refuses a name that is taken.
    [[nodiscard]] Result<RecipeFile> save(const Recipe& recipe) const;
    [[nodiscard]] Result<> rename(const QString& name, const QString& newName) const;
    [[nodiscard]] Result<> remove(const QString& name) const;

private:
    [[nodiscard]] Result<> checkNewName(const QString& name) const;

    QString m_inProject;
    QString m_inDataFolder;
};

} // namespace callsheet
