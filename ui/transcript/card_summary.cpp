#include "ui/transcript/card_summary.h"

#include "core/base/text.h"
#include "core/tools/approval.h"

#include <QObject>
#include <QRegularExpression>

namespace callsheet::ui {

QString summaryOf(const std::vector<CardRow>& rows) {
    constexpr qsizetype longestLabels = 40;
    constexpr qsizetype longest = 56;
    static const QRegularExpression numbering(R"([_ ]?\d[\d.]*)");
    QStringList phrases;
    QHash<QString, qsizetype> phraseOfLabels;
    for (const CardRow& row : rows) {
        const ChangeGroup& group = row.groups.front();
        const bool isCounted = group.labels.size() > longestLabels && group.numbers.size() > 1 && !row.isAsset();
        const QString family = group.labels.section(", ", 0, 0).remove(numbering);
        const QString labels =
            isCounted && QString(group.labels).remove(numbering).section(", ", 1, 1).startsWith(family)
                ? QString("%1 × %2").arg(group.numbers.size()).arg(family)
                : shortened(group.labels, longestLabels);
        if (row.wentWrong())
            continue;
        if (row.isAsset() || group.kind == ChangeKind::Other) {
            phrases += labels;
        } else if (group.kind != ChangeKind::Modified) {
            phrases +=
                (group.kind == ChangeKind::Added ? QObject::tr("%1 added") : QObject::tr("%1 deleted")).arg(labels);
        } else if (!phraseOfLabels.contains(labels)) {
            phraseOfLabels[labels] = phrases.size();
            phrases += labels + ": " + midSentence(group.what);
        } else if (QString& phrase = phrases[phraseOfLabels[labels]]; !phrase.endsWith(midSentence(group.what))) {
            phrase += ", " + midSentence(group.what);
        }
    }
    qsizetype shown = std::min<qsizetype>(phrases.size(), 4);
    while (shown > 1 && phrases.first(shown).join(" · ").size() > longest)
        --shown;
    const QString text = shortened(phrases.first(shown).join(" · "), longest);
    return spelledOut(shown < phrases.size()
                          ? QObject::tr("%1 and %2 more").arg(text, QString::number(phrases.size() - shown))
                          : text);
}

} // namespace callsheet::ui
