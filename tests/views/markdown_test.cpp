#include "ui/transcript/document/markdown.h"

#include "tests/support/environment.h"
#include "ui/transcript/document/markdown_shape.h"

namespace callsheet::test {
namespace {

using ui::document::Kind;
using ui::document::markdownBlocks;
using ui::document::shapeOfMarkdown;

/// One line for each block of this kind. Bold is in stars, and a link's target follows it in brackets.
QStringList linesOf(const ui::document::Blocks& blocks, Kind kind, bool insideMatch = false) {
    QStringList lines;
    for (const ui::document::Block& block : blocks) {
        QString line;
        for (const ui::document::Span& span : block.spans) {
            const QString target = span.action ? span.action->argument : span.address;
            line += (span.bold ? '*' + span.text + '*' : span.text) + (target.isEmpty() ? "" : '(' + target + ')');
        }
        const bool matches = insideMatch || block.kind == kind;
        if (matches && !line.isEmpty())
            lines += line;
        lines += linesOf(block.children, kind, matches);
    }
    return lines;
}

QStringList linesOf(const QString& markdown, Kind kind = Kind::Paragraph) {
    return linesOf(markdownBlocks(markdown), kind);
}

TEST(Markdown, HasTablesListsAndCode) {
    const auto blocks = markdownBlocks("| a |\r\n| - |\r\n| b |\r\n\r\n- one\r\n\r\n```python\r\nx < 1\r\n```");
    EXPECT_THAT(linesOf(blocks, Kind::HeaderCell), testing::ElementsAre("a"));
    EXPECT_THAT(linesOf(blocks, Kind::TableCell), testing::ElementsAre("b"));
    EXPECT_THAT(linesOf(blocks, Kind::Item), testing::ElementsAre("one"));
    EXPECT_EQ(blocks.last().code, "x < 1\n");
    EXPECT_EQ(blocks.last().language, "python");
}

TEST(Markdown, MarkupShowsAsTyped) {
    EXPECT_THAT(linesOf("A TArray<FVector> list"), testing::ElementsAre("A TArray<FVector> list"));
    EXPECT_THAT(linesOf("<script>alert(1)</script>", Kind::Unparsed),
                testing::ElementsAre("<script>alert(1)</script>"));
}

TEST(Markdown, LinksOnlyToTheWebAndMakesAnImageALink) {
    EXPECT_THAT(linesOf("![secret](https://example.com/p.png)"),
                testing::ElementsAre("secret(https://example.com/p.png)"));
    for (const QString target : {"javascript:alert(1)", "qrc:/page", "smb://host/a", "//host/a", "file:///etc",
                                 "callsheet:page", "data:image/png;base64,AA", "https://host:port"})
        EXPECT_THAT(linesOf("[a](" + target + ") ![b](" + target + ')'), testing::ElementsAre("a b"));
}

TEST(Markdown, ALinkInATableKeepsItsText) {
    EXPECT_THAT(linesOf("| a | b |\n| - | - |\n| [**BP_Door**](/Game/BP_Door) | [docs](https://example.com) |",
                        Kind::TableCell),
                testing::ElementsAre("*BP_Door*", "docs(https://example.com)"));
}

TEST(Markdown, ShapesThatAreSlowToParseAreNotParsed) {
    const auto times = [](const char* text, int count) { return QString(text).repeated(count); };
    EXPECT_FALSE(shapeOfMarkdown(times("|a", 1000) + '\n' + times("|-", 1000)).tables);
    EXPECT_FALSE(shapeOfMarkdown(times("www._", 8000)).autolinks);
    for (const QString& text :
         {times(">", 32'000), times("- ", 32'000) + 'a', times("1. ", 20'000) + 'a', times("![[]()", 20'000),
          times("*a_", 30'000), times("a <!--", 30'000), "[a]: /" + times("x", 32'000) + "\n\n" + times("[a] ", 8000),
          times("*a ", 100) + times("a* ", 100)})
        EXPECT_EQ(markdownBlocks(text).first().kind, Kind::Unparsed) << text.left(20).toStdString();
    const auto cut = markdownBlocks(times("word ", 1'000'000));
    EXPECT_EQ(linesOf(cut, Kind::Unparsed).join("").size(), ui::document::longestMarkdown);
    EXPECT_THAT(linesOf(cut, Kind::Footnote), testing::ElementsAre(Says("too long to show")));
}

TEST(Markdown, ALongOrdinaryAnswerIsStillMarkdown) {
    const QString answer = QString("- **Light** `PointLight_12` at [0, 0, 300]\n").repeated(3000) +
                           "\n| Actor | Class |\n| - | - |\n" + QString("| `SM_Rock_1` | Mesh |\n").repeated(2000);
    const auto blocks = markdownBlocks(answer);
    EXPECT_THAT(linesOf(blocks, Kind::Item), testing::Contains(Says("*Light*")).Times(3000));
    EXPECT_EQ(linesOf(blocks, Kind::TableCell).count("Mesh"), 2000);
}

TEST(Markdown, WritesBreaksTickBoxesAndSmallFormulasAsModelsMeanThem) {
    EXPECT_THAT(linesOf("|a|\n|-|\n|one<br>two|", Kind::TableCell), testing::ElementsAre("one\ntwo"));
    EXPECT_THAT(linesOf("- [x] done\n- [ ] open", Kind::TaskItem), testing::ElementsAre("☑ done", "☐ open"));
    EXPECT_THAT(linesOf("1. [x] done", Kind::Item), testing::ElementsAre("☑ done"));
    EXPECT_THAT(linesOf(R"(Turn $90^\circ$, or $2 \times 45^{\circ}$.)"),
                testing::ElementsAre("Turn 90°, or 2 × 45°."));
    for (const char* kept : {"It costs $5 or $10.", "Use $1 and $2[0].", R"(See $\oint x$ here.)"})
        EXPECT_THAT(linesOf(kept), testing::ElementsAre(kept));
}

TEST(Markdown, LinksWholeNames) {
    ui::KnownNames names;
    names.add("/a", "Door");
    names.add("/b", "Door <b>Trigger");
    const auto blocks = markdownBlocks("`Door`, Doors, door and Door \\<b>Trigger\n\n|a|\n|-|\n|Door|", names);
    EXPECT_THAT(linesOf(blocks, Kind::Paragraph),
                testing::ElementsAre("Door(/a), Doors, door and Door <b>Trigger(/b)"));
    EXPECT_THAT(linesOf(blocks, Kind::TableCell), testing::ElementsAre("Door(/a)"));
}

} // namespace
} // namespace callsheet::test
