#pragma once

#include "core/store/recipes/recipe_files.h"
#include "core/store/recipes/recipe_steps.h"
#include "core/workspace/chat/open_conversation.h"
#include "core/workspace/work/executors.h"

namespace callsheet {

/// Keeps a turn's changing calls under a name, and makes them again without a model.
class Recipes : public QObject {
    Q_OBJECT
public:
    struct Setup {
        OpenConversation& conversation;
        Executors executors;
        unreal::OpenProject& openProject;
        TaskGroup& jobs;
        QString dataFolder;
    };
    enum class Asking : std::uint8_t {
        AsTheModeSays,
        Always, ///< Every change shows its plan first.
    };

    explicit Recipes(Setup setup);

    [[nodiscard]] std::vector<RecipeFile> list() const { return files().list(); }
    [[nodiscard]] Result<Recipe> read(const QString& name) const { return files().read(name); }
    [[nodiscard]] bool knowsProject() const { return files().knowsProject(); }
    /// What `save` would keep of a turn of the open conversation; 0 for the latest that changed something.
    [[nodiscard]] Result<Recipe> ofTurn(int turn) const;
    /// Names actors as the open conversation knows them.
    [[nodiscard]] std::vector<RecipeStep> stepsOf(const Recipe& recipe) const;
    Result<RecipeFile> save(const QString& name, int turn = 0, const std::vector<ParameterChoice>& parameters = {},
                            RecipeScope scope = RecipeScope::ThisProject);
    Result<RecipeFile> keepForAllProjects(const QString& name);
    Result<> rename(const QString& name, const QString& newName);
    Result<> remove(const QString& name);

    /// Finds the mistakes that would keep a run with these values from starting.
    [[nodiscard]] Result<> check(const QString& name, const TypedValues& values) const;
    /// As a new turn of the open conversation. Gives what became of each call. `approver` must outlive the task.
    Task<Result<std::vector<CallResult>>> run(QString name, Approver& approver, Asking asking, std::stop_token stop,
                                              TypedValues values = {});

Q_SIGNALS:
    /// The list may be different.
    void changed();

private:
    [[nodiscard]] RecipeFiles files() const;

    Setup m_setup;
};

} // namespace callsheet
