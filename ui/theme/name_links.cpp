#include "ui/theme/name_links.h"

namespace callsheet::ui {
namespace {

bool isPartOfName(QChar letter) {
    return letter.isLetterOrNumber() || letter == '_';
}

/// The length of the longest name at `start`; 0 if no name starts there.
qsizetype nameLengthAt(const QString& text, qsizetype start, const KnownNames& names) {
    constexpr int mostWords = 5;
    constexpr qsizetype longestName = 120;
    qsizetype longest = 0;
    int words = 0;
    for (qsizetype end = start + 1; end <= std::min(text.size(), start + longestName) && words < mostWords; ++end) {
        if (!isPartOfName(text[end - 1]) || (end < text.size() && isPartOfName(text[end])))
            continue;
        ++words;
        if (names.pathsByLabel.contains(text.mid(start, end - start)))
            longest = end - start;
    }
    return longest;
}

} // namespace

void KnownNames::add(const QString& path, const QString& label) {
    if (path.isEmpty() || label.isEmpty())
        return;
    labelsByPath.insert(path, label);
    // A label such as "A" or "12" would be found all over ordinary text.
    if (label.size() > 2)
        pathsByLabel.insert(label, path);
}

std::vector<TextPiece> splitAtNames(const QString& text, const KnownNames& names) {
    std::vector<TextPiece> pieces;
    qsizetype taken = 0;
    for (qsizetype at = 0; at < text.size() && !names.pathsByLabel.isEmpty(); ++at) {
        if (!isPartOfName(text[at]) || (at > 0 && isPartOfName(text[at - 1])))
            continue;
        const qsizetype length = nameLengthAt(text, at, names);
        if (length == 0)
            continue;
        const qsizetype start = at > taken && text[at - 1] == '@' ? at - 1 : at;
        pieces.push_back({text.mid(taken, start - taken)});
        pieces.push_back({text.mid(start, at + length - start), names.pathsByLabel.value(text.mid(at, length))});
        taken = at + length;
        at = taken - 1;
    }
    pieces.push_back({text.mid(taken)});
    return pieces;
}

} // namespace callsheet::ui
