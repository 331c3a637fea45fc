#include "core/knowledge/api/class_page.h"

#include "core/knowledge/api/pydoc_page.h"
#include "core/knowledge/api/stub_reader.h"
#include "core/knowledge/markdown.h"

#include <QRegularExpression>

namespace callsheet::knowledge {
namespace {

QString withoutMarkup(QString text) {
    static const QRegularExpression markup(R"([`\\]|\*\*|\]\([^)]*\))");
    return text.remove(markup).trimmed();
}

/// A call, or a name with an optional type. A lone capitalised word, such as "Methods", only heads a group.
std::optional<ApiEntry> memberIn(const QString& text, const QString& owner) {
    static const QRegularExpression form(
        R"(^(?:(classmethod|staticmethod|property|def) +)?(?:\w+\.)*(\w+)(\(.*|:.*)?$)");
    const auto match = form.match(withoutMarkup(text));
    const QString name = match.captured(2);
    const QString signature = match.captured(3);
    if (!match.hasMatch() || (!signature.startsWith('(') && name != name.toLower() && name != name.toUpper()))
        return std::nullopt;
    return ApiEntry{.owner = owner,
                    .name = name,
                    .kind = signature.startsWith('(') ? ApiKind::Function : ApiKind::Attribute,
                    .signature = signature,
                    .onClass = match.captured(1).endsWith("method")};
}

void readPageLine(const QString& line, ApiEntries& entries, size_t described) {
    static const QRegularExpression basesForm(
        R"(^\W*(?:bases?|inherits(?: from)?|parent)(?: class)?:\W*(?:unreal\.)?(\w+))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression listedForm(R"(^[-*] +\**`+([^`]+)`+\W*(.*))");
    const QString owner = entries.front().name;
    const auto listed = listedForm.match(line);
    if (const auto base = basesForm.match(withoutMarkup(line)); described == 0 && base.hasMatch()) {
        entries.front().signature = '(' + base.captured(1) + ')';
    } else if (auto property = described == 0 ? editorPropertyIn(line, owner) : std::nullopt) {
        entries.push_back(std::move(*property));
    } else if (auto member = described == 0 ? memberIn(listed.captured(1), owner) : std::nullopt) {
        member->text = listed.captured(2);
        entries.push_back(std::move(*member));
    } else if (!line.startsWith("```")) {
        entries[described].text += (entries[described].text.isEmpty() ? "" : "\n") + line;
    }
}

} // namespace

ApiEntries readClassPage(const QStringList& lines) {
    static const QRegularExpression titleForm(
        R"(^(?:[Cc]lass:? +)?(?:unreal\.)?([A-Z_]\w*)(\(\w+\))?(?: +[Cc]lass)?(?:\(.*)?$)");
    const std::vector<Section> sections = sectionsOf(lines);
    if (isPydocPage(sections))
        return readPydocPage(sections);
    const auto title = titleForm.match(sections.size() > 1 ? withoutMarkup(sections[1].heading) : QString());
    if (!title.hasMatch())
        return {};
    ApiEntries entries{{{}, title.captured(1), ApiKind::Class, title.captured(2)}};
    for (size_t index = 1; index < sections.size(); ++index) {
        size_t described = 0;
        if (auto member = index > 1 ? memberIn(sections[index].heading, title.captured(1)) : std::nullopt) {
            described = entries.size();
            entries.push_back(std::move(*member));
        }
        for (const QString& line : sections[index].blocks.join('\n').split('\n', Qt::SkipEmptyParts))
            readPageLine(line.trimmed(), entries, described);
    }
    return entries;
}

} // namespace callsheet::knowledge
