// Indexing and look-ups on a generated stub of the real one's size, and on generated guides.
// With CALLSHEET_BENCH_CLASS_PAGES, also on that folder of real class pages.
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/knowledge/api/api_indexing.h"
#include "core/knowledge/api/api_query.h"
#include "core/knowledge/guides/guide_index.h"
#include "core/knowledge/python/script_review.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>
#include <cmath>
#include <sys/resource.h>

namespace callsheet::knowledge {
namespace {

constexpr int fullClasses = 11'600;
constexpr int guideCount = 3'600;

/// Words with the skew of real text: a few are in almost every entry, and most are rare.
class Prose {
public:
    QByteArray word() {
        static const QByteArrayList common =
            QByteArray("the get set actor component value of to location mesh is material world light name").split(' ');
        constexpr double vocabulary = 8000;
        auto rank = static_cast<int>(std::pow(vocabulary, m_random.generateDouble())) - 1;
        if (rank < common.size())
            return common[rank];
        QByteArray made;
        for (; rank > 0; rank /= 50)
            made += QByteArray(1, "bdgklmnprt"[rank % 10]) + "aeiou"[rank / 10 % 5] + 'r';
        return made;
    }

    QByteArray words(int count, char separator = ' ') {
        QByteArrayList all;
        while (all.size() < count)
            all += word();
        return all.join(separator);
    }

private:
    QRandomGenerator m_random{1};
};

QByteArray generatedClass(int number, Prose& prose) {
    const QByteArray base = number == 0 ? "object" : "Thing" + QByteArray::number(number / 8);
    QByteArray text = "class Thing" + QByteArray::number(number) + '(' + base + "):\n    r\"\"\"\n    " +
                      prose.words(14) +
                      "\n\n    **C++ Source:**\n\n    - **Module**: Engine\n\n    **Editor Properties:**\n\n";
    // The classes that all others derive from are large, as Actor is.
    const int scale = number < 8 ? 40 : 1;
    for (int index = 0; index < 10 * scale; ++index)
        text += "    - ``" + prose.words(3, '_') + "`` (float):  [Read-Write] " + prose.words(14) + '\n';
    text += "    \"\"\"\n";
    for (int index = 0; index < 3 * scale; ++index) {
        const QByteArray name = prose.words(3, '_');
        text += "    @property\n    def " + name +
                "(self) -> float:\n        r\"\"\"\n        (float):  [Read-Write] " + prose.words(10) +
                "\n        \"\"\"\n        ...\n    @" + name + ".setter\n    def " + name +
                "(self, value: float) -> None:\n        ...\n";
        const QByteArray method = number == 0 && index == 0 ? "set_actor_location" : prose.words(3, '_');
        text += "    def " + method + "(self, target: Thing0) -> bool:\n        r\"\"\"\n        x." + method +
                "(target) -> bool\n        " + prose.words(22) + "\n        \"\"\"\n        ...\n";
    }
    return text + '\n';
}

QString scratch(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

QString generatedStub(qint64 classes) {
    QFile file(scratch(QString("stub-%1.py").arg(classes)));
    Prose prose;
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        for (int number = 0; number < classes; ++number)
            file.write(generatedClass(number, prose));
    return file.fileName();
}

QString generatedGuides() {
    Prose prose;
    for (int number = QFile::exists(scratch("guides")) ? guideCount : 0; number < guideCount; ++number) {
        QByteArray page = "# " + prose.words(4);
        for (int section = 0; section < 8; ++section)
            page += "\n\n## " + prose.words(3) + "\n\n" + prose.words(150);
        if (const auto written = writePrivateFile(scratch(QString("guides/%1.md").arg(number)), page); !written)
            qFatal("%s", qPrintable(written.error().message));
    }
    return scratch("guides");
}

void timeIndexing(benchmark::State& state, const IndexRecipe& recipe, const QString& root) {
    constexpr double megabyte = 1e6;
    for ([[maybe_unused]] const auto round : state) {
        const QTemporaryDir cache;
        const QString index = ensureIndex({recipe, cache.path(), {root}}).value().path;
        state.counters["index_MB"] = static_cast<double>(QFileInfo(index).size()) / megabyte;
    }
    for (const SourceFile& file : sourceFilesUnder({root}))
        state.counters["source_MB"] += static_cast<double>(file.size) / megabyte;
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) * 1024 / megabyte;
}

/// All that a look-up does: see whether the source has changed, open the index, and answer.
template <typename Answer>
void timeLookUp(benchmark::State& state, const IndexRecipe& recipe, const QString& root, Answer answer,
                const char* query) {
    const IndexRequest request{recipe, scratch("cache"), {root}};
    ensureIndex(request).value();
    for ([[maybe_unused]] const auto round : state) {
        const auto database = Database::open(ensureIndex(request).value().path, {recipe.schema}).value();
        benchmark::DoNotOptimize(answer(*database, query).value());
    }
}

void indexStub(benchmark::State& state) {
    timeIndexing(state, apiRecipe(), generatedStub(state.range(0)));
}

void indexGuides(benchmark::State& state) {
    timeIndexing(state, guideRecipe(), generatedGuides());
}

void lookUpApi(benchmark::State& state, const char* query) {
    timeLookUp(state, apiRecipe(), generatedStub(fullClasses), answerApiQuery, query);
}

void checkScript(benchmark::State& state, const char* script) {
    timeLookUp(state, apiRecipe(), generatedStub(fullClasses), reviewScript, script);
}

void lookUpGuide(benchmark::State& state, const char* query) {
    timeLookUp(state, guideRecipe(), generatedGuides(), answerGuideQuery, query);
}

QString classPages() {
    return qEnvironmentVariable("CALLSHEET_BENCH_CLASS_PAGES");
}

void indexPages(benchmark::State& state) {
    timeIndexing(state, apiRecipe(), classPages());
}

void checkPageDates(benchmark::State& state) {
    const IndexRequest request{apiRecipe(), scratch("cache"), {classPages()}};
    ensureIndex(request).value();
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(ensureIndex(request).value());
}

/// From 1; 0 if the answer has none of them.
int placeOfFirst(const QStringList& right, const QString& answer) {
    static const QRegularExpression head(R"(^(?:class )?unreal\.([\w.]+))", QRegularExpression::MultilineOption);
    int place = 0;
    for (const auto& match : head.globalMatch(answer)) {
        ++place;
        if (right.contains(match.captured(1)))
            return place;
    }
    return 0;
}

/// Each round is one of the set's queries. The counters say how many had a right member that high in the answer.
void rankPages(benchmark::State& state, const char* set) {
    std::vector<Json> queries;
    const QStringList lines = readLines(QFileInfo(__FILE__).path() + "/api-queries.jsonl").value();
    for (const QString& line : lines)
        if (const Json query = parseJson(line.toUtf8()).value(); textAt(query, "set") == set)
            queries.push_back(query);
    const QString index = ensureIndex({apiRecipe(), scratch("cache"), {classPages()}}).value().path;
    const auto answer = [&](const Json& query) {
        const auto database = Database::open(index, {apiRecipe().schema}).value();
        return answerApiQuery(*database, textAt(query, "query")).value();
    };
    for (const Json& query : queries) {
        const int place = placeOfFirst(textsOf(member(query, "right")), answer(query));
        state.counters["queries"] += 1;
        state.counters["first"] += place == 1 ? 1 : 0;
        state.counters["in_three"] += place >= 1 && place <= 3 ? 1 : 0;
        state.counters["in_answer"] += place >= 1 ? 1 : 0;
    }
    while (state.KeepRunningBatch(std::ssize(queries)))
        for (const Json& query : queries)
            benchmark::DoNotOptimize(answer(query));
}

void registerPageBenchmarks() {
    benchmark::RegisterBenchmark("indexPages", indexPages)->Iterations(1);
    benchmark::RegisterBenchmark("checkPageDates", checkPageDates);
    benchmark::RegisterBenchmark("rankPages/tuning", rankPages, "tuning");
    benchmark::RegisterBenchmark("rankPages/heldOut", rankPages, "held-out");
    benchmark::RegisterBenchmark("rankPages/later", rankPages, "later");
}

BENCHMARK(indexStub)->Arg(fullClasses / 10)->Arg(fullClasses)->Iterations(1);
BENCHMARK(indexGuides)->Iterations(1);
BENCHMARK_CAPTURE(lookUpApi, inherited, "Thing11000.set_actor_location");
BENCHMARK_CAPTURE(lookUpApi, cpp, "AThing0::SetActorLocation");
BENCHMARK_CAPTURE(lookUpApi, wholeClass, "Thing11000");
BENCHMARK_CAPTURE(lookUpApi, words, "set the location of an actor");
BENCHMARK_CAPTURE(lookUpApi, looseWords, "change mesh material colour");
BENCHMARK_CAPTURE(lookUpApi, misspelt, "unreal.ThingEleven");
BENCHMARK_CAPTURE(checkScript, threeNames, "unreal.Thing9.set_actor_location(unreal.Thing700, unreal.Thing11000)");
BENCHMARK_CAPTURE(lookUpGuide, words, "light a mesh with a material");

} // namespace
} // namespace callsheet::knowledge

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    if (!callsheet::knowledge::classPages().isEmpty())
        callsheet::knowledge::registerPageBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
}
