#include "core/knowledge/api_index.h"

#include "core/base/text.h"
#include "core/knowledge/words.h"

#include <QSet>

namespace callsheet::knowledge {
namespace {

/// From the strictest FTS5 query to the loosest.
QStringList searchStages(QStringList words) {
    constexpr qsizetype mostWords = 8;
    words = words.mid(0, mostWords);
    QStringList stages{"{name owner}: " + joinedWords(words, "AND"), joinedWords(words, "AND")};
    QStringList allButOne;
    QStringList pairs;
    for (qsizetype first = 0; first < words.size() && words.size() > 2; ++first) {
        allButOne += joinedWords(words.mid(0, first) + words.mid(first + 1), "AND");
        for (qsizetype second = first + 1; second < words.size(); ++second)
            pairs += joinedWords({words[first], words[second]}, "AND");
    }
    if (words.size() > 2)
        stages << allButOne.join(" OR ") << "name: (" + pairs.join(" OR ") + ')';
    return stages << "name: " + joinedWords(words, "OR");
}

} // namespace

Rows ApiIndex::run(const QString& sql, const QVariantList& values) {
    auto rows = m_error ? Result<Rows>() : m_database.run(sql, values);
    if (!rows)
        m_error = rows.error();
    return std::move(rows).value_or(Rows());
}

ApiEntries ApiIndex::select(const QString& rest, const QVariantList& values) {
    ApiEntries entries;
    for (const QVariantList& row :
         run("SELECT owner, name, kind, signature, text, on_class FROM entry " + rest, values))
        entries.push_back({row[0].toString(), row[1].toString(), static_cast<ApiKind>(row[2].toInt()),
                           row[3].toString(), row[4].toString(), row[5].toBool()});
    return entries;
}

bool ApiIndex::isExhaustive() {
    return !run("SELECT 1 FROM source WHERE is_stub").empty();
}

std::optional<ApiEntry> ApiIndex::topLevel(const QString& name) {
    ApiEntries found = select("WHERE owner = '' AND name = ? LIMIT 1", {name});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

QStringList ApiIndex::topLevelNames() {
    const Rows rows = run("SELECT group_concat(name, ' ') FROM entry WHERE owner = ''");
    return rows.empty() ? QStringList() : rows[0][0].toString().split(' ');
}

ApiEntries ApiIndex::spelledLike(const QString& name, int most) {
    return select("WHERE folded = ? ORDER BY owner != '', name != ?, id LIMIT ?", {folded(name), name, most});
}

Lineage ApiIndex::lineage(const ApiEntry& type) {
    Lineage lineage{{type}};
    for (size_t next = 0; next < lineage.classes.size(); ++next)
        for (const QString& name : lineage.classes[next].bases()) {
            const auto base = topLevel(name);
            if (!base || base->kind != ApiKind::Class)
                lineage.whole = false;
            else if (!namesOf(lineage.classes).contains(name))
                lineage.classes.push_back(*base);
        }
    return lineage;
}

ApiEntries ApiIndex::members(const Lineage& lineage) {
    ApiEntries all;
    QSet<std::pair<QString, bool>> seen;
    for (const ApiEntry& type : lineage.classes)
        for (ApiEntry& entry : select("WHERE owner = ? ORDER BY name, kind", {type.name}))
            if (const std::pair key(entry.name, entry.kind == ApiKind::EditorProperty); !seen.contains(key)) {
                seen.insert(key);
                all.push_back(std::move(entry));
            }
    return all;
}

ApiEntries ApiIndex::search(const QStringList& words, size_t most) {
    // Ranking costs time for each match, and words that match more than this say little anyway.
    constexpr int mostRanked = 2000;
    ApiEntries found;
    if (words.isEmpty())
        return found;
    // Each subclass lists its ancestors' editor properties again, which would crowd out all else.
    QSet<QString> seen;
    for (const QString& stage : searchStages(words)) {
        for (ApiEntry& entry :
             select("JOIN (SELECT * FROM (SELECT rowid AS hit, bm25(words, 8, 3, 1) AS score FROM words WHERE words "
                    "MATCH ? LIMIT ?) ORDER BY score LIMIT 100) ON id = hit ORDER BY score, id",
                    {stage, mostRanked}))
            if (const QString key = entry.name + entry.text.right(60); found.size() < most && !seen.contains(key)) {
                seen.insert(key);
                found.push_back(std::move(entry));
            }
        if (found.size() >= most / 2)
            break;
    }
    return found;
}

QStringList namesOf(const ApiEntries& entries) {
    QStringList names;
    for (const ApiEntry& entry : entries)
        names += entry.name;
    return names;
}

} // namespace callsheet::knowledge
