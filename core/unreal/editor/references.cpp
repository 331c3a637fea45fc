#include "core/unreal/editor/references.h"

namespace callsheet::unreal {

QString objectPathOf(const QString& written, bool wantsClass) {
    // The Content Browser's "Copy Reference" gives Class'Path'.
    const QString path = written.count('\'') == 2 && written.endsWith('\'') ? written.section('\'', 1, 1) : written;
    const QString asset = path.section('/', -1);
    const bool isPackage = path.startsWith('/') && path.count('/') > 1 && !path.startsWith("/Script/") &&
                           !asset.isEmpty() && !path.contains('.');
    return isPackage ? path + '.' + asset + (wantsClass ? "_C" : "") : path;
}

QString describePathRepair(const QString& written, const QString& whole) {
    return whole.startsWith(written) ? "added " + whole.mid(written.size()) : "read as " + whole;
}

QString actorPathOf(const QString& object) {
    const QString marker = ":PersistentLevel.";
    const qsizetype start = object.indexOf(marker);
    const qsizetype end = start < 0 ? -1 : object.indexOf('.', start + marker.size());
    return end < 0 ? object : object.left(end);
}

QString pathIn(const Json& reference) {
    const QString path = reference.is_string() ? textOf(reference) : textAt(reference, "refPath");
    return path == "None" ? QString() : path;
}

QString repairReference(Json& value, bool wantsClass) {
    QStringList changes;
    if (const QString text = textOf(value); !text.trimmed().isEmpty() && text != "None") {
        value = referenceTo(text);
        changes += text.startsWith('/') ? "a path made a reference" : "a name made a reference";
    } else if (value.contains("refPath")) {
        // Results give a label beside the path, and come back with it.
        value.erase("label");
    } else if (value.contains("actorPath") && !value.contains("refPath")) {
        value = referenceTo(textAt(value, "actorPath"));
        changes += "a descriptor made a reference";
    }
    const QString path = textAt(value, "refPath");
    if (const QString whole = objectPathOf(path, wantsClass); whole != path) {
        value["refPath"] = whole;
        changes += describePathRepair(path, whole);
    }
    return changes.join(", ");
}

} // namespace callsheet::unreal
