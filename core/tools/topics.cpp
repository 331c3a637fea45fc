#include "core/tools/topics.h"

#include "core/base/resource.h"
#include "core/tools/working_set.h"

#include <ranges>

#include <QHash>
#include <QMutex>

namespace callsheet {
namespace {

QRegularExpression anyOfPatterns(const Json& patterns) {
    return QRegularExpression(patterns.empty() ? "(?!)" : textsOf(patterns).join('|'),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

/// Compiling the patterns to machine code takes 6 ms and a megabyte, which only a long text repays.
qsizetype positionIn(const QString& text, const QRegularExpression& pattern) {
    constexpr qsizetype longText = 400;
    if (text.size() >= longText)
        return text.indexOf(pattern);
    static QMutex mutex;
    static QHash<QString, QRegularExpression> interpreted;
    const QMutexLocker locked(&mutex);
    if (!interpreted.contains(pattern.pattern()))
        interpreted[pattern.pattern()] = QRegularExpression("(*NO_JIT)" + pattern.pattern(), pattern.patternOptions());
    return text.indexOf(interpreted[pattern.pattern()]);
}

bool occursIn(const QString& text, const QRegularExpression& pattern) {
    return positionIn(text, pattern) >= 0;
}

Topic topicFrom(const Json& data) {
    Topic topic{.key = textAt(data, "key"),
                .shownAs = textAt(data, "shownAs").toStdString(),
                .tools = textsOf(member(data, "tools")),
                .spare = textsOf(member(data, "spare")),
                .toolsets = textsOf(member(data, "toolsets")),
                .query = textAt(data, "query"),
                .guide = textAt(data, "guide"),
                .sections = textsOf(member(data, "sections")),
                .names = anyOfPatterns(member(data, "names")),
                .words = anyOfPatterns(member(data, "words")),
                .unless = anyOfPatterns(member(data, "unless")),
                .followUps = anyOfPatterns(member(data, "followUps"))};
    for (const Json& example : listOf(member(data, "examples")))
        topic.examples.push_back({textAt(example, "heading"), anyOfPatterns(member(example, "words"))});
    return topic;
}

bool isAbout(const Topic& topic, const UserMessage& message, const Entries& entries) {
    // A pasted brief says at its start what it wants, and some patterns are slow on a long line.
    const QString words = message.words().left(4000);
    if (topic.isStatedBy(words) || textsOf(member(message.situation, "topics")).contains(topic.key))
        return true;
    const std::string key = topic.key.toStdString();
    const auto isItsChange = [&](const EntryPtr& entry) {
        const auto* begun = entry->as<ChangeBegun>();
        return begun != nullptr && (begun->details.contains(key) || member(begun->details, "source") == key);
    };
    return topic.isHintedAtBy(words) &&
           (message.situation.contains(topic.shownAs) || std::ranges::any_of(entries, isItsChange));
}

} // namespace

bool Topic::isStatedBy(const QString& message) const {
    return occursIn(message, names) || (occursIn(message, words) && !occursIn(message, unless));
}

bool Topic::isHintedAtBy(const QString& message) const {
    return isStatedBy(message) || (occursIn(message, followUps) && !occursIn(message, unless));
}

QString Topic::wholePassage() const {
    QStringList parts = resourceText(guide).split("\n## ");
    parts.first() = "# " + query;
    parts.removeIf([](const QString& section) { return section.startsWith("More"); });
    return parts.join("\n## ").replace("\n\n", "\n");
}

QString Topic::queryFor(const QString& message) const {
    const Example* best = nullptr;
    qsizetype earliest = message.size();
    for (const Example& example : examples)
        if (const qsizetype at = positionIn(message, example.words); at >= 0 && at < earliest) {
            best = &example;
            earliest = at;
        }
    return best == nullptr ? query : query + ". " + best->heading;
}

bool Topic::guideIsInView(const Entries& entries) const {
    const QByteArray title = "# " + query.toUtf8() + '\n';
    qsizetype firstWhole = -1;
    for (auto position = std::ssize(entries) - 1; position >= std::max<qsizetype>(firstWhole, 0); --position) {
        const Entry& entry = *entries[position];
        if (const auto* summary = entry.as<Summary>(); summary != nullptr && firstWhole < 0)
            firstWhole = std::max(summary->replacesBefore, summary->trimsBefore);
        const auto* finished = entry.as<CallFinished>();
        if (finished != nullptr && entry.origin.concernsModel() && finished->tool.server == builtInServer &&
            finished->text.contains(title))
            return true;
    }
    return false;
}

const std::vector<Topic>& topics() {
    static const std::vector<Topic> all = [] {
        const Json file = resourceJson("tool-kits/topics.json");
        std::vector<Topic> read;
        std::ranges::transform(listOf(file["topics"]), std::back_inserter(read), topicFrom);
        return read;
    }();
    return all;
}

const Topic* topicOfTool(const ToolId& tool) {
    for (const Topic& topic : topics())
        if (tool.server == builtInServer && topic.tools.contains(tool.name))
            return &topic;
    return nullptr;
}

const Topic& topicNamed(const QString& key) {
    return *std::ranges::find(topics(), key, &Topic::key);
}

std::vector<const Topic*> topicsOfNewestMessage(const Entries& entries, const WorkingSet& tools) {
    std::vector<const Topic*> found;
    for (const EntryPtr& entry : entries | std::views::reverse) {
        const auto* message = entry->as<UserMessage>();
        if (message == nullptr)
            continue;
        for (const Topic& topic : topics()) {
            const Catalogue::Item* first = tools.catalogue().find({builtInServer, {}, topic.tools.first()});
            if (first != nullptr && tools.offers(*first) &&
                std::ranges::count(found, topic.guide, &Topic::guide) == 0 && isAbout(topic, *message, entries))
                found.push_back(&topic);
        }
        break;
    }
    return found;
}

std::vector<const CallFinished*> lookUpsFor(const Entries& entries, size_t messagePosition) {
    std::vector<const CallFinished*> found;
    for (const EntryPtr& entry : entries | std::views::drop(messagePosition + 1)) {
        if (!entry->origin.concernsModel())
            continue;
        const auto* finished = entry->as<CallFinished>();
        if (finished == nullptr && entry->as<CallRequested>() == nullptr && entry->as<CallStarted>() == nullptr)
            break;
        if (finished != nullptr && finished->outcome == Outcome::Succeeded)
            found.push_back(finished);
    }
    return found;
}

} // namespace callsheet
