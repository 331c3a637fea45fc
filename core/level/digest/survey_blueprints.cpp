#include "core/level/digest/survey_blueprints.h"

#include "core/base/text.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::level {
namespace {

constexpr size_t mostBlueprints = 2;

bool onlyArrangesLevel(const QString& message) {
    constexpr auto options = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression arranging(
        R"(\A\W*(?:(?:please|now|and|also|then|can you|could you)\W+)*(?:move|place|put|delete|remove|duplicate|copy|)"
        R"(rotate|turn|scale|align|select|rename|raise|lower|drop|snap|scatter|replace|swap|attach|detach|hide|paint|)"
        R"(line|space|tag|how many|where|which|mueve|pon|coloca|borra|elimina|gira|sube|baja)\b|)"
        R"(\b(?:bigger|smaller|larger|taller|wider|higher|lower|brighter|dimmer|darker|warmer|cooler|redder)\b)",
        options);
    static const QRegularExpression behaving(
        R"(\b(?:when|whenever|after|every second|until|why|blueprints?|logic|events?|variables?|functions?|)"
        R"(components?|tick|cuando|por qué|lógica)\b)",
        options);
    return message.contains(arranging) && !message.contains(behaving);
}

/// From 0 to 1, how much of a name such as `BP_FrontDoor_2` the words say. 2 if they hold the name itself.
double shareNamed(const QString& name, const QStringList& words) {
    static const QRegularExpression prefix(R"(\AW?BP?_)");
    if (name.contains('_') && words.contains(nameWords(name).value(0)))
        return 2;
    const QStringList parts = nameWords(spacedName(labelStem(name).remove(prefix).replace('_', ' ')));
    const auto said = std::ranges::count_if(parts, [&](const QString& part) { return words.contains(part); });
    return parts.isEmpty() ? 0 : static_cast<double>(said) / static_cast<double>(parts.size());
}

/// The package of the Blueprint that the actor is a copy of. Empty for any other actor.
Task<QString> blueprintOfActor(Scene& scene, const Survey& survey, QString actor) {
    QString className = survey.classOf(actor);
    if (className.endsWith("_C") && !className.startsWith('/')) {
        const auto read = co_await scene.editor.objects.classOf(actor);
        className = read.value_or(QString());
        if (!className.isEmpty())
            scene.cache.classes[actor] = className;
    }
    const bool isOfProject = className.endsWith("_C") && !className.startsWith("/Engine/");
    co_return isOfProject ? unreal::packageOf(className) : QString();
}

void addBlueprint(Survey& survey, const QString& package, bool isOfSelectedActor) {
    if (!package.isEmpty() && survey.blueprints.size() < mostBlueprints &&
        std::ranges::count(survey.blueprints, package, &Survey::Blueprint::package) == 0)
        survey.blueprints.push_back({package, isOfSelectedActor});
}

Task<> addIfBlueprint(Scene& scene, Survey& survey, QString package) {
    const auto named = co_await scene.editor.assets.classOf(package);
    if (named && unreal::classOfAsset(package, *named).endsWith("Blueprint"))
        addBlueprint(survey, package, false);
}

/// The assets that may be Blueprints and the placed copies of Blueprints whose names the words say best.
Task<QStringList> bestNamed(Scene& scene, const Survey& survey, const SurveyOrder& order) {
    constexpr qsizetype mostLabels = 20;
    static const QRegularExpression otherKind(R"(\A(?!W?BP?_)[A-Z]{1,3}_)");
    const QStringList words = nameWords(order.message);
    QStringList copies = survey.isLarge() ? survey.matching : survey.actors.value_or(QStringList());
    copies.removeIf([&](const QString& actor) { return !survey.classOf(actor).endsWith("_C"); });
    if (copies.size() <= mostLabels)
        co_await refreshLabels(scene, copies, order.labelsTrustedSince);
    QStringList best;
    double bestShare = 0.5;
    for (const QString& path : survey.assets.value_or(QStringList()) + copies) {
        const bool isActor = path.contains(':');
        const QString name = isActor ? scene.cache.labels.value(path).text : path.section('/', -1);
        const double share =
            (!isActor && name.contains(otherKind)) || path == survey.level ? 0 : shareNamed(name, words);
        if (share > bestShare)
            best.clear();
        if (share >= bestShare)
            best += path;
        bestShare = std::max(share, bestShare);
    }
    co_return best;
}

QString nameOfBlueprint(const Survey::Blueprint& blueprint) {
    return shortened(blueprint.package.section('/', -1).simplified(), 80);
}

/// The logic that holds one of `words` is the last to be left out.
QString blueprintLines(const Survey::Blueprint& blueprint, const QStringList& words, qsizetype bytes) {
    const QString name = nameOfBlueprint(blueprint);
    QString tooLarge = QString("%1 is not shown here. read_asset gives it.").arg(name);
    if (blueprint.read.arguments.is_null())
        return tooLarge;
    Json arguments = blueprint.read.arguments;
    QStringList leftOut;
    for (const QString& part : blueprint.read.unread)
        leftOut += "the values of " + part;
    const auto text = [&] {
        const QString missing = shortened(leftOut.join(", ").simplified(), 300);
        return QString("%1, as read_asset gives it: %2%3")
            .arg(name, toText(arguments),
                 leftOut.isEmpty() ? QString()
                                   : QString("\nLeft out of %1: %2. read_asset gives all.").arg(name, missing));
    };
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
    for (const char* key : {"components", "variables"})
        if (!fits() && arguments.erase(key) > 0)
            leftOut.prepend(QString("its ") + key);
    return fits() ? text() : tooLarge;
}

} // namespace

Task<> surveyBlueprints(Scene& scene, Survey& survey, const SurveyOrder& order) {
    constexpr qsizetype mostTried = 4;
    if (!order.readBlueprint || order.message.isEmpty() || onlyArrangesLevel(order.message))
        co_return;
    const QStringList named = co_await bestNamed(scene, survey, order);
    for (const QString& path : named.mid(0, mostTried)) {
        if (path.contains(':')) {
            const QString package = co_await blueprintOfActor(scene, survey, path);
            addBlueprint(survey, package, false);
        } else {
            co_await addIfBlueprint(scene, survey, path);
        }
    }
    const QStringList selection = survey.selection.value_or(QStringList());
    if (survey.blueprints.empty() && !selection.isEmpty()) {
        const QString package = co_await blueprintOfActor(scene, survey, selection.front());
        addBlueprint(survey, package, true);
    }
    if (survey.blueprints.empty() && !survey.selectedAssets.isEmpty())
        co_await addIfBlueprint(scene, survey, unreal::packageOf(survey.selectedAssets.front()));
    for (Survey::Blueprint& blueprint : survey.blueprints)
        co_await order.readBlueprint(scene.editor, blueprint.package, blueprint.read);
}

void addBlueprints(UserMessage& message, const Survey& survey, const Json& earlier, qsizetype bytes) {
    const QStringList words = nameWords(message.words());
    qsizetype waiting = std::ssize(survey.blueprints);
    for (const Survey::Blueprint& blueprint : survey.blueprints) {
        const qsizetype share = bytes / waiting--;
        if (blueprint.isOfSelectedActor && message.withoutSelection)
            continue;
        const QString lines = '\n' + blueprintLines(blueprint, words, share - 1);
        const QString same = QString("\n%1 is as at the last message.").arg(nameOfBlueprint(blueprint));
        bytes -= lines.toUtf8().size();
        const bool isKnown = !blueprint.read.arguments.is_null() && textAt(earlier, "whole").contains(lines);
        message.context += isKnown ? same : lines;
        message.situation["whole"] = textAt(message.situation, "whole") + lines;
        message.situation["blueprints"].push_back(blueprint.package);
    }
}

} // namespace callsheet::level
