#pragma once

#include "core/workspace/work/reverts.h"
#include "core/workspace/work/saves.h"
#include "ui/chat/cards/revert_dialog.h"
#include "ui/widgets/level_links.h"

namespace callsheet::ui {

/// The questions around reverting changes and saving them, wherever the user starts those.
class ChangeActions : public QObject {
    Q_OBJECT
public:
    ChangeActions(const Shell& shell, const ShownConversation& conversation, const WorkQueue& queue, Reverts& reverts,
                  Saves& saves, LevelLinks& links, QWidget* parent);

    void showInEditor(const std::vector<int>& numbers);
    /// Shows what a revert will do and skip, offers to take later changes of the same values along, and then asks.
    void offerRevert(const ChangeChoice& choice);
    /// Does the same for all that has happened since the message at this position. With `afterwards` the user may also
    /// keep the changes, and that is called once they have chosen either way.
    void offerGoingBack(size_t position, const std::function<void()>& afterwards = {});
    /// Makes reverted changes again, without a question.
    void redo(const ChangeChoice& choice);
    /// Makes again what the notice at this position says that the editor has lost.
    void restoreLosses(size_t position);
    void rerun(Rerun rerun);
    void offerSave();

    /// False, with a word to the user, while other work is running.
    /// With `mayQueue`, only a running turn is in the way.
    [[nodiscard]] bool mayStart(bool mayQueue = false) const;

private:
    /// A revert that is yet to be planned and agreed to.
    struct Request {
        ChangeChoice choice;
        /// Empty if the request is not to go back to a message.
        QString question;
        Changes toRestore;
        QString forModel;
        std::function<void()> afterwards;
    };
    using Work = std::function<Task<Result<RevertResult>>(std::stop_token)>;

    Task<> planRevert(Request request);
    void askToRevert(RevertDialog::Offer offer, const Request& request);
    /// Shows `doing` with a way to stop, and calls `afterwards` unless the work failed or was stopped.
    Task<> perform(QString doing, Work work, std::function<void()> afterwards = {});
    Task<> planSave();
    Task<> save(SavePlan plan);

    Shell m_shell;
    const ShownConversation& m_conversation;
    const WorkQueue& m_queue;
    Reverts& m_reverts;
    Saves& m_saves;
    LevelLinks& m_links;
    QWidget* m_parent;
};

} // namespace callsheet::ui
