#include "core/level/digest/shown_assets.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <numeric>
#include <set>

namespace callsheet::level {
namespace {

QString shownNameOf(const QString& package) {
    return shortened(package.section('/', -1).simplified(), 80);
}

QString notShown(const QString& name) {
    return name + " is not shown here. read_asset gives it.";
}

QString asReadAsset(const QString& name, const Json& arguments, const QStringList& leftOut, const QString& remarks) {
    QString text =
        name + ", as read_asset gives it: " + toText(arguments) + (remarks.isEmpty() ? QString() : '\n' + remarks);
    if (!leftOut.isEmpty())
        text += QString("\nLeft out of %1: %2. read_asset gives all.")
                    .arg(name, shortened(leftOut.join(", ").simplified(), 300));
    return text;
}

/// The logic that holds one of `words` is the last to be left out.
QString blueprintLines(const Survey::Blueprint& blueprint, const QStringList& words, qsizetype bytes) {
    const QString name = shownNameOf(blueprint.package);
    if (blueprint.read.arguments.is_null())
        return notShown(name);
    Json arguments = blueprint.read.arguments;
    QStringList leftOut;
    for (const QString& part : blueprint.read.unread)
        leftOut += "the values of " + part;
    const auto text = [&] { return asReadAsset(name, arguments, leftOut, {}); };
    const auto fits = [&] { return text().toUtf8().size() <= bytes; };
    if (fits())
        return text();

    size_t settings = arguments.erase("set");
    for (size_t index = 0; index < member(arguments, "components").size(); ++index)
        settings += arguments["components"][index].erase("set");
    if (settings > 0)
        leftOut = QStringList("the values that it sets");
    // An entry is whole or absent, since a model that rewrote half of one would lose the rest.
    QStringList entries = textAt(arguments, "logic").trimmed().split("\n\n", Qt::SkipEmptyParts);
    std::ranges::stable_sort(
        entries, {}, [&](const QString& entry) { return std::pair(entry.size() > bytes, !holdsAnyOf(entry, words)); });
    for (qsizetype size = entries.join("\n\n").size(); !entries.isEmpty() && (size > bytes || !fits());) {
        static const QRegularExpression head(R"(^def \w+)", QRegularExpression::MultilineOption |
                                                                QRegularExpression::UseUnicodePropertiesOption);
        const QString entry = entries.takeLast();
        leftOut += entry.contains(head) ? head.match(entry).captured() : "a comment";
        size -= entry.size() + 2;
        if (size <= bytes)
            arguments["logic"] = entries.join("\n\n");
    }
    for (const char* key : {"components", "widgets", "variables"})
        if (!fits() && arguments.erase(key) > 0)
            leftOut.prepend(QString("its ") + key);
    return fits() ? text() : notShown(name);
}

/// The list with the most in it, such as a table's rows. Null if there is none.
Json* longestListIn(Json& value) {
    Json* longest = value.is_array() && value.size() > 1 ? &value : nullptr;
    if (longest != nullptr || !value.is_structured())
        return longest;
    for (Json& inner : value)
        if (Json* list = longestListIn(inner);
            list != nullptr && (longest == nullptr || toBytes(*list).size() > toBytes(*longest).size()))
            longest = list;
    return longest;
}

/// Frees `excess` bytes if it can: first entries lose their values, and then they go. Those that hold one of `words`
/// stay longest, and after them the first, which shows what an entry looks like. Says what is missing.
QString shortenList(Json& list, const QStringList& words, qsizetype excess) {
    const auto nameOf = [](const Json& entry) {
        return textAt(entry, "name") + textAt(entry, "row") + textAt(entry, "property");
    };
    std::vector<size_t> order(list.size());
    std::iota(order.rbegin(), order.rend(), 0);
    const auto named =
        std::ranges::stable_partition(order, [&](size_t index) { return !holdsAnyOf(nameOf(list[index]), words); });
    const size_t spare = std::max<size_t>(order.size() - named.size(), 1) - 1;
    size_t stripped = 0;
    for (size_t rank = 0; rank < spare && excess > 0; ++rank)
        if (Json& entry = list[order[rank]]; entry.contains("set")) {
            excess -= toBytes(entry["set"]).size();
            stripped += entry.erase("set");
        }
    std::set<size_t> dropped;
    for (size_t rank = 0; rank + 1 < order.size() && excess > 0; ++rank) {
        excess -= toBytes(list[order[rank]]).size() + 1;
        dropped.insert(order[rank]);
    }
    Json kept = Json::array();
    for (size_t index = 0; index < list.size(); ++index)
        if (!dropped.contains(index))
            kept.push_back(std::move(list[index]));
    QStringList missing;
    if (!dropped.empty())
        missing += QString("%1 of a list's %2 entries").arg(dropped.size()).arg(list.size());
    if (stripped > dropped.size())
        missing += "the values of the entries without `set`";
    list = std::move(kept);
    return missing.join(", ");
}

QString subjectLines(const Survey::Subject& subject, const QStringList& words, qsizetype bytes) {
    const QString name = shownNameOf(subject.package);
    Json arguments = parseJson(subject.text.section('\n', 0, 0).toUtf8()).value_or(Json());
    const QString remarks = shortened(subject.text.section('\n', 1).simplified(), 400);
    QStringList leftOut;
    const auto excess = [&] { return asReadAsset(name, arguments, leftOut, remarks).toUtf8().size() - bytes; };
    if (!arguments.is_object())
        return notShown(name);
    if (excess() > 0 && textAt(arguments, "logic").size() > bytes / 3 && arguments.erase("logic") > 0)
        leftOut += "its logic";
    constexpr qsizetype forNote = 180;
    for (int round = 0; round < 3 && excess() > 0; ++round)
        if (Json* list = longestListIn(arguments))
            leftOut += shortenList(*list, words, excess() + forNote);
    return excess() > 0 ? notShown(name) : asReadAsset(name, arguments, leftOut, remarks);
}

void addLines(UserMessage& message, const Json& earlier, const QString& package, const QString& lines) {
    const QString name = shownNameOf(package);
    const bool isKnown = lines != notShown(name) && textAt(earlier, "whole").contains('\n' + lines);
    message.context += '\n' + (isKnown ? name + " is as at the last message." : lines);
    message.situation["whole"] = textAt(message.situation, "whole") + '\n' + lines;
}

} // namespace

void addShownAssets(UserMessage& message, const Survey& survey, const Json& earlier, qsizetype bytes) {
    const QStringList words = nameWords(message.words());
    qsizetype waiting = std::ssize(survey.subjects) + std::ssize(survey.blueprints);
    if (survey.wantsAssetTools)
        message.situation["topics"].push_back("asset");
    for (const Survey::Subject& subject : survey.subjects) {
        const qsizetype share = bytes / waiting--;
        if (subject.isOfSelectedActor && message.withoutSelection)
            continue;
        const QString lines = subjectLines(subject, words, share - 1);
        bytes -= lines.toUtf8().size() + 1;
        addLines(message, earlier, subject.package, lines);
        message.situation["topics"].push_back(subject.topic);
        message.situation["subjects"].push_back(subject.package);
    }
    for (const Survey::Blueprint& blueprint : survey.blueprints) {
        const qsizetype share = bytes / waiting--;
        if (blueprint.isOfSelectedActor && message.withoutSelection)
            continue;
        const QString lines = blueprintLines(blueprint, words, share - 1);
        bytes -= lines.toUtf8().size() + 1;
        addLines(message, earlier, blueprint.package, lines);
        message.situation["blueprints"].push_back(blueprint.package);
    }
}

} // namespace callsheet::level
