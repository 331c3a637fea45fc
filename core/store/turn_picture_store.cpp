#include "core/store/turn_picture_store.h"

namespace callsheet {

Result<> TurnPictureStore::put(ConversationId conversation, int turn, const Picture& before, const Picture& after,
                               QSize size) {
    // The conversation may have been deleted while the picture was being taken.
    const Statement insert{
        "INSERT OR REPLACE INTO turn_pictures (conversation, turn, width, height, view, before_bytes, after_bytes) "
        "SELECT id, ?, ?, ?, ?, ?, ? FROM conversations WHERE id = ?",
        {turn, size.width(), size.height(), toText(before.view), before.bytes, after.bytes, conversation}};
    const Statement prune{
        "DELETE FROM turn_pictures WHERE id IN (SELECT id FROM (SELECT id, sum(length(before_bytes) + "
        "length(after_bytes)) OVER (ORDER BY id DESC) AS total FROM turn_pictures) WHERE total > ?)",
        {mostBytes}};
    return m_file.write({insert, prune}).map([](const Rows& /*rows*/) {});
}

std::optional<TurnPictureStore::Pair> TurnPictureStore::find(ConversationId conversation, int turn) const {
    const Rows rows = m_file.reader()
                          .run("SELECT id, width, height FROM turn_pictures WHERE conversation = ? AND turn = ?",
                               {conversation, turn})
                          .value_or(Rows());
    if (rows.empty())
        return std::nullopt;
    return Pair{rows[0][0].toLongLong(), {rows[0][1].toInt(), rows[0][2].toInt()}};
}

std::optional<Picture> TurnPictureStore::read(qint64 pair, Moment moment) const {
    const QString query = QString("SELECT %1, view FROM turn_pictures WHERE id = ?")
                              .arg(moment == Moment::Before ? "before_bytes" : "after_bytes");
    const Rows rows = m_file.reader().run(query, {pair}).value_or(Rows());
    if (rows.empty())
        return std::nullopt;
    return Picture{.mimeType = "image/jpeg",
                   .bytes = rows[0][0].toByteArray(),
                   .view = parseJson(rows[0][1].toByteArray()).value_or(Json())};
}

} // namespace callsheet
