#pragma once

#include "core/workspace/cards/tweaks.h"
#include "ui/chat/cards/change_actions.h"
#include "ui/transcript/transcript.h"

namespace callsheet::ui {

/// Works the controls of the cards, in either view: dragging, typing and picking a value, and Before and After.
class CardControls : public QObject {
    Q_OBJECT
public:
    CardControls(const Shell& shell, const ShownConversation& conversation, const ChangeActions& changes,
                 Tweaks& tweaks, Transcript& transcript);

private:
    /// The control that the pointer or a popup holds.
    struct Held {
        KeyedControl keyed;
        /// Null until the control has been given a value.
        std::shared_ptr<Drag> drag;
    };

    bool eventFilter(QObject* watched, QEvent* event) override;
    void act(TranscriptAction action, const QString& argument);
    void followPointer(const ControlDrag& pointer);
    void openEditor(const QString& key);
    /// Takes hold of a control, and gives it. Says why not if work of another kind is running.
    std::optional<ValueControl> take(const QString& key);
    [[nodiscard]] bool mayStart() const;
    void moveTo(const Tweak& tweak, bool resting);
    void letGo(bool kept);
    void showPending();
    Task<> follow(std::shared_ptr<Drag> drag);
    Task<> flip(int turn, Side side);
    void report(const Result<QStringList>& outcome);

    Shell m_shell;
    const ChangeActions& m_changes;
    Tweaks& m_tweaks;
    Transcript& m_transcript;
    std::optional<Held> m_held;
    /// Whether the pointer is down on a control, which may have been refused or cancelled since.
    bool m_pointerIsDown = false;
    /// The drags that the editor has not caught up with, oldest first.
    std::vector<std::shared_ptr<Drag>> m_drags;
    int m_flips = 0;
};

} // namespace callsheet::ui
