#include "core/conversation/calls.h"

#include <ranges>

namespace callsheet {
namespace {

QString joinedText(const ModelAnswer& answer, bool thoughts) {
    QString text;
    for (const Json& part : answer.parts)
        if ((member(part, "thought") == true) == thoughts)
            text += textAt(part, "text");
    return text;
}

} // namespace

std::vector<CallRequest> callsIn(const ModelAnswer& answer) {
    std::vector<CallRequest> calls;
    for (const Json& part : answer.parts)
        if (const Json& call = member(part, "functionCall"); call.is_object())
            calls.push_back({answer.firstCall + static_cast<int>(calls.size()), textAt(call, "name"),
                             member(call, "args"), member(call, "id")});
    return calls;
}

QString visibleText(const ModelAnswer& answer) {
    return joinedText(answer, false);
}

QString thoughtText(const ModelAnswer& answer) {
    return joinedText(answer, true);
}

QString spokenText(const Entry& entry) {
    if (const auto* message = entry.as<UserMessage>())
        return message->text;
    const auto* answer = entry.as<ModelAnswer>();
    return answer != nullptr ? visibleText(*answer) : QString();
}

int nextCallNumber(const Entries& entries) {
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry)
        if (const auto* answer = (*entry)->as<ModelAnswer>())
            return answer->firstCall + static_cast<int>(callsIn(*answer).size());
    return 1;
}

ToolId CallRecord::tool() const {
    if (finished != nullptr)
        return finished->tool;
    return started != nullptr ? started->tool : ToolId();
}

CallFinished CallRecord::settled() const {
    if (finished != nullptr)
        return *finished;
    if (started == nullptr)
        return {.outcome = Outcome::NotRun, .text = "Not run: the turn was interrupted before this call."};
    return {.call = started->call,
            .tool = started->tool,
            .outcome = Outcome::Unknown,
            .text = QByteArray("Outcome unknown: Callsheet stopped before the answer came. ") + lookBeforeRepeating};
}

std::map<int, CallRecord> callRecords(const Entries& entries) {
    std::map<int, CallRecord> records;
    for (const EntryPtr& entry : entries) {
        if (const auto* started = entry->as<CallStarted>())
            records[started->call].started = started;
        else if (const auto* finished = entry->as<CallFinished>())
            records[finished->call].finished = finished;
    }
    return records;
}

bool turnIsOpen(const Entries& entries) {
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry)
        if ((*entry)->as<Notice>() == nullptr)
            return (*entry)->as<TurnEnded>() == nullptr;
    return false;
}

} // namespace callsheet
