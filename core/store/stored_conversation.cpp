#include "core/store/stored_conversation.h"

#include "core/base/text.h"
#include "core/conversation/asset_part.h"
#include "core/conversation/override_flags.h"

#include <QObject>

namespace callsheet {
namespace {

QString callsByHandTitle() {
    return QObject::tr("Calls by hand");
}

QString titleFrom(const Entry& entry) {
    const auto* message = entry.as<UserMessage>();
    if (const auto* notice = entry.as<Notice>(); notice != nullptr && !notice->agent.isEmpty())
        return notice->agent;
    if (message == nullptr && entry.origin.byHand)
        return callsByHandTitle();
    const QString title = message != nullptr ? shortened(message->words().left(400).simplified(), 80) : QString();
    return title.isEmpty() ? QObject::tr("Untitled") : title;
}

/// The list counts each change as it ends, but a card folds some changes into others. If this fails, the
/// list keeps the higher count.
void recountChanges(const Journal& journal, History& history, ConversationId id) {
    const Changes& changes = journal.changes().all();
    if (std::ranges::none_of(changes, [](const Change& change) {
            return AssetPart::of(change) || isOverrideFlag(change.field) || leftValueAsItWas(change);
        }))
        return;
    const ChangeCounts counts(changes);
    const Statement update{"UPDATE conversations SET changes = ?, reverted = ? WHERE id = ?",
                           {counts.made, counts.reverted, id}};
    std::ignore = history.file().write({update});
}

} // namespace

Result<> StoredConversation::load(ConversationId id, ChildCalls childCalls) {
    auto entries = m_history.conversations().find(id).and_then([&](const auto&) {
        return childCalls == ChildCalls::Skip ? m_history.readWithoutChildCalls(id) : m_history.read(id);
    });
    if (!entries)
        return fail(entries.error());
    m_id = id;
    m_entries = std::move(*entries);
    return {};
}

Result<StoredConversation::Claim> StoredConversation::claim() {
    Claim claim = m_claim.lock();
    if (!claim)
        claim = std::make_shared<std::unique_ptr<QLockFile>>();
    m_claim = claim;
    if (m_id == 0 || *claim != nullptr)
        return claim;

    auto lock = m_history.claim(m_id);
    if (!lock)
        return fail(lock.error());
    *claim = std::move(*lock);
    if (const auto read = catchUp(); !read) {
        claim->reset();
        return fail(read.error());
    }
    return claim;
}

Result<> StoredConversation::catchUp() {
    const auto added =
        m_history.conversations().find(m_id).and_then([&](const auto&) { return m_history.read(m_id, m_entries); });
    return added.map([this](const Entries& entries) {
        for (const EntryPtr& entry : entries)
            adopt(entry, false);
    });
}

/// Creates the conversation at its first entry. A conversation that began with calls by hand is renamed at its first
/// message.
Result<> StoredConversation::createOrRename(const Entry& entry) {
    if (m_id == 0)
        return m_history.create(titleFrom(entry), entry.time).map([this](ConversationId id) { m_id = id; });
    if (entry.as<UserMessage>() == nullptr || latestChatTurn(m_entries) != 0)
        return {};
    return m_history.conversations().find(m_id).and_then([&](const ConversationInfo& stored) {
        return stored.title == callsByHandTitle() ? m_history.rename(m_id, titleFrom(entry)) : Result<>();
    });
}

Result<> StoredConversation::store(Entry::Body body, const Origin& origin) {
    const auto entry = std::make_shared<const Entry>(Entry{m_clock.now(), std::move(body), origin});
    auto stored = createOrRename(*entry).and_then([&] { return claim(); }).and_then([&](const Claim& /*held*/) {
        return m_history.append(m_id, m_entries.size(), *entry);
    });
    if (stored && entry->as<CallFinished>() != nullptr && origin.parent == 0)
        recountChanges(*this, m_history, m_id);
    if (stored)
        adopt(entry, true);
    return stored;
}

void StoredConversation::adopt(const EntryPtr& entry, bool ours) {
    m_entries.push_back(entry);
    if (m_listener)
        m_listener(this, entry, ours);
}

} // namespace callsheet
