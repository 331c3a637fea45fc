#include "core/tools/approval.h"

#include <algorithm>

namespace callsheet {

QString argumentsInFull(const Json& arguments) {
    QStringList lines;
    for (const auto& [name, value] : fieldsOf(arguments)) {
        const QString text = textOf(value).replace("\r\n", "\n");
        lines += QString::fromStdString(name) + (text.contains('\n') ? ":\n" + text : ": " + toText(value));
    }
    QString shown;
    for (const QChar letter : lines.join('\n')) {
        // A change of direction, or a bare return, could make a script read as something else.
        const bool hidden = letter.category() == QChar::Other_Format ||
                            (letter.category() == QChar::Other_Control && letter != '\n' && letter != '\t');
        shown += hidden ? QString("\\u%1").arg(static_cast<int>(letter.unicode()), 4, 16, QChar('0')) : letter;
    }
    return shown.isEmpty() ? "{}" : shown;
}

bool AccessPolicy::permits(const Tool& tool, Access access, const Entries& entries) const {
    const auto covers = [&](const auto& grant) { return grant.tool == tool.id && grant.access >= access; };
    const auto grantedHere = [&](const EntryPtr& entry) {
        const auto* decided = entry->as<CallDecided>();
        return decided != nullptr && decided->decision == Decision::Conversation && covers(*decided);
    };
    return access <= allowed || (!tool.runsCode && std::ranges::any_of(rules, covers)) ||
           std::ranges::any_of(entries, grantedHere);
}

} // namespace callsheet
