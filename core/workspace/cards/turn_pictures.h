#pragma once

#include "core/store/turn_picture_store.h"
#include "core/workspace/cards/card_pictures.h"
#include "core/workspace/chat/chat.h"

namespace callsheet {

/// Keeps a small picture from before and after each turn that changes the look, from one camera. The first is taken
/// while the model thinks and the second once the turn is over, and nothing waits for either.
class TurnPictures : public QObject {
    Q_OBJECT
public:
    /// `jobs` must be stopped before this is destroyed.
    TurnPictures(Chat& chat, HistoryFile& history, const Executors& executors, TaskGroup& jobs, ConnectionMode mode);

    [[nodiscard]] CardPictures ofTurn(ConversationId conversation, int turn) const;
    [[nodiscard]] std::optional<Picture> withKey(const QString& key) const;

    /// Switches the pictures on, also after a failure has paused them.
    void accept();
    /// No card offers the pictures again.
    void decline();

Q_SIGNALS:
    /// `ofTurn` now gives something else for this turn.
    void changed(callsheet::ConversationId conversation, int turn);

private:
    struct TurnId {
        ConversationId conversation = 0;
        int turn = 0;

        bool operator==(const TurnId&) const = default;
    };
    struct Order {
        TurnId of;
        TurnPictureStore::Moment moment = TurnPictureStore::Moment::Before;
        /// `m_writes` when the picture was ordered. A picture from after a further write would show something else.
        int writes = 0;
    };

    void follow(const Event& event);
    /// Takes the second picture of a tweaked turn again once the editor has been left alone for a moment, unless a
    /// later turn has changed the look too.
    void retakeAfter(int turn);
    void noteTurnFinished();
    void noteSetting(const QString& key);
    void order(const TurnId& turn, TurnPictureStore::Moment moment);
    [[nodiscard]] bool isOn() const;
    /// Whether a capture would hold nothing up.
    [[nodiscard]] bool editorIsIdle() const;
    [[nodiscard]] bool maySend(const Order& order) const;
    void startWork();
    Task<> work(std::stop_token stop);
    /// False if other work has come between, so that the order must wait.
    Task<bool> takeAfter(Order order, std::stop_token stop);
    Task<std::optional<Picture>> shoot(Order order, Json view, std::stop_token stop);
    void noteFailure(const Error& error);
    void announceLatest();

    Chat& m_chat;
    TurnPictureStore m_store;
    Executors m_executors;
    TaskGroup& m_jobs;
    std::deque<Order> m_orders;
    /// The first picture of the latest turn that got one, until it is stored with its second.
    TurnId m_turnOfBefore;
    Picture m_before;
    /// The latest turn of this run that changed the look. Only its card carries a remark.
    TurnId m_latest;
    Clock::Timer m_retake;
    int m_writes = 0;
    int m_refusals = 0;
    /// Whether the running turn has sent its first request.
    bool m_modelWasAsked = false;
    bool m_justAccepted = false;
    bool m_paused = false;
    bool m_working = false;
};

} // namespace callsheet
