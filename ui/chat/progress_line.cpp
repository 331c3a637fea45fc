#include "ui/chat/progress_line.h"

#include "core/base/text.h"
#include "ui/theme/words.h"

namespace callsheet::ui {
namespace {

qint64 wholeSeconds(Duration duration) {
    return std::max<qint64>(0, std::chrono::ceil<std::chrono::seconds>(duration).count());
}

} // namespace

ProgressLine::ProgressLine(Chat& chat, ShownConversation& conversation, Toolbox& toolbox, LevelLinks& links,
                           Clock& clock)
    : Banner(Tone::Plain), m_chat(chat), m_conversation(conversation), m_toolbox(toolbox), m_links(links),
      m_clock(clock) {
    setObjectName("progress");
    connect(&chat, &Chat::eventOccurred, this, &ProgressLine::follow);
    connect(&chat, &Chat::turnStarted, this, [this] {
        m_waitingOn.reset();
        m_since = m_clock.uptime();
        refresh();
    });
    connect(&chat, &Chat::correctionChanged, this, &ProgressLine::refresh);
    connect(&conversation, &ShownConversation::stateChanged, this, &ProgressLine::refresh);
    connect(&toolbox.events(), &ServerEvents::callProgressed, this,
            [this](const ToolId&, const mcp::Progress& progress) {
                m_progress = " · " + progressText(progress) + ' ' + shortened(progress.message, 200).simplified();
                refresh();
            });
    refresh();
}

void ProgressLine::setAsking(bool asking) {
    m_asking = asking;
    refresh();
}

void ProgressLine::follow(const Event& event) {
    const auto* recorded = std::get_if<Recorded>(&event);
    if (std::holds_alternative<TextStreamed>(event) || (recorded != nullptr && recorded->entry->origin.byHand))
        return;
    m_since = m_clock.uptime();
    m_extra = {};
    // Child calls and changes come by the thousand, and show at the next tick.
    if (const auto* progress = std::get_if<CallProgress>(&event)) {
        m_progress = " · " + tr("%L1 of %L2").arg(progress->done).arg(progress->total);
        return;
    }
    if (recorded != nullptr && (recorded->entry->origin.parent != 0 || recorded->entry->as<ChangeBegun>() != nullptr ||
                                recorded->entry->as<ChangeEnded>() != nullptr))
        return;
    m_waitingOn = event;
    m_progress.clear();
    refresh();
}

void ProgressLine::refresh() {
    m_tick.reset();
    if (m_conversation.turnIsElsewhere()) {
        const auto goBack = [this] { std::ignore = m_conversation.show(m_chat.id()); };
        present(m_asking ? tr("This question is from the turn in another conversation.")
                         : tr("A turn is running in another conversation."),
                {{"backToTurn", tr("Go back to it"), goBack}});
        return;
    }
    // In a small window the question covers the chat, and the correction in it.
    if (m_asking && m_chat.correction()) {
        present(tr("Your correction will follow your answer."),
                {{"editCorrection", tr("Edit"), [this] { Q_EMIT correctionWanted(); }}});
        return;
    }
    if (!m_chat.running() || m_asking) {
        present({});
        return;
    }
    m_tick = m_clock.after(std::chrono::seconds(1),
                           [this] { QMetaObject::invokeMethod(this, &ProgressLine::refresh, Qt::QueuedConnection); });
    const Duration waited = m_clock.uptime() - m_since;
    const QString time = waited < std::chrono::seconds(2) ? QString() : QString(" %1 s").arg(waited.count() / 1000);
    const Event* event = m_waitingOn ? &*m_waitingOn : nullptr;
    const auto* recorded = std::get_if<Recorded>(event);
    if (const QString busy = m_toolbox.busyReason(); !busy.isEmpty())
        present(tr("Waiting. %1").arg(spelledOut(busy)) + time,
                {{"waitLonger", tr("Wait longer"), [this] { waitLonger(); }}});
    else if (const auto* retry = std::get_if<WaitingToRetry>(event))
        present(
            tr("%1. Trying again in %2 s.").arg(retry->reason, QString::number(wholeSeconds(retry->delay - waited))));
    else if (const auto* request = std::get_if<RequestStarted>(event))
        present(tr("The model is working…") + time +
                (request->round > 1 && request->round <= request->maxRounds
                     ? " · " + tr("Round %1 of %2").arg(request->round).arg(request->maxRounds)
                     : QString()));
    else if (const auto* call = recorded != nullptr ? recorded->entry->as<CallStarted>() : nullptr)
        showCall(*call, waited, time);
    else
        present(tr("Waiting for the editor…") + time);
}

void ProgressLine::showCall(const CallStarted& call, Duration waited, const QString& time) {
    const QString running = describeCall(call.tool, call.arguments, m_links.labelOf()) + "…" + time;
    const bool ours = call.tool.server == builtInServer;
    if (waited < std::chrono::seconds(10) || (ours && call.access == Access::Read)) {
        present(running + m_progress);
        return;
    }
    const QString extra =
        m_extra == Duration() ? QString() : ' ' + tr("Waiting %1 s longer than usual.").arg(wholeSeconds(m_extra));
    const ServerLink* link = m_toolbox.link(call.tool.server);
    const bool inEditor = ours || (link != nullptr && link->isEditor());
    const QString hint = inEditor ? ". " + tr("A dialog may be open in the editor, waiting for a click.") : m_progress;
    present(running + hint + extra, {{"waitLonger", tr("Wait longer"), [this] { waitLonger(); }}});
}

void ProgressLine::waitLonger() {
    constexpr Duration more = std::chrono::minutes(2);
    for (const auto& link : m_toolbox.links())
        link->waitLonger(more);
    m_extra += more;
    refresh();
}

} // namespace callsheet::ui
