#include "tests/self_test/recorded_editor.h"

#include "tests/support/environment.h"
#include "tests/support/waiting.h"

#include <QRegularExpression>

namespace callsheet::test {
namespace {

const QRegularExpression& randomName() {
    static const QRegularExpression name("Callsheet(?:SelfTest|Scratch)_[0-9a-f]{8}");
    return name;
}

/// What makes two requests the same, whichever run made them.
QString keyOfRequest(const QString& httpMethod, const QString& body) {
    const Json request = parseJson(body.toUtf8()).value_or(Json());
    const Json& params = member(request, "params");
    QString key = httpMethod + ' ' + textAt(request, "method") + ' ' + textAt(params, "name") + ' ' +
                  toText(member(params, "arguments")) + textAt(params, "cursor");
    return key.replace(randomName(), "<name>");
}

} // namespace

RecordedEditor::RecordedEditor(const QByteArray& recording) {
    EXPECT_TRUE(listen());
    const QByteArrayList lines = recording.trimmed().split('\n');
    heading = json(lines.first());
    for (const QByteArray& line : lines.mid(1)) {
        const Json exchange = json(line);
        m_exchanges[keyOfRequest(textAt(exchange, "method"), textAt(exchange, "request"))].push_back(exchange);
    }
}

void RecordedEditor::handle(const demo::HttpCall& call) {
    noteProgress();
    const QString key = keyOfRequest(call.method, call.body);
    std::deque<Json>& answers = m_exchanges[key];
    if (answers.empty()) {
        // The session is ended after the recording has been written.
        EXPECT_NE(call.method, "POST") << "The recording lacks " << key.toStdString();
        call.respond(405, "text/plain", "Not recorded");
        return;
    }
    const Json exchange = answers.front();
    if (answers.size() > 1)
        answers.pop_front();
    auto now = randomName().globalMatch(QString(call.body));
    for (const QRegularExpressionMatch& then : randomName().globalMatch(textAt(exchange, "request")))
        m_names[then.captured()] = now.next().captured();
    QString response = textAt(exchange, "response");
    for (const auto& [recorded, own] : m_names)
        response.replace(recorded, own);

    const bool isStream = response.startsWith("event:") || response.startsWith("data:");
    Json message = parseJson((isStream ? response.section("data:", -1) : response).toUtf8()).value_or(Json());
    if (message.contains("id"))
        message["id"] = member(json(call.body), "id");
    const QByteArray body = message.is_null() ? response.toUtf8() : toBytes(message);
    call.respond(textAt(exchange, "status").toInt(), "application/json", body, "Mcp-Session-Id: recorded\r\n");
}

} // namespace callsheet::test
