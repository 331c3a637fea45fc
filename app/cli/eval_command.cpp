#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/eval/trial.h"
#include "core/conversation/calls.h"
#include "core/model/prices.h"

#include <QElapsedTimer>

namespace callsheet::cli {
namespace {

using eval::Verdict;

constexpr int mostRuns = 100;

struct Score {
    int runs = 0;
    int right = 0;
    int wrong = 0;
    int confirmed = 0;

    void add(const eval::Trial& trial) {
        ++runs;
        right += trial.verdict == Verdict::Right ? 1 : 0;
        wrong += trial.verdict == Verdict::Wrong ? 1 : 0;
        confirmed += trial.confirmed ? 1 : 0;
    }

    [[nodiscard]] QString line(const QString& title) const {
        return QString::asprintf("%-12s %3d of %3d right (%3d%%), %d wrong but called done, %d given up",
                                 qPrintable(title), right, runs, qRound(100.0 * right / runs), wrong,
                                 runs - right - wrong);
    }
};

class Scores {
public:
    void add(const eval::Job& job, const eval::Trial& trial) {
        if (m_areas.empty() || m_areas.back().first != job.area)
            m_areas.emplace_back(job.area, Score());
        m_areas.back().second.add(trial);
        if (job.unseen)
            m_unseen.add(trial);
        m_all.add(trial);
        m_cost += trial.cost;
        m_lastWasAnswered = !trial.unanswered;
    }

    [[nodiscard]] bool isEmpty() const { return m_all.runs == 0; }
    [[nodiscard]] bool lastWasAnswered() const { return m_lastWasAnswered; }

    [[nodiscard]] QString summary() const {
        QStringList lines;
        for (const auto& [area, score] : m_areas)
            lines += score.line(area);
        if (m_unseen.runs > 0)
            lines += m_unseen.line("unseen jobs");
        lines += m_all.line("all");
        if (m_all.wrong > 0)
            lines += QString("In %1 of the wrong runs, Callsheet confirmed the calls as the model had given them.")
                         .arg(m_all.confirmed);
        return lines.join('\n') + '\n' + describeCost(m_cost);
    }

private:
    std::vector<std::pair<QString, Score>> m_areas;
    Score m_unseen;
    Score m_all;
    Cost m_cost;
    bool m_lastWasAnswered = false;
};

const char* nameOf(Verdict verdict) {
    if (verdict == Verdict::GaveUp)
        return "gave_up";
    return verdict == Verdict::Right ? "right" : "wrong";
}

/// What was said, called and answered, to read a failure by.
Json transcriptOf(const Entries& entries) {
    Json lines = Json::array();
    for (const EntryPtr& entry : entries) {
        if (const auto* message = entry->as<UserMessage>())
            lines.push_back({{"user", message->text}});
        if (const auto* closing = entry->as<ClosingAnswer>())
            lines.push_back({{"model", closing->text}});
        if (const auto* finished = entry->as<CallFinished>(); finished != nullptr && entry->origin.concernsModel())
            lines.push_back({{"result", QString::fromUtf8(finished->text)}});
        const auto* answer = entry->as<ModelAnswer>();
        if (answer == nullptr)
            continue;
        if (const QString text = visibleText(*answer); !text.isEmpty())
            lines.push_back({{"model", text}});
        for (const CallRequest& call : callsIn(*answer))
            lines.push_back({{"call", call.name}, {"arguments", call.arguments}});
    }
    return lines;
}

Json jsonOf(const eval::Job& job, const eval::Trial& trial) {
    const Cost& cost = trial.cost;
    return {{"job", job.name},
            {"area", job.area},
            {"unseen", job.unseen},
            {"outcome", nameOf(trial.verdict)},
            {"reason", trial.reason},
            {"confirmed", trial.confirmed},
            {"requests", cost.requests},
            {"input_tokens", cost.usage.input},
            {"cached_tokens", cost.usage.cached},
            {"output_tokens", cost.usage.output},
            {"dollars", cost.partlyUnpriced ? Json() : Json(cost.dollars)},
            {"transcript", transcriptOf(trial.entries)}};
}

QString costWarning(const ModelInfo& model, qint64 messages, int maxRounds, QDate today) {
    // A request with the level's digest, a guide's passage and some thinking.
    const Usage usualRequest{.input = 10'000, .output = 1500};
    const auto describe = [&](qint64 requests) {
        const Usage usage{.input = usualRequest.input * requests, .output = usualRequest.output * requests};
        const auto price = priceOf(model.apiId, usage, today);
        return describeCost({static_cast<int>(requests), usage, price.value_or(0), !price});
    };
    return QString("%1 may charge for this, and it counts against a free key's daily requests.\n"
                   "At two requests for each message, it would cost: %2\n"
                   "If every message took all its rounds: %3")
        .arg(model.group, describe(2 * messages), describe((maxRounds + 1) * messages));
}

Task<Result<eval::TrialSetup>> prepareModel(const Invocation& run, qint64 messages) {
    Workspace& workspace = run.workspace;
    ModelAccess& models = workspace.models();
    eval::TrialSetup setup{.editor = run.options.demoEditor,
                           .maxRounds = workspace.settings().get(setting::maxRounds),
                           .thinkingLevel = workspace.settings().get(setting::thinkingLevel)};
    if (models.chosenIsSimulated()) {
        printProgress("The scripted model is given each job's answer, so this shows only how scoring works.");
        co_return setup;
    }
    auto ready = co_await requireKey(run);
    if (!ready)
        co_return fail(ready.error());
    const ModelAccess::Prepared prepared = co_await models.prepare(run.stop);
    const ModelInfo& model = prepared.model;
    if (!model.local) {
        printProgress(costWarning(model, messages, setup.maxRounds, workspace.clock().now().date()));
        ready = co_await confirm(run, "run the jobs", "Nothing was sent");
    }
    if (!ready)
        co_return fail(ready.error());
    setup.provider = ModelOptions::ofOnly(models.keyProvider(), models.key());
    setup.model = (setup.provider.openAiAddress.isEmpty() ? "" : "openai:") + model.apiId;
    co_return setup;
}

Task<Result<>> scoreRun(const Invocation& run, const eval::Job& job, int number, const eval::TrialSetup& setup,
                        Scores& scores) {
    QElapsedTimer timer;
    timer.start();
    const auto trial = co_await eval::runTrial(job, setup, run.workspace.clock(), run.stop);
    if (!trial)
        co_return fail(trial.error());
    // One request may fail by what the model wrote. Failures from the start or in a row are the provider's.
    if (trial->unanswered && !scores.lastWasAnswered())
        co_return fail(trial->reason);
    scores.add(job, *trial);
    if (run.flags.contains("json")) {
        Json line = jsonOf(job, *trial);
        line.update({{"run", number}, {"milliseconds", timer.elapsed()}});
        printJson(line);
    } else {
        printOutput(QString("%1 %2 %3%4")
                        .arg(job.name.leftJustified(22), QString(nameOf(trial->verdict)).leftJustified(8),
                             describeCost(trial->cost), trial->reason.isEmpty() ? "" : "\n    " + trial->reason));
    }
    co_return Result<>();
}

} // namespace

Task<ExitStatus> evalCommand(const Invocation& run) {
    const QString typedRuns = run.values.value("runs", {"1"}).last();
    const int runs = typedRuns.toInt();
    if (runs < 1 || runs > mostRuns)
        co_return failWith(
            {QString("--runs takes a whole number from 1 to %1, not \"%2\".").arg(mostRuns).arg(typedRuns)},
            ExitStatus::Usage);
    const auto named = eval::jobsNamed(run.arguments);
    if (!named)
        co_return failWith(named.error(), ExitStatus::Usage);
    qint64 messages = 0;
    for (const eval::Job& job : *named)
        messages += runs * std::ssize(job.messages);
    const auto setup = co_await prepareModel(run, messages);
    if (!setup)
        co_return failWith(setup.error());

    Scores scores;
    Result<> finished;
    for (auto job = named->begin(); finished && job != named->end(); ++job)
        for (int number = 1; finished && number <= runs; ++number)
            finished = co_await scoreRun(run, *job, number, *setup, scores);
    if (!scores.isEmpty())
        (run.flags.contains("json") ? printProgress : printOutput)('\n' + scores.summary());
    if (!finished && !scores.isEmpty())
        printProgress("This score is incomplete, since the rest of the jobs were not run.");
    co_return finished ? ExitStatus::Done : failWith(finished.error());
}

} // namespace callsheet::cli
