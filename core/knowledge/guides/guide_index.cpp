#include "core/knowledge/guides/guide_index.h"

#include "core/knowledge/markdown.h"
#include "core/knowledge/words.h"

#include <QFileInfo>
#include <QHash>

namespace callsheet::knowledge {
namespace {

/// Joins small blocks and cuts huge ones, so that a passage is worth reading and fits in an answer.
QStringList passagesOf(const QStringList& blocks) {
    constexpr qsizetype targetLength = 1600;
    constexpr qsizetype longest = 4000;
    QStringList passages;
    for (const QString& block : blocks) {
        if (!passages.isEmpty() && passages.last().size() + block.size() <= targetLength) {
            passages.last() += "\n\n" + block;
            continue;
        }
        for (QStringView rest = block; !rest.isEmpty();) {
            const qsizetype space = rest.size() > longest ? rest.first(longest).lastIndexOf(' ') : rest.size();
            const qsizetype length = space > 0 ? space : longest;
            passages += rest.first(length).toString();
            rest = rest.sliced(length);
        }
    }
    return passages;
}

Rows passageRows(const QString& path, const QStringList& lines) {
    const std::vector<Section> sections = sectionsOf(lines);
    const QString fileName = QFileInfo(path).completeBaseName();
    const QString title = sections.size() > 1 && sections[1].level == 1 ? sections[1].heading : fileName;
    const QString source = path.startsWith(builtInGuides) ? "Callsheet's guide " + fileName : path;
    Rows rows;
    for (const Section& section : sections) {
        const QString heading = section.heading == title ? QString() : section.heading;
        for (const QString& passage : passagesOf(section.blocks))
            rows.push_back({title, heading, passage, source});
    }
    return rows;
}

Result<> fillGuideIndex(Database& database, const SourceFiles& files, const ReportBytesRead& reportBytesRead) {
    for (const SourceFile& file : files) {
        const auto indexPage = [&](const QStringList& lines) {
            return database.runEach("INSERT INTO passage VALUES (?, ?, ?, ?)", passageRows(file.path, lines));
        };
        if (auto done = readLines(file.path).and_then(indexPage).and_then([&] { return reportBytesRead(file.size); });
            !done)
            return done;
    }
    return {};
}

} // namespace

const IndexRecipe& guideRecipe() {
    static const IndexRecipe recipe{.name = "guides",
                                    .schema = {"CREATE VIRTUAL TABLE passage USING fts5(title, heading, text, source "
                                               "UNINDEXED, tokenize='porter unicode61')"},
                                    .revision = 2,
                                    .fill = fillGuideIndex};
    return recipe;
}

Result<QString> answerGuideQuery(Database& database, const QString& query) {
    constexpr qsizetype mostPassages = 5;
    constexpr int mostOfOnePage = 3;
    // Guides write both "StaticMeshActor" and "static mesh actor".
    QStringList words = queryWords(query) + queryWords(query.toLower());
    words.removeDuplicates();
    const auto rows = database.run("SELECT title, heading, text, source FROM passage WHERE passage MATCH ? "
                                   "AND rank MATCH 'bm25(4, 4, 1)' ORDER BY rank LIMIT 30",
                                   {joinedWords(words, "OR")});
    if (!rows)
        return fail(rows.error());
    QStringList passages;
    QHash<QString, int> taken;
    for (const QVariantList& row : *rows) {
        const QString heading = row[1].toString();
        if (passages.size() < mostPassages && ++taken[row[3].toString()] <= mostOfOnePage)
            passages += QString("## %1\nSource: %2\n\n%3")
                            .arg(row[0].toString() + (heading.isEmpty() ? "" : " > " + heading), row[3].toString(),
                                 row[2].toString());
    }
    return passages.isEmpty() ? "No guide matches. Try other English words." : passages.join("\n\n");
}

} // namespace callsheet::knowledge
