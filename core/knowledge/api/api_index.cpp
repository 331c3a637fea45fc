#include "core/knowledge/api/api_index.h"

#include "core/base/text.h"
#include "core/knowledge/words.h"

#include <QSet>
#include <charconv>

namespace callsheet::knowledge {

Rows ApiIndex::run(const QString& sql, const QVariantList& values) {
    auto rows = m_error ? Result<Rows>() : m_database.run(sql, values);
    if (!rows)
        m_error = rows.error();
    return std::move(rows).value_or(Rows());
}

ApiEntries ApiIndex::select(const QString& rest, const QVariantList& values) {
    ApiEntries entries;
    for (const QVariantList& row : run(QString("SELECT %1 FROM entry %2").arg(entryColumns, rest), values))
        entries.push_back(entryOf(row));
    return entries;
}

bool ApiIndex::isExhaustive() {
    return !run("SELECT 1 FROM source WHERE is_stub").empty();
}

QString ApiIndex::sourceWarning() {
    // Any stub that an editor wrote has thousands of classes, but a user may have made a stub of a few on purpose.
    constexpr int fewInStub = 5;
    constexpr int fewInPages = 100;
    constexpr int mostPerMember = 10;
    const Rows rows = run("SELECT is_stub, files, classes, members FROM source");
    if (rows.empty())
        return {};
    const bool isStub = rows[0][0].toBool();
    const int files = rows[0][1].toInt();
    const int classes = rows[0][2].toInt();
    const int members = rows[0][3].toInt();
    const bool hasFewClasses = classes < (isStub ? fewInStub : fewInPages);
    if (!hasFewClasses && std::max(classes, files) <= members * mostPerMember)
        return {};
    return QObject::tr("The Python API source yields next to nothing (files: %1, classes: %2, members: %3), so "
                       "look-ups and checks miss most names. In Settings, choose the editor's unreal.py or a whole "
                       "folder of class pages.")
        .arg(files)
        .arg(classes)
        .arg(members);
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

bool ApiIndex::isOutdated(const ApiEntry& entry) {
    return entry.isDeprecated() || topLevel(entry.owner).value_or(ApiEntry()).isDeprecated();
}

std::optional<ApiEntry> ApiIndex::withId(qint64 id) {
    ApiEntries found = select("WHERE id = ?", {id});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<qint64> ApiIndex::keysWith(const QString& table, const QStringList& words, int most) {
    if (words.isEmpty())
        return {};
    // One text is far quicker to fetch than thousands of rows.
    const Rows rows =
        run(QString("SELECT group_concat(rowid) FROM (SELECT rowid FROM %1 WHERE words MATCH ? ORDER BY rowid LIMIT ?)")
                .arg(table),
            {joinedWords(words, "OR"), most});
    const QByteArray list = rows.empty() ? QByteArray() : rows[0][0].toByteArray();
    std::vector<qint64> keys;
    const char* const end = list.constData() + list.size();
    for (const char* next = list.constData(); next < end; ++next)
        next = std::from_chars(next, end, keys.emplace_back()).ptr;
    return keys;
}

ApiEntry entryOf(const QVariantList& row) {
    return {.owner = row[0].toString(),
            .name = row[1].toString(),
            .kind = static_cast<ApiKind>(row[2].toInt()),
            .signature = row[3].toString(),
            .text = row[4].toString(),
            .onClass = row[5].toBool()};
}

QStringList namesOf(const ApiEntries& entries) {
    QStringList names;
    for (const ApiEntry& entry : entries)
        names += entry.name;
    return names;
}

} // namespace callsheet::knowledge
