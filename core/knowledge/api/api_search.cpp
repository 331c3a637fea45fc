#include "core/knowledge/api/api_search.h"

#include "core/knowledge/api/api_words.h"
#include "core/knowledge/api/synonyms.h"
#include "core/knowledge/words.h"

#include <algorithm>
#include <cmath>

namespace callsheet::knowledge {
namespace {

/// A word's weight depends on the part of the entry that holds it.
constexpr double nameWeight = 1;
constexpr double ownerWeight = 0.9;
constexpr double textWeight = 0.4;
constexpr double synonymShare = 0.8;

class ApiRanking {
public:
    explicit ApiRanking(ApiIndex& index) : m_index(index) {}

    void add(const QString& word) {
        const QStringList synonyms = synonymsOf(word);
        const std::vector<qint64> names = m_index.keysWith("name_words", {word});
        const std::vector<qint64> texts = textsWith({word});
        const double weight = weightOfWord(names.size());

        ++m_word;
        credit(names, weight * nameWeight, 1);
        credit(m_index.keysWith("owner_words", {word}), weight * ownerWeight, 0);
        credit(m_index.keysWith("name_words", synonyms), weight * nameWeight * synonymShare, synonymShare);
        credit(m_index.keysWith("owner_words", synonyms), weight * ownerWeight * synonymShare, 0);
        credit(texts, weight * textWeight, 0);
        credit(textsWith(synonyms), weight * textWeight * synonymShare, 0);
    }

    [[nodiscard]] std::vector<qint64> bestIds(size_t most) const {
        std::vector<std::pair<double, qint64>> ranked;
        ranked.reserve(m_matches.size());
        for (const Match& match : m_matches) {
            const WordKey key = WordKey::unpacked(match.key);
            ranked.emplace_back(-scoreOf(match, key), key.id);
        }
        const auto end = ranked.begin() + static_cast<ptrdiff_t>(std::min(most, ranked.size()));
        std::ranges::partial_sort(ranked, end);
        std::vector<qint64> ids;
        for (auto best = ranked.begin(); best != end; ++best)
            ids.push_back(best->second);
        return ids;
    }

private:
    struct Match {
        qint64 key = 0;
        double worth = 0;
        double wordsInName = 0;
        int lastWord = 0;
    };

    /// The entries whose descriptions have these words; none if so many match that the words say little.
    std::vector<qint64> textsWith(const QStringList& words) {
        constexpr int tooMany = 4000;
        std::vector<qint64> keys = m_index.keysWith("text_words", words, tooMany);
        if (keys.size() == tooMany)
            keys.clear();
        return keys;
    }

    /// A rare word counts for more, but not by much: the rarest in a plain query are often beside the point.
    static double weightOfWord(size_t uses) {
        constexpr double allUses = 100'000;
        constexpr double fewUses = 200;
        return std::sqrt(std::log(1 + allUses / (fewUses + static_cast<double>(uses))));
    }

    /// Of two names with the same words, the one that says nothing else is the better.
    static double scoreOf(const Match& match, const WordKey& key) {
        const double nameCovered = std::min(1.0, match.wordsInName / std::max(1.0, key.nameLength));
        return match.worth * std::sqrt(match.worth) * (1 + nameCovered) * key.prior;
    }

    /// A word counts once for an entry, so the part with the highest weight must be credited first.
    void credit(const std::vector<qint64>& keys, double worth, double inName) {
        const size_t known = m_matches.size();
        size_t at = 0;
        for (const qint64 key : keys) {
            while (at < known && m_matches[at].key < key)
                ++at;
            const bool isKnown = at < known && m_matches[at].key == key;
            Match& match = isKnown ? m_matches[at] : m_matches.emplace_back(Match{.key = key});
            if (match.lastWord == m_word)
                continue;
            match.lastWord = m_word;
            match.worth += worth;
            match.wordsInName += inName;
        }
        std::ranges::inplace_merge(m_matches, m_matches.begin() + static_cast<ptrdiff_t>(known), {}, &Match::key);
    }

    ApiIndex& m_index;
    /// The matches, sorted by key. A word can match most of the API, and merging is then far quicker than hashing.
    std::vector<Match> m_matches;
    int m_word = 0;
};

} // namespace

ApiEntries searchApi(ApiIndex& index, const QString& query, size_t most) {
    constexpr qsizetype mostWords = 8;
    constexpr int mostOfOneName = 3;
    constexpr size_t candidatesForEach = 5;
    ApiRanking ranking(index);
    for (const QString& word : queryWords(wordsOfName(query)).mid(0, mostWords))
        ranking.add(word);

    ApiEntries found;
    QHash<QString, int> timesNamed;
    for (const qint64 id : ranking.bestIds(most * candidatesForEach)) {
        std::optional<ApiEntry> entry = index.withId(id);
        if (entry && ++timesNamed[entry->name] <= mostOfOneName)
            found.push_back(std::move(*entry));
        if (found.size() == most)
            break;
    }
    std::ranges::stable_sort(found, {}, [&](const ApiEntry& entry) { return index.isOutdated(entry); });
    return found;
}

} // namespace callsheet::knowledge
