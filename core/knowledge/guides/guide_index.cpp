#include "core/knowledge/guides/guide_index.h"

#include "core/base/json.h"
#include "core/knowledge/markdown.h"
#include "core/knowledge/words.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>
#include <cmath>

namespace callsheet::knowledge {
namespace {

constexpr auto ownSource = "Callsheet's guide ";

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
    const QString source = path.startsWith(builtInGuides) ? ownSource + fileName : path;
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

/// The passages that hold one word of a query, and what that word says about the subject.
struct WordHits {
    QSet<qint64> anywhere;
    QSet<qint64> inHeading;
    double rarity = 0;
};

/// Looks only among the `candidates`, which are row ids as a JSON list.
Result<WordHits> hitsOf(Database& database, const QString& word, const QString& candidates, double passages) {
    const QString phrase = joinedWords({word}, {});
    const auto count = database.run("SELECT count(*) FROM passage WHERE passage MATCH ?", {phrase});
    if (!count)
        return fail(count.error());
    WordHits hits{.rarity = std::log(1 + (passages / (count->front()[0].toDouble() + 1)))};
    const QString among =
        "SELECT rowid FROM passage WHERE passage MATCH ? AND rowid IN (SELECT value FROM json_each(?))";
    for (const auto& [found, match] :
         {std::pair(&hits.anywhere, phrase), {&hits.inHeading, "{title heading}: " + phrase}})
        for (const QVariantList& row : database.run(among.toUtf8().constData(), {match, candidates}).value_or(Rows()))
            found->insert(row[0].toLongLong());
    return hits;
}

/// For each candidate, the share of what these words say that it holds. A word in its headings counts double.
Result<QHash<qint64, double>> sharesOf(Database& database, const QStringList& words, const QString& candidates) {
    const double passages = database.run("SELECT max(rowid) FROM passage").value_or(Rows{{0}}).front()[0].toDouble();
    QHash<qint64, double> held;
    double whole = 0;
    for (const QString& word : words) {
        const auto hits = hitsOf(database, word, candidates, passages);
        if (!hits)
            return fail(hits.error());
        whole += hits->rarity;
        for (const qint64 id : hits->anywhere)
            held[id] += hits->rarity * (hits->inHeading.contains(id) ? 2 : 1);
    }
    for (double& share : held)
        share /= whole;
    return held;
}

/// One common word of a question is no reason to show a passage. It must hold much of the question in either
/// spelling, and match about as well as the best.
Result<Rows> onSubject(Database& database, Rows rows, const QString& query) {
    constexpr int idColumn = 4;
    constexpr int rankColumn = 5;
    constexpr double leastShare = 0.4;
    Json ids = Json::array();
    for (const QVariantList& row : rows)
        ids.push_back(row[idColumn].toLongLong());
    QSet<qint64> kept;
    for (const QStringList& words : QSet{queryWords(query), queryWords(query.toLower())}) {
        const auto shares = sharesOf(database, words, toText(ids));
        if (!shares)
            return fail(shares.error());
        for (const auto& [id, share] : shares->asKeyValueRange())
            if (share >= leastShare)
                kept += id;
    }
    std::erase_if(rows, [&](const QVariantList& row) { return !kept.contains(row[idColumn].toLongLong()); });
    const double best = rows.empty() ? 0 : rows.front()[rankColumn].toDouble();
    std::erase_if(rows, [&](const QVariantList& row) { return row[rankColumn].toDouble() > best / 2; });
    return rows;
}

QString passageText(const QVariantList& row) {
    const QString heading = row[1].toString();
    return QString("## %1\nSource: %2\n\n%3")
        .arg(row[0].toString() + (heading.isEmpty() ? "" : " > " + heading), row[3].toString(), row[2].toString());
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
    const auto rows = database
                          .run("SELECT title, heading, text, source, rowid, rank FROM passage WHERE passage MATCH ? "
                               "AND rank MATCH 'bm25(4, 4, 1)' ORDER BY rank LIMIT 30",
                               {joinedWords(words, "OR")})
                          .and_then([&](Rows found) { return onSubject(database, std::move(found), query); });
    if (!rows)
        return fail(rows.error());
    QStringList passages;
    QHash<QString, int> taken;
    for (const QVariantList& row : *rows) {
        if (passages.size() < mostPassages && ++taken[row[3].toString()] <= mostOfOnePage)
            passages += passageText(row);
    }
    return passages.isEmpty() ? "No guide matches. Try other English words." : passages.join("\n\n");
}

Result<QString> bestOutsidePassage(Database& database, const QString& word) {
    return database
        .run("SELECT title, heading, text, source FROM passage WHERE passage MATCH ? AND rank MATCH 'bm25(4, 4, 1)' "
             "AND instr(source, ?) != 1 ORDER BY rank LIMIT 1",
             {joinedWords({word}, {}), ownSource})
        .map([](const Rows& rows) { return rows.empty() ? QString() : passageText(rows.front()); });
}

} // namespace callsheet::knowledge
