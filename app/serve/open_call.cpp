#include "app/serve/open_call.h"

#include "app/cli/request_lines.h"
#include "app/serve/served_tools.h"

namespace callsheet::serve {
namespace {

using namespace std::chrono_literals;

/// Some clients give up on a call after 60 s.
constexpr Duration longestWait = 45s;
/// A client may drop a question without a word, and every later call waits behind it.
constexpr Duration timeToAnswer = 10min;

Approval nobodyAsked(const ApprovalRequest& request, const QString& cause) {
    QStringList note;
    for (const Irreversible& one : request.irreversible)
        note += one.sentence();
    note += QString("%1 To allow it, the user can open Callsheet's window, which then asks, or add --allow %2 to the "
                    "command that starts this server.")
                .arg(cause, cli::modeThatAllows(request));
    if (request.tool.name == "revert_changes")
        note += "They can also run `callsheet-cli revert` themselves.";
    return {Decision::Deny, note.join(' ')};
}

/// A form without fields is accepted unseen by some clients, so this one has a box.
Json formOfQuestion() {
    const Json allow = {{"type", "boolean"}, {"title", "Allow this once"}, {"default", false}};
    const Json note = {{"type", "string"}, {"title", "If not, what to do instead"}};
    return {
        {"type", "object"}, {"properties", {{"allow", allow}, {"note", note}}}, {"required", Json::array({"allow"})}};
}

} // namespace

Task<> OpenCall::run() {
    const EventSink progress = [this](const Event& event) {
        if (const auto* reached = std::get_if<CallProgress>(&event))
            m_progress = *reached;
        m_changed.notify();
    };
    m_result = co_await m_session.run(m_call, *this, progress, m_stop.get_token());
    m_changed.notify();
}

void OpenCall::offerQuestion(const mcp::ToolRequest& request, TaskGroup& tasks) {
    if (!m_question || !request.elicit || request.isPaused())
        return;
    // A client that was handed the question in place of an answer may have dropped it, and gets it with its next
    // request.
    if (m_question->lastAskerIsPaused && !m_question->lastAskerIsPaused())
        return;
    m_question->lastAskerIsPaused = request.isPaused;
    tasks.add(passOn(m_question, request));
}

Task<Json> OpenCall::await(mcp::ToolRequest request, TaskGroup& tasks) {
    const auto place = m_waiting.insert(m_waiting.end(), &request);
    do {
        const Deadline deadline(m_clock, longestWait, request.stop);
        while (!m_result && !deadline.token().stop_requested()) {
            if (m_progress)
                request.progressed({double(m_progress->done), double(m_progress->total), m_progress->title});
            offerQuestion(request, tasks);
            co_await m_changed.wait(deadline.token());
        }
    } while (!m_result && request.isPaused() && !request.stop.stop_requested());
    m_waiting.erase(place);
    const auto isThere = [](const mcp::ToolRequest* other) {
        return !other->isPaused() && !other->stop.stop_requested();
    };
    if (request.stop.stop_requested() && std::ranges::none_of(m_waiting, isThere))
        stop();
    m_wasGiven = m_wasGiven || (m_result && isThere(&request));
    co_return m_result.value_or(textResult(describeWait(), false));
}

QString OpenCall::describeWait() const {
    QString state = "Still running.";
    if (m_asksWindow || m_question)
        state = QString("Still waiting for the user to allow it%1.").arg(m_asksWindow ? " in Callsheet's window" : "");
    else if (const QString holdUp = m_session.reasonOfHoldUp(m_call); !holdUp.isEmpty())
        state = holdUp;
    else if (m_progress)
        state = QString("Still running: %1, %2 of %3.")
                    .arg(m_progress->title, QString::number(m_progress->done), QString::number(m_progress->total));
    return QString("[Call $%1]\n%2 It is not done yet. Call %3 with id %1 for its result.")
        .arg(QString::number(m_call.number), state, callWaiter);
}

Task<Approval> OpenCall::ask(ApprovalRequest request, std::stop_token stop) {
    request.agent = m_call.agent;
    m_asksWindow = true;
    std::optional<Approval> approval = co_await m_windows.ask(request, stop);
    m_asksWindow = false;
    if (!approval && m_clientCanAsk && !stop.stop_requested())
        approval = co_await askClient(request, stop);
    co_return approval.value_or(nobodyAsked(request, "Nobody could be asked."));
}

Task<Approval> OpenCall::askClient(ApprovalRequest request, std::stop_token stop) {
    using enum mcp::ElicitationAnswer::Action;
    constexpr size_t mostRows = 30;
    const Deadline deadline(m_clock, timeToAnswer, stop);
    const QString words = cli::linesOfRequest(request, mostRows).join('\n');
    const auto question = m_question = std::make_shared<Question>(Question{{{}, words, formOfQuestion()}});
    m_changed.notify();
    while (!question->answer && !deadline.token().stop_requested())
        co_await question->answered.wait(deadline.token());
    question->withdrawn.request_stop();
    m_question.reset();
    const mcp::ElicitationAnswer answer = question->answer.value_or(mcp::ElicitationAnswer{Cancel});
    if (answer.action == Cancel)
        co_return nobodyAsked(request, "The question was not answered.");
    if (answer.action == Accept && member(answer.content, "allow") == true)
        co_return Approval{Decision::Once};
    const QString note = textAt(answer.content, "note").left(2000);
    co_return Approval{Decision::Deny,
                       note.isEmpty() && answer.action == Accept ? "The form came back without its box ticked." : note};
}

Task<> OpenCall::passOn(std::shared_ptr<Question> question, mcp::ToolRequest request) {
    const mcp::ElicitationAnswer answer = co_await request.elicit(question->words, question->withdrawn.get_token());
    if (!question->answer)
        question->answer = answer;
    question->answered.notify();
}

} // namespace callsheet::serve
