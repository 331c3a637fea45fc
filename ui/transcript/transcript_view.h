#pragma once

#include "core/base/wait.h"
#include "core/conversation/rows.h"
#include "core/tools/catalogue.h"
#include "ui/theme/name_links.h"
#include "ui/theme/theme.h"
#include "ui/transcript/change_card.h"
#include "ui/transcript/transcript_action.h"

#include <QWidget>

namespace callsheet::ui {

/// Unique to the conversation, so that a view may cache by it.
inline QString pictureKey(qint64 conversation, size_t place, qsizetype number) {
    return QString("%1/%2/%3").arg(place).arg(number).arg(conversation);
}
using PictureSource = std::function<std::optional<Picture>(const QString& key)>;

struct ShownRow {
    /// In the conversation's `RowList`. A row replaces the one with its place, or else goes at the end.
    size_t place = 0;
    RowPtr row;
    /// Only with the row that closes a turn.
    std::optional<ChangeCard> card;
    /// Whether its picture can be compared with an earlier one of its turn.
    bool comparable = false;
    /// Whether it is the answer that the conversation ends on, whose replies can be sent.
    bool offersReplies = false;
};

/// What an empty chat shows.
struct Welcome {
    bool needsKey = false;
    bool needsEditor = false;
    /// The text of a button that offers the demo; empty for none.
    QString demoOffer;
    bool operator==(const Welcome&) const = default;
};

/// What has changed since the last update. It owns all that it holds, so any thread may read it.
struct TranscriptUpdate {
    qint64 conversation = 0;
    /// Drop everything first.
    bool clear = false;
    /// Whole turns, to go above what is shown; and with them, whether there are still earlier ones.
    std::optional<std::vector<ShownRow>> older;
    bool hasEarlier = false;
    std::vector<ShownRow> rows;

    // What follows the rows. Each is given in every update for as long as it should show.
    QString liveThoughts;
    QString liveText;
    std::optional<UserMessage> unrecorded;
    QString correction;
    std::optional<Welcome> welcome;

    /// A row to scroll to, and the words to mark in it.
    std::optional<size_t> reveal;
    QString revealedWords;
    CataloguePtr catalogue;
    KnownNamesPtr names;
};

/// Draws a conversation's rows. It keeps to the end while the user has not scrolled away from it.
class TranscriptView : public QObject {
    Q_OBJECT
public:
    enum class Scroll : std::uint8_t { PageUp, PageDown, Latest };

    /// Of the kind that this build has. The widget owns the view.
    static TranscriptView* create(const Theme& theme, PictureSource pictures);
    /// Call before the application is made.
    static void prepareProcess(bool runningAsRoot);
    /// Starts the next view, and calls `makeWindow` once it can go on loading while other widgets are made.
    /// `makeWindow` must create that view.
    static void loadAhead(QObject* context, const std::function<void()>& makeWindow);

    [[nodiscard]] virtual QWidget* widget() = 0;
    [[nodiscard]] virtual bool isReady() const = 0;
    /// Ends when the update shows. Give one at a time, and only while the view is ready.
    virtual Task<> apply(TranscriptUpdate update, std::stop_token stop) = 0;
    /// `found` follows. Empty text ends the search, and leaves the view where it is.
    virtual void find(const QString& text, bool backwards) = 0;
    virtual void setZoom(double factor) = 0;
    virtual void scroll(Scroll where) = 0;

Q_SIGNALS:
    /// The view is there, and empty.
    void ready();
    void acted(callsheet::ui::TranscriptAction action, const QString& argument);
    void found(int current, int count);
    /// How tall the widget must be to show everything. Past the height of any screen it need not be exact.
    void contentResized(int height);
};

} // namespace callsheet::ui
