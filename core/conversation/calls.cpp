#include "core/conversation/calls.h"

namespace callsheet {
namespace {

QString joinedText(const ModelAnswer& answer, BlockKind kind) {
    QString text;
    for (const AnswerBlock& block : answer.blocks)
        if (block.kind == kind)
            text += block.text;
    return text;
}

} // namespace

std::vector<CallRequest> callsIn(const ModelAnswer& answer) {
    std::vector<CallRequest> calls;
    int number = answer.firstCall;
    for (const AnswerBlock& block : answer.blocks)
        if (block.kind == BlockKind::Call)
            calls.push_back({number++, block.name, block.arguments, block.id});
    return calls;
}

QString visibleText(const ModelAnswer& answer) {
    return joinedText(answer, BlockKind::Text);
}

QString thoughtText(const ModelAnswer& answer) {
    return joinedText(answer, BlockKind::Thought);
}

QString spokenText(const Entry& entry) {
    if (const auto* message = entry.as<UserMessage>())
        return message->words();
    if (const auto* closing = entry.as<ClosingAnswer>())
        return closing->text;
    const auto* answer = entry.as<ModelAnswer>();
    return answer != nullptr ? visibleText(*answer) : QString();
}

int nextCallNumber(EntrySpan entries) {
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        if (const auto* answer = (*entry)->as<ModelAnswer>())
            return answer->firstCall + static_cast<int>(callsIn(*answer).size());
        if (const auto* requested = (*entry)->as<CallRequested>())
            return requested->call + 1;
    }
    return 1;
}

int callInSession(EntrySpan entries, qint64 inSession) {
    for (auto entry = entries.rbegin(); entry != entries.rend() && inSession > 0; ++entry)
        if (const auto* requested = (*entry)->as<CallRequested>();
            requested != nullptr && requested->inSession == inSession)
            return requested->call;
    return 0;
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

std::map<int, CallRecord> callRecords(EntrySpan entries) {
    std::map<int, CallRecord> records;
    for (const EntryPtr& entry : entries) {
        if (const auto* started = entry->as<CallStarted>())
            records[started->call].started = started;
        else if (const auto* finished = entry->as<CallFinished>())
            records[finished->call].finished = finished;
    }
    return records;
}

} // namespace callsheet
