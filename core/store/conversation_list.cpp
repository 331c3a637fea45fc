#include "core/store/conversation_list.h"

#include "core/conversation/calls.h"
#include "core/store/search_text.h"

#include <QObject>
#include <map>

namespace callsheet {
namespace {

ConversationInfo infoFrom(const QVariantList& row) {
    return {.id = row[0].toLongLong(),
            .title = row[1].toString(),
            .updated = QDateTime::fromMSecsSinceEpoch(row[2].toLongLong()),
            .order = row[3].toLongLong(),
            .project = row[4].toString(),
            .preview = row[5].toString(),
            .changes = row[6].toInt(),
            .reverted = row[7].toInt()};
}

const QString selectInfo =
    "SELECT id, title, updated, last_entry, project, last_answer, changes, reverted FROM conversations ";

} // namespace

std::optional<Statement> listUpdateFor(ConversationId id, const Entry& entry) {
    if (const auto* ended = entry.as<ChangeEnded>()) {
        if (ended->state == ChangeState::Applied && ended->reverting)
            return Statement{"UPDATE conversations SET reverted = reverted + 1 WHERE id = ?", {id}};
        if (ended->state == ChangeState::Applied && ended->redoing)
            return Statement{"UPDATE conversations SET reverted = max(reverted - 1, 0) WHERE id = ?", {id}};
        // A problem is added to a change that has been counted.
        if (ended->state == ChangeState::Applied && !ended->details.contains("leave") &&
            !ended->details.contains("problem"))
            return Statement{"UPDATE conversations SET changes = changes + 1 WHERE id = ?", {id}};
    }
    const QString answer =
        entry.as<UserMessage>() == nullptr ? spokenText(entry).left(200).remove('*').simplified() : QString();
    if (answer.isEmpty())
        return std::nullopt;
    return Statement{"UPDATE conversations SET last_answer = ? WHERE id = ?", {answer, id}};
}

Result<std::vector<ConversationInfo>> ConversationList::search(const QString& query, int most) {
    // Reading the index backwards lets a common word stop early, however long the history is.
    std::map<ConversationId, std::pair<int, QString>> matches;
    const auto note = [&](const QVariantList& row) {
        matches.try_emplace(row[0].toLongLong(), row[1].toInt(), row[2].toString());
        return std::ssize(matches) != most;
    };
    const auto scanned =
        m_file.reader().scan("SELECT conversation, position, text FROM search WHERE search MATCH ? ORDER BY rowid DESC",
                             {allWordsQuery(withWordBreaks(query))}, note);
    if (!scanned)
        return fail(scanned.error());
    std::vector<ConversationInfo> found;
    for (const auto& [id, match] : matches) {
        auto conversation = find(id);
        if (!conversation)
            continue;
        conversation->match = match.first;
        conversation->preview = snippetOf(match.second, query);
        found.push_back(std::move(*conversation));
    }
    std::ranges::sort(found, std::greater(), [](const ConversationInfo& one) { return std::pair(one.order, one.id); });
    return found;
}

Result<std::vector<ConversationInfo>> ConversationList::list(const QString& query, int most) {
    if (!query.trimmed().isEmpty())
        return search(query, most);
    const auto rows = m_file.reader().run(selectInfo + "ORDER BY last_entry DESC, id DESC LIMIT ?", {most});
    if (!rows)
        return fail(rows.error());
    std::vector<ConversationInfo> found;
    std::ranges::transform(*rows, std::back_inserter(found), infoFrom);
    return found;
}

Result<ConversationInfo> ConversationList::find(ConversationId id) {
    const auto rows = m_file.reader().run(selectInfo + "WHERE id = ?", {id});
    if (!rows)
        return fail(rows.error());
    if (rows->empty())
        return fail(
            QObject::tr("There is no conversation %1; it may have been deleted. Choose one from the history.").arg(id));
    return infoFrom(rows->front());
}

Result<ConversationId> ConversationList::latestChat() {
    return firstId("SELECT id FROM conversations WHERE last_chat_entry > 0 ORDER BY last_chat_entry DESC LIMIT 1");
}

Result<ConversationId> ConversationList::latestByHand() {
    return firstId("SELECT id FROM conversations WHERE last_chat_entry = 0 ORDER BY last_entry DESC LIMIT 1");
}

Result<ConversationId> ConversationList::firstId(const QString& sql) {
    return m_file.reader().run(sql).map(
        [](const Rows& rows) -> ConversationId { return rows.empty() ? 0 : rows.front().first().toLongLong(); });
}

} // namespace callsheet
