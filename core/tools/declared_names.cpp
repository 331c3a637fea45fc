#include "core/tools/declared_names.h"

#include "core/tools/tool.h"

#include <QCryptographicHash>
#include <QHash>
#include <QSet>

namespace callsheet {
namespace {

QString sanitised(QString name) {
    for (QChar& letter : name)
        if (letter.unicode() > 127 || !(letter.isLetterOrNumber() || letter == '-'))
            letter = '_';
    return name.isEmpty() || name.front().isDigit() || name.front() == '-' ? '_' + name : name;
}

QString candidateName(const ToolId& tool, int attempt, qsizetype longest) {
    if (attempt < 2)
        return sanitised(attempt == 0 ? tool.dotted() : tool.shortName());
    // Where two servers have the same tool, their names tell the model which is which.
    if (attempt == 2 && !tool.server.contains("://"))
        return sanitised(tool.server + '_' + tool.shortName());
    constexpr qsizetype hashLength = 8;
    const Json identity = Json::array({tool.server, tool.toolset, tool.name, attempt});
    const QByteArray hash = QCryptographicHash::hash(toBytes(identity), QCryptographicHash::Sha256).toHex();
    return sanitised(tool.shortName()).left(longest - hashLength - 1) + '_' + hash.left(hashLength);
}

} // namespace

QStringList declaredNames(const std::vector<ToolId>& tools, qsizetype longest) {
    QStringList names(std::ssize(tools));
    QSet<QString> taken;
    const auto give = [&](qsizetype index, const QString& name) {
        names[index] = name;
        taken += name;
    };
    // The instruction cites the built-in tools, so they keep their names in any clash.
    for (qsizetype index = 0; index < names.size(); ++index)
        if (tools[index].server == builtInServer)
            give(index, tools[index].name);

    for (int attempt = 0; names.contains(QString()); ++attempt) {
        QHash<QString, QList<qsizetype>> claims;
        for (qsizetype index = 0; index < names.size(); ++index)
            if (names[index].isEmpty())
                claims[candidateName(tools[index], attempt, longest)] += index;
        for (const auto& [name, claimants] : claims.asKeyValueRange())
            if (claimants.size() == 1 && name.size() <= longest && !taken.contains(name))
                give(claimants.first(), name);
    }
    return names;
}

} // namespace callsheet
