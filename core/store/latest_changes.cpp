#include "core/store/latest_changes.h"

#include "core/conversation/changes.h"

namespace callsheet {
namespace {

/// Entries are ordered by their ids, since the clock may be set back.
struct ChangeEntry {
    ConversationId conversation = 0;
    qint64 id = 0;
};

/// The newest entry after `afterId` that begins a change, in a conversation that is not in `otherThan`. Zeros if there
/// is none.
Result<ChangeEntry> newestChange(History& history, const Json& otherThan, qint64 afterId = 0) {
    const auto rows = history.file().reader().run(
        R"(SELECT conversation, id FROM entries WHERE id > ? AND conversation NOT IN (SELECT value FROM json_each(?)) )"
        R"(AND instr(CAST(json AS TEXT), '"type":"change_begun"') AND json_extract(CAST(json AS TEXT), '$.type') = 'change_begun' )"
        R"(AND json_extract(CAST(json AS TEXT), '$.reverting') IS NULL )"
        R"(AND json_extract(CAST(json AS TEXT), '$.redoing') IS NULL )"
        "ORDER BY id DESC LIMIT 1",
        {afterId, toText(otherThan)});
    return rows.map([](const Rows& found) {
        return found.empty() ? ChangeEntry() : ChangeEntry{found[0][0].toLongLong(), found[0][1].toLongLong()};
    });
}

/// The id of the last change of the conversation's latest changing turn; 0 if it has none.
Result<qint64> latestChangingEntry(History& history, ConversationId conversation) {
    const auto entries = history.readWithoutChildCalls(conversation);
    if (!entries)
        return fail(entries.error());
    const int turn = ChangeList(*entries).latestChangingTurn();
    const auto last = std::find_if(entries->rbegin(), entries->rend(), [turn](const EntryPtr& entry) {
        const auto* begun = entry->as<ChangeBegun>();
        return entry->origin.turn == turn && begun != nullptr && !begun->isReplay();
    });
    const auto position = static_cast<qint64>(entries->rend() - last) - 1;
    return history.file()
        .reader()
        .run("SELECT id FROM entries WHERE conversation = ? AND position = ?", {conversation, position})
        .map([](const Rows& rows) { return rows.empty() ? qint64(0) : rows[0][0].toLongLong(); });
}

} // namespace

Result<ConversationId> latestConversation(History& history) {
    auto chat = history.conversations().latestChat();
    if (!chat)
        return chat;
    const auto chatted = history.conversations().find(*chat).value_or(ConversationInfo());
    const auto changed = newestChange(history, Json::array(), chatted.order);
    if (!changed || changed->conversation != 0)
        return changed.map([](const ChangeEntry& entry) { return entry.conversation; });
    return *chat != 0 ? chat : history.conversations().latestByHand();
}

Result<ConversationId> conversationOfLatestRevert(History& history) {
    return history.file()
        .reader()
        .run(R"(SELECT conversation FROM entries WHERE EXISTS (SELECT 1 FROM conversations WHERE reverted > 0) )"
             R"(AND +conversation IN (SELECT id FROM conversations WHERE reverted > 0) )"
             R"(AND instr(CAST(json AS TEXT), '"reverting":true') ORDER BY id DESC LIMIT 1)",
             {})
        .map([](const Rows& rows) { return rows.empty() ? ConversationId(0) : rows[0][0].toLongLong(); });
}

Result<ConversationId> conversationOfLatestChange(History& history) {
    ChangeEntry best;
    for (Json seen = Json::array();;) {
        const auto next = newestChange(history, seen, best.id);
        if (!next || next->conversation == 0)
            return next.map([&](const ChangeEntry& /*none*/) { return best.conversation; });
        const auto id = latestChangingEntry(history, next->conversation);
        if (!id)
            return fail(id.error());
        if (*id > best.id)
            best = {next->conversation, *id};
        seen.push_back(next->conversation);
    }
}

} // namespace callsheet
