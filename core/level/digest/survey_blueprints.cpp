#include "core/level/digest/survey_blueprints.h"

#include "core/base/text.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"

#include <QRegularExpression>

namespace callsheet::level {
namespace {

constexpr size_t mostBlueprints = 2;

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
        std::ranges::count(survey.blueprints, package, &Survey::Blueprint::package) == 0 &&
        std::ranges::count(survey.subjects, package, &Survey::Subject::package) == 0)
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

} // namespace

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
    const QStringList selection = survey.subjects.empty() ? survey.selection.value_or(QStringList()) : QStringList();
    if (survey.blueprints.empty() && !selection.isEmpty()) {
        const QString package = co_await blueprintOfActor(scene, survey, selection.front());
        addBlueprint(survey, package, true);
    }
    if (survey.blueprints.empty() && survey.subjects.empty() && !survey.selectedAssets.isEmpty())
        co_await addIfBlueprint(scene, survey, unreal::packageOf(survey.selectedAssets.front()));
    for (Survey::Blueprint& blueprint : survey.blueprints)
        co_await order.readBlueprint(scene.editor, blueprint.package, blueprint.read);
}

} // namespace callsheet::level
