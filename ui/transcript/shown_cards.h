#pragma once

#include "core/workspace/cards/thumbnails.h"
#include "core/workspace/chat/shown_conversation.h"
#include "ui/transcript/transcript_update.h"
#include "ui/transcript/transcript_view.h"

#include <set>

namespace callsheet::ui {

/// How the shown conversation's cards stand: what is open, what is being tweaked, and which card is the latest.
class ShownCards : public QObject {
    Q_OBJECT
public:
    ShownCards(const ShownConversation& conversation, const Thumbnails& thumbnails);

    /// The cards show these as made, so that a control never waits for the editor.
    void setPendingTweaks(std::vector<PendingTweak> pending);
    /// A turn's changes as its card shows them.
    [[nodiscard]] Changes changesOf(int turn) const;
    /// Until each hold is released, the card is not drawn again for its changes, whose rows would only flicker.
    void hold(int turn) { m_held.insert(turn); }
    void release(int turn);

    /// Opens or shuts a line, or a whole card.
    void toggle(const QString& key);
    void openLineWith(int turn, int change);
    /// Folds the card that a later one has come after.
    void followLatest();

    /// Gives the job that adds their cards to the rows that close a turn, and makes the patch.
    [[nodiscard]] PatchJob patchJobFor(TranscriptUpdate update) const;

Q_SIGNALS:
    void changed(int turn);

private:
    const ShownConversation& m_conversation;
    const Thumbnails& m_thumbnails;
    QSet<QString> m_openLines;
    std::vector<PendingTweak> m_pendingTweaks;
    std::multiset<int> m_held;
    /// The turn of the one card that is not folded unless the user wants it.
    int m_latest = 0;
};

} // namespace callsheet::ui
