#include "core/store/drafts.h"

#include "core/store/lock_file.h"

namespace callsheet {

Result<std::unique_ptr<QLockFile>> Drafts::lockOf(int writer) const {
    return takeLock(m_folder, QString("drafts-%1").arg(writer));
}

int Drafts::writer() {
    for (int number = 0; !m_writer; ++number) {
        auto lock = lockOf(number);
        if (lock && *lock == nullptr)
            continue;
        // A folder that takes no lock takes no draft either, and saving one will say so.
        m_lock = std::move(lock).value_or(nullptr);
        m_writer = number;
    }
    return *m_writer;
}

Result<> Drafts::adopt(ConversationId id) {
    const auto writers = m_database.run("SELECT writer FROM drafts WHERE conversation = ? UNION "
                                        "SELECT writer FROM draft_attachments WHERE conversation = ?",
                                        {id, id});
    if (!writers)
        return fail(writers.error());
    const int ours = writer();
    if (std::ranges::any_of(*writers, [ours](const QVariantList& row) { return row[0].toInt() == ours; }))
        return {};
    for (const QVariantList& row : *writers) {
        const QVariantList move{ours, id, row[0]};
        if (const auto closed = lockOf(row[0].toInt()); closed && *closed != nullptr)
            return m_write({{"UPDATE drafts SET writer = ? WHERE conversation = ? AND writer = ?", move},
                            {"UPDATE draft_attachments SET writer = ? WHERE conversation = ? AND writer = ?", move}});
    }
    return {};
}

QString Drafts::text(ConversationId id) {
    const Rows rows = m_database.run("SELECT text FROM drafts WHERE conversation = ? AND writer = ?", {id, writer()})
                          .value_or(Rows());
    return rows.empty() ? QString() : rows.front().first().toString();
}

Result<> Drafts::saveText(ConversationId id, const QString& text) {
    if (text.isEmpty())
        return m_write({{"DELETE FROM drafts WHERE conversation = ? AND writer = ?", {id, writer()}}});
    return m_write({{"INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", {id, writer(), text}}});
}

UserMessage Drafts::attachments(ConversationId id) {
    const auto rows = m_database.run(
        "SELECT mime_type, name, bytes, view FROM draft_attachments WHERE conversation = ? AND writer = ? ORDER BY id",
        {id, writer()});
    UserMessage attached;
    for (const QVariantList& row : rows.value_or(Rows()))
        if (row[0].isNull())
            attached.files.push_back({row[1].toString(), QString::fromUtf8(row[2].toByteArray())});
        else
            attached.pictures.append({row[0].toString(), row[2].toByteArray(), row[1].toString(),
                                      parseJson(row[3].toByteArray()).value_or(Json())});
    return attached;
}

Result<> Drafts::saveAttachments(ConversationId id, const UserMessage& attached) {
    const QVariantList draft{id, writer()};
    std::vector<Statement> statements{{"DELETE FROM draft_attachments WHERE conversation = ? AND writer = ?", draft}};
    for (const Picture& picture : attached.pictures)
        statements.emplace_back(
            "INSERT INTO draft_attachments (conversation, writer, mime_type, name, bytes, view) VALUES (?, ?, ?, ?, ?, ?)",
            draft + QVariantList{picture.mimeType, picture.name, picture.bytes, toText(picture.view)});
    for (const TextFile& file : attached.files)
        statements.emplace_back("INSERT INTO draft_attachments (conversation, writer, name, bytes) VALUES (?, ?, ?, ?)",
                                draft + QVariantList{file.name, file.text.toUtf8()});
    return m_write(statements);
}

} // namespace callsheet
