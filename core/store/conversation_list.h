#pragma once

#include "core/store/drafts.h"
#include "core/store/history_file.h"

#include <QDateTime>

namespace callsheet {

struct ConversationInfo {
    ConversationId id = 0;
    QString title;
    QDateTime updated;
    /// In a search, the position of the conversation's newest matching entry.
    int match = -1;
    /// Larger for the conversation that was added to later, whatever the clock said.
    qint64 order = 0;
    /// The project that the conversation worked in; empty if it is not known.
    QString project;
    /// In a search, the words around the match; otherwise the start of the last answer.
    QString preview;
    int changes = 0;
    /// How many of the changes were reverted.
    int reverted = 0;
};

/// The statement that keeps a conversation's line in the list current, if this entry alters it.
std::optional<Statement> listUpdateFor(ConversationId id, const Entry& entry);

/// Finds stored conversations, without reading their entries.
class ConversationList {
public:
    explicit ConversationList(HistoryFile& file) : m_file(file) {}

    /// The conversations, newest first. A query selects the conversations whose title, or one of whose entries, holds
    /// all its words, whatever the case or accents. If more than `most` match, the ones with the newest matching
    /// messages are given.
    Result<std::vector<ConversationInfo>> list(const QString& query = {}, int most = -1);
    Result<ConversationInfo> find(ConversationId id);
    /// The conversation in which the model was last talked to, whatever was called by hand since; 0 if there is none.
    Result<ConversationId> latestChat();
    /// The newest conversation that holds only calls by hand; 0 if there is none.
    Result<ConversationId> latestByHand();

private:
    Result<std::vector<ConversationInfo>> search(const QString& query, int most);
    Result<ConversationId> firstId(const QString& sql);

    HistoryFile& m_file;
};

} // namespace callsheet
