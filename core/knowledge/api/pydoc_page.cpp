#include "core/knowledge/api/pydoc_page.h"

#include "core/knowledge/api/stub_reader.h"

#include <QRegularExpression>

namespace callsheet::knowledge {
namespace {

constexpr int pydocMemberLevel = 4;

/// The dotted name in the anchor that ends a section, without the module's name. The anchor belongs to the next
/// heading.
QString anchorAtEnd(const Section& section) {
    static const QRegularExpression form(R"re(<a (?:id|name)="unreal\.([\w.]+)"></a>$)re");
    return section.blocks.isEmpty() ? QString() : form.match(section.blocks.last()).captured(1);
}

/// The decorators and the `class` or `def` in a section's opening code block, each as one line.
QStringList definitionIn(const Section& section) {
    static const QRegularExpression form(R"(^```\w*\s+((?:@.*\n\s*)*)((?:class|def|async def) [^`]*)```)");
    const auto match = form.match(section.blocks.value(0));
    if (!match.hasMatch())
        return {};
    const QString definition = match.captured(2).simplified().replace("( ", "(").replace(" )", ")");
    return match.captured(1).split('\n', Qt::SkipEmptyParts) << definition;
}

bool definesClass(const QStringList& definition) {
    return !definition.isEmpty() && definition.last().startsWith("class ");
}

/// The pages were made from the editor's stub, so a definition is turned back into the stub's lines for `StubReader`.
void readAsStub(StubReader& reader, const QStringList& definition, bool isMember, const QStringList& blocks) {
    const QString indent = isMember ? "    " : "";
    const QString quotes = R"(""")";
    for (const QString& line : definition)
        reader.read(indent + line.trimmed());
    reader.read(quotes);
    for (const QString& line : blocks.join('\n').remove(quotes).split('\n'))
        if (!line.startsWith("<a "))
            reader.read(line);
    reader.read(quotes);
}

} // namespace

bool isPydocPage(const std::vector<Section>& sections) {
    const auto titlesClass = [](const Section& section) {
        return section.heading.endsWith(" Objects") && definesClass(definitionIn(section));
    };
    const auto hasAnchor = [](const Section& section) { return !anchorAtEnd(section).isEmpty(); };
    const auto hasPydocLevel = [](const Section& section) { return section.level % 2 == 0; };
    return std::ranges::any_of(sections, titlesClass) ||
           (std::ranges::any_of(sections, hasAnchor) && std::ranges::all_of(sections, hasPydocLevel));
}

ApiEntries readPydocPage(const std::vector<Section>& sections) {
    static const QRegularExpression nameForm(R"(^\w+$)");
    StubReader reader;
    bool inClass = false;
    for (size_t index = 1; index < sections.size(); ++index) {
        const Section& section = sections[index];
        const QString anchor = anchorAtEnd(sections[index - 1]);
        const QStringList definition = definitionIn(section);
        const QString name = QString(section.heading).remove('\\');
        const bool isMember = anchor.isEmpty() ? inClass && !definesClass(definition) : anchor.contains('.');
        if (!definition.isEmpty())
            readAsStub(reader, definition, isMember, section.blocks.sliced(1));
        else if (section.level == pydocMemberLevel && name.contains(nameForm))
            readAsStub(reader, {name + " = ..."}, isMember, section.blocks);
        inClass = isMember || definesClass(definition);
    }
    return reader.take();
}

} // namespace callsheet::knowledge
