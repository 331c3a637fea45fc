#include "core/conversation/rows.h"

#include <algorithm>

namespace callsheet {
namespace {

template <typename Kind>
std::shared_ptr<const Kind> bodyOf(const EntryPtr& entry) {
    return {entry, entry->as<Kind>()};
}

} // namespace

RowList::RowList(const Entries& entries) {
    for (const EntryPtr& entry : entries)
        add(entry, false);
}

RowList::TurnTotals& RowList::totalsOf(const Entry& entry) {
    return m_turns.try_emplace(entry.origin.turn, TurnTotals{.firstIndex = m_rows.size()}).first->second;
}

size_t RowList::stepsIndexFor(const Entry& entry) {
    std::optional<size_t>& rowIndex = totalsOf(entry).stepsIndex;
    if (rowIndex)
        return *rowIndex;
    rowIndex = m_rows.size();
    append(entry, StepsRow());
    return m_rows.size() - 1;
}

void RowList::append(const Entry& entry, Row::Body body) {
    totalsOf(entry);
    m_touched.push_back(m_rows.size());
    m_rows.push_back(std::make_shared<const Row>(Row{m_entryCount, entry.time, entry.origin, std::move(body)}));
}

template <typename Kind, typename Edit>
void RowList::replace(std::optional<size_t> rowIndex, Edit edit) {
    if (!rowIndex)
        return;
    Row row = *m_rows[*rowIndex];
    edit(std::get<Kind>(row.body));
    m_rows[*rowIndex] = std::make_shared<const Row>(std::move(row));
    m_touched.push_back(*rowIndex);
}

std::vector<size_t> RowList::add(const EntryPtr& entry, bool live) {
    if (entry->as<UserMessage>() != nullptr) {
        append(*entry, MessageRow{bodyOf<UserMessage>(entry)});
    } else if (entry->as<ModelAnswer>() != nullptr) {
        addAnswer(entry, live);
    } else if (const auto* closing = entry->as<ClosingAnswer>()) {
        append(*entry, AnswerRow{.text = closing->text, .counts = closing->counts, .replies = closing->replies});
    } else if (entry->as<RequestFailed>() != nullptr) {
        noteRequest(entry);
    } else if (const auto* requested = entry->as<CallRequested>()) {
        addCall(*entry, {requested->call, requested->name, requested->arguments}, live);
    } else if (entry->as<CallDecided>() != nullptr) {
        addDenial(*entry);
    } else if (entry->as<CallStarted>() != nullptr) {
        startCall(entry);
    } else if (entry->as<CallFinished>() != nullptr) {
        finishCall(entry);
    } else if (const auto* notice = entry->as<Notice>();
               notice != nullptr && !(notice->text + notice->recipe + notice->agent).isEmpty()) {
        append(*entry, NoticeRow{notice->text, notice->recipe, notice->agent});
    } else if (const auto* summary = entry->as<Summary>()) {
        append(*entry, ShorteningRow{!summary->text.isEmpty()});
    } else if (entry->as<TurnEnded>() != nullptr) {
        addEnding(*entry);
    }
    ++m_entryCount;
    std::ranges::sort(m_touched);
    m_touched.erase(std::ranges::unique(m_touched).begin(), m_touched.end());
    return std::exchange(m_touched, {});
}

void RowList::noteRequest(const EntryPtr& entry) {
    TurnTotals& turn = totalsOf(*entry);
    turn.requests.push_back(entry);
    replace<EndingRow>(std::exchange(turn.endingIndex, std::nullopt), [](EndingRow& row) { row.resumed = true; });
}

void RowList::addAnswer(const EntryPtr& entry, bool live) {
    noteRequest(entry);
    const ModelAnswer& answer = *entry->as<ModelAnswer>();
    AnswerRow row{visibleText(answer), thoughtText(answer), answer.model};
    if (!row.thoughts.trimmed().isEmpty())
        stepsIndexFor(*entry);
    if (!row.text.trimmed().isEmpty() || !row.thoughts.trimmed().isEmpty())
        append(*entry, std::move(row));
    for (CallRequest& call : callsIn(answer))
        addCall(*entry, std::move(call), live);
}

void RowList::addCall(const Entry& entry, CallRequest request, bool live) {
    const CallRow call{.request = std::make_shared<const CallRequest>(std::move(request)), .live = live};
    replace<CallRow>(indexOfCall(entry.origin.parent), [](CallRow& parent) { ++parent.children; });
    if (entry.origin.parent == 0 && call.isStep())
        replace<StepsRow>(stepsIndexFor(entry), [&](StepsRow& steps) {
            if (steps.unfinished == 0)
                steps.latest = call;
            ++steps.count;
            ++steps.unfinished;
        });
    m_indexesOfCalls[call.request->number] = m_rows.size();
    if (live)
        m_liveRows.insert(m_rows.size());
    append(entry, call);
}

void RowList::addDenial(const Entry& entry) {
    const CallDecided& decided = *entry.as<CallDecided>();
    // One answer is recorded for each call that it covers.
    const auto* before = m_rows.empty() ? nullptr : m_rows.back()->as<DenialRow>();
    if (decided.decision == Decision::Deny && !decided.note.isEmpty() &&
        (before == nullptr || before->note != decided.note))
        append(entry, DenialRow{decided.note});
}

void RowList::startCall(const EntryPtr& entry) {
    const auto rowIndex = indexOfCall(entry->as<CallStarted>()->call);
    if (!rowIndex)
        return;
    replace<CallRow>(rowIndex, [&](CallRow& call) {
        call.started = bodyOf<CallStarted>(entry);
        call.startedAt = entry->time;
    });
    const CallRow& call = *m_rows[*rowIndex]->as<CallRow>();
    if (entry->origin.parent == 0 && call.isStep())
        replace<StepsRow>(totalsOf(*entry).stepsIndex, [&](StepsRow& steps) { steps.latest = call; });
}

void RowList::finishCall(const EntryPtr& entry) {
    const CallFinished& finished = *entry->as<CallFinished>();
    const auto rowIndex = indexOfCall(finished.call);
    if (!rowIndex)
        return;
    m_liveRows.erase(*rowIndex);
    replace<CallRow>(rowIndex, [&](CallRow& call) {
        call.finished = bodyOf<CallFinished>(entry);
        call.live = false;
    });
    const CallRow& call = *m_rows[*rowIndex]->as<CallRow>();
    if (entry->origin.parent != 0 || !call.isStep())
        return;
    replace<StepsRow>(totalsOf(*entry).stepsIndex, [&](StepsRow& steps) {
        --steps.unfinished;
        steps.failed += finished.outcome == Outcome::Failed && !finished.stopped ? 1 : 0;
        steps.stopped += finished.stopped ? 1 : 0;
        steps.outcomeUnknown += finished.outcome == Outcome::Unknown ? 1 : 0;
        steps.pictures += finished.pictures.isEmpty() ? 0 : 1;
        steps.duration += finished.duration;
        steps.latest = call;
    });
}

void RowList::addEnding(const Entry& entry) {
    TurnTotals& turn = totalsOf(entry);
    replace<EndingRow>(turn.endingIndex, [](EndingRow& row) { row.resumed = true; });
    turn.endingIndex = m_rows.size();
    const auto* answer = turn.requests.empty() ? nullptr : turn.requests.back()->as<ModelAnswer>();
    append(entry, EndingRow{.ending = *entry.as<TurnEnded>(),
                            .requests = turn.requests,
                            .began = turn.firstIndex < m_rows.size() ? m_rows[turn.firstIndex]->time : entry.time,
                            .model = answer != nullptr ? answer->model : QString()});
}

std::vector<size_t> RowList::settle(int turn) {
    if (!m_liveRows.empty() && m_turns.contains(turn))
        replace<StepsRow>(m_turns[turn].stepsIndex, [](StepsRow& steps) {
            if (steps.latest)
                steps.latest->live = false;
        });
    for (const size_t rowIndex : std::set(m_liveRows)) {
        if (m_rows[rowIndex]->origin.turn != turn)
            continue;
        replace<CallRow>(rowIndex, [](CallRow& call) { call.live = false; });
        m_liveRows.erase(rowIndex);
    }
    return std::exchange(m_touched, {});
}

std::vector<size_t> RowList::revive(int turn) {
    const auto totals = m_turns.find(turn);
    for (size_t index = totals == m_turns.end() ? m_rows.size() : totals->second.firstIndex; index < m_rows.size();
         ++index) {
        const auto* call = m_rows[index]->as<CallRow>();
        if (call == nullptr || call->finished || call->live || m_rows[index]->origin.turn != turn)
            continue;
        replace<CallRow>(index, [](CallRow& row) { row.live = true; });
        m_liveRows.insert(index);
        if (m_rows[index]->origin.parent == 0)
            replace<StepsRow>(totals->second.stepsIndex,
                              [&](StepsRow& steps) { steps.latest = *m_rows[index]->as<CallRow>(); });
    }
    std::ranges::sort(m_touched);
    return std::exchange(m_touched, {});
}

std::optional<size_t> RowList::indexOfCall(int number) const {
    const auto found = m_indexesOfCalls.find(number);
    return found == m_indexesOfCalls.end() ? std::nullopt : std::optional(found->second);
}

std::optional<size_t> RowList::closingIndexOf(int turn) const {
    const auto found = m_turns.find(turn);
    if (found == m_turns.end())
        return std::nullopt;
    return found->second.endingIndex ? found->second.endingIndex : found->second.stepsIndex;
}

size_t RowList::indexOfEntry(size_t position) const {
    return std::ranges::lower_bound(m_rows, position, {}, &Row::position) - m_rows.begin();
}

size_t RowList::startOfTurnAt(size_t rowIndex) const {
    return rowIndex < m_rows.size() ? m_turns.at(m_rows[rowIndex]->origin.turn).firstIndex : rowIndex;
}

} // namespace callsheet
