#pragma once

#include "core/servers/toolbox.h"
#include "core/workspace/cards/turn_pictures.h"
#include "core/workspace/chat/draft.h"
#include "ui/transcript/shown_cards.h"
#include "ui/transcript/transcript_update.h"
#include "ui/transcript/transcript_view.h"
#include "ui/widgets/level_links.h"

#include <set>

namespace callsheet::ui {

/// Keeps a view in step with the shown conversation. The view is given only what changed, one update at a time,
/// so a fast stream costs no more than the view can show.
class Transcript : public QObject {
    Q_OBJECT
public:
    Transcript(const Shell& shell, const Chat& chat, const ShownConversation& conversation, const Draft& draft,
               const Toolbox& toolbox, LevelLinks& links, const Thumbnails& thumbnails,
               const TurnPictures& turnPictures, QWidget* parent);

    [[nodiscard]] TranscriptView& view() const { return *m_view; }
    void setWelcome(const Welcome& welcome);
    /// Scrolls to an entry's row and marks these words in it, loading older rows if need be.
    void reveal(size_t position, const QString& words);
    /// Loads the whole conversation, so that all of it can be searched.
    void showAll() { showFrom(0); }
    [[nodiscard]] ShownCards& cards() { return m_cards; }

Q_SIGNALS:
    /// An action that reaches beyond the transcript.
    void acted(callsheet::ui::TranscriptAction action, const QString& argument);
    /// The view now shows everything that it should.
    void caughtUp();

private:
    void startOver();
    void followStream(const Event& event);
    void noteRows(const std::vector<size_t>& rowIndexes);
    void noteOutgoing(bool isWaiting);
    void redrawCardOf(int turn);
    void followReplies();
    void redrawOffersAfter(const EntryPtr& entry);
    void act(TranscriptAction action, const QString& argument);
    void showFrom(size_t rowIndex);
    void invalidate();
    Task<> keepUp(std::stop_token stop);
    [[nodiscard]] TranscriptUpdate nextUpdate();
    /// Whether the row closes a turn that is not running.
    [[nodiscard]] bool showsCards(size_t rowIndex) const;
    void addRow(std::vector<ShownRow>& rows, size_t rowIndex) const;
    [[nodiscard]] QList<Picture> picturesAt(size_t rowIndex) const;
    [[nodiscard]] std::optional<Picture> pictureWithKey(const QString& key) const;
    /// The index of the latest call with a picture that comes before this index in its turn.
    [[nodiscard]] std::optional<size_t> earlierPictureBefore(size_t rowIndex) const;

    Shell m_shell;
    const Chat& m_chat;
    const ShownConversation& m_conversation;
    const Draft& m_draft;
    const Toolbox& m_toolbox;
    LevelLinks& m_links;
    const Thumbnails& m_thumbnails;
    const TurnPictures& m_turnPictures;
    TranscriptView* m_view;

    // What should be shown.
    Welcome m_welcome;
    QString m_liveThoughts;
    QString m_liveText;
    size_t m_wantedFrom = 0;
    std::optional<size_t> m_reveal;
    QString m_revealedWords;
    std::optional<size_t> m_repliesRow;
    ShownCards m_cards;

    // How the view differs from what should be shown.
    bool m_cleared = true;
    size_t m_shownFrom = 0;
    std::set<size_t> m_changedRows;
    /// The rows whose offers a later call may have changed.
    mutable std::set<size_t> m_offeringRows;
    bool m_justSent = false;
    bool m_stale = false;
    bool m_working = false;
};

} // namespace callsheet::ui
