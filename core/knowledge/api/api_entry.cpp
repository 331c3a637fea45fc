#include "core/knowledge/api/api_entry.h"

#include <QRegularExpression>

namespace callsheet::knowledge {

QString ApiEntry::deprecation() const {
    static const QRegularExpression line(R"(^\W*deprecated\W*:.*)", QRegularExpression::CaseInsensitiveOption |
                                                                        QRegularExpression::MultilineOption);
    return line.match(text).captured().trimmed();
}

QStringList ApiEntry::bases() const {
    static const QRegularExpression noise(R"(\[.*?\]|[()\s]|\bunreal\.)");
    QStringList names = QString(signature).remove(noise).split(',', Qt::SkipEmptyParts);
    names.removeAll("object");
    return names;
}

} // namespace callsheet::knowledge
