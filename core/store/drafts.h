#pragma once

#include "core/conversation/entry.h"
#include "core/db/database.h"

#include <QLockFile>

namespace callsheet {

/// Zero stands for a conversation that has no entry yet.
using ConversationId = qint64;

/// The unsent message of each conversation. Every open window has its own, so that none overwrites another's.
class Drafts {
public:
    /// Runs the statements as one transaction.
    using Write = std::function<Result<>(const std::vector<Statement>&)>;

    Drafts(QString folder, Database& database, Write write)
        : m_folder(std::move(folder)), m_database(database), m_write(std::move(write)) {}

    /// If this window has no draft in the conversation, takes over a draft that a closed window left.
    Result<> adopt(ConversationId id);

    QString text(ConversationId id);
    Result<> saveText(ConversationId id, const QString& text);
    /// A draft's pictures and files, as a message without text. They are saved apart, so that typing does not write
    /// them again.
    UserMessage attachments(ConversationId id);
    Result<> saveAttachments(ConversationId id, const UserMessage& attached);

private:
    /// The lowest number that no other open window has.
    int writer();
    [[nodiscard]] Result<std::unique_ptr<QLockFile>> lockOf(int writer) const;

    QString m_folder;
    Database& m_database;
    Write m_write;
    std::optional<int> m_writer;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace callsheet
