#include "ui/transcript/transcript.h"

#include "core/base/next_event.h"
#include "core/conversation/documents.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pictures/picture_viewer.h"

#include <QApplication>
#include <QClipboard>

namespace callsheet::ui {
namespace {

/// The index from which a page of rows ends at `end`. Child calls are not shown, and so do not count.
size_t startOfPageBefore(const std::vector<RowPtr>& rows, size_t end) {
    constexpr size_t rowsPerPage = 150;
    for (size_t shown = 0; end > 0 && shown < rowsPerPage; --end)
        shown += rows[end - 1]->origin.parent == 0 ? 1 : 0;
    return end;
}

/// The calls with a report, of the turn that this row closes. A turn by hand is closed by its first row.
std::vector<std::pair<size_t, CallRow>> reportingCallsOf(const RowList& list, size_t closingIndex) {
    const std::vector<RowPtr>& rows = list.all();
    const int turn = rows[closingIndex]->origin.turn;
    std::vector<std::pair<size_t, CallRow>> calls;
    for (size_t index = list.startOfTurnAt(closingIndex);
         index < rows.size() && (index <= closingIndex || rows[index]->origin.turn == turn); ++index) {
        const auto* call = rows[index]->as<CallRow>();
        if (call != nullptr && call->finished && !call->finished->report.is_null() && rows[index]->origin.turn == turn)
            calls.emplace_back(index, *call);
    }
    return calls;
}

} // namespace

Transcript::Transcript(const Shell& shell, const Chat& chat, const ShownConversation& conversation, const Draft& draft,
                       const Toolbox& toolbox, LevelLinks& links, const Thumbnails& thumbnails,
                       const TurnPictures& turnPictures, QWidget* parent)
    : QObject(parent), m_shell(shell), m_chat(chat), m_conversation(conversation), m_draft(draft), m_toolbox(toolbox),
      m_links(links), m_thumbnails(thumbnails), m_turnPictures(turnPictures),
      m_view(TranscriptView::create(shell.theme,
                                    [this](const QString& key) {
                                        // The view is given only what we have encoded ourselves.
                                        const auto picture = pictureWithKey(key);
                                        return picture && isPdf(*picture) ? std::nullopt : picture;
                                    })),
      m_cards(conversation, thumbnails) {
    connect(m_view, &TranscriptView::ready, this, &Transcript::startOver);
    connect(m_view, &TranscriptView::acted, this, &Transcript::act);
    connect(&conversation, &ShownConversation::replaced, this, [this] {
        m_reveal.reset();
        startOver();
    });
    connect(&conversation, &ShownConversation::rowsChanged, this, &Transcript::noteRows);
    connect(&conversation, &ShownConversation::recorded, this, &Transcript::redrawOffersAfter);
    connect(&conversation, &ShownConversation::stateChanged, this, &Transcript::followReplies);
    connect(&m_cards, &ShownCards::changed, this, &Transcript::redrawCardOf);
    connect(&turnPictures, &TurnPictures::changed, this, [this](ConversationId id, int turn) {
        if (id == m_conversation.id())
            redrawCardOf(turn);
    });
    connect(&chat, &Chat::eventOccurred, this, &Transcript::followStream);
    connect(&chat, &Chat::turnFinished, this, [this] { followStream(RequestStarted()); });
    connect(&chat, &Chat::correctionChanged, this, [this] { noteOutgoing(m_chat.correction().has_value()); });
    connect(&draft, &Draft::unrecordedChanged, this, [this] { noteOutgoing(m_draft.unrecorded().has_value()); });
}

void Transcript::startOver() {
    const size_t size = m_conversation.rows().all().size();
    m_cleared = true;
    m_changedRows.clear();
    m_offeringRows.clear();
    m_wantedFrom = size;
    followReplies();
    showFrom(std::min(m_reveal.value_or(size), startOfPageBefore(m_conversation.rows().all(), size)));
}

void Transcript::setWelcome(const Welcome& welcome) {
    m_welcome = welcome;
    invalidate();
}

void Transcript::reveal(size_t position, const QString& words) {
    const RowList& rows = m_conversation.rows();
    if (position >= m_conversation.entries().size())
        return;
    const Entry& entry = *m_conversation.entries()[position];
    size_t rowIndex = rows.indexOfEntry(position);
    if (const auto* started = entry.as<CallStarted>())
        rowIndex = rows.indexOfCall(started->call).value_or(rowIndex);
    else if (entry.as<ChangeBegun>() != nullptr)
        rowIndex = rows.closingIndexOf(entry.origin.turn).value_or(rowIndex);
    else if (rowIndex < rows.all().size() && rows.all()[rowIndex]->as<StepsRow>() != nullptr)
        ++rowIndex;
    if (const auto* begun = entry.as<ChangeBegun>())
        m_cards.openLineWith(entry.origin.turn, begun->change);
    m_reveal = rowIndex;
    m_revealedWords = words;
    showFrom(rowIndex);
}

void Transcript::showFrom(size_t rowIndex) {
    m_wantedFrom = std::min(m_wantedFrom, m_conversation.rows().startOfTurnAt(rowIndex));
    invalidate();
}

void Transcript::noteRows(const std::vector<size_t>& rowIndexes) {
    const std::vector<RowPtr>& rows = m_conversation.rows().all();
    // Child calls show only in the Calls panel.
    if (rows[rowIndexes.back()]->origin.parent != 0)
        return;
    m_changedRows.insert(rowIndexes.begin(), rowIndexes.end());
    invalidate();
}

/// A message may be recorded before the next update, so the update itself cannot tell that one was sent.
void Transcript::noteOutgoing(bool isWaiting) {
    m_justSent = m_justSent || isWaiting;
    invalidate();
}

void Transcript::redrawCardOf(int turn) {
    const bool running = m_conversation.turnIsHere() && turn == latestChatTurn(m_conversation.entries());
    if (const auto rowIndex = m_conversation.rows().closingIndexOf(turn); rowIndex && !running) {
        m_changedRows.insert(*rowIndex);
        invalidate();
    }
}

void Transcript::redrawOffersAfter(const EntryPtr& entry) {
    const bool endsWork = entry->as<TurnEnded>() != nullptr || (entry->as<Notice>() != nullptr && entry->origin.byHand);
    if (endsWork && !m_offeringRows.empty()) {
        m_changedRows.merge(std::exchange(m_offeringRows, {}));
        // The entry's own row comes next, and goes in the same update.
        QMetaObject::invokeMethod(this, &Transcript::invalidate, Qt::QueuedConnection);
    }
}

/// Replies are offered only by the answer that the conversation ends on.
void Transcript::followReplies() {
    const std::vector<RowPtr>& rows = m_conversation.rows().all();
    if (m_repliesRow && *m_repliesRow < rows.size())
        m_changedRows.insert(*m_repliesRow);
    m_repliesRow.reset();
    const auto* last = rows.size() < 2 || m_chat.running() ? nullptr : rows[rows.size() - 2]->as<AnswerRow>();
    if (last != nullptr && !last->replies.isEmpty()) {
        m_repliesRow = rows.size() - 2;
        m_changedRows.insert(rows.size() - 2);
    }
    invalidate();
}

void Transcript::followStream(const Event& event) {
    const auto* recorded = std::get_if<Recorded>(&event);
    if (const auto* piece = std::get_if<TextStreamed>(&event)) {
        (piece->thought ? m_liveThoughts : m_liveText) += piece->text;
    } else if ((m_liveText.isEmpty() && m_liveThoughts.isEmpty()) ||
               (recorded != nullptr && recorded->entry->origin.byHand)) {
        return;
    } else {
        m_liveThoughts.clear();
        m_liveText.clear();
    }
    // An entry's rows come next, and go in the same update.
    QMetaObject::invokeMethod(this, &Transcript::invalidate,
                              recorded != nullptr ? Qt::QueuedConnection : Qt::DirectConnection);
}

void Transcript::invalidate() {
    m_stale = true;
    if (!m_working && m_view->isReady() && !m_shell.tasks.token().stop_requested())
        m_shell.tasks.add(keepUp(m_shell.tasks.token()));
}

Task<> Transcript::keepUp(std::stop_token stop) {
    m_working = true;
    // Several signals mostly come together, and should make one update.
    co_await letEventsPass(stop);
    while (m_stale && m_view->isReady() && !stop.stop_requested()) {
        m_cards.followLatest();
        m_stale = false;
        PatchJob makePatch = m_cards.patchJobFor(nextUpdate());
        co_await m_view->apply(std::move(makePatch), stop);
    }
    m_working = false;
    Q_EMIT caughtUp();
}

bool Transcript::showsCards(size_t rowIndex) const {
    const int turn = m_conversation.rows().all()[rowIndex]->origin.turn;
    if (m_conversation.rows().closingIndexOf(turn) != rowIndex)
        return false;
    const Entries& entries = m_conversation.entries();
    return !m_conversation.turnIsHere() || !turnIsOpen(entries) || turn != latestChatTurn(entries);
}

void Transcript::addRow(std::vector<ShownRow>& rows, size_t rowIndex) const {
    const RowPtr& row = m_conversation.rows().all()[rowIndex];
    if (row->origin.parent != 0)
        return;
    const bool comparable =
        row->as<CallRow>() != nullptr && !picturesAt(rowIndex).isEmpty() && earlierPictureBefore(rowIndex);
    rows.push_back({.rowIndex = rowIndex,
                    .row = row,
                    .closesTurn = showsCards(rowIndex),
                    .comparable = comparable,
                    .offersReplies = rowIndex == m_repliesRow});
    if (rows.back().closesTurn)
        rows.back().reportingCalls = reportingCallsOf(m_conversation.rows(), rowIndex);
    rows.back().offers = offersOf(*row, rows.back().reportingCalls, m_conversation.entries(), m_conversation.changes());
    if (rows.back().offers.mayChange)
        m_offeringRows.insert(rowIndex);
    if (rows.back().closesTurn)
        rows.back().pictures = m_turnPictures.ofTurn(m_conversation.id(), row->origin.turn);
}

TranscriptUpdate Transcript::nextUpdate() {
    const size_t size = m_conversation.rows().all().size();
    TranscriptUpdate update{.conversation = m_conversation.id(),
                            .clear = m_cleared,
                            .hasEarlier = m_wantedFrom > 0,
                            .catalogue = m_toolbox.catalogue(),
                            .names = m_links.names()};
    if (m_cleared)
        m_shownFrom = size;
    if (m_wantedFrom < m_shownFrom) {
        std::vector<ShownRow>& older = update.older.emplace();
        for (size_t rowIndex = m_wantedFrom; rowIndex < m_shownFrom; ++rowIndex)
            addRow(older, rowIndex);
    }
    for (const size_t rowIndex : std::exchange(m_changedRows, {}))
        if (rowIndex >= m_shownFrom && rowIndex < size)
            addRow(update.rows, rowIndex);
    m_shownFrom = std::min(m_shownFrom, m_wantedFrom);
    m_cleared = false;

    if (!m_conversation.turnIsElsewhere()) {
        update.liveThoughts = m_liveThoughts;
        update.liveText = m_liveText;
        update.unrecorded = m_draft.unrecorded();
        update.correction = m_chat.correction().value_or(UserMessage()).text;
    }
    update.justSent = std::exchange(m_justSent, false) && !m_conversation.turnIsElsewhere();
    if (size == 0 && !update.unrecorded)
        update.welcome = m_welcome;
    update.reveal = std::exchange(m_reveal, std::nullopt);
    update.revealedWords = m_revealedWords;
    return update;
}

QList<Picture> Transcript::picturesAt(size_t rowIndex) const {
    const std::vector<RowPtr>& rows = m_conversation.rows().all();
    if (const auto* said = rowIndex < rows.size() ? rows[rowIndex]->as<MessageRow>() : nullptr)
        return said->message->pictures;
    const auto* call = rowIndex < rows.size() ? rows[rowIndex]->as<CallRow>() : nullptr;
    return call != nullptr && call->finished ? call->finished->pictures : QList<Picture>();
}

std::optional<Picture> Transcript::pictureWithKey(const QString& key) const {
    if (auto picture = m_turnPictures.withKey(key))
        return picture;
    if (!key.isEmpty() && !key.front().isDigit())
        return m_thumbnails.withKey(key);
    const QList<Picture> pictures = picturesAt(key.section('/', 0, 0).toUInt());
    const qsizetype number = key.section('/', 1, 1).toUInt();
    return number < pictures.size() ? std::optional(pictures[number]) : std::nullopt;
}

std::optional<size_t> Transcript::earlierPictureBefore(size_t rowIndex) const {
    const RowList& rows = m_conversation.rows();
    for (const size_t start = rows.startOfTurnAt(rowIndex); rowIndex-- > start;)
        if (rows.all()[rowIndex]->as<CallRow>() != nullptr && !picturesAt(rowIndex).isEmpty())
            return rowIndex;
    return std::nullopt;
}

void Transcript::act(TranscriptAction action, const QString& argument) {
    const std::vector<RowPtr>& rows = m_conversation.rows().all();
    const size_t rowIndex = argument.toUInt();
    switch (action) {
    case TranscriptAction::CopyText:
        QApplication::clipboard()->setText(argument);
        break;
    case TranscriptAction::CopyRow:
        if (rowIndex < rows.size())
            QApplication::clipboard()->setText(spokenText(*m_conversation.entries()[rows[rowIndex]->position]));
        break;
    case TranscriptAction::ShowPicture:
        if (const auto picture = pictureWithKey(argument))
            showPicture(m_view->widget(), m_shell.theme, *picture);
        break;
    case TranscriptAction::SaveDocument:
        if (const auto pdf = pictureWithKey(argument))
            saveAs(m_view->widget(), "document.pdf", [bytes = pdf->bytes] { return bytes; });
        break;
    case TranscriptAction::ComparePictures:
        if (const auto earlier = earlierPictureBefore(rowIndex))
            comparePictures(m_view->widget(), picturesAt(*earlier).value(0), picturesAt(rowIndex).value(0));
        break;
    case TranscriptAction::ShowEarlier:
        showFrom(startOfPageBefore(rows, m_wantedFrom));
        break;
    case TranscriptAction::OpenChangeLine:
        // The opened line must not scroll away from under the pointer.
        m_view->scroll(TranscriptView::Scroll::Stay);
        m_cards.toggle(argument);
        break;
    case TranscriptAction::SelectInEditor:
        m_links.showInEditor({argument});
        break;
    default:
        Q_EMIT acted(action, argument);
    }
}

} // namespace callsheet::ui
