#include "core/play/play_tool.h"

#include "core/changes/job_reply.h"
#include "core/play/preparation.h"
#include "core/play/report_words.h"
#include "core/play/step_runner.h"

#include <QObject>

namespace callsheet::play {
namespace {

Task<> refuseDuringPlay(level::LevelJob& job) {
    const auto playing = co_await job.editor.app.isPlaying();
    if (playing == true && job.context().origin.byUser())
        job.fail(QObject::tr("The level is being played. Stop playing first."));
    else if (playing == true)
        job.fail("The level is being played, and a test never stops the user's game. Ask the user to stop playing.");
    else if (!playing)
        job.fail("Whether the level is being played could not be told. " + playing.error().message);
}

/// The steps say all that the test does, so the question has no plan.
Task<std::optional<ToolReply>> denialOfTest(level::LevelJob& job) {
    const Question question;
    const auto consent = co_await job.context().approve(question, job.setup().stop);
    if (!consent)
        job.editor.link.halt(consent.error());
    else if (!consent->given)
        co_return denial(consent->note);
    else if (consent->asked)
        co_await refuseDuringPlay(job);
    co_return std::nullopt;
}

Report reportBefore(const Steps& steps) {
    Report report;
    for (const Step& step : steps)
        report.steps.push_back({step.kind, step.text, step.about, step.time});
    return report;
}

ToolReply replyWith(const Report& report, const level::LevelJob& job) {
    ToolReply reply = replyOf(report.passed() ? Outcome::Succeeded : Outcome::Failed, textForModel(report));
    reply.report = report.json();
    reply.value = reply.report;
    reply.title = job.title;
    reply.changedNothing = true;
    reply.warned = !report.warnings.isEmpty() ||
                   std::ranges::any_of(report.steps, [](const StepResult& step) { return !step.note.isEmpty(); });
    reply.asides += QObject::tr("Play test: %1.").arg(summaryOf(report));
    return reply;
}

/// `unmatched` has the patterns of the counts that match nothing in the level.
Task<ToolReply> playSteps(level::LevelJob& job, const Steps& steps, const QStringList& unmatched) {
    Game game(job);
    co_await game.notePlacedPawns();
    // An editor in the background runs the game at a few frames a second, as if each call were slow.
    if (job.setup().afterCall && !job.failed())
        co_await job.setup().afterCall(std::chrono::seconds(1));
    if (job.failed())
        co_return changes::refusalOf(job);

    Report report = reportBefore(steps);
    report.warnings = job.findings.warnings;
    Session session(job);
    StepRunner runner(job, session, game, report);
    const Duration start = job.setup().clock.uptime();
    const Result<> started = co_await session.start();
    Result<> entered = started;
    if (started)
        entered = co_await game.enter();
    if (entered)
        co_await runner.run(steps);
    else
        job.editor.link.halt(entered.error());
    report.played = job.setup().clock.uptime() - start;
    const Result<> stopped = co_await session.stop();

    const RunLog log = session.log().value_or(RunLog());
    if (!started && stopped && log.errors.empty())
        co_return changes::refusalOf(job);
    report.logWasRead = session.log().has_value();
    report.printed = log.mergedOutput();
    report.errors = log.errors;
    if (const auto& halt = job.editor.link.halted())
        report.problem = "The test was cut short: " + halt->message;
    if (!stopped)
        report.problem = (report.problem + ' ' + stopped.error().message).trimmed();
    for (const QString& pattern : unmatched)
        if (!runner.matchedPatterns.contains(pattern) && !job.failed())
            report.warnings += QString("count('%1') matched no actor before play or during it. The pattern may be "
                                       "misspelt.")
                                   .arg(pattern);
    ToolReply reply = replyWith(report, job);
    reply.pictures = runner.pictures;
    co_return reply;
}

} // namespace

QString mistakeInSteps(const Json& arguments) {
    const auto steps = parseSteps(arguments);
    return steps ? QString() : steps.error().message;
}

Task<ToolReply> playTest(level::LevelJob& job, const Json& arguments) {
    job.title = QObject::tr("Play test");
    Steps steps = parseSteps(arguments).value_or(Steps());
    job.require(toolsFor(steps));
    co_await refuseDuringPlay(job);
    const QStringList unmatched = co_await lookUpNames(job, steps);
    if (job.failed())
        co_return changes::refusalOf(job);
    std::optional<ToolReply> denied = co_await denialOfTest(job);
    if (denied)
        co_return std::move(*denied);
    const QStringList doubtful = doubtfulBlueprints(job.context().journal.entries());
    const QStringList compiled = co_await compileBeforePlay(job, doubtful);
    ToolReply reply = co_await playSteps(job, steps, unmatched);
    if (!compiled.isEmpty())
        reply.report["compiled"] = compiled;
    co_return reply;
}

} // namespace callsheet::play
