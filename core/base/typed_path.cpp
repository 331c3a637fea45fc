#include "core/base/typed_path.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace callsheet {

QString typedPath(const QString& typed) {
    // The opening double quote is optional, since Windows hands "C:\Game\" to a program as C:\Game".
    static const QRegularExpression quoted(R"re(\A(?|"?([^"]*)"|'([^']*)'|\x{201C}(.*)\x{201D})\z)re");
    const QString trimmed = typed.trimmed();
    const auto match = quoted.match(trimmed);
    const QString path = match.hasMatch() ? match.captured(1).trimmed() : trimmed;
    return path == typed || QFileInfo::exists(typed) ? typed : path;
}

} // namespace callsheet
