#include "core/mcp/session.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/mcp/messages.h"

#include <QObject>

namespace callsheet::mcp {
namespace {

/// An older server may never answer a method that it does not know.
constexpr Duration discoveryTime = std::chrono::seconds(3);

Json clientInfo() {
    return {{"name", "Callsheet"}, {"version", CALLSHEET_VERSION}};
}

Json clientCapabilities() {
    return {{"elicitation", {{"form", Json::object()}}}};
}

Result<> noCommonRevision(const QString& theirs) {
    return fail(QObject::tr("The server speaks MCP revision \"%1\". Callsheet speaks %2, %3.")
                    .arg(shortened(theirs, 80), statelessRevision, handshakeRevisions().join(", ")));
}

} // namespace

Json Session::statelessMeta() {
    return {
        {revisionKey, statelessRevision}, {clientInfoKey, clientInfo()}, {clientCapabilitiesKey, clientCapabilities()}};
}

bool Session::stateless() const {
    return m_revision == statelessRevision;
}

Task<Result<>> Session::open(std::stop_token stop) {
    auto opened = co_await m_channel.transport().open(stop);
    std::optional<Result<>> outcome;
    bool probeUnanswered = false;
    if (opened && (m_revision.isEmpty() ? m_handshake == Handshake::Discover : stateless())) {
        const Deadline deadline(m_clock, discoveryTime, stop);
        outcome = co_await discover(deadline.token());
        probeUnanswered = deadline.expired();
        // Some older servers exit on a method that they do not know.
        if (!outcome)
            opened = co_await m_channel.transport().open(stop);
    }
    if (!opened)
        co_return opened;
    Error refusal;
    if (!outcome)
        outcome = co_await initialize(refusal, stop);
    // A server that is slow to start reads the probe only now, and may still exit on it.
    if (probeUnanswered && outcome && !*outcome && outcome->error().fault == Fault::Lost) {
        opened = co_await m_channel.transport().open(stop);
        if (opened)
            outcome = co_await initialize(refusal, stop);
    }
    if (!outcome)
        outcome = co_await discover(stop);
    co_return outcome.value_or(fail(refusal));
}

Task<std::optional<Result<>>> Session::discover(std::stop_token stop) {
    const Json params = {{"_meta", statelessMeta()}};
    // A server that refuses a revision names those that it takes, and is asked once more if ours is among them.
    for (int attempt = 0; attempt < 2; ++attempt) {
        const auto response = co_await m_channel.exchange("server/discover", params, stop);
        if (!response)
            break;
        const Json& error = member(*response, "error");
        const Json& result = member(*response, "result");
        const QStringList theirs =
            textsOf(member(error, "code") == unsupportedRevisionCode ? member(member(error, "data"), "supported")
                                                                     : member(result, "supportedVersions"));
        if (!theirs.contains(statelessRevision)) {
            const auto ours = [](const QString& revision) { return handshakeRevisions().contains(revision); };
            if (theirs.isEmpty() || std::ranges::any_of(theirs, ours))
                break;
            co_return noCommonRevision(theirs.join(", "));
        }
        if (error.is_null()) {
            begin(statelessRevision, result);
            co_return Result<>();
        }
    }
    co_return std::nullopt;
}

Task<std::optional<Result<>>> Session::initialize(Error& refusal, std::stop_token stop) {
    const Json params = {{"protocolVersion", handshakeRevisions().first()},
                         {"capabilities", m_handshake == Handshake::Editor ? Json::object() : clientCapabilities()},
                         {"clientInfo", clientInfo()}};
    const auto response = co_await m_channel.exchange("initialize", params, stop);
    if (!response)
        co_return Result<>(fail(response.error()));
    if (const Json& error = member(*response, "error"); !error.is_null()) {
        refusal = {QObject::tr("The server refused initialize: %1").arg(errorText(error))};
        co_return std::nullopt;
    }
    const Json& result = member(*response, "result");
    const QString revision = textAt(result, "protocolVersion");
    if (!handshakeRevisions().contains(revision))
        co_return noCommonRevision(revision);
    begin(revision, result);

    const Json ready = rpcMessage("notifications/initialized", nullptr);
    const auto accepted = co_await m_channel.transport().send(ready, stop);
    co_return accepted ? Result<>() : Result<>(fail(accepted.error()));
}

void Session::begin(const QString& revision, const Json& answer) {
    m_revision = revision;
    m_capabilities = member(answer, "capabilities");
    m_instructions = textAt(answer, "instructions");
    m_meta = member(answer, "_meta");
    m_channel.setRevision(m_revision);
    qCInfo(logMcp).noquote() << "session opened in revision" << m_revision;
}

} // namespace callsheet::mcp
