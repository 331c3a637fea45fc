#include "core/changes/plan_words.h"
#include "core/conversation/line_diff.h"
#include "core/store/export.h"
#include "tests/support/blueprint_record.h"
#include "tests/support/environment.h"

#include <gmock/gmock.h>
#include <random>

namespace callsheet::test {
namespace {

QStringList randomLines(std::mt19937& random, size_t count, unsigned kinds) {
    QStringList lines;
    for (size_t index = 0; index < count; ++index)
        lines += QString::number(random() % kinds);
    return lines;
}

qsizetype longestCommon(const QStringList& one, const QStringList& other) {
    std::vector<qsizetype> row(other.size() + 1);
    for (const QString& line : one) {
        const std::vector<qsizetype> above = row;
        for (qsizetype at = 0; at < other.size(); ++at)
            row[at + 1] = line == other[at] ? above[at] + 1 : std::max(row[at], above[at + 1]);
    }
    return row.back();
}

/// Whether the lines of one side come in this text in order, with others between them only at a gap.
bool fitsText(const Diff& diff, DiffLine::Kind otherSide, const QStringList& text) {
    std::set<qsizetype> ends{0};
    for (const DiffLine& line : diff) {
        if (line.kind == otherSide || ends.empty())
            continue;
        std::set<qsizetype> next;
        for (qsizetype end = *ends.begin(); end < text.size(); ++end)
            if (line.kind == DiffLine::Kind::Gap || (ends.contains(end) && text[end] == line.text))
                next.insert(end + 1);
        ends = next;
    }
    return ends.contains(text.size());
}

TEST(LineDiff, HasTheFewestEditsAndFitsBothTexts) {
    std::mt19937 random(7);
    for (int round = 0; round < 600; ++round) {
        const QStringList before = randomLines(random, random() % 30, 1 + (round % 6));
        const QStringList after = randomLines(random, random() % 30, 1 + (round % 6));
        const Diff diff = diffOf(before.join('\n'), after.join('\n'));
        const qsizetype common = longestCommon(before, after);
        ASSERT_EQ(std::ranges::count(diff, DiffLine::Kind::Removed, &DiffLine::kind), before.size() - common) << round;
        ASSERT_EQ(std::ranges::count(diff, DiffLine::Kind::Added, &DiffLine::kind), after.size() - common) << round;
        ASSERT_TRUE(diff.empty() || fitsText(diff, DiffLine::Kind::Added, before)) << round;
        ASSERT_TRUE(diff.empty() || fitsText(diff, DiffLine::Kind::Removed, after)) << round;
    }
}

TEST(LineDiff, FitsLongTextsThatDifferEverywhere) {
    std::mt19937 random(8);
    const QStringList before = randomLines(random, 1500, 20);
    const QStringList after = randomLines(random, 1200, 20);
    const Diff diff = diffOf(before.join('\n'), after.join('\n'));
    EXPECT_TRUE(fitsText(diff, DiffLine::Kind::Added, before));
    EXPECT_TRUE(fitsText(diff, DiffLine::Kind::Removed, after));
}

TEST(LineDiff, ShowsTheFirstLineAndWhatIsAroundAChange) {
    QStringList lines("def Tick():");
    for (int number = 1; number < 20'000; ++number)
        lines += QString::number(number);
    const QString before = lines.join('\n');
    lines[9000] = "new";
    EXPECT_THAT(signedLines(diffOf(before, lines.join('\n') + '\n')),
                testing::ElementsAre("  def Tick():", "  …", "  8997", "  8998", "  8999", "- 9000", "+ new", "  9001",
                                     "  9002", "  9003", "  …"));
}

TEST(BlueprintWords, FoldWhatOnlyServesAnotherChange) {
    BlueprintRecord record;
    record.addDoor();
    EXPECT_THAT(summariseChanges(record.changes()).mid(1),
                testing::ElementsAre("BP_Door: added variable CloseDelay, float, editable = 3",
                                     "BP_Door: Tick logic, 5 nodes added, 1 removed",
                                     "BP_Door: Trigger sphere radius 50 cm → 120 cm"));
    EXPECT_THAT(groupChanges(record.changes()).at(1).numbers, testing::ElementsAre(4, 2, 3));
}

TEST(BlueprintWords, FoldALocalIntoItsOwnLogic) {
    BlueprintRecord record;
    record.add("logic", "Tick", "Tick logic", "", "def Tick():");
    record.add("variable", "Local_Key_E_Pressed_my_sum", "", nullptr, {{"type", "int"}}, {{"hidden", true}});
    record.add("logic", "Key_E_Pressed", "Key_E_Pressed logic", "", "def Key_E_Pressed():");
    EXPECT_THAT(groupChanges(record.changes()).at(1).numbers, testing::ElementsAre(3, 2));
}

TEST(BlueprintWords, ShowLogicThatWasWrittenTwiceAsItsFirstTextAgainstItsLatest) {
    BlueprintRecord record;
    record.add("logic", "Tick", "Tick logic", "def Tick():\n  A()", "def Tick():\n  B()", {{"added", 1}});
    record.add("logic", "Tick", "Tick logic", "def Tick():\n  B()", "def Tick():\n  C()\n  D()", {{"added", 2}});
    EXPECT_THAT(summariseChanges(record.changes()).mid(1),
                testing::ElementsAre("BP_Door: Tick logic, 2 lines added, 1 removed"));
}

TEST(BlueprintWords, NameEachKindOfPart) {
    BlueprintRecord record;
    record.add("component", "Trigger", "Trigger component", nullptr,
               {{"class", "/Script/Engine.SphereComponent"}, {"parent", "Mesh"}});
    record.add("value", "Trigger", "sphereRadius", 32, 80);
    record.add("function", "Collect", "Collect function", nullptr,
               json(R"({"inputs": [{"name": "Amount", "type": "int"}], "outputs": []})"));
    record.add("variable", "Old", "Old variable", {{"type", "int"}}, nullptr);
    record.add("editable", "Speed", "Speed editable", nullptr, true);
    record.add("parent", "", "parent class", "/Script/Engine.Actor", "/Script/Engine.Pawn");
    record.add("node", "Branch", "Branch node", nullptr, "in EventGraph");
    record.add("wire", "Branch", "wire after Delay", nullptr, "Branch");
    record.add("attachment", "Leaf", "Leaf attachment", "Frame", "Hinge");
    EXPECT_THAT(summariseChanges(record.changes()).mid(1),
                testing::ElementsAre("BP_Door: added component Trigger, Sphere on Mesh · sphere radius 80 cm",
                                     "BP_Door: added function Collect, (Amount: int)", "BP_Door: deleted variable Old",
                                     "BP_Door: Speed editable → on", "BP_Door: Parent class Actor → Pawn",
                                     "BP_Door: added node Branch, in EventGraph",
                                     "BP_Door: Wire after Delay none → Branch", "BP_Door: Leaf parent Frame → Hinge"));
}

TEST(BlueprintWords, AnExportAndAPlanHaveTheSameDiff) {
    BlueprintRecord record;
    record.addDoor();
    const QString diff =
        "  def Tick():\n      Open()\n-     PrintString(\"open\")\n+     Delay(CloseDelay)\n+     Close()";
    EXPECT_THAT(QString(exportMarkdown({}, record.journal.entries())), Says("diff\n" + diff + '\n'));
    EXPECT_EQ(changeToJson(record.changes().at(3))["after"], BlueprintRecord::newLogic);
    Plan plan;
    plan.rows.push_back({.label = "BP_Door",
                         .path = BlueprintRecord::path,
                         .field = "Tick logic",
                         .before = BlueprintRecord::oldLogic,
                         .after = BlueprintRecord::newLogic});
    EXPECT_EQ(changes::diffsOf(plan).join('\n'), "▸ BP_Door › Tick\n" + diff);
}

} // namespace
} // namespace callsheet::test
