#pragma once

#include "core/workspace/chat/chat.h"

namespace callsheet {

/// What keeps a message from being sent.
struct Obstacles {
    /// What the user must see to. Neither flag is set while the answer is still being looked for.
    bool key = false;
    bool editor = false;
    /// The editor was looked for and not found, so checking the set-up may help.
    bool editorAway = false;
    /// For the user; empty if nothing is in the way.
    QString explanation;
    bool operator==(const Obstacles&) const = default;
};

enum class NextStep : std::uint8_t { Continue, Retry, RetryWithFallback, ChangeKey };

/// Whether a message can be sent, and what would help after a turn that stopped short.
class Readiness : public QObject {
    Q_OBJECT
public:
    Readiness(Chat& chat, ModelAccess& models, const Toolbox& toolbox, Settings& settings);

    [[nodiscard]] const Obstacles& obstacles() const { return m_obstacles; }
    /// Most helpful first. Empty while a turn runs, or if the last one needs nothing more.
    [[nodiscard]] std::vector<NextStep> nextSteps() const;
    /// The model that `RetryWithFallback` would take; null if there is none, or if such a one is chosen already.
    [[nodiscard]] const ModelInfo* fallbackModel() const;
    /// Resumes the turn, after changing the model if the step says so.
    Result<> resume(NextStep step, Approver& approver);

Q_SIGNALS:
    void obstaclesChanged();

private:
    void refresh();

    Chat& m_chat;
    ModelAccess& m_models;
    const Toolbox& m_toolbox;
    Settings& m_settings;
    Obstacles m_obstacles;
};

} // namespace callsheet
