#pragma once

#include "core/knowledge/api/api_prior.h"
#include "core/knowledge/index_file.h"

namespace callsheet::knowledge {

/// The row number of an entry in the word tables. The number encodes all that ranking needs besides the words, so that
/// thousands of matches are ranked without reading one entry.
struct WordKey {
    qint64 id = 0;
    double prior = 0;
    /// How many significant words the entry's name has. An opening `get` or `set` counts as half.
    double nameLength = 0;

    [[nodiscard]] qint64 packed() const;
    static WordKey unpacked(qint64 key);
};

/// Puts a space where a capital or a number starts a word: `Texture2D` becomes "Texture 2D".
QString wordsOfName(const QString& name);

/// Fills the tables `name_words`, `owner_words` and `text_words` from the table `entry`.
Result<> indexApiWords(Database& database, const ApiPriors& priors, const ReportBytesRead& reportBytesRead);

} // namespace callsheet::knowledge
