#include "core/knowledge/api/api_text.h"

#include "core/base/text.h"
#include "core/knowledge/api/api_index.h"

namespace callsheet::knowledge {
namespace {

QString marksOf(const ApiEntry& entry) {
    return QString(entry.onClass ? " [classmethod]" : "") +
           (entry.kind == ApiKind::EditorProperty ? " [editor property]" : "") +
           (entry.isDeprecated() ? " [deprecated]" : "");
}

} // namespace

QString describeEntry(const ApiEntry& entry) {
    constexpr qsizetype longestText = 900;
    QString text = shortened(entry.text, longestText);
    if (const QString deprecation = entry.deprecation(); !text.contains(deprecation))
        text += '\n' + deprecation;
    if (entry.kind == ApiKind::EditorProperty)
        text += QString("\nUse get_editor_property(\"%1\") and set_editor_property.").arg(entry.name);
    const QString head = (entry.kind == ApiKind::Class ? "class " : "") + entry.dotted() + entry.signature;
    return (head + marksOf(entry) + "\n  " + text.trimmed().replace('\n', "\n  ")).trimmed();
}

QString describeClass(const ApiEntries& lineage, const ApiEntries& members) {
    constexpr qsizetype roomForSignatures = 8000;
    QString text = describeEntry(lineage.front());
    if (lineage.size() > 1)
        text += "\nInherits: " + namesOf(lineage).sliced(1).join(" > ");
    QString owner;
    for (const ApiEntry& member : members) {
        if (member.name.startsWith('_') && (member.name != "__init__" || member.owner != lineage.front().name))
            continue;
        if (std::exchange(owner, member.owner) != member.owner)
            text += (owner == lineage.front().name ? "\nMembers:" : "\nFrom " + owner + ':');
        text += text.size() < roomForSignatures
                    ? "\n  " + member.name + member.signature + marksOf(member)
                    : ' ' + member.name + (member.kind == ApiKind::Function ? "()" : "") + marksOf(member) + ',';
    }
    return text + "\nAsk for Class.member to read about one.";
}

QString nearestHint(const QString& name, const QStringList& candidates) {
    const QStringList nearest = nearestNames(name, candidates, 5);
    return nearest.isEmpty() ? QString() : " Nearest: " + nearest.join(", ") + '.';
}

} // namespace callsheet::knowledge
