#include "core/workspace/work/loss_search.h"

#include "core/changes/replay/choice.h"
#include "core/changes/save_state.h"
#include "core/conversation/turns.h"
#include "core/conversation/words/change_words.h"
#include "core/editing/editor_session.h"
#include "core/editing/lost_changes.h"
#include <ranges>

namespace callsheet {
namespace {

QString linesOfLosses(const ChangeList& all, const std::vector<int>& numbers) {
    constexpr qsizetype mostGroups = 12;
    Changes changes;
    for (const int number : numbers) {
        changes.push_back(*all.find(number));
        changes.back().state = ChangeState::Applied;
        changes.back().note.clear();
    }
    return summariseChanges(changes, mostGroups).mid(1).join('\n');
}

Notice noticeOfLosses(const ChangeList& all, const Losses& losses) {
    Notice notice{
        QObject::tr("The editor was closed before it had saved, and has lost some of this conversation's work."),
        "The editor was closed unsaved. The user has been offered to put that right."};
    if (!losses.changes.empty())
        notice.forModel += "\nThese changes are lost:\n" + linesOfLosses(all, losses.changes);
    if (!losses.reverts.empty())
        notice.forModel += "\nThese reverted changes are in effect again:\n" + linesOfLosses(all, losses.reverts);
    std::vector<int> tweaked;
    std::ranges::copy(losses.tweaks | std::views::keys, std::back_inserter(tweaked));
    if (!tweaked.empty())
        notice.forModel += "\nThe user's tweaks of these are lost, and they stand as:\n" + linesOfLosses(all, tweaked);
    return notice;
}

Result<> writeLosses(Journal& journal, const EditorSite& site, Losses losses) {
    // No turn is opened, since one that has been admitted may have taken the next number.
    const Origin origin{.turn = nextTurn(journal.entries()) - 1, .byHand = true};
    changes::Recorder recorder(journal, origin, 0);
    recorder.site = site;
    // Before is only a look at the old values, so an editor that comes back with the new ones has lost nothing.
    const auto endsComparing = [&](int number) {
        const bool wasCompared = journal.changes().find(number)->showsBefore();
        if (wasCompared)
            recorder.notePast({.change = number, .redoing = true}, {.state = ChangeState::Applied, .redoing = true});
        return wasCompared;
    };
    if (std::erase_if(losses.reverts, endsComparing) > 0)
        recorder.note(Notice{{}, "The editor was restarted while the user was comparing, and holds the new values."});
    if (losses.size() == 0)
        return {};
    const Json mark = {{lostKey, true}};
    const QString note = QObject::tr("lost when the editor closed");
    for (const int number : losses.changes)
        recorder.notePast({.change = number, .reverting = true},
                          {.state = ChangeState::Applied, .note = note, .details = mark, .reverting = true});
    for (const int number : losses.reverts)
        recorder.notePast({.change = number, .redoing = true},
                          {.state = ChangeState::Applied, .details = mark, .redoing = true});
    for (const auto& [number, held] : losses.tweaks) {
        const Change lost = *journal.changes().find(number);
        const Json details = {{lostKey, true}, {"amount", held["amount"]}};
        recorder.notePast({.change = number,
                           .before = lost.after,
                           .details = {{"amount", lost.amount}},
                           .redoing = true,
                           .tweaking = true},
                          {.state = ChangeState::Applied,
                           .after = held["value"],
                           .details = details,
                           .redoing = true,
                           .tweaking = true});
    }
    return journal.append(noticeOfLosses(journal.changes(), losses), origin);
}

} // namespace

Task<QStringList> recordLosses(OpenConversation& conversation, const Executors& executors, QList<QStringList>& searched,
                               std::stop_token stop) {
    editing::EditorSession& editors = executors.editors;
    const std::shared_ptr<Journal> journal = conversation.journal();
    const Changes& changes = journal->changes().all();
    if (editors.server().isEmpty() || std::ranges::none_of(changes, &Change::unsaved))
        co_return QStringList();
    const EditorSite run = co_await editors.site(editors.server(), stop);
    if (std::ranges::none_of(changes, [&](const Change& change) { return editing::mayBeLost(change, run); }))
        co_return QStringList();

    const size_t entriesBefore = journal->entries().size();
    const Origin byHand{.byHand = true};
    const auto outside = co_await editors.outsideJob(editors.server(), journal, byHand, stop);
    level::LevelJob& job = outside->job;
    const EditorSite& site = job.recorder.site;
    const QStringList place{QString::number(conversation.id()), site.editorRun, site.level};
    if (!searched.contains(place)) {
        const Losses losses = co_await editing::findLosses(job);
        co_await job.confirmLevel();
        // Whatever has been done meanwhile may have changed what was read.
        bool isRecorded =
            !job.failed() && journal == conversation.journal() && journal->entries().size() == entriesBefore;
        if (isRecorded && losses.size() > 0) {
            const auto writer = conversation.write();
            isRecorded = writer && writer->journal->entries().size() == entriesBefore &&
                         writeLosses(*writer->journal, site, losses);
        }
        if (isRecorded)
            searched += place;
    }
    QStringList unsearched;
    for (const Change& change : changes)
        if (editing::mayBeLost(change, site) &&
            (!searched.contains(place) || !changes::reasonElsewhere(change, site).isEmpty()))
            unsearched += change.unsavedPackages;
    unsearched.removeDuplicates();
    unsearched.removeIf(changes::isUntitled);
    co_return unsearched;
}

} // namespace callsheet
