#include "core/knowledge/api/api_words.h"

#include "core/base/text.h"
#include "core/knowledge/api/api_index.h"
#include "core/knowledge/words.h"

#include <QRegularExpression>
#include <cmath>

namespace callsheet::knowledge {
namespace {

constexpr qint64 priorSteps = 256;
constexpr qint64 nameLengthSteps = 32;

/// The start of a description and the parameters' names say what a thing is for; the rest would only blur the search.
QString purposeOf(const ApiEntry& entry) {
    static const QRegularExpression details(R"((^|\n)(Args:|Returns:|- \*\*))");
    static const QRegularExpression parameter(R"([(,] *(\w+):)");
    constexpr qsizetype searchedLength = 240;
    const QString start = entry.text.left(searchedLength);
    QString purpose = start.left(start.indexOf(details));
    for (const auto& match : parameter.globalMatch(entry.signature))
        purpose += ' ' + match.captured(1);
    return purpose;
}

Result<> insertWords(Database& database, const ApiPriors& priors, const Rows& entries) {
    Rows names;
    Rows owners;
    Rows texts;
    for (const QVariantList& row : entries) {
        const ApiEntry entry = entryOf(row);
        if (entry.name.startsWith('_'))
            continue;
        const QString name = wordsOfName(entry.name);
        const bool isAccessor = name.startsWith("get_") || name.startsWith("set_");
        const double length = static_cast<double>(queryWords(name).size()) - (isAccessor ? 0.5 : 0);
        const qint64 key = WordKey{row.last().toLongLong(), priors.of(entry), length}.packed();
        names.push_back({key, name});
        owners.push_back({key, wordsOfName(entry.owner)});
        texts.push_back({key, purposeOf(entry)});
    }
    return database.runEach("INSERT INTO name_words (rowid, words) VALUES (?, ?)", names)
        .and_then([&] { return database.runEach("INSERT INTO owner_words (rowid, words) VALUES (?, ?)", owners); })
        .and_then([&] { return database.runEach("INSERT INTO text_words (rowid, words) VALUES (?, ?)", texts); });
}

} // namespace

QString wordsOfName(const QString& name) {
    static const QRegularExpression number(R"((?<=[a-z])(?=\d))");
    return spacedName(name).replace(number, " ");
}

qint64 WordKey::packed() const {
    const qint64 step = std::lround(prior * (priorSteps - 1));
    const qint64 halfWords = std::min<qint64>(std::lround(nameLength * 2), nameLengthSteps - 1);
    return (id * priorSteps + step) * nameLengthSteps + halfWords;
}

WordKey WordKey::unpacked(qint64 key) {
    const qint64 step = key / nameLengthSteps % priorSteps;
    return {.id = key / nameLengthSteps / priorSteps,
            .prior = static_cast<double>(step) / (priorSteps - 1),
            .nameLength = static_cast<double>(key % nameLengthSteps) / 2};
}

Result<> indexApiWords(Database& database, const ApiPriors& priors, const ReportBytesRead& reportBytesRead) {
    constexpr qint64 batch = 2000;
    // A class lists its attributes, and its ancestors' editor properties, again. The repeats would crowd out all other
    // matches.
    const QString select = QString("SELECT %1, id FROM entry AS listed WHERE id > ? AND NOT (kind = ? AND EXISTS "
                                   "(SELECT 1 FROM entry WHERE owner IN (listed.owner, listed.owner_base) "
                                   "AND name = listed.name AND id != listed.id)) ORDER BY id LIMIT ?")
                               .arg(entryColumns);
    for (qint64 lastId = 0;;) {
        const auto rows = database.run(select, {lastId, static_cast<int>(ApiKind::EditorProperty), batch});
        if (!rows)
            return fail(rows.error());
        if (rows->empty())
            return {};
        lastId = rows->back().last().toLongLong();
        if (auto inserted = insertWords(database, priors, *rows).and_then([&] { return reportBytesRead(0); });
            !inserted)
            return inserted;
    }
}

} // namespace callsheet::knowledge
