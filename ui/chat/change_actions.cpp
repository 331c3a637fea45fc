#include "ui/chat/change_actions.h"

#include "core/changes/plan_words.h"
#include "ui/widgets/code_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plan_view.h"

#include <QDialog>

namespace callsheet::ui {
namespace {

/// As `foldedChanges`, among the changes that the revert can take back.
QHash<int, int> foldedRowsOf(const Plan& plan, const ChangeList& all) {
    Changes changes;
    for (const PlanRow& row : plan.rows)
        if (const Change* change = all.find(row.change); change != nullptr && row.skipped.isEmpty())
            changes.push_back(*change);
    return foldedChanges(changes);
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

bool ChangeActions::mayStart() const {
    m_shell.banners.dismiss("problem");
    if (m_conversation.turnIsHere() || m_conversation.turnIsElsewhere()) {
        m_shell.banners.warn("problem", tr("A turn is running. Wait for it, or cancel it."));
        return false;
    }
    if (m_queue.busy())
        m_shell.banners.warn("problem",
                             tr("Callsheet is still working in the editor. Try again when it has finished."));
    return !m_queue.busy();
}

void ChangeActions::offerRevert(const ChangeChoice& choice, const std::function<void()>& afterwards) {
    if (mayStart())
        m_shell.tasks.add(planRevert(choice, afterwards));
}

Task<> ChangeActions::planRevert(ChangeChoice choice, std::function<void()> afterwards) {
    const ConversationId conversation = m_conversation.id();
    m_shell.banners.present("reverting", Banner::Tone::Info, tr("Checking what can be reverted…"));
    auto plan = co_await m_reverts.plan(std::move(choice), m_shell.tasks.token());
    m_shell.banners.dismiss("reverting");
    if (conversation != m_conversation.id() || m_shell.tasks.token().stop_requested())
        co_return;
    if (m_shell.check(plan))
        askToRevert(std::make_shared<const Plan>(std::move(*plan)), afterwards);
    else if (afterwards)
        afterwards();
}

void ChangeActions::askToRevert(const std::shared_ptr<const Plan>& plan, const std::function<void()>& afterwards) {
    auto* dialog = new QDialog(m_parent);
    dialog->setObjectName("revertDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Revert"));
    auto* view = new PlanView(m_shell.theme, m_links, PlanView::Unit::Row);
    const QHash<int, int> folded = foldedRowsOf(*plan, m_conversation.changes());
    const auto shown = std::make_shared<Plan>(*plan);
    std::erase_if(shown->rows, [&](const PlanRow& row) { return folded.contains(row.change); });
    view->setPlan(shown);
    QPushButton* agree = button("confirm", {}, [=, this] {
        ChangeChoice ticked;
        QSet<int> unticked;
        for (const size_t rowIndex : view->unticked())
            unticked += shown->rows[rowIndex].change;
        for (const PlanRow& row : plan->rows)
            if (!unticked.contains(folded.value(row.change, row.change)))
                ticked.numbers.push_back(row.change);
        dialog->accept();
        m_shell.tasks.add(replay(ticked, false, afterwards));
    });
    agree->setProperty("primary", true);
    const auto count = [view, agree] {
        agree->setText(tr("Revert %1").arg(view->tickedOfAll().first));
        agree->setEnabled(view->tickedOfAll().first > 0);
    };
    connect(view, &PlanView::ticksChanged, agree, count);
    count();

    QLabel* title =
        plainLabel(afterwards ? tr("Revert what was changed from this message on?") : tr("%1?").arg(plan->title));
    title->setProperty("strong", true);
    const QStringList notes =
        QStringList(tr("Anything that has been changed in the editor since is skipped.")) + plan->warnings;
    QPushButton* cancel = button("cancelRevert", tr("Cancel"), [dialog] { dialog->reject(); });
    QHBoxLayout* answers = row({Stretch(), cancel, agree});
    if (afterwards)
        answers->insertWidget(2, button("keepChanges", tr("Keep the changes"), [dialog, afterwards] {
                                  dialog->reject();
                                  afterwards();
                              }));
    QVBoxLayout* content = column({title, quietLabel(notes.join('\n')), view, answers});
    if (const QStringList diffs = changes::diffsOf(*plan); !diffs.isEmpty()) {
        auto* logic = named(new NumberedCodeView(m_shell.theme), "revertDiff", tr("What will change"));
        logic->setLines(NumberedCodeView::linesOf(diffs.join('\n')), true);
        content->insertWidget(content->indexOf(view) + 1, logic);
    }
    dialog->setLayout(content);
    dialog->resize(700, dialog->sizeHint().height());
    for (QPushButton* answer : dialog->findChildren<QPushButton*>())
        answer->setAutoDefault(true);
    cancel->setFocus();
    dialog->open();
}

void ChangeActions::redo(const ChangeChoice& choice) {
    if (mayStart())
        m_shell.tasks.add(replay(choice, true, {}));
}

Task<> ChangeActions::replay(ChangeChoice choice, bool redoing, std::function<void()> afterwards) {
    std::stop_source cancel;
    const TaskGroup::Member member(m_shell.tasks, cancel.get_token());
    const BannerAction stop{"stopReverting", tr("Stop"), [cancel]() mutable { cancel.request_stop(); }};
    m_shell.banners.present("reverting", Banner::Tone::Info, redoing ? tr("Redoing…") : tr("Reverting…"), {stop});
    const auto work = redoing ? &Reverts::redo : &Reverts::perform;
    const auto result = co_await (m_reverts.*work)(std::move(choice), member.token());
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
