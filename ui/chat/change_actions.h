#pragma once

#include "core/workspace/work/reverts.h"
#include "core/workspace/work/saves.h"
#include "ui/widgets/level_links.h"

namespace callsheet::ui {

/// The questions around reverting changes and saving them, wherever the user starts those.
class ChangeActions : public QObject {
    Q_OBJECT
public:
    ChangeActions(const Shell& shell, const ShownConversation& conversation, const WorkQueue& queue, Reverts& reverts,
                  Saves& saves, LevelLinks& links, QWidget* parent);

    void showInEditor(const std::vector<int>& numbers);
    /// Shows what a revert will do and skip, and then asks. With `afterwards` the user may also keep the changes,
    /// and that is called once they have chosen either way.
    void offerRevert(const ChangeChoice& choice, const std::function<void()>& afterwards = {});
    /// Makes reverted changes again, without a question.
    void redo(const ChangeChoice& choice);
    void offerSave();

    /// False, with a word to the user, while other work is running.
    [[nodiscard]] bool mayStart() const;

private:
    Task<> planRevert(ChangeChoice choice, std::function<void()> afterwards);
    void askToRevert(const std::shared_ptr<const Plan>& plan, const std::function<void()>& afterwards);
    Task<> replay(ChangeChoice choice, bool redoing, std::function<void()> afterwards);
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
