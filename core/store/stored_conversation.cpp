#include "core/store/stored_conversation.h"

#include "core/base/text.h"

namespace callsheet {

Result<> StoredConversation::open(ConversationId id) {
    auto entries =
        id == 0 ? Result<Entries>() : m_history.find(id).and_then([&](const auto&) { return m_history.read(id); });
    if (!entries)
        return fail(entries.error());
    release();
    m_id = id;
    m_entries = std::move(*entries);
    return {};
}

Result<> StoredConversation::claim() {
    if (m_id == 0 || m_lock)
        return {};
    auto lock = m_history.claim(m_id);
    if (!lock)
        return fail(lock.error());
    const auto added =
        m_history.find(m_id).and_then([&](const auto&) { return m_history.read(m_id, m_entries.size()); });
    if (!added)
        return fail(added.error());
    m_lock = std::move(*lock);
    for (const EntryPtr& entry : *added)
        adopt(entry);
    return {};
}

Result<> StoredConversation::create(const Entry& first) {
    const auto* message = first.as<UserMessage>();
    const QString title = message != nullptr ? shortened(message->text.left(400).simplified(), 80) : QString();
    const auto id = m_history.create(title.isEmpty() ? QObject::tr("Untitled") : title, first.time);
    if (!id)
        return fail(id.error());
    m_id = *id;
    return {};
}

Result<> StoredConversation::append(Entry::Body body) {
    const auto entry = std::make_shared<const Entry>(Entry{m_clock.now(), std::move(body)});
    auto stored = (m_id == 0 ? create(*entry) : Result<>()).and_then([&] { return claim(); }).and_then([&] {
        return m_history.append(m_id, m_entries.size(), *entry);
    });
    if (stored)
        adopt(entry);
    return stored;
}

void StoredConversation::adopt(const EntryPtr& entry) {
    m_entries.push_back(entry);
    m_events(Recorded{entry});
}

} // namespace callsheet
