#pragma once

#include "core/conversation/rows.h"
#include "core/tools/catalogue.h"
#include "core/workspace/cards/card_pictures.h"
#include "ui/theme/name_links.h"
#include "ui/transcript/change_card.h"
#include "ui/transcript/offers.h"

namespace callsheet::ui {

/// Unique to the conversation, so that a view may cache by it.
inline QString pictureKey(qint64 conversation, size_t rowIndex, qsizetype number) {
    return QString("%1/%2/%3").arg(rowIndex).arg(number).arg(conversation);
}

struct ShownRow {
    /// The row's index in the conversation's `RowList`.
    size_t rowIndex = 0;
    RowPtr row;
    /// Whether the row closes a turn that is not running.
    bool closesTurn = false;
    /// Only with the row that closes a turn.
    std::optional<ChangeCard> card;
    /// With that row too: the turn's calls that have something to show on a card, each with its row's index.
    std::vector<std::pair<size_t, CallRow>> reportingCalls;
    /// Whether the row's picture can be compared with an earlier one of its turn.
    bool comparable = false;
    /// Whether the row is the answer that the conversation ends on, whose replies can be sent.
    bool offersReplies = false;
    Offers offers;
    /// Only with the row that closes a turn.
    CardPictures pictures;
};

/// What an empty chat shows.
struct Welcome {
    bool needsKey = false;
    bool needsEditor = false;
    /// The text of a button that offers the demo; empty for none.
    QString demoOffer;
    /// The requests that are offered first, because they fit the open level.
    QStringList prompts;
    bool operator==(const Welcome&) const = default;
};

/// What has changed in the conversation since the last update. An update owns its data, so any thread may read it.
struct TranscriptUpdate {
    qint64 conversation = 0;
    /// Drop everything first.
    bool clear = false;
    /// Whole turns, to go above what is shown; and with them, whether there are still earlier ones.
    std::optional<std::vector<ShownRow>> older;
    bool hasEarlier = false;
    std::vector<ShownRow> rows;

    // What follows the rows. Each field is given in every update for as long as it should show.
    QString liveThoughts;
    QString liveText;
    std::optional<UserMessage> unrecorded;
    QString correction;
    std::optional<Welcome> welcome;

    /// Whether the user has sent a message or a correction since the last update.
    bool justSent = false;
    /// A row to scroll to, and the words to mark in it.
    std::optional<size_t> reveal;
    QString revealedWords;
    CataloguePtr catalogue;
    KnownNamesPtr names;
};

} // namespace callsheet::ui
