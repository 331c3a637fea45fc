#include "core/knowledge/guides/essentials.h"

#include "core/base/resource.h"
#include "core/knowledge/markdown.h"
#include "core/tools/topics.h"

namespace callsheet::knowledge {

QString essentialsFor(const QString& query) {
    const auto topic = std::ranges::find_if(
        topics(), [&](const Topic& one) { return query.startsWith(one.query, Qt::CaseInsensitive); });
    if (topic == topics().end())
        return {};
    if (topic->sections.isEmpty())
        return topic->wholePassage();
    QStringList headings = topic->sections;
    if (!topic->examples.empty()) {
        const auto named = std::ranges::find_if(
            topic->examples, [&](const Topic::Example& example) { return query.endsWith(example.heading); });
        // A small context cuts the passage short, and the example matters more than the last section's reference.
        headings.insert(headings.size() - 1,
                        named == topic->examples.end() ? topic->examples.front().heading : named->heading);
    }

    const std::vector<Section> sections = sectionsOf(resourceText(topic->guide).split('\n'));
    QString passage = "# " + topic->query + '\n';
    for (const QString& heading : std::as_const(headings))
        if (const auto section = std::ranges::find(sections, heading, &Section::heading); section != sections.end())
            passage += "## " + heading + '\n' + section->blocks.join('\n') + '\n';
    return passage;
}

} // namespace callsheet::knowledge
