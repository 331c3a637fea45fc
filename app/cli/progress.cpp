#include "app/cli/progress.h"

#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/conversation/entry_json.h"
#include "core/conversation/words/change_words.h"
#include "core/play/report_words.h"
#include "core/tools/approval.h"

namespace callsheet::cli {
namespace {

void showPlayTest(const play::Report& report) {
    using enum play::StepResult::State;
    QStringList lines;
    for (const play::StepResult& step : report.steps) {
        QStringList parts{play::describeStep(step), play::describeValues(step), step.note};
        parts.removeAll(QString());
        lines += (step.state == Done ? "ok      " : step.state == Failed ? "FAILED  " : "not run ") + parts.join(": ");
    }
    if (!report.problem.isEmpty())
        lines += (report.stopped ? "stopped " : "FAILED  ") + report.problem;
    for (const play::RuntimeError& error : report.errors)
        lines += "error   " + play::describeError(error);
    for (const QString& warning : report.warnings)
        lines += "warning " + warning;
    for (const play::PrintedLine& line : report.printed)
        lines += "printed " + play::describeLine(line);
    printProgress(QString("  %1: %2").arg(play::toolName, play::summaryOf(report)));
    for (const QString& line : std::as_const(lines))
        printProgress("    " + spelledOut(line));
}

void showEntry(const Entry& entry) {
    // A tool may make thousands of calls of its own, and its result sums them up.
    if (entry.origin.parent != 0)
        return;
    if (const auto* answer = entry.as<ModelAnswer>()) {
        // An answer is printed whole, since a stream that breaks is asked for again and would show twice.
        if (const QString text = visibleText(*answer).trimmed(); !text.isEmpty())
            (callsIn(*answer).empty() ? printOutput : printProgress)(text);
    } else if (const auto* closing = entry.as<ClosingAnswer>()) {
        printOutput(closing->text + (closing->counts.isEmpty() ? "" : "\n\n" + closing->counts));
    } else if (const auto* started = entry.as<CallStarted>()) {
        printProgress("> " + spelledOut(started->tool.dotted() + ' ' + shortened(toText(started->arguments), 160)));
        for (const QString& change : started->repairs)
            printProgress("  mended " + spelledOut(change));
    } else if (const auto* decided = entry.as<CallDecided>();
               decided != nullptr && decided->decision == Decision::Deny) {
        printProgress(QString("  %1: Denied. %2").arg(spelledOut(decided->tool.name), decided->note));
    } else if (const auto* finished = entry.as<CallFinished>();
               finished != nullptr && finished->outcome != Outcome::Denied) {
        if (const auto report = play::Report::of(*finished))
            return showPlayTest(*report);
        const QString detail =
            finished->outcome == Outcome::Succeeded
                ? QString("succeeded in %1 ms").arg(finished->duration.count())
                : (finished->stopped || finished->outcome == Outcome::Failed ? endingOf(*finished) + ": " : QString()) +
                      shortened(finished->text.left(2000), 400).simplified();
        printProgress("  " + spelledOut(finished->tool.name) + ": " + detail);
    } else if (const auto* notice = entry.as<Notice>()) {
        if (!notice->recipe.isEmpty())
            printProgress("Recipe: " + spelledOut(notice->recipe));
        if (!notice->text.isEmpty())
            printProgress(notice->text);
    } else if (entry.as<Summary>() != nullptr) {
        printProgress("The conversation is long, so the model now sees less of its start. The history stays whole.");
    }
}

/// Prints a line for each hundred actors, so that a quick job prints none.
void showCallProgress(const CallProgress& progress) {
    constexpr int step = 100;
    static std::pair<int, int> shown;
    const std::pair now(progress.call, progress.done / step);
    if (now.second > 0 && now != shown)
        printProgress(
            QString("  %1: %2 of %3")
                .arg(spelledOut(progress.title), QString::number(progress.done), QString::number(progress.total)));
    shown = now;
}

} // namespace

void showEvent(const Event& event) {
    if (const auto* recorded = std::get_if<Recorded>(&event))
        showEntry(*recorded->entry);
    else if (const auto* progress = std::get_if<CallProgress>(&event))
        showCallProgress(*progress);
    else if (const auto* wait = std::get_if<WaitingToRetry>(&event))
        printProgress(
            QString("%1. Trying again in %2 s.")
                .arg(wait->reason, QString::number(std::chrono::ceil<std::chrono::seconds>(wait->delay).count())));
}

void showChanges(const Entries& entries, int turn) {
    // Earlier entries cannot concern this turn's changes, and may hold thousands of others.
    const auto start = std::ranges::find(entries, turn, [](const EntryPtr& entry) { return entry->origin.turn; });
    const QStringList lines = summariseChanges(ChangeList(EntrySpan(start, entries.end())).ofTurn(turn));
    for (qsizetype index = 0; index < lines.size(); ++index)
        printProgress((index == 0 ? "" : "  ") + spelledOut(lines[index]));
}

} // namespace callsheet::cli
