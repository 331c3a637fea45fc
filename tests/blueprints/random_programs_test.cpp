// Seeded programs and graphs, written, played and read. CALLSHEET_SEEDS says how many, shared among the releases, and
// CALLSHEET_FIRST_SEED where they start.

#include "tests/blueprints/blueprint_rig.h"
#include "tests/blueprints/random_programs.h"
#include "tests/blueprints/reading_random_graphs.h"
#include "tests/level/direct_level.h"
#include "tests/level/seeds.h"

namespace callsheet::test {
namespace {

class RandomLogic : public BlueprintRig {
public:
    static constexpr auto original = "/Game/BP_Original";

    void withLevel(unsigned seed, const std::function<void(DirectLevel&)>& check) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        connect();
        DirectLevel level(workspace->toolbox().catalogue(), release(), seed);
        level.dataFolder = folder.path();
        check(level);
    }

    static bool isWritten(DirectLevel& level, const Json& arguments) {
        const ToolReply reply = level.run("edit_blueprint", arguments);
        EXPECT_EQ(reply.outcome, Outcome::Succeeded) << reply.text.toStdString() << '\n'
                                                     << textAt(arguments, "logic").toStdString();
        return reply.outcome == Outcome::Succeeded;
    }

    /// What one copy prints, and then any runtime errors.
    static std::string played(demo::World& world, const QString& package) {
        const QString copy = demo::addActor(world, package, "Subject").name;
        const qsizetype logged = world.log.size();
        demo::startPlay(world);
        demo::advancePlay(world, 5);
        const QStringList lines = demo::printedLines(world) + world.log.mid(logged).filter("Error");
        demo::stopPlay(world);
        world.actors.remove(copy);
        return lines.join('\n').toStdString();
    }

    /// Reads the original and, unless that needs a comment, writes what it read as a new Blueprint and plays both.
    void expectSameAfterReading(DirectLevel& level, const QString& source = {}) {
        // Loose nodes do nothing, so their comment hides no behaviour.
        static const QRegularExpression comment(R"(^ *#(?!.* that no event runs: ))",
                                                QRegularExpression::MultilineOption);
        Json arguments = json(level.run("read_asset", {{"asset", original}}).text);
        const QString logic = textAt(arguments, "logic");
        ++read;
        if (logic.contains(comment))
            return;
        ++withoutComments;
        arguments["asset"] = "/Game/BP_Copy";
        if (isWritten(level, arguments)) {
            EXPECT_EQ(played(level.world, "/Game/BP_Copy"), played(level.world, original))
                << source.toStdString() << "It read as:\n"
                << logic.toStdString();
        }
    }
    void expectMostWithoutComments() const {
        std::cout << withoutComments << " of " << read << " printed without comments.\n";
        EXPECT_GE(withoutComments * 2, read);
    }

    int read = 0;
    int withoutComments = 0;
};

TEST_P(RandomLogic, AProgramPrintsWhatPythonPrintsAndSoDoesItsReading) {
    const std::vector<unsigned> own = seedsOfRelease(24);
    QStringList programs;
    for (const unsigned seed : own)
        programs += randomProgram(seed);
    const auto expected = printedByPython(programs);
    ASSERT_EQ(expected.size(), own.size());
    for (size_t index = 0; index < own.size(); ++index) {
        const QString& logic = programs[static_cast<qsizetype>(index)];
        const std::optional<QStringList>& lines = expected[index];
        withLevel(own[index], [&](DirectLevel& level) {
            if (!lines || !isWritten(level, {{"asset", original}, {"variables", programVariables()}, {"logic", logic}}))
                return;
            EXPECT_EQ(played(level.world, original), lines->join('\n').toStdString()) << logic.toStdString();
            expectSameAfterReading(level, logic);
        });
    }
    EXPECT_GE(read * 2, std::ssize(own));
    expectMostWithoutComments();
}

TEST_P(RandomLogic, CornersThatFewSeedsReach) {
    const QString logic = R"(
def Change() -> int:
    Count -= 1
    Three[0] += 10
    Items.append(9)
    return 0

def BeginPlay():
    Items.append(Change())
    Three[Count] += Change() + 1
    PrintString(f"{len(Items)} {Three[Change()]} {Three[1]}")
    if False:
        for i in range(2):
            PrintString("never")
    PrintString(str(Word == "W"))
    while Change() + Count > -4:
        pass
    PrintString(str(Count))
)";
    const QStringList lines = printedByPython({logic}).at(0).value_or(QStringList());
    withLevel(0, [&](DirectLevel& level) {
        ASSERT_TRUE(isWritten(level, {{"asset", original}, {"variables", programVariables()}, {"logic", logic}}));
        EXPECT_EQ(played(level.world, original), lines.join('\n').toStdString());
    });
    write("def BeginPlay():\n    while True:\n        Delay(0.1)");
}

TEST_P(RandomLogic, AHandMadeGraphThatReadsWithoutCommentsActsTheSameWhenWrittenAgain) {
    for (const unsigned seed : seedsOfRelease(45))
        withLevel(seed, [&](DirectLevel& level) {
            makeRandomGraphs(level.world, original, seed);
            expectSameAfterReading(level);
        });
    expectMostWithoutComments();
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, RandomLogic, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
