#include "core/workspace/setup/readiness.h"

namespace callsheet {
namespace {

QString explainObstacles(const Obstacles& obstacles, const LinkStatus& status, bool awaitsKey) {
    if (obstacles.key && obstacles.editor)
        return Readiness::tr("To send a message, enter an API key and connect to the editor.");
    if (obstacles.key)
        return Readiness::tr("To send a message, enter an API key.");
    if (status.state == LinkState::Off)
        return Readiness::tr("To send a message, connect to the editor.");
    if (status.state == LinkState::Connecting)
        return Readiness::tr("Connecting to the editor…");
    if (obstacles.editor)
        return status.problem;
    return awaitsKey ? Readiness::tr("Reading the stored key…") : QString();
}

/// Nothing, once a notice has followed it: the turn may have been undone since.
const TurnEnded* standingEnding(const Entries& entries) {
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry)
        if (!(*entry)->origin.byHand && (*entry)->as<UnknownEntry>() == nullptr)
            return (*entry)->as<TurnEnded>();
    return nullptr;
}

} // namespace

Readiness::Readiness(Chat& chat, ModelAccess& models, const Toolbox& toolbox, Settings& settings)
    : m_chat(chat), m_models(models), m_toolbox(toolbox), m_settings(settings) {
    connect(&settings, &Settings::changed, this, &Readiness::refresh);
    connect(&models, &ModelAccess::keyChanged, this, &Readiness::refresh);
    connect(&models, &ModelAccess::awaitsKeyChanged, this, &Readiness::refresh);
    connect(&toolbox, &Toolbox::statusChanged, this, &Readiness::refresh);
    refresh();
}

void Readiness::refresh() {
    const LinkStatus status = m_toolbox.status();
    const bool awaitsKey = !m_models.ready() && m_models.awaitsKey();
    const auto isAway = [](const auto& link) { return link->status().state == LinkState::Waiting; };
    const bool awaitsEditor = status.state == LinkState::Connecting && std::ranges::none_of(m_toolbox.links(), isAway);
    Obstacles now{.key = !m_models.ready() && !awaitsKey,
                  .editor = status.state != LinkState::Connected && !awaitsEditor,
                  .editorAway = status.state == LinkState::Waiting};
    now.explanation = m_models.problem().isEmpty() ? explainObstacles(now, status, awaitsKey) : m_models.problem();
    if (now == m_obstacles)
        return;
    m_obstacles = now;
    Q_EMIT obstaclesChanged();
}

const ModelInfo* Readiness::fallbackModel() const {
    // Never another provider's, which one click would send the conversation to.
    const auto isFallback = [provider = m_models.chosen().provider](const ModelInfo& model) {
        return model.available && !model.fallbackName.isEmpty() && model.provider == provider;
    };
    const auto found = std::ranges::find_if(m_models.choices(), isFallback);
    return found == m_models.choices().end() || isFallback(m_models.chosen()) ? nullptr : &*found;
}

std::vector<NextStep> Readiness::nextSteps() const {
    if (m_chat.running())
        return {};
    if (turnIsOpen(m_chat.entries()))
        return {NextStep::Continue};
    const TurnEnded* ended = standingEnding(m_chat.entries());
    switch (ended != nullptr ? ended->ending : Ending::Answered) {
    case Ending::Answered:
    case Ending::Repeating:
        return {};
    case Ending::BadKey:
        return {NextStep::ChangeKey, NextStep::Retry};
    case Ending::NeedsOtherModel:
        if (fallbackModel() != nullptr)
            return {NextStep::RetryWithFallback, NextStep::Retry};
        return {NextStep::Retry};
    case Ending::Failed:
        return {NextStep::Retry};
    default:
        return {NextStep::Continue};
    }
}

Result<> Readiness::resume(NextStep step, Approver& approver) {
    if (const ModelInfo* fallback = fallbackModel(); step == NextStep::RetryWithFallback && fallback != nullptr)
        m_settings.set(setting::model, fallback->id);
    return m_chat.start(std::nullopt, approver);
}

} // namespace callsheet
