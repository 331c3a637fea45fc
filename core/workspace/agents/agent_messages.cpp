#include "core/workspace/agents/agent_messages.h"

#include "core/conversation/entry_json.h"

#include <QDir>
#include <QUuid>

namespace callsheet {
namespace {

/// A data folder may be shared between computers, and a socket is not.
QString prefixOfThisComputer() {
    return QSysInfo::machineHostName().toUtf8().toHex().left(64) + '-';
}

/// A number that this version does not know is read as `otherwise`.
template <typename Enum>
Enum enumAt(const Json& json, const char* key, Enum last, Enum otherwise) {
    const Json& number = member(json, key);
    const bool isKnown = number.is_number_unsigned() && integerOf(number) <= static_cast<qint64>(last);
    return isKnown ? static_cast<Enum>(integerOf(number)) : otherwise;
}

Json planToJson(const Plan& plan) {
    Json rows = Json::array();
    for (const PlanRow& row : plan.rows)
        rows.push_back({{"kind", row.kind},
                        {"label", row.label},
                        {"path", row.path},
                        {"class", row.className},
                        {"field", row.field},
                        {"before", row.before},
                        {"after", row.after},
                        {"skipped", row.skipped},
                        {"change", row.change},
                        {"what", row.what},
                        {"values", row.values},
                        {"colour", row.colour},
                        {"replaces", row.replaces}});
    return {{"title", plan.title},
            {"reason", plan.reason},
            {"rows", std::move(rows)},
            {"warnings", plan.warnings},
            {"estimate", plan.estimate.count()}};
}

Plan planFromJson(const Json& json) {
    Plan plan{.title = textAt(json, "title"),
              .reason = textAt(json, "reason"),
              .warnings = textsOf(member(json, "warnings")),
              .estimate = Duration(integerOf(member(json, "estimate")))};
    for (const Json& row : listOf(member(json, "rows")))
        plan.rows.push_back({.kind = enumAt(row, "kind", ChangeKind::Other, ChangeKind::Other),
                             .label = textAt(row, "label"),
                             .path = textAt(row, "path"),
                             .className = textAt(row, "class"),
                             .field = textAt(row, "field"),
                             .before = member(row, "before"),
                             .after = member(row, "after"),
                             .skipped = textAt(row, "skipped"),
                             .change = static_cast<int>(integerOf(member(row, "change"))),
                             .what = textAt(row, "what"),
                             .values = textAt(row, "values"),
                             .colour = textAt(row, "colour"),
                             .replaces = member(row, "replaces") == true});
    return plan;
}

} // namespace

QStringList windowNotesIn(const QString& dataFolder) {
    const QDir folder(dataFolder + "/windows");
    QStringList paths;
    for (const QString& name : folder.entryList(QDir::Files))
        if (name.startsWith(prefixOfThisComputer()) && name.endsWith(".json"))
            paths += folder.filePath(name);
    return paths;
}

QString newWindowNotePath(const QString& dataFolder) {
    return dataFolder + "/windows/" + prefixOfThisComputer() + QUuid::createUuid().toString(QUuid::Id128) + ".json";
}

void sendMessage(QLocalSocket& socket, const Json& message) {
    socket.write(toBytes(message) + '\n');
    socket.flush();
}

std::vector<Json> readMessages(QLocalSocket& socket) {
    std::vector<Json> messages;
    while (socket.canReadLine())
        messages.push_back(parseJson(socket.readLine()).value_or(Json()));
    return messages;
}

Json agentStateToJson(const AgentState& state) {
    return {{"agent", state.agent},
            {"conversation", state.conversation},
            {"turn", state.turn},
            {"working", state.isWorking}};
}

AgentState agentStateFromJson(const Json& json) {
    return {textAt(json, "agent"), integerOf(member(json, "conversation")),
            static_cast<int>(integerOf(member(json, "turn"))), member(json, "working") == true};
}

Json approvalRequestToJson(const ApprovalRequest& request) {
    Json json = {
        {"tool", toolIdToJson(request.tool)}, {"access", nameOf(request.access)}, {"runs_code", request.runsCode},
        {"warnings", request.warnings},       {"binding", request.binding},       {"only_once", request.onlyOnce},
        {"from_editor", request.fromEditor},  {"packages", request.packages},     {"agent", request.agent}};
    for (const AskedCall& call : request.calls)
        json["calls"].push_back({{"tool", toolIdToJson(call.tool)}, {"arguments", call.arguments}});
    for (const Irreversible& one : request.irreversible)
        json["irreversible"].push_back({{"kind", one.kind}, {"packages", one.packages}});
    if (request.plan)
        json["plan"] = planToJson(*request.plan);
    return json;
}

ApprovalRequest approvalRequestFromJson(const Json& json) {
    using Kind = Irreversible::Kind;
    ApprovalRequest request{.tool = toolIdFromJson(member(json, "tool")),
                            .access = accessNamed(textAt(json, "access")).value_or(Access::Risky),
                            .runsCode = member(json, "runs_code") == true,
                            .warnings = textsOf(member(json, "warnings")),
                            .binding = textAt(json, "binding"),
                            .onlyOnce = member(json, "only_once") == true,
                            .fromEditor = member(json, "from_editor") == true,
                            .packages = textsOf(member(json, "packages")),
                            .agent = textAt(json, "agent")};
    for (const Json& call : listOf(member(json, "calls")))
        request.calls.push_back({toolIdFromJson(member(call, "tool")), member(call, "arguments")});
    for (const Json& one : listOf(member(json, "irreversible")))
        request.irreversible.push_back(
            {enumAt(one, "kind", Kind::UnknownTool, Kind::UnknownTool), textsOf(member(one, "packages"))});
    if (json.contains("plan"))
        request.plan = std::make_shared<const Plan>(planFromJson(json["plan"]));
    return request;
}

Json approvalToJson(const Approval& approval) {
    return {{"decision", approval.decision}, {"note", approval.note}, {"unticked", approval.unticked}};
}

Approval approvalFromJson(const Json& json) {
    Approval approval{enumAt(json, "decision", Decision::Always, Decision::Deny), textAt(json, "note")};
    for (const Json& row : listOf(member(json, "unticked")))
        approval.unticked.push_back(static_cast<size_t>(integerOf(row)));
    return approval;
}

} // namespace callsheet
