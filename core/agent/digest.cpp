#include "core/agent/digest.h"

#include "core/base/text.h"
#include "core/conversation/calls.h"
#include "core/conversation/entry_json.h"

#include <algorithm>
#include <set>

namespace callsheet {

QStringList callTally(EntrySpan entries) {
    QStringList tools;
    std::map<QString, std::map<std::pair<Outcome, QString>, int>> counts;
    for (const EntryPtr& entry : entries)
        if (const auto* finished = entry->as<CallFinished>(); finished != nullptr && entry->origin.concernsModel()) {
            if (!counts.contains(finished->tool.shortName()))
                tools += finished->tool.shortName();
            ++counts[finished->tool.shortName()][{finished->outcome, endingOf(*finished)}];
        }
    for (QString& tool : tools) {
        QStringList outcomes;
        for (const auto& [outcome, count] : counts[tool])
            outcomes += QString::number(count) + ' ' + outcome.second;
        tool += ": " + outcomes.join(", ");
    }
    return tools;
}

QString digestOf(EntrySpan entries, qsizetype longestDigest) {
    constexpr qsizetype longestLine = 500;
    QString digest;
    QString answered;
    size_t turnEnd = entries.size();
    for (size_t position = entries.size(); position-- > 0 && digest.size() < longestDigest;) {
        if (const auto* answer = entries[position]->as<ModelAnswer>(); answer != nullptr && answered.isEmpty()) {
            answered = visibleText(*answer);
        } else if (const auto* closing = entries[position]->as<ClosingAnswer>();
                   closing != nullptr && answered.isEmpty()) {
            answered = closing->text;
        } else if (const auto* notice = entries[position]->as<Notice>();
                   notice != nullptr && !notice->forModel.isEmpty()) {
            digest.prepend("Note: " + notice->forModel + '\n');
        } else if (const auto* message = entries[position]->as<UserMessage>()) {
            const QStringList calls = callTally(entries.subspan(position, turnEnd - position));
            digest.prepend("User: " + shortened(message->words(), longestLine).simplified() + '\n' +
                           (calls.isEmpty() ? "" : "Calls: " + shortened(calls.join("; "), longestLine) + '\n') +
                           "You: " + shortened(std::exchange(answered, {}), longestLine).simplified() + '\n');
            turnEnd = position;
        }
    }
    return digest;
}

std::optional<ToolId> repeatedCall(EntrySpan turn) {
    constexpr int mostRepeats = 5;
    std::map<int, QByteArray> arguments;
    std::set<int> changing;
    std::set<size_t> changesMade;
    std::map<size_t, int> counts;
    for (const EntryPtr& entry : turn) {
        if (!entry->origin.concernsModel())
            continue;
        if (const auto* answer = entry->as<ModelAnswer>()) {
            for (const CallRequest& call : callsIn(*answer))
                arguments[call.number] = toBytes(call.arguments);
        } else if (const auto* started = entry->as<CallStarted>();
                   started != nullptr && started->access != Access::Read) {
            changing.insert(started->call);
        } else if (const auto* finished = entry->as<CallFinished>()) {
            const size_t signature = qHashMulti(0, finished->tool.dotted(), arguments[finished->call], finished->text);
            // Compiling after each of five different edits is progress, not a loop.
            if (finished->outcome == Outcome::Succeeded && changing.contains(finished->call) &&
                changesMade.insert(signature).second)
                counts.clear();
            if (++counts[signature] >= mostRepeats)
                return finished->tool;
        }
    }
    return std::nullopt;
}

} // namespace callsheet
