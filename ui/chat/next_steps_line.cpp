#include "ui/chat/next_steps_line.h"

#include "ui/widgets/command.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {

NextStepsLine::NextStepsLine(const Shell& shell, const ShownConversation& conversation, Readiness& readiness,
                             EditorUndo& undo)
    : Banner(Tone::Plain), m_shell(shell), m_conversation(conversation), m_readiness(readiness), m_undo(undo) {
    setObjectName("activity");
    connect(&conversation, &ShownConversation::replaced, this, &NextStepsLine::refresh);
    connect(&conversation, &ShownConversation::stateChanged, this, &NextStepsLine::refresh);
    connect(&conversation, &ShownConversation::changesAltered, this, [this] {
        if (isVisible())
            refresh();
    });
    connect(&readiness, &Readiness::obstaclesChanged, this, &NextStepsLine::refresh);
    connect(&shell.settings, &Settings::changed, this, &NextStepsLine::refresh);
    refresh();
}

void NextStepsLine::refresh() {
    const Obstacles& obstacles = m_readiness.obstacles();
    std::vector<BannerAction> actions;
    if (m_conversation.turnIsHere() || m_conversation.turnIsElsewhere()) {
        present({});
    } else if (!obstacles.explanation.isEmpty()) {
        if (obstacles.key)
            actions.push_back({"enterKey", tr("Enter the key"), [this] { runCommand(this, Command::EnterKey); }});
        else if (obstacles.editorAway && !m_conversation.entries().empty())
            actions.push_back(
                {"whyNotConnected", tr("Check the set-up…"), [this] { runCommand(this, Command::CheckSetUp); }});
        present(obstacles.explanation, actions);
    } else {
        for (const NextStep step : m_readiness.nextSteps())
            actions.push_back(actionFor(step));
        if (m_undo.offered() && needsEditorsUndo())
            actions.push_back({"undoTurn", tr("Undo this turn…"), [this] { m_shell.tasks.add(offerUndo()); }});
        present(turnIsOpen(m_conversation.entries()) ? tr("This turn did not finish.") : QString(), actions);
    }
}

/// The editor's undo is offered only if the turn did something that Revert cannot take back.
bool NextStepsLine::needsEditorsUndo() const {
    const ChangeList& all = m_conversation.changes();
    const Changes changes = all.ofTurn(latestChatTurn(m_conversation.entries()));
    // Any later write, a revert included, has put steps of its own on the editor's undo history.
    const bool hasLaterWrites =
        !changes.empty() && (all.all().back().turn != changes.back().turn ||
                             std::ranges::count(changes, ChangeState::Reverted, &Change::state) > 0);
    const auto needsIt = [](const Change& change) { return change.kind == ChangeKind::Other && change.isInEffect(); };
    return changes.empty() || (!hasLaterWrites && std::ranges::any_of(changes, needsIt));
}

BannerAction NextStepsLine::actionFor(NextStep step) {
    const auto resume = [this, step] { Q_EMIT resumeWanted(step); };
    switch (step) {
    case NextStep::Retry:
        return {"retry", tr("Retry"), resume};
    case NextStep::RetryWithFallback:
        return {"useFallbackModel", tr("Retry with %1").arg(m_readiness.fallbackModel()->fallbackName), resume};
    case NextStep::ChangeKey:
        return {"changeKey", tr("Change the key"), [this] { runCommand(this, Command::EnterKey); }};
    case NextStep::Continue:
        break;
    }
    return {"continue", tr("Continue"), resume};
}

Task<> NextStepsLine::offerUndo() {
    const auto plan = co_await m_undo.plan(m_shell.tasks.token());
    if (m_shell.check(plan))
        confirm(this, tr("Undo this turn?"), plan->confirmation(), tr("Undo"),
                [this, plan] { m_shell.tasks.add(undo(*plan)); });
}

Task<> NextStepsLine::undo(unreal::UndoPlan plan) {
    m_shell.banners.dismiss("problem");
    const auto undone = co_await m_undo.undo(plan, m_shell.tasks.token());
    m_shell.check(undone);
    refresh();
}

} // namespace callsheet::ui
