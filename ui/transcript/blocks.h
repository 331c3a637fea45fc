#pragma once

#include "core/agent/digest.h"
#include "core/tools/catalogue.h"

/// The HTML of the transcript, as a projection of entries. All text from outside is escaped here.
/// Any thread may call these.
namespace callsheet::ui {

struct Block {
    QString id;
    QString html;
};

/// A run of a conversation's entries that starts with a turn.
struct Excerpt {
    Entries entries;
    /// The position of `entries.front()` in the conversation.
    size_t offset = 0;
    /// Entries from this position on belong to a turn that is running.
    size_t liveFrom = std::numeric_limits<size_t>::max();
    /// Makes picture addresses unique to the conversation.
    qint64 conversation = 0;
    CataloguePtr catalogue;
};

/// The blocks that the entries from position `first` on add or change.
std::vector<Block> blocksOf(const Excerpt& excerpt, size_t first);
/// The parts of an answer that is still arriving.
QStringList liveParts(const QString& thoughts, const QString& text);
/// A message that is not yet recorded.
QString pendingMessageHtml(const UserMessage& message);

inline QString entryBlockId(size_t position) {
    return 'e' + QString::number(position);
}

/// A button that sends `action` and `argument` to the window. `inner` is HTML.
QString actionButton(const QString& style, const QString& action, const QString& argument, const QString& inner);

} // namespace callsheet::ui
