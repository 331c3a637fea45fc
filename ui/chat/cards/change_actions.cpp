#include "ui/chat/cards/change_actions.h"

#include "core/base/text.h"
#include "core/changes/replay/same_value.h"
#include "core/conversation/losses.h"
#include "ui/widgets/parts.h"

namespace callsheet::ui {
namespace {

Task<Result<RevertResult>> rerunAsWork(Reverts& reverts, Rerun rerun, std::stop_token stop) {
    const auto done = co_await reverts.rerun(rerun, std::move(stop));
    co_return done.map([] { return RevertResult(); });
}

} // namespace

ChangeActions::ChangeActions(const Shell& shell, const ShownConversation& conversation, const WorkQueue& queue,
                             Reverts& reverts, Saves& saves, LevelLinks& links, QWidget* parent)
    : QObject(parent), m_shell(shell), m_conversation(conversation), m_queue(queue), m_reverts(reverts), m_saves(saves),
      m_links(links), m_parent(parent) {}

void ChangeActions::showInEditor(const std::vector<int>& numbers) {
    QStringList paths;
    for (const int number : numbers) {
        const Change* change = m_conversation.changes().find(number);
        const bool gone = change == nullptr || (change->kind == ChangeKind::Deleted && change->isInEffect()) ||
                          (change->kind == ChangeKind::Added && !change->isInEffect());
        if (!gone && !change->pathNow().isEmpty())
            paths += change->pathNow();
    }
    paths.removeDuplicates();
    m_links.showInEditor(paths);
}

bool ChangeActions::mayStart(bool mayQueue) const {
    m_shell.banners.dismiss("problem");
    if (m_conversation.turnIsHere() || m_conversation.turnIsElsewhere()) {
        m_shell.banners.warn("problem", tr("A turn is running. Wait for it, or cancel it."));
        return false;
    }
    const bool isFree = mayQueue || !m_queue.busy();
    if (!isFree)
        m_shell.banners.warn("problem",
                             tr("Callsheet is still working in the editor. Try again when it has finished."));
    return isFree;
}

void ChangeActions::offerRevert(const ChangeChoice& choice) {
    if (mayStart())
        m_shell.tasks.add(planRevert({.choice = choice, .forModel = "The user reverted changes"}));
}

void ChangeActions::offerGoingBack(size_t position, const std::function<void()>& afterwards) {
    const Entries& entries = m_conversation.entries();
    const auto* message = position < entries.size() ? entries[position]->as<UserMessage>() : nullptr;
    const auto* heading = position < entries.size() ? entries[position]->as<Notice>() : nullptr;
    if ((message == nullptr && heading == nullptr) || !mayStart())
        return;
    const changes::Rewind rewind = changes::rewindTo(entries, position, m_conversation.changes());
    if (rewind.isEmpty() && afterwards) {
        afterwards();
    } else if (rewind.isEmpty()) {
        m_shell.banners.present("problem", Banner::Tone::Info,
                                tr("Nothing that Callsheet has changed since that message is left to take back."),
                                {{"dismiss", tr("Dismiss"), {}}});
    } else {
        const QString words =
            shortened((message != nullptr ? message->words() : heading->recipe + heading->agent).simplified(), 60);
        const bool isAgents = entries[position]->origin.byAgent;
        m_shell.tasks.add(planRevert(
            {.choice = {.numbers = rewind.toRevert},
             .question =
                 (isAgents ? tr("Go back to before these calls of %1?") : tr("Go back to before “%1”?")).arg(words),
             .toRestore = rewind.toRestore,
             .forModel = isAgents ? QString("The user went back to before turn %1").arg(entries[position]->origin.turn)
                                  : "The user went back to before their message " + toText(words),
             .afterwards = afterwards}));
    }
}

Task<> ChangeActions::planRevert(Request request) {
    const ConversationId conversation = m_conversation.id();
    const bool goesBack = !request.question.isEmpty();
    const auto withLater =
        goesBack ? std::nullopt : changes::withLaterChanges(m_conversation.changes(), request.choice);
    m_shell.banners.present("reverting", Banner::Tone::Info, tr("Checking what can be reverted…"));
    Result<Plan> plan;
    if (!goesBack || !request.choice.numbers.empty())
        plan = co_await m_reverts.plan(request.choice, m_shell.tasks.token());
    RevertDialog::Offer offer{
        .question = request.question, .toRestore = request.toRestore, .mayKeep = request.afterwards != nullptr};
    if (plan && withLater) {
        offer.planAlone = *plan;
        plan = co_await m_reverts.plan(*withLater, m_shell.tasks.token());
    }
    m_shell.banners.dismiss("reverting");
    if (conversation != m_conversation.id() || m_shell.tasks.token().stop_requested())
        co_return;
    if (!plan && request.afterwards) {
        confirm(m_parent, tr("Send it and keep the changes?"), plan.error().message, tr("Send"), request.afterwards);
    } else if (m_shell.check(plan)) {
        offer.plan = std::move(*plan);
        askToRevert(std::move(offer), request);
    }
}

void ChangeActions::askToRevert(RevertDialog::Offer offer, const Request& request) {
    auto* dialog = new RevertDialog(m_shell.theme, m_links, m_conversation.changes(), std::move(offer), m_parent);
    connect(dialog, &RevertDialog::kept, this, [afterwards = request.afterwards] { afterwards(); });
    connect(dialog, &RevertDialog::agreed, this, [this, request](const changes::Rewind& ticked) {
        const Work work =
            std::bind_front(&Reverts::rewind, &m_reverts, ticked.toRevert, ticked.toRestore, request.forModel);
        m_shell.tasks.add(perform(tr("Reverting…"), work, request.afterwards));
    });
    dialog->open();
}

void ChangeActions::redo(const ChangeChoice& choice) {
    if (mayStart())
        m_shell.tasks.add(perform(tr("Redoing…"), std::bind_front(&Reverts::redo, &m_reverts, choice)));
}

void ChangeActions::restoreLosses(size_t position) {
    const Losses losses = lossesOfNotice(m_conversation.entries(), position, m_conversation.changes());
    if (losses.size() == 0 || !mayStart())
        return;
    const Changes lost = changesToRestore(losses, m_conversation.changes());
    const QString forModel = "The user made again what the editor had lost";
    m_shell.tasks.add(
        perform(tr("Redoing…"), std::bind_front(&Reverts::rewind, &m_reverts, losses.reverts, lost, forModel)));
}

void ChangeActions::rerun(Rerun rerun) {
    if (mayStart())
        m_shell.tasks.add(perform(rerun.kind == Rerun::Kind::Retry ? tr("Retrying…") : tr("Shuffling…"),
                                  std::bind_front(rerunAsWork, std::ref(m_reverts), rerun)));
}

Task<> ChangeActions::perform(QString doing, Work work, std::function<void()> afterwards) {
    std::stop_source cancel;
    const TaskGroup::Member member(m_shell.tasks, cancel.get_token());
    const BannerAction stop{"stopReverting", tr("Stop"), [cancel]() mutable { cancel.request_stop(); }};
    m_shell.banners.present("reverting", Banner::Tone::Info, doing, {stop});
    const auto result = co_await work(member.token());
    m_shell.banners.dismiss("reverting");
    if (m_shell.check(result) && afterwards && !member.token().stop_requested())
        afterwards();
}

void ChangeActions::offerSave() {
    if (mayStart())
        m_shell.tasks.add(planSave());
}

Task<> ChangeActions::planSave() {
    const auto plan = co_await m_saves.plan(m_shell.tasks.token());
    // Planning has cleared the marks of whatever was saved in the editor.
    if (!m_shell.check(plan) || plan->packages.isEmpty())
        co_return;
    constexpr qsizetype mostListed = 20;
    QStringList listed = plan->packages.mid(0, mostListed);
    if (plan->packages.size() > mostListed)
        listed += namesOfPackages(plan->packages.mid(mostListed));
    const QString detail = plan->warning + "\n\n" + listed.join('\n');
    confirm(m_parent, tr("Save in the editor?"), detail, tr("Save"), [this, plan] { m_shell.tasks.add(save(*plan)); });
}

Task<> ChangeActions::save(SavePlan plan) {
    const auto saved = co_await m_saves.save(std::move(plan), m_shell.tasks.token());
    m_shell.check(saved);
}

} // namespace callsheet::ui
