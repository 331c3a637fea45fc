// What callsheet-cli spends on a conversation of half a million entries.
#include "tests/bench/figures.h"
#include "tests/support/command_rig.h"

namespace callsheet::test {
namespace {

class Large : public CommandRig {
public:
    static constexpr int cubes = 250;

    /// Places the cubes in a real turn, and copies its entries with new numbers until there are 500,000.
    /// Leaves the file in format 3, and gives the number of turns.
    int makeHistory() {
        gemini.calls("place_actors", {{"what", "Cube"}, {"count", cubes}, {"step", {100, 0, 0}}, {"folder", "Cubes"}})
            .says("Placed.");
        EXPECT_EQ(run({"ask", "--allow", "all", "Place the cubes"}).status, 0);
        const auto file = HistoryFile::open(folder.path()).value();
        const QVariantList counts =
            file->reader()
                .run(
                    "SELECT count(*), max(CAST(json AS TEXT) ->> 'call'), max(CAST(json AS TEXT) ->> 'change') FROM entries")
                .value()
                .front();
        const int turns = 500'000 / counts[0].toInt() + 1;
        std::vector<Statement> statements{{"DROP INDEX entries_without_child_calls", {}},
                                          {"PRAGMA user_version = 3", {}}};
        const QString copy =
            "INSERT INTO entries (conversation, position, json) SELECT conversation, position + n * size, "
            "CAST(json_replace(old, '$.turn', 1 + n, '$.call', (old ->> 'call') + n * calls, "
            "'$.parent', (old ->> 'parent') + n * calls, '$.first_call', (old ->> 'first_call') + n * calls, "
            "'$.change', (old ->> 'change') + n * changes) AS BLOB) "
            "FROM (SELECT *, CAST(json AS TEXT) AS old, ? AS size, ? AS calls, ? AS changes, ? AS n FROM entries) "
            "WHERE conversation = 1 AND position < size ORDER BY position";
        for (int turn = 1; turn < turns; ++turn)
            statements.emplace_back(copy, counts + QVariantList{turn});
        statements.push_back(
            {"UPDATE conversations SET last_entry = last_insert_rowid(), last_chat_entry = last_insert_rowid()", {}});
        EXPECT_TRUE(file->write(statements));
        return turns;
    }

    /// Prints the median time and the highest peak of memory, and gives the last run's result.
    CommandResult measure(const QString& what, const QStringList& arguments, int runs, double mostSeconds) {
        Samples seconds;
        double peak = 0;
        CommandResult result;
        for (int count = 0; count < runs; ++count) {
            const Instant started = instant();
            const auto process = start(arguments);
            waitUntil([&] {
                noteProgress();
                peak = std::max(peak, megabytesIn(process->processId(), "status", "VmHWM"));
                return process->state() == QProcess::NotRunning;
            });
            seconds.push_back(millisecondsFrom(started) / 1000);
            result = awaitExit(*process);
            EXPECT_EQ(result.status, 0) << result.errors.toStdString();
        }
        printFigure(what,
                    QString::asprintf("%.2f s (target %g), %.0f MB (target 150)", median(seconds), mostSeconds, peak),
                    median(seconds) <= mostSeconds && peak <= 150);
        return result;
    }
};

TEST_F(Large, Conversation) {
    const int changes = makeHistory() * cubes;
    measure("Migrating from format 3", {"history"}, 1, 2);
    constexpr int runs = 5;
    EXPECT_EQ(measure(QString("Listing %1 changes").arg(changes), {"changes"}, runs, 1).lines().size(), changes);
    for (int count = 0; count < runs; ++count)
        gemini.says("Still here.");
    EXPECT_THAT(measure("ask --continue", {"ask", "--continue", "Hello"}, runs, 1).output, Says("Still here."));

    gemini.calls("place_actors", {{"what", "Sphere"}}).says("Placed.");
    EXPECT_EQ(run({"ask", "--continue", "--allow", "all", "Add a sphere"}).status, 0);
    EXPECT_THAT(measure("Reverting one change", {"revert"}, 1, 2).output, Says("Reverted"));
}

} // namespace
} // namespace callsheet::test
