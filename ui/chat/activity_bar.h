#pragma once

#include "ui/widgets/context.h"

namespace callsheet::ui {

/// The line above the message box: what the turn is waiting for, or what would help now that it has ended.
class ActivityBar : public Banner {
    Q_OBJECT
public:
    explicit ActivityBar(const Context& context);

    /// Why nothing can be sent now; empty if something can.
    void setObstacle(const QString& reason);
    void setAsking(bool asking);

Q_SIGNALS:
    void resumeWanted();
    void keyWanted();

private:
    void follow(const Event& event);
    void refresh();
    void showWork();
    void showRemedies();
    [[nodiscard]] std::vector<BannerAction> waysToGoOn();
    void waitLonger();
    Task<> offerUndo();
    Task<> undo(unreal::UndoPlan plan);

    Context m_context;
    QString m_obstacle;
    bool m_asking = false;
    /// The newest event that starts a wait, and when it came.
    std::optional<Event> m_waitingOn;
    Duration m_since{};
    Duration m_extra{};
    QString m_progress;
    Clock::Timer m_tick;
};

} // namespace callsheet::ui
