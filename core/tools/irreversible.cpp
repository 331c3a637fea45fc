#include "core/tools/irreversible.h"

#include "core/conversation/labels.h"

#include <QObject>

namespace callsheet {

QString namesOfPackages(const QStringList& packages) {
    QStringList names;
    for (const QString& package : packages)
        names += package.section('/', -1);
    return listLabels(names, 12);
}

QString Irreversible::sentence() const {
    const QString names = packages.isEmpty()
                              ? (kind == Kind::Save ? QObject::tr("everything") : QObject::tr("your project"))
                              : namesOfPackages(packages);
    switch (kind) {
    case Kind::Save:
        return QObject::tr("This saves %1, with any unsaved changes of your own there, and can't be taken back.")
            .arg(names);
    case Kind::Code:
        return QObject::
            tr("This puts code into %1, which can do anything once it runs, and can't be taken back. Code is asked about each time.")
                .arg(names);
    case Kind::UnknownTool:
        return QObject::tr("Callsheet has no record of this tool. What it does to %1 can't be taken back.").arg(names);
    case Kind::Edit:
        break;
    }
    return QObject::tr("This changes %1, and can't be taken back.").arg(names);
}

} // namespace callsheet
