#include "core/editing/assets/asset_naming.h"

#include <QRegularExpression>

namespace callsheet::editing {

Result<QString> nameByPattern(const QString& pattern, const QString& name, const QString& className, qsizetype number) {
    static const QRegularExpression placeholder(R"(\{([^{}]*)\})");
    static const QRegularExpression counter(R"(\An(?::0?(\d)d?)?\z)");
    // What stands before, between and after the places of the old name.
    QStringList pieces{QString()};
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        pieces.last() += pattern.mid(end, match.capturedStart() - end);
        end = match.capturedEnd();
        const QString key = match.captured(1).toLower();
        if (const auto counted = counter.match(key); counted.hasMatch())
            pieces.last() += QString::number(number).rightJustified(counted.captured(1).toInt(), '0');
        else if (key == "class")
            pieces.last() += className.endsWith("_C") ? className.chopped(2) : className;
        else if (key == "name")
            pieces += QString();
        else
            return fail(QString("`name` may hold {name}, {class}, {n} and {n:02}, but not %1.").arg(match.captured()));
    }
    pieces.last() += pattern.mid(end);
    // Only a separator shows that the start of `Tree` is no prefix `T`.
    const auto isSeparator = [](const QString& letter) { return letter == "_" || letter == "-"; };
    if (pieces.size() > 1 && isSeparator(pieces.first().right(1)) &&
        name.startsWith(pieces.first(), Qt::CaseInsensitive))
        pieces.first().clear();
    if (pieces.size() > 1 && isSeparator(pieces.last().left(1)) && name.endsWith(pieces.last(), Qt::CaseInsensitive))
        pieces.last().clear();
    return pieces.join(name).trimmed();
}

} // namespace callsheet::editing
