// For each list of requests: how often the first request declares a tool that does the job, and how large it is.
#include "core/base/files.h"
#include "tests/support/rig.h"

#include <QFileInfo>
#include <iostream>

namespace callsheet::test {
namespace {

using ToolChoice = Rig;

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
        qsizetype largest = 0;
        for (const QByteArray& line : readFile(list).value().trimmed().split('\n')) {
            const Json example = json(line);
            gemini.says("Done.");
            ASSERT_TRUE(workspace->chat().open(0));
            ASSERT_EQ(ask(textAt(example, "request")).ending, Ending::Answered);
            const ModelRequest first = std::exchange(gemini.requests, {}).at(0);
            const bool hit = std::ranges::any_of(textsOf(example["any_of"]), [&](const QString& tool) {
                return first.declared().contains(workspace->toolbox().catalogue()->resolve(tool).value()->declaredName);
            });
            ++requests;
            served += hit ? 1 : 0;
            largest = std::max(largest, first.bytes);
            // The other lists are held out, so their misses are not shown.
            if (!hit && list == tuning)
                std::cout << "  missed: " << line.toStdString() << '\n';
        }
        std::cout << QFileInfo(list).fileName().toStdString() << ": " << served << " of " << requests << " ("
                  << std::lround(100.0 * served / requests) << "%), largest first request " << largest << " bytes\n";
    }
}

} // namespace
} // namespace callsheet::test
