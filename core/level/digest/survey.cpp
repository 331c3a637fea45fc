#include "core/level/digest/survey.h"

#include "core/level/digest/survey_assets.h"
#include "core/level/digest/survey_blueprints.h"
#include "core/level/digest/survey_places.h"
#include "core/level/digest/survey_subjects.h"
#include "core/unreal/editor/asset_registry.h"

#include <QRegularExpression>

namespace callsheet::level {
namespace {

void noteFound(Scene& scene, Survey& survey, const unreal::FoundActors& found) {
    const Duration now = scene.clock.uptime();
    for (const unreal::FoundActor& actor : found) {
        if (!actor.label.isEmpty())
            scene.cache.labels[actor.path] = Cache::Label{actor.label, now};
        if (!actor.className.isEmpty())
            scene.cache.classes[actor.path] = actor.className;
        if (!actor.bounds.is_null() && !survey.places.contains(actor.path))
            survey.places[actor.path] = {Box::from(actor.bounds).centre()};
    }
}

Task<QStringList> search(Scene& scene, Survey& survey, unreal::ActorFilter filter) {
    const auto found = co_await scene.editor.level.find(filter);
    QStringList paths;
    if (!found)
        co_return paths;
    noteFound(scene, survey, *found);
    for (const unreal::FoundActor& actor : *found)
        paths += actor.path;
    co_return paths;
}

QStringList evenSample(const QStringList& paths, qsizetype most) {
    QStringList sample;
    const qsizetype count = std::min(paths.size(), most);
    // The drift keeps a level that repeats a pattern from giving only one kind.
    for (qsizetype index = 0; index < count; ++index)
        sample += paths[(index * paths.size() / count) + (index % (paths.size() / count))];
    return sample;
}

void noteFamilies(Survey& survey, const QStringList& paths) {
    for (const QString& path : paths)
        if (const QString label = survey.cache->labels.value(path).text;
            labelStem(label) != label && !labelStem(label).isEmpty())
            survey.families.try_emplace(labelStem(label), Survey::Family{survey.classOf(path)});
}

Task<> listActors(Scene& scene, Survey& survey) {
    if (scene.editor.level.findsUnloaded()) {
        // 5.9 describes every actor that it lists, which in a huge level holds up the job for seconds. About one
        // numbered label in fifty holds "00", so searching for that tells the size cheaply.
        constexpr qsizetype mostInSample = 100;
        const unreal::ActorFilter filter{.labelPart = "00"};
        const QStringList sample = co_await search(scene, survey, filter);
        // A kit of walls that are called 400x400 holds "00" too.
        const unreal::ActorFilter second{.labelPart = "77"};
        QStringList confirming;
        if (sample.size() > mostInSample)
            confirming = co_await search(scene, survey, second);
        survey.tooManyToList = confirming.size() > mostInSample / 2;
        if (survey.tooManyToList) {
            survey.actors = QStringList();
            noteFamilies(survey, sample);
            co_return;
        }
    }
    const unreal::ActorFilter everything;
    const auto found = co_await scene.editor.level.find(everything);
    if (!found)
        co_return;
    noteFound(scene, survey, *found);
    QStringList paths;
    for (const unreal::FoundActor& actor : *found) {
        paths += actor.path;
        if (!actor.folder.value_or(QString()).isEmpty())
            ++survey.folderCounts[actor.folder.value_or(QString()).section('/', 0, 0)];
    }
    survey.actors = paths;
    survey.includesUnloaded = scene.editor.level.findsUnloaded() && !paths.filter("WorldDataLayers").isEmpty();
}

/// Asks for one actor of each stem, and for all of a stem that is not its class's name.
Task<> learnClasses(Scene& scene, Survey& survey, bool oneByOne) {
    constexpr qsizetype mostStems = 60;
    for (const QString& path : survey.actors.value_or(QStringList())) {
        if (scene.failed())
            break;
        if (scene.cache.classes.contains(path))
            continue;
        const QString stem = nameStem(path);
        const bool sampled = survey.classesByStem.contains(stem);
        const bool named = survey.classesByStem.value(stem).endsWith('.' + stem);
        if (oneByOne ? named : sampled || survey.classesByStem.size() >= mostStems)
            continue;
        const auto className = co_await scene.editor.objects.classOf(path);
        if (className && !className->isEmpty())
            scene.cache.classes[path] = *className;
        if (className && !sampled)
            survey.classesByStem[stem] = *className;
    }
}

Task<> findMatching(Scene& scene, Survey& survey, const SurveyOrder& order) {
    constexpr qsizetype mostWords = 6;
    constexpr qsizetype mostForAWord = 12;
    const QStringList all = survey.actors.value_or(QStringList());
    const bool labelled = scene.editor.level.findsUnloaded() && !survey.tooManyToList;
    QStringList samples;
    for (const QString& word : nameWords(order.message).mid(0, mostWords)) {
        QStringList paths = all;
        const unreal::ActorFilter filter{.labelPart = word};
        if (labelled)
            paths.removeIf([&](const QString& path) {
                return !scene.cache.labels.value(path).text.contains(word, Qt::CaseInsensitive);
            });
        else
            paths = co_await search(scene, survey, filter);
        if (paths.size() <= mostForAWord)
            survey.matching += paths;
        else
            samples += evenSample(paths, mostForAWord / 2);
    }
    survey.matching.removeDuplicates();
    co_await refreshLabels(scene, survey.matching + samples, order.labelsTrustedSince);
    if (survey.isLarge())
        noteFamilies(survey, samples);
    for (const QString& path : samples)
        if (const QString label = scene.cache.labels.value(path).text;
            labelStem(label) == label && !survey.matching.contains(path))
            survey.matching += path;
    if (survey.tooManyToList)
        survey.actors = survey.matching;
}

/// Names the actors whose class has few, such as the sun and the player's start.
Task<> findRare(Scene& scene, Survey& survey, const SurveyOrder& order) {
    constexpr qsizetype mostOfAClass = 3;
    constexpr qsizetype mostRare = 12;
    std::map<QString, QStringList> byClass;
    for (const char* name :
         {"PlayerStart", "DirectionalLight", "SkyLight", "ExponentialHeightFog", "PostProcessVolume"}) {
        const unreal::ActorFilter filter{.className = QString("/Script/Engine.") + name};
        if (survey.tooManyToList)
            byClass[name] = co_await search(scene, survey, filter);
    }
    for (const QString& path : survey.tooManyToList ? QStringList() : survey.actors.value_or(QStringList()))
        byClass[survey.classOf(path)] += path;
    QStringList rare;
    for (const auto& [className, paths] : byClass)
        if (paths.size() <= mostOfAClass && rare.size() < mostRare && !isBookkeeping(className))
            rare += paths;
    survey.matching += rare;
    survey.matching.removeDuplicates();
    if (survey.tooManyToList)
        survey.actors = survey.matching;
    co_await refreshLabels(scene, rare, order.labelsTrustedSince);
}

/// A few labels tell the large families, and one search for each counts it.
Task<> countFamilies(Scene& scene, Survey& survey, const SurveyOrder& order) {
    constexpr qsizetype mostSearches = 8;
    const QStringList all = survey.actors.value_or(QStringList());
    if (scene.editor.level.findsUnloaded()) {
        noteFamilies(survey, all);
        for (const QString& path : all)
            if (const auto family = survey.families.find(labelStem(scene.cache.labels.value(path).text));
                family != survey.families.end())
                ++family->second.count;
        std::erase_if(survey.families, [](const auto& family) { return family.second.count < 3; });
        co_return;
    }
    const QStringList sample = evenSample(all, scene.readsLabelsSingly() ? 12 : 200);
    co_await refreshLabels(scene, sample, order.labelsTrustedSince);
    noteFamilies(survey, sample);
    qsizetype searches = 0;
    for (auto& family : survey.families) {
        if (++searches > mostSearches)
            break;
        const unreal::ActorFilter filter{.labelPart = family.first};
        const QStringList members = co_await search(scene, survey, filter);
        family.second.count = members.size();
    }
}

} // namespace

QString Survey::classOf(const QString& actor) const {
    if (const auto known = cache->classes.constFind(actor); known != cache->classes.cend() && !known->isEmpty())
        return *known;
    const QString stem = nameStem(actor);
    return classesByStem.value(stem, stem);
}

Task<> surveyEssentials(Scene& scene, Survey& survey) {
    const auto level = co_await scene.editor.level.current();
    survey.level = unreal::valueOf(level);
    if (survey.level && !survey.level->isEmpty())
        scene.cache.enterLevel(*survey.level);
    const auto selection = co_await scene.editor.app.selectedActors();
    survey.selection = unreal::valueOf(selection);
    const auto playing = co_await scene.editor.app.isPlaying();
    survey.playing = unreal::valueOf(playing);
    const QStringList first = survey.selection.value_or(QStringList()).mid(0, 3);
    co_await refreshLabels(scene, first, scene.clock.uptime());
}

Task<> surveyContents(Scene& scene, Survey& survey, const SurveyOrder& order) {
    const QStringList words = nameWords(order.message);
    survey.expectsSubjects = statesSubject(order.message);
    co_await listActors(scene, survey);
    co_await surveySelection(scene, survey, 1);
    co_await surveyAssets(scene, survey, words, order.isWarm);
    const auto camera = co_await scene.editor.app.camera();
    survey.camera = camera.value_or(Json());
    const auto selectedAssets = co_await scene.editor.app.selectedAssets();
    survey.selectedAssets = selectedAssets.value_or(QStringList());
    unreal::AssetRegistry registry(scene.editor.link);
    const auto shownFolder = co_await registry.shownFolder();
    survey.shownFolder = shownFolder.value_or(QString());
    co_await surveySubjects(scene, survey, order);

    QStringList actors = survey.actors.value_or(QStringList());
    const bool large = survey.isLarge();
    // With one call for each label, time may run out, so those that the message is about come first.
    constexpr qsizetype soonRead = 30;
    const auto unread =
        std::ranges::count_if(actors, [&](const QString& path) { return !scene.cache.labels.contains(path); });
    if (large || (unread > soonRead && !scene.editor.plugin.canDescribe()))
        co_await findMatching(scene, survey, order);
    co_await refreshLabels(scene, survey.selection.value_or(QStringList()).mid(0, 40), order.labelsTrustedSince);
    co_await surveyMaterialOfActor(scene, survey, order);
    co_await surveyBlueprints(scene, survey, order);
    co_await surveyPlaces(scene, survey, words, Wanted::Named);
    co_await surveyMeshSizes(scene, survey, words, Wanted::Named);
    const auto folders = co_await scene.editor.level.folders();
    survey.folders = folders.value_or(QStringList());
    if (large && !survey.tooManyToList)
        co_await countFamilies(scene, survey, order);
    co_await surveyParameters(scene, survey, words);
    if (large) {
        co_await findRare(scene, survey, order);
    } else {
        actors.removeIf([&](const QString& path) { return isBookkeeping(survey.classOf(path)); });
        co_await refreshLabels(scene, actors, order.labelsTrustedSince);
    }
    co_await learnClasses(scene, survey, false);
    co_await surveySelection(scene, survey, 8);
    if (!large)
        co_await learnClasses(scene, survey, true);
    co_await surveySelectedMaterials(scene, survey);
    co_await surveyPlaces(scene, survey, words, Wanted::All);
    co_await surveyMeshSizes(scene, survey, words, Wanted::All);
}

Task<> refreshLabels(Scene& scene, QStringList paths, Duration trustedSince) {
    const auto& labels = scene.cache.labels;
    paths.removeIf([&](const QString& path) { return labels.contains(path) && labels[path].readAt >= trustedSince; });
    // Unknown labels are read first, since time may run out.
    std::ranges::stable_partition(paths, [&](const QString& path) { return !labels.contains(path); });
    Actors actors;
    for (const QString& path : paths)
        actors.push_back(&scene.actor(path));
    co_await scene.describe(actors);
    for (Actor* actor : actors)
        co_await scene.cell(*actor, fields::label);
}

QString labelStem(const QString& label) {
    qsizetype end = label.size();
    while (end > 0 && label[end - 1].isDigit())
        --end;
    return label.left(end);
}

QStringList nameWords(const QString& message) {
    static const QRegularExpression separators(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    static const QStringList common = QString("the and all but not for with from into this that these those them "
                                              "make put move set add what are its bit can you please some every each "
                                              "could would should give want need our their "
                                              "los las una del que por con para todos todas")
                                          .split(' ');
    QStringList words;
    for (QString word : message.left(2000).toLower().split(separators, Qt::SkipEmptyParts)) {
        if (word.size() < 3 || common.contains(word))
            continue;
        if (word.size() > 3 && word.endsWith('s'))
            word.chop(word.endsWith("xes") || word.endsWith("hes") ? 2 : 1);
        words += word;
    }
    words.removeDuplicates();
    return words;
}

bool holdsAnyOf(const QString& name, const QStringList& words) {
    return std::ranges::any_of(words, [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
}

} // namespace callsheet::level
