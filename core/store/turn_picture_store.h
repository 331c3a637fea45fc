#pragma once

#include "core/store/drafts.h"
#include "core/store/history_file.h"

#include <QSize>

namespace callsheet {

/// The pictures from before and after turns. They are no entries, so no request and no export holds them.
class TurnPictureStore {
public:
    enum class Moment : std::uint8_t { Before, After };

    /// One turn's two pictures, without their bytes.
    struct Pair {
        /// No other pair ever has this id, and a pair's pictures never change.
        qint64 id = 0;
        QSize size;
    };

    /// Beyond this, the oldest pairs of all conversations are dropped.
    static constexpr qint64 mostBytes = qint64{32} * 1024 * 1024;

    explicit TurnPictureStore(HistoryFile& file) : m_file(file) {}

    /// Takes the place of the turn's earlier pair. Both must be JPEGs, and `before` has the view of both.
    Result<> put(ConversationId conversation, int turn, const Picture& before, const Picture& after, QSize size);
    [[nodiscard]] std::optional<Pair> find(ConversationId conversation, int turn) const;
    [[nodiscard]] std::optional<Picture> read(qint64 pair, Moment moment) const;

private:
    HistoryFile& m_file;
};

} // namespace callsheet
