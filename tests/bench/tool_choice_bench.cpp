// For each list of requests: how often the first request declares a tool that does the job, and how large it is.
#include "core/agent/examples.h"
#include "core/base/files.h"
#include "tests/support/rig.h"

#include "core/tools/topics.h"
#include "tests/bench/figures.h"
#include "tests/support/asset_jobs.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <iostream>

namespace callsheet::test {
namespace {

using ToolChoice = Rig;

/// The lists name stock tools, some of whose whole job one of Callsheet's own does.
bool doneByOwnTool(const Catalogue& catalogue, const QStringList& declared, const QString& tool) {
    return std::ranges::any_of(declared, [&](const QString& name) {
        return catalogue.resolve(name).value()->tool->replaces.contains(tool.section('.', -1));
    });
}

TEST_F(ToolChoice, OfAFollowUp) {
    REQUIRE_CAPTURES();
    editor.useRealCatalogue();
    connect();
    settings().set(setting::editorContext, true);
    const auto changesTools = [&](const QString& followUp) {
        gemini.says("Done.").says("Done.");
        EXPECT_TRUE(workspace->chat().open(0));
        ask("Halve the street lamps");
        ask(followUp);
        const auto requests = std::exchange(gemini.requests, {});
        return requests.at(0).body["tools"] != requests.at(1).body["tools"];
    };
    for (const QString list : {"follow-ups-tuning.txt", "follow-ups-later.txt"}) {
        const QStringList followUps =
            QString(readFile(CALLSHEET_TESTS_FOLDER "/bench/" + list).value().trimmed()).split('\n');
        std::cout << list.toStdString() << ": " << std::ranges::count_if(followUps, std::not_fn(changesTools)) << " of "
                  << followUps.size() << " keep the request's start\n";
    }
    int needing = 0;
    int served = 0;
    for (const QByteArray& line :
         readFile(CALLSHEET_TESTS_FOLDER "/bench/tuning-requests.jsonl").value().trimmed().split('\n')) {
        gemini.says("Done.").says("Done.");
        ASSERT_TRUE(workspace->chat().open(0));
        ask("Halve the street lamps");
        ask(textAt(json(line), "request"));
        const QStringList declared = std::exchange(gemini.requests, {}).at(1).declared();
        ++needing;
        served +=
            std::ranges::any_of(textsOf(json(line)["any_of"]),
                                [&](const QString& tool) {
                                    return doneByOwnTool(*workspace->toolbox().catalogue(), declared, tool) ||
                                           declared.contains(
                                               workspace->toolbox().catalogue()->resolve(tool).value()->declaredName);
                                })
                ? 1
                : 0;
    }
    std::cout << "The tuning requests as follow-ups: " << served << " of " << needing << " served\n";
}

TEST_F(ToolChoice, OfALevelJob) {
    REQUIRE_CAPTURES();
    editor.useRealCatalogue();
    connect();
    settings().set(setting::editorContext, true);
    const QStringList jobs =
        QString(readFile(CALLSHEET_TESTS_FOLDER "/bench/level-jobs.txt").value().trimmed()).split('\n');
    std::vector<qsizetype> sizes;
    for (const QString& job : exampleJobs().filter(QRegularExpression("^(?!.*pickup)")) + jobs) {
        gemini.says("Done.");
        ASSERT_TRUE(workspace->chat().open(0));
        ask(job);
        sizes.push_back(gemini.requests.back().bytes);
    }
    std::ranges::sort(sizes);
    std::cout << "First requests of " << sizes.size() << " level jobs: median " << sizes[sizes.size() / 2]
              << " bytes, largest " << sizes.back() << ", "
              << std::ranges::count_if(sizes, [](qsizetype bytes) { return bytes <= 24'000; }) << " within 24 KB\n";
}

TEST_F(ToolChoice, OfAnAssetJob) {
    REQUIRE_CAPTURES();
    editor.useRealCatalogue();
    connect();
    settings().set(setting::editorContext, true);
    std::vector<AssetJob> jobs = assetJobs();
    jobs.push_back({jobOfEveryTopic, {"blueprint"}});
    qsizetype largest = 0;
    size_t served = 0;
    for (const AssetJob& job : jobs) {
        gemini.says("Done.");
        ASSERT_TRUE(workspace->chat().open(0));
        ask(job.message);
        const ModelRequest& first = gemini.requests.back();
        const auto hasPassage = [&](const QString& key) { return first.history().contains(topicNamed(key).query); };
        served += std::ranges::all_of(job.topics, hasPassage) ? 1 : 0;
        largest = std::max(largest, first.bytes);
    }
    printFigure(QString("First requests of %1 jobs on materials, widgets and assets").arg(jobs.size()),
                QString("%1 with their passages, largest %2 bytes (target 32,000)").arg(served).arg(largest),
                served == jobs.size() && largest < 32'000);
}

TEST_F(ToolChoice, OfTheFirstRequest) {
    REQUIRE_CAPTURES();
    editor.useRealCatalogue();
    connect();
    settings().set(setting::editorContext, true);
    const QString captures = qEnvironmentVariable("CALLSHEET_TEST_DATA");
    const QString tuning = CALLSHEET_TESTS_FOLDER "/bench/tuning-requests.jsonl";
    for (const QString& list :
         {tuning, captures + "/unreal/requests.jsonl", captures + "/unreal/requests-colloquial.jsonl"}) {
        int requests = 0;
        int served = 0;
        int servedAsListed = 0;
        qsizetype largest = 0;
        for (const QByteArray& line : readFile(list).value().trimmed().split('\n')) {
            const Json example = json(line);
            gemini.says("Done.");
            ASSERT_TRUE(workspace->chat().open(0));
            ASSERT_EQ(ask(textAt(example, "request")).ending, Ending::Answered);
            const ModelRequest first = std::exchange(gemini.requests, {}).at(0);
            const auto declared = [&](const QString& tool) {
                return first.declared().contains(workspace->toolbox().catalogue()->resolve(tool).value()->declaredName);
            };
            const QStringList right = textsOf(example["any_of"]);
            const bool asListed = std::ranges::any_of(right, declared);
            const bool hit = asListed || std::ranges::any_of(right, [&](const QString& tool) {
                                 return doneByOwnTool(*workspace->toolbox().catalogue(), first.declared(), tool);
                             });
            servedAsListed += asListed ? 1 : 0;
            ++requests;
            served += hit ? 1 : 0;
            largest = std::max(largest, first.bytes);
            // The other lists are held out, so their misses are not shown.
            if (!hit && list == tuning)
                std::cout << "  missed: " << line.toStdString() << '\n';
        }
        std::cout << QFileInfo(list).fileName().toStdString() << ": " << served << " of " << requests << " ("
                  << std::lround(100.0 * served / requests) << "%), " << servedAsListed
                  << " by a listed tool itself, largest first request " << largest << " bytes\n";
    }
}

} // namespace
} // namespace callsheet::test
