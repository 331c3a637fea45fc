#include "core/tools/search_index.h"

#include <QSet>
#include <QStringList>
#include <cmath>

namespace callsheet {
namespace {

bool isFiller(const QString& word) {
    static const QSet<QString> fillers = [] {
        const QStringList words =
            QString("a an and are as at be but by can could do for from i if in into is it its just me my of on or our "
                    "please s so some that the their them then there these they this those to us was we will with "
                    "would you your t al de del el en es esa ese esta este esto la las le lo los mi para por que se "
                    "su un una y")
                .split(' ');
        return QSet<QString>(words.begin(), words.end());
    }();
    return fillers.contains(word);
}

QString stemOf(QString word) {
    const auto strip = [&](QLatin1String ending) {
        const bool fits = word.size() >= ending.size() + 3 && word.endsWith(ending);
        word.chop(fits ? ending.size() : 0);
        return fits;
    };
    using namespace Qt::StringLiterals;
    if (strip("ies"_L1) || strip("ied"_L1))
        word += 'y';
    if (!word.endsWith("ss"_L1))
        strip("s"_L1);
    const bool inflected = strip("ing"_L1) || strip("ed"_L1);
    if (inflected && word.size() > 3 && word.back() == word[word.size() - 2] && !u"lsz"_s.contains(word.back()))
        word.chop(1);
    std::ignore = strip("e"_L1) || (word.size() > 4 && (strip("a"_L1) || strip("o"_L1)));
    return word;
}

/// Each word's stem, and each pair of neighbours within a phrase. Splits CamelCase and drops accents.
QStringList termsOf(const QString& text) {
    QStringList terms;
    QString word;
    QString previous;
    const auto endWord = [&] {
        if (!word.isEmpty() && !isFiller(word)) {
            const QString stem = stemOf(word);
            terms += stem;
            if (!previous.isEmpty())
                terms += previous + ' ' + stem;
            previous = stem;
        }
        word.clear();
    };
    const QString letters = text.normalized(QString::NormalizationForm_D);
    for (qsizetype at = 0; at < letters.size(); ++at) {
        const QChar letter = letters[at];
        const bool startsHump = letter.isUpper() && at > 0 &&
                                (letters[at - 1].isLower() ||
                                 (at + 2 < letters.size() && letters[at + 1].isLower() && letters[at + 2].isLower()));
        if (startsHump || !(letter.isLetter() || letter.isMark()))
            endWord();
        if (letter.isLetter())
            word += letter.toLower();
        else if (letter == ',' || letter == '.' || letter == '\n')
            previous.clear();
    }
    endWord();
    return terms;
}

} // namespace

SearchIndex::SearchIndex(const std::vector<std::vector<Field>>& documents) : m_documents(documents.size()) {
    constexpr double lengthEffect = 0.4;
    std::vector<double> meanLength(documents.empty() ? 0 : documents.front().size(), 1);
    for (const auto& fields : documents)
        for (size_t field = 0; field < fields.size(); ++field)
            meanLength[field] += static_cast<double>(fields[field].text.size()) / static_cast<double>(m_documents);

    for (size_t document = 0; document < m_documents; ++document) {
        for (size_t field = 0; field < meanLength.size(); ++field) {
            const auto& [text, weight] = documents[document][field];
            const double length = static_cast<double>(text.size()) / meanLength[field];
            for (const QString& term : termsOf(text)) {
                auto& postings = m_postings[term];
                if (postings.empty() || postings.back().document != document)
                    postings.push_back({document, 0});
                postings.back().frequency += weight / (1 - lengthEffect + lengthEffect * length);
            }
        }
    }
}

std::vector<double> SearchIndex::scores(const QString& query) const {
    constexpr double saturation = 1.5;
    constexpr double pairWeight = 0.5;
    constexpr qsizetype longestQuery = 4000;
    std::vector<double> scores(m_documents);
    QStringList terms = termsOf(query.left(longestQuery));
    terms.removeDuplicates();
    for (const QString& term : terms) {
        const auto postings = m_postings.constFind(term);
        if (postings == m_postings.cend())
            continue;
        const auto matches = static_cast<double>(postings->size());
        const double rarity = std::log(1 + ((static_cast<double>(m_documents) - matches + 0.5) / (matches + 0.5)));
        for (const auto& [document, frequency] : *postings)
            scores[document] += (term.contains(' ') ? pairWeight : 1) * rarity * frequency / (frequency + saturation);
    }
    return scores;
}

} // namespace callsheet
