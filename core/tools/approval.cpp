#include "core/tools/approval.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>

namespace callsheet {
namespace {

bool cannotBeSeen(char32_t code) {
    // Letters, marks and symbols that are drawn as nothing: joiners, fillers, variation selectors and blanks.
    constexpr std::array<std::pair<char32_t, char32_t>, 11> blanks{{{0x034F, 0x034F},
                                                                    {0x115F, 0x1160},
                                                                    {0x17B4, 0x17B5},
                                                                    {0x180B, 0x180F},
                                                                    {0x2800, 0x2800},
                                                                    {0x3164, 0x3164},
                                                                    {0xFE00, 0xFE0F},
                                                                    {0xFFA0, 0xFFA0},
                                                                    {0xFFFC, 0xFFFC},
                                                                    {0x1D159, 0x1D159},
                                                                    {0xE0100, 0xE01EF}}};
    if (code >= ' ' && code <= '~')
        return false;
    return !QChar::isPrint(code) || QChar::isSpace(code) || std::ranges::any_of(blanks, [code](const auto& range) {
        return code >= range.first && code <= range.second;
    });
}

bool holdsLines(const Json& value) {
    return value.is_object() ? std::ranges::any_of(value, holdsLines) : textOf(value).contains('\n');
}

QString argumentInFull(const QString& parents, const QString& name, const Json& value) {
    static const QRegularExpression plainName(R"(\A[\w.$-]+\z)");
    const QString label = parents + spelledOut(name.contains(plainName) ? name : toText(name));
    // A script may lie inside an object, and must be as readable there.
    if (value.is_object() && holdsLines(value)) {
        QStringList members;
        for (const auto& [key, inner] : fieldsOf(value))
            members += argumentInFull(label + " › ", QString::fromStdString(key), inner);
        return members.join('\n');
    }
    const QString text = textOf(value);
    if (!text.contains('\n'))
        return label + ": " + spelledOut(toText(value));
    QStringList lines(label + ':');
    for (const QString& line : text.split('\n')) {
        QStringList betweenTabs = line.split('\t');
        std::ranges::transform(betweenTabs, betweenTabs.begin(), spelledOut);
        lines += "│ " + betweenTabs.join('\t');
    }
    return lines.join('\n');
}

} // namespace

QString spelledOut(const QString& text) {
    QString shown;
    shown.reserve(text.size());
    for (const char32_t code : text.toUcs4())
        if (!cannotBeSeen(code))
            shown += QStringView(QChar::fromUcs4(code));
        else if (QChar::requiresSurrogates(code))
            shown += "\\U" + QString::number(code, 16).rightJustified(8, '0');
        else
            shown += "\\u" + QString::number(code, 16).rightJustified(4, '0');
    return shown;
}

QString argumentsInFull(const Json& arguments) {
    QStringList lines;
    for (const auto& [name, value] : fieldsOf(arguments))
        lines += argumentInFull({}, QString::fromStdString(name), value);
    return lines.isEmpty() ? "{}" : lines.join('\n');
}

Access AccessPolicy::classOf(const Tool& tool, Access access) const {
    const bool trusted = tool.builtIn() || tool.classedByUs || !distrusted.contains(tool.id.server);
    return trusted ? access : Access::Risky;
}

bool ApprovalRequest::isOfOneTool() const {
    return std::ranges::count(calls, tool, &AskedCall::tool) == std::ssize(calls);
}

bool ApprovalRequest::writesCode() const {
    return std::ranges::count(irreversible, Irreversible::Kind::Code, &Irreversible::kind) > 0;
}

bool ApprovalRequest::offersAlways() const {
    return !runsCode && !writesCode() && !onlyOnce && !binding.isEmpty() && isOfOneTool();
}

bool AccessPolicy::permits(const Tool& tool, Access access, const std::optional<Irreversible>& irreversible,
                           const Entries& entries) const {
    const Access judged = classOf(tool, access);
    if ((irreversible ? Access::Risky : judged) <= allowed)
        return true;
    if (irreversible && irreversible->kind == Irreversible::Kind::Code)
        return false;

    const QString binding = bindingOf(tool.id);
    const auto coversTool = [&](const auto& grant) { return grant.tool == tool.id && grant.access >= judged; };
    const auto applies = [&](const Rule& rule) { return coversTool(rule) && rule.binding == binding; };
    if (!tool.runsCode && !binding.isEmpty() && std::ranges::any_of(rules, applies))
        return true;

    // An answer about an asset never reaches as far as deleting from it.
    QStringList uncovered = irreversible && judged == Access::Write ? irreversible->packages : QStringList();
    const bool saves = irreversible && irreversible->kind == Irreversible::Kind::Save;
    for (const EntryPtr& entry : entries) {
        const auto* grant = entry->as<CallDecided>();
        if (grant == nullptr || entry->origin.byUser() || grant->decision != Decision::Conversation ||
            (!grant->binding.isEmpty() && grant->binding != binding))
            continue;
        if (grant->packages.isEmpty() && coversTool(*grant))
            return true;
        const auto isGranted = [&](const QString& package) { return grant->packages.contains(package); };
        if (grant->saving == saves && grant->tool.server == tool.id.server && uncovered.removeIf(isGranted) > 0 &&
            uncovered.isEmpty())
            return true;
    }
    return false;
}

} // namespace callsheet
