#include "core/base/resource.h"

#include <QFile>

namespace callsheet {

QString resourceText(const QString& path) {
    QFile file(":/" + path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The built-in file %s is missing.", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}

Json resourceJson(const QString& path) {
    auto value = parseJson(resourceText(path).toUtf8());
    if (!value)
        qFatal("The built-in file %s is broken: %s", qPrintable(path), qPrintable(value.error().message));
    return std::move(*value);
}

} // namespace callsheet
