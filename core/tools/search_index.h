#pragma once

#include <QHash>
#include <QString>
#include <vector>

namespace callsheet {

/// BM25F over short documents, with word pairs and light English and Spanish stemming.
/// Once filled it is only read, so every thread can share it.
class SearchIndex {
public:
    struct Field {
        QString text;
        double weight = 1;
    };

    /// Each document has the same fields in the same order.
    explicit SearchIndex(const std::vector<std::vector<Field>>& documents = {});

    /// A score for each document; zero where nothing matches.
    [[nodiscard]] std::vector<double> scores(const QString& query) const;

private:
    struct Posting {
        size_t document;
        double frequency;
    };

    size_t m_documents;
    QHash<QString, std::vector<Posting>> m_postings;
};

} // namespace callsheet
