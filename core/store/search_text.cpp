#include "core/store/search_text.h"

#include "core/base/text.h"
#include "core/conversation/calls.h"

#include <QRegularExpression>

namespace callsheet {
namespace {

constexpr qsizetype longestIndexedCall = 2000;
constexpr qsizetype longestIndexedFile = 100'000;

void collectTexts(const Json& value, QString& texts) {
    if (value.is_string())
        texts += ' ' + textOf(value).left(longestIndexedCall);
    else if (value.is_structured())
        for (const Json& inner : value)
            if (texts.size() < longestIndexedCall)
                collectTexts(inner, texts);
}

/// The result has the same length as `text`.
QString withoutCaseOrAccents(QString text) {
    for (QChar& letter : text)
        letter = (letter.decompositionTag() == QChar::Canonical && letter.script() == QChar::Script_Latin
                      ? QString(letter).normalized(QString::NormalizationForm_D).front()
                      : letter)
                     .toLower();
    return text;
}

} // namespace

QString textToSearch(const Entry& entry) {
    if (const auto* started = entry.as<CallStarted>(); started != nullptr && entry.origin.parent == 0) {
        QString texts = started->tool.name;
        collectTexts(started->arguments, texts);
        return texts;
    }
    if (const auto* begun = entry.as<ChangeBegun>(); begun != nullptr && !begun->isReplay())
        return begun->label + ' ' + begun->field;
    if (const auto* decided = entry.as<CallDecided>())
        return decided->note;
    if (const auto* message = entry.as<UserMessage>()) {
        QString texts = message->text;
        for (const TextFile& file : message->files)
            texts += '\n' + file.text.left(longestIndexedFile);
        return texts.trimmed();
    }
    const auto* notice = entry.as<Notice>();
    return notice != nullptr ? (notice->recipe + notice->agent + ' ' + notice->text).trimmed() : spokenText(entry);
}

QString snippetOf(const QString& indexed, const QString& query) {
    static const QRegularExpression betweenWords(R"([^\p{L}\p{N}]+)");
    constexpr qsizetype longestSearched = 20'000;
    constexpr qsizetype leadIn = 12;
    const QString text = indexed.left(longestSearched).remove('|');
    const QString word = withoutCaseOrAccents(query).split(betweenWords, Qt::SkipEmptyParts).value(0);
    const qsizetype start = std::max<qsizetype>(0, withoutCaseOrAccents(text).indexOf(word) - leadIn);
    return (start > 0 ? "…" : "") + shortened(text.mid(start, 300).simplified(), 100);
}

QString withWordBreaks(const QString& text) {
    // U+30FC lengthens a vowel in both kana, and so belongs to neither script.
    static const QRegularExpression unspacedLetter(
        R"((?=\p{L})[\p{Han}\p{Hiragana}\p{Katakana}\x{30FC}\p{Hangul}\p{Bopomofo}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}])");
    // Input methods also write full-width Latin and half-width kana.
    const QString normal = text.normalized(QString::NormalizationForm_KC);
    QString broken;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& letter : unspacedLetter.globalMatch(normal)) {
        broken += normal.mid(copied, letter.capturedStart() - copied) + '|' + letter.captured() + '|';
        copied = letter.capturedEnd();
    }
    return broken + normal.mid(copied);
}

QString searchableText(const QString& text) {
    static const QRegularExpression humpedName(R"((?<!\p{L})\p{L}+?\p{Lu}\p{Ll}\p{L}*+)");
    const QString words = withWordBreaks(text);
    QString all = words;
    for (const QRegularExpressionMatch& name : humpedName.globalMatch(words))
        all += ' ' + spacedName(name.captured());
    return all;
}

} // namespace callsheet
