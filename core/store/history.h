#pragma once

#include "core/conversation/entry.h"
#include "core/store/conversation_list.h"

#include <QLockFile>

namespace callsheet {

/// Whether to read the calls that a tool made while it ran. A job on thousands of actors makes hundreds of thousands,
/// and only the Calls panel and the exports show them.
enum class ChildCalls : std::uint8_t { Read, Skip };

/// Stores conversations and reads them back.
class History {
public:
    static Result<std::unique_ptr<History>> open(const QString& dataFolder);
    explicit History(std::unique_ptr<HistoryFile> file) : m_file(std::move(file)) {}

    HistoryFile& file() { return *m_file; }
    ConversationList& conversations() { return m_conversations; }
    Drafts& drafts() { return m_drafts; }

    /// The entries that follow `known`, which must be the conversation's start.
    Result<Entries> read(ConversationId id, EntrySpan known = {});
    /// Reads a whole conversation, with an `UnknownEntry` at the position of each child call's entry. The newest call
    /// is always read, since the next call's number follows from it.
    Result<Entries> readWithoutChildCalls(ConversationId id);

    Result<ConversationId> create(const QString& title, const QDateTime& time);
    /// Stores an entry. Fails if the conversation already has an entry at that position.
    Result<> append(ConversationId id, size_t position, const Entry& entry);
    /// Makes a new conversation of copies of the first `length` entries, which must be at least one.
    Result<ConversationId> branch(ConversationId id, size_t length);
    Result<> setProject(ConversationId id, const QString& project);
    Result<> rename(ConversationId id, const QString& title);
    Result<> remove(ConversationId id);

    /// The right to write to a conversation, which lasts until the lock is released or its program dies.
    Result<std::unique_ptr<QLockFile>> claim(ConversationId id);

private:
    Result<> runAll(const std::vector<Statement>& statements);
    /// Appends the stored entries from position `entries.size()` up to `end`.
    Result<> readUpTo(qint64 end, ConversationId id, ChildCalls childCalls, Entries& entries);

    std::unique_ptr<HistoryFile> m_file;
    ConversationList m_conversations{*m_file};
    Drafts m_drafts{m_file->folder(), m_file->reader(), std::bind_front(&History::runAll, this)};
};

} // namespace callsheet
