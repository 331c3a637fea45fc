#include "core/tools/result_search.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <re2/re2.h>

namespace callsheet {
namespace {

/// The nearest place at or before `byte` that is not inside a character.
qsizetype characterStart(const QByteArray& text, qsizetype byte) {
    byte = std::clamp<qsizetype>(byte, 0, text.size());
    while (byte > 0 && byte < text.size() && (static_cast<uchar>(text[byte]) & 0xC0U) == 0x80U)
        --byte;
    return byte;
}

class Passages {
public:
    Passages(QByteArray whole, qsizetype pageBytes)
        : m_whole(std::move(whole)), m_room(pageBytes - std::min<qsizetype>(2560, pageBytes * 3 / 4)) {}

    void add(qsizetype start, qsizetype length) {
        constexpr qsizetype margin = 100;
        ++m_matches;
        m_full = m_text.size() > m_room;
        if (m_full)
            return;
        const qsizetype from = characterStart(m_whole, start - margin);
        const qsizetype to = characterStart(m_whole, start + std::min(length, margin * 3) + margin);
        m_text += "@" + QByteArray::number(start) + ": " + m_whole.mid(from, to - from) + '\n';
    }

    [[nodiscard]] ToolReply reply() const {
        const QString tally = QString("[%1 matches%2.]")
                                  .arg(m_matches)
                                  .arg(m_full ? "; give an offset for those after the last shown" : "");
        return {Outcome::Succeeded, m_text + tally.toUtf8(), m_matches};
    }

private:
    QByteArray m_whole;
    qsizetype m_room;
    QByteArray m_text;
    qint64 m_matches = 0;
    bool m_full = false;
};

ToolReply searchInLinearTime(const QByteArray& whole, qsizetype offset, const RE2& expression, Passages passages,
                             const std::stop_token& stop) {
    const re2::StringPiece text(whole.constData(), whole.size());
    re2::StringPiece match;
    qsizetype at = offset;
    while (at <= whole.size() && !stop.stop_requested() &&
           expression.Match(text, at, text.size(), RE2::UNANCHORED, &match, 1)) {
        const qsizetype start = match.data() - text.data();
        const auto length = static_cast<qsizetype>(match.size());
        passages.add(start, length);
        at = start + std::max<qsizetype>(length, 1);
    }
    return passages.reply();
}

/// Tries one place at a time, because Qt's own search cannot be stopped.
ToolReply searchByBacktracking(const QByteArray& whole, qsizetype offset, const QString& pattern, Passages passages,
                               const std::stop_token& stop) {
    const QRegularExpression expression(pattern, QRegularExpression::CaseInsensitiveOption);
    if (!expression.isValid())
        return replyOf(Outcome::Failed, "The pattern is not a regular expression: " + expression.errorString());
    const QString text = QString::fromUtf8(whole.sliced(offset));
    const auto options =
        QRegularExpression::AnchorAtOffsetMatchOption | QRegularExpression::DontCheckSubjectStringMatchOption;
    qsizetype byte = offset;
    for (qsizetype at = 0; at < text.size() && !stop.stop_requested();) {
        const auto match = expression.match(text, at, QRegularExpression::NormalMatch, options);
        if (!match.isValid())
            return replyOf(Outcome::Failed, "The pattern takes too long. Search for something simpler.");
        qsizetype end = std::max(match.capturedEnd(), at + 1);
        if (end < text.size() && text[end].isLowSurrogate())
            ++end;
        const qsizetype bytes = QStringView(text).sliced(at, end - at).toUtf8().size();
        if (match.hasMatch())
            passages.add(byte, bytes);
        byte += bytes;
        at = end;
    }
    return passages.reply();
}

} // namespace

QByteArray startOfResult(const CallFinished& result, int id, qsizetype room, qsizetype spared) {
    if (result.text.size() <= room)
        return result.text;
    const QByteArray start = utf8Start(result.text, room - spared);
    const QString items = result.items > 0 ? QString(", %1 items in all").arg(result.items) : QString();
    return start + QString("\n[Cut at byte %1 of %2%3. read_result with id %4 pages and searches the rest.]")
                       .arg(start.size())
                       .arg(result.text.size())
                       .arg(items)
                       .arg(id)
                       .toUtf8();
}

ToolReply searchResult(const QByteArray& whole, qsizetype offset, const QString& pattern, qsizetype pageBytes,
                       const std::stop_token& stop) {
    // One match of RE2's cannot be stopped, and at worst costs the text's length times the program's.
    constexpr qint64 mostSteps = 2'000'000'000;
    RE2::Options options(RE2::Quiet);
    options.set_case_sensitive(false);
    const RE2 expression(pattern.toStdString(), options);
    const qsizetype start = characterStart(whole, offset);
    // RE2 has no look-arounds or back-references.
    if (expression.ok() && expression.ProgramSize() * qint64{whole.size() - start} <= mostSteps)
        return searchInLinearTime(whole, start, expression, Passages(whole, pageBytes), stop);
    return searchByBacktracking(whole, start, pattern, Passages(whole, pageBytes), stop);
}

} // namespace callsheet
