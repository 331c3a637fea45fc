#include "ui/chat/cards/card_actions.h"

#include "core/base/text.h"
#include "core/play/report.h"
#include "core/workspace/cards/asset_editor.h"

namespace callsheet::ui {

CardActions::CardActions(const Shell& shell, const ShownConversation& conversation, ManualCalls& calls,
                         const Toolbox& toolbox, Clock& clock, QObject* parent)
    : QObject(parent), m_shell(shell), m_conversation(conversation), m_calls(calls), m_toolbox(toolbox),
      m_clock(clock) {}

void CardActions::openAsset(const QString& path) {
    m_shell.tasks.add(open(path));
}

Task<> CardActions::open(QString path) {
    const auto opened = co_await openAssetEditor(m_toolbox, m_clock, std::move(path), m_shell.tasks.token());
    m_shell.check(opened);
}

void CardActions::playAgain(int call, Approver& approver) {
    const RowList& rows = m_conversation.rows();
    if (const auto rowIndex = rows.indexOfCall(call); rowIndex && !m_playing)
        m_shell.tasks.add(runTest(rows.all()[*rowIndex]->as<CallRow>()->arguments(), approver));
}

Task<> CardActions::runTest(Json arguments, Approver& approver) {
    std::stop_source cancel;
    const TaskGroup::Member member(m_shell.tasks, cancel.get_token());
    const BannerAction stop{"stopPlaying", tr("Stop"), [cancel]() mutable { cancel.request_stop(); }};
    m_shell.banners.present("playing", Banner::Tone::Info, tr("Playing the test again…"), {stop});
    m_playing = true;
    const auto result = co_await m_calls.call(play::toolName, std::move(arguments), approver, member.token());
    m_playing = false;
    m_shell.banners.dismiss("playing");
    // A test that played has a card to say what became of it.
    if (m_shell.check(result) && !play::Report::of(result->finished) && result->finished.outcome != Outcome::Denied &&
        !member.token().stop_requested())
        m_shell.banners.warn("problem", shortened(QString::fromUtf8(result->finished.text), 400));
}

} // namespace callsheet::ui
