#include "app/serve/window_links.h"

#include "core/base/files.h"

#include <ranges>

namespace callsheet::serve {

WindowLinks::~WindowLinks() {
    for (Link& link : m_links | std::views::values)
        link.socket->disconnect(this);
}

void WindowLinks::join() {
    for (const QString& path : windowNotesIn(m_dataFolder)) {
        if (m_links.contains(path))
            continue;
        const Json note = readFile(path).and_then(parseJson).value_or(Json());
        if (textAt(note, "secret").isEmpty())
            continue;
        Link& link = m_links[path];
        link.awaitedSecret = textAt(note, "secret");
        connect(link.socket.get(), &QLocalSocket::readyRead, this, [this, &link] { readFrom(link); });
        connect(link.socket.get(), &QLocalSocket::stateChanged, this, [this] { m_changed.notify(); });
        link.socket->connectToServer(textAt(note, "socket"));
    }
}

void WindowLinks::readFrom(Link& link) {
    for (const Json& message : readMessages(*link.socket)) {
        if (!link.awaitedSecret.isEmpty()) {
            if (textAt(message, "secret") != link.awaitedSecret)
                return link.socket->abort();
            link.awaitedSecret.clear();
            sendMessage(*link.socket, {{"state", agentStateToJson(m_state)}});
            if (!m_question.is_null())
                sendMessage(*link.socket, m_question);
        } else if (message.contains("stop")) {
            m_stopWanted();
        } else if (member(message, "answers") == m_questions && !m_answer) {
            m_answer = approvalFromJson(member(message, "approval"));
        }
    }
    m_changed.notify();
}

void WindowLinks::tellAll(const Json& message) {
    for (Link& link : m_links | std::views::values)
        if (link.isReady())
            sendMessage(*link.socket, message);
}

bool WindowLinks::anyLink(bool (Link::*is)() const) const {
    return std::ranges::any_of(m_links | std::views::values, is);
}

void WindowLinks::announce(const AgentState& state) {
    m_state = state;
    m_soon.reset();
    tellAll({{"state", agentStateToJson(state)}});
}

void WindowLinks::announceSoon() {
    if (m_soon)
        return;
    m_soon = m_clock.after(Duration(40), [this] {
        // The timer must not be destroyed inside its own call.
        QMetaObject::invokeMethod(
            this,
            [this] {
                join();
                announce(AgentState(m_state));
            },
            Qt::QueuedConnection);
    });
}

Task<std::optional<Approval>> WindowLinks::ask(ApprovalRequest request, std::stop_token stop) {
    join();
    announce(AgentState(m_state));
    m_answer.reset();
    m_question = {{"ask", ++m_questions}, {"request", approvalRequestToJson(request)}};
    tellAll(m_question);
    // A window that has frozen takes the connection, and never greets.
    const Deadline greeting(m_clock, std::chrono::seconds(5), stop);
    while (!anyLink(&Link::isReady) && anyLink(&Link::isOpen) && !greeting.token().stop_requested())
        co_await m_changed.wait(greeting.token());
    while (!m_answer && anyLink(&Link::isReady) && !stop.stop_requested())
        co_await m_changed.wait(stop);
    m_question = nullptr;
    tellAll({{"withdraw", m_questions}});
    co_return std::optional(m_answer);
}

} // namespace callsheet::serve
