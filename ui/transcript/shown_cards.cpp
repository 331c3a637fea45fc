#include "ui/transcript/shown_cards.h"

#include "core/conversation/turns.h"
#include "ui/transcript/document/patch_builder.h"

namespace callsheet::ui {
namespace {

/// A job is copied on its way to the thread pool, and the changes of a large turn would stall the window each time.
struct CardsToDraw {
    TranscriptUpdate update;
    /// By the index of the row that closes their turn.
    std::map<size_t, Changes> changes;
    QSet<QString> openLines;
    QHash<QString, QString> thumbnails;
    int latest = 0;

    void forEachRow(const std::function<void(ShownRow&)>& visit) {
        std::ranges::for_each(update.rows, visit);
        if (update.older)
            std::ranges::for_each(*update.older, visit);
    }
};

document::Patch patchWithCards(const std::shared_ptr<CardsToDraw>& shared) {
    CardsToDraw cards = std::move(*shared);
    cards.forEachRow([&](ShownRow& row) {
        const auto found = cards.changes.find(row.rowIndex);
        if (found == cards.changes.end())
            return;
        std::vector<Json> reports;
        reports.reserve(row.reportingCalls.size());
        for (const auto& [rowIndex, call] : row.reportingCalls)
            reports.push_back(call.finished->report);
        row.card = cardFor(found->second, cards.openLines, reports, row.row->origin.turn != cards.latest);
        for (ChangeLine& line : row.card->lines)
            line.thumbnail = cards.thumbnails.value(line.asset);
    });
    return document::patchFor(cards.update);
}

} // namespace

ShownCards::ShownCards(const ShownConversation& conversation, const Thumbnails& thumbnails)
    : m_conversation(conversation), m_thumbnails(thumbnails) {
    connect(&conversation, &ShownConversation::replaced, this, [this] { m_openLines.clear(); });
    connect(&conversation, &ShownConversation::changesAltered, this, [this](const std::vector<int>& numbers) {
        for (const int number : numbers)
            if (const int turn = m_conversation.changes().find(number)->turn; !m_held.contains(turn))
                Q_EMIT changed(turn);
    });
    connect(&thumbnails, &Thumbnails::changed, this, [this](const QString& asset) {
        for (const Change& change : m_conversation.changes().all())
            if (change.path == asset)
                Q_EMIT changed(change.turn);
    });
}

void ShownCards::setPendingTweaks(std::vector<PendingTweak> pending) {
    std::swap(m_pendingTweaks, pending);
    for (const auto* tweaks : {&pending, &m_pendingTweaks})
        for (const PendingTweak& tweak : *tweaks)
            if (const Change* change = m_conversation.changes().find(tweak.numbers.front()))
                Q_EMIT changed(change->turn);
}

Changes ShownCards::changesOf(int turn) const {
    Changes changes = m_conversation.changes().ofTurn(turn);
    for (const PendingTweak& pending : m_pendingTweaks)
        showAsTweaked(changes, pending);
    return changes;
}

void ShownCards::release(int turn) {
    m_held.erase(m_held.find(turn));
    Q_EMIT changed(turn);
}

void ShownCards::toggle(const QString& key) {
    if (!m_openLines.remove(key))
        m_openLines.insert(key);
    Q_EMIT changed(key.section('/', 0, 0).toInt());
}

void ShownCards::openLineWith(int turn, int change) {
    m_openLines.insert(QString::number(turn));
    m_openLines.insert(keyOfLineWith(m_conversation.changes().ofTurn(turn), change));
    Q_EMIT changed(turn);
}

void ShownCards::followLatest() {
    const Changes& all = m_conversation.changes().all();
    const int running = m_conversation.turnIsHere() && turnIsOpen(m_conversation.entries())
                            ? latestChatTurn(m_conversation.entries())
                            : 0;
    const auto latest = std::find_if(all.rbegin(), all.rend(),
                                     [&](const Change& change) { return change.turn != running && needsCard(change); });
    const int turn = latest == all.rend() ? 0 : latest->turn;
    if (turn == m_latest)
        return;
    Q_EMIT changed(std::exchange(m_latest, turn));
    Q_EMIT changed(turn);
}

PatchJob ShownCards::patchJobFor(TranscriptUpdate update) const {
    const auto cards = std::make_shared<CardsToDraw>(CardsToDraw{
        .update = std::move(update), .openLines = m_openLines, .thumbnails = m_thumbnails.keys(), .latest = m_latest});
    cards->forEachRow([&](const ShownRow& shown) {
        if (!shown.closesTurn)
            return;
        if (Changes changes = changesOf(shown.row->origin.turn); std::ranges::any_of(changes, needsCard))
            cards->changes[shown.rowIndex] = std::move(changes);
    });
    return std::bind_front(patchWithCards, cards);
}

} // namespace callsheet::ui
