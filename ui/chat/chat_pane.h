#pragma once

#include "core/workspace/work/recipes.h"
#include "ui/chat/cards/card_actions.h"
#include "ui/chat/cards/change_actions.h"
#include "ui/chat/composer.h"
#include "ui/chat/find_bar.h"
#include "ui/chat/message_editing.h"
#include "ui/chat/next_steps_line.h"
#include "ui/chat/progress_line.h"
#include "ui/widgets/approval_bar.h"

namespace callsheet::ui {

/// The middle of the window: the transcript, and under it everything that starts or steers a turn.
class ChatPane : public QFrame {
    Q_OBJECT
public:
    /// The widgets, which the pane takes over.
    struct Parts {
        Transcript* transcript;
        ApprovalBar* approval;
        ProgressLine* progress;
        NextStepsLine* nextSteps;
        Composer* composer;
    };
    /// What the pane acts on.
    struct Controllers {
        Chat& chat;
        ShownConversation& conversation;
        Draft& draft;
        Readiness& readiness;
        Recipes& recipes;
        ChangeActions& changes;
        CardActions& cards;
        /// Gives what the user must agree to before the next request is sent, such as a change of project.
        std::function<QStringList()> warnings;
        /// Called once the user has agreed to the warnings.
        std::function<void()> agreed;
    };

    /// `demoOffer` is the text of a button that the empty chat offers while something is missing.
    ChatPane(const Shell& shell, const Parts& parts, Controllers controllers, QString demoOffer);

    [[nodiscard]] const Parts& parts() const { return m_parts; }
    [[nodiscard]] FindBar* findBar() const { return m_find; }
    /// Closes the find bar, or else ends the editing of a message, or else stops the turn.
    void escape();
    void runRecipe(const QString& name);
    /// Sets the requests that the empty chat offers first.
    void setPrompts(const QStringList& prompts);

Q_SIGNALS:
    void callChosen(int number);
    void changesWanted();

private:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showReadiness();
    /// Puts an approval right under the conversation that it is about. The approval is never part of the page.
    void positionApproval();
    void fitMargins(QSize room);
    /// Runs `start` at once, or after the user has agreed to any warnings.
    void runAfterWarnings(const std::function<Result<>()>& start);
    void send();
    void stop();
    void act(TranscriptAction action, const QString& argument);
    /// The position of the entry that added the row with this index.
    [[nodiscard]] size_t positionOfRow(const QString& rowIndex) const;
    [[nodiscard]] std::vector<Suggestion> recipesFor(const QString& typed);
    Task<> executeRecipe(QString name, TypedValues values);

    Shell m_shell;
    Parts m_parts;
    Controllers m_controllers;
    QString m_demoOffer;
    QStringList m_prompts;
    FindBar* m_find;
    MessageEditing* m_editing;
    QVBoxLayout* m_question;
    QVBoxLayout* m_controls;
    int m_contentHeight = 0;
    /// Set while a recipe runs.
    std::optional<std::stop_source> m_recipe;
};

} // namespace callsheet::ui
