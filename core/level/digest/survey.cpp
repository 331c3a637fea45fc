#include "core/level/digest/survey.h"

#include <QRegularExpression>

namespace callsheet::level {
namespace {

/// Unknown labels are read first, since time may run out.
Task<> readLabels(Scene& scene, QStringList paths, Duration trustedSince) {
    const auto& labels = scene.cache.labels;
    paths.removeIf([&](const QString& path) { return labels.contains(path) && labels[path].readAt >= trustedSince; });
    std::ranges::stable_partition(paths, [&](const QString& path) { return !labels.contains(path); });
    Actors actors;
    for (const QString& path : paths)
        actors.push_back(&scene.actor(path));
    co_await scene.describe(actors);
    for (Actor* actor : actors)
        co_await scene.cell(*actor, fields::label);
}

/// 5.9 describes every actor that it lists, which in a huge level holds up the job for seconds. About one numbered
/// label in fifty holds "00", so searching for that tells the size cheaply.
Task<bool> isHuge(Scene& scene) {
    constexpr size_t mostInSample = 100;
    if (!scene.editor.level.findsUnloaded())
        co_return false;
    const unreal::ActorFilter sample{.labelPart = "00"};
    const auto found = co_await scene.editor.level.find(sample);
    co_return found && found->size() > mostInSample;
}

Task<> listActors(Scene& scene, Survey& survey) {
    survey.tooManyToList = co_await isHuge(scene);
    if (survey.tooManyToList) {
        survey.actors = QStringList();
        co_return;
    }
    const unreal::ActorFilter everything;
    const auto found = co_await scene.editor.level.find(everything);
    if (!found)
        co_return;
    QStringList paths;
    bool partitioned = false;
    const Duration now = scene.clock.uptime();
    for (const unreal::FoundActor& actor : *found) {
        paths += actor.path;
        partitioned = partitioned || actor.path.contains(QLatin1String("WorldDataLayers"));
        if (!actor.label.isEmpty())
            scene.cache.labels[actor.path] = Cache::Label{actor.label, now};
        if (!actor.className.isEmpty())
            scene.cache.classes[actor.path] = actor.className;
    }
    survey.actors = paths;
    survey.includesUnloaded = partitioned && scene.editor.level.findsUnloaded();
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
    constexpr size_t mostForAWord = 60;
    const QStringList all = survey.actors.value_or(QStringList());
    const bool labelled = scene.editor.level.findsUnloaded() && !survey.tooManyToList;
    for (const QString& word : nameWords(order.message).mid(0, mostWords)) {
        QStringList paths;
        if (labelled) {
            for (const QString& path : all)
                if (std::cmp_less(paths.size(), mostForAWord) &&
                    scene.cache.labels.value(path).text.contains(word, Qt::CaseInsensitive))
                    paths += path;
        } else {
            const unreal::ActorFilter filter{.labelPart = word};
            const auto found = co_await scene.editor.level.find(filter);
            for (size_t index = 0; found && index < std::min(found->size(), mostForAWord); ++index)
                paths += (*found)[index].path;
        }
        // A word that picks out few actors says more than one that fits many.
        survey.matching = paths.size() < 10 ? paths + survey.matching : survey.matching + paths;
    }
    survey.matching.removeDuplicates();
    if (survey.tooManyToList)
        survey.actors = survey.matching;
    co_await readLabels(scene, survey.matching, order.labelsTrustedSince);
}

Task<> listAssets(Scene& scene, Survey& survey, const QStringList& words) {
    const auto found = co_await scene.editor.assets.find("/Game", QString(), QString());
    if (!found)
        co_return;
    QStringList packages = *found + scene.cache.madeAssets;
    const qsizetype wordsToSearch = found->size() == unreal::AssetCalls::mostFound ? 4 : 0;
    for (const QString& word : words.mid(0, wordsToSearch)) {
        const auto more = co_await scene.editor.assets.find("/Game", word, QString());
        packages += more.value_or(QStringList());
    }
    packages.removeDuplicates();
    packages.removeIf([](const QString& path) { return path.contains(QLatin1String("/__External")); });
    survey.assets = packages;
    survey.parameters.clear();
}

Task<> listParameters(Scene& scene, Survey& survey, const QStringList& words) {
    constexpr qsizetype mostMaterials = 10;
    const QStringList assets = survey.assets.value_or(QStringList());
    if (assets.isEmpty())
        co_return;
    const auto found = co_await scene.editor.assets.find("/Game", QString(), "/Script/Engine.MaterialInterface");
    QStringList materials = found.value_or(QStringList());
    const auto unasked = std::ranges::stable_partition(
        materials, [&](const QString& package) { return holdsAnyOf(package.section('/', -1), words); });
    // Asking loads the material, which in a large project takes long.
    if (assets.size() > mostNamed)
        materials.erase(unasked.begin(), unasked.end());
    for (const QString& package : materials.mid(0, mostMaterials)) {
        if (survey.parameters.contains(package))
            continue;
        const auto types = co_await scene.editor.materials.parameters(package + '.' + package.section('/', -1));
        if (!types)
            continue;
        QStringList& names = survey.parameters[package];
        for (const auto& [name, type] : fieldsOf(*types))
            names += QString::fromStdString(name);
    }
}

Task<> detailSelection(Scene& scene, Survey& survey, qsizetype most) {
    for (const QString& path : survey.selection.value_or(QStringList()).mid(0, most)) {
        Actor& actor = scene.actor(path);
        const bool present = co_await scene.identify(actor);
        const Cell* transform = co_await scene.cell(actor, fields::transform);
        if (!present || transform == nullptr)
            continue;
        survey.selectedDetails[path].location = transform->read["location"];
        // The usual component is tried by its name, which saves learning the class.
        const Field mesh{"staticMesh", path + ".StaticMeshComponent0"};
        if (actor.className != "/Script/Engine.StaticMeshActor")
            continue;
        const Cell* cell = co_await scene.cell(actor, mesh);
        if (cell != nullptr)
            survey.selectedDetails[path].mesh = textAt(cell->read, "refPath").section('.', -1);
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
    co_await readLabels(scene, first, scene.clock.uptime());
}

Task<> surveyContents(Scene& scene, Survey& survey, const SurveyOrder& order) {
    const QStringList words = nameWords(order.message);
    co_await listActors(scene, survey);
    co_await detailSelection(scene, survey, 1);
    if (!order.trustsAssets || !survey.assets)
        co_await listAssets(scene, survey, words);
    const auto camera = co_await scene.editor.app.camera();
    survey.camera = camera.value_or(Json());
    const auto selectedAssets = co_await scene.editor.app.selectedAssets();
    survey.selectedAssets = selectedAssets.value_or(QStringList());

    QStringList actors = survey.actors.value_or(QStringList());
    const bool large = actors.size() > mostNamed || survey.tooManyToList;
    // With one call for each label, time may run out, so those that the message is about come first.
    constexpr qsizetype soonRead = 30;
    const auto unread =
        std::ranges::count_if(actors, [&](const QString& path) { return !scene.cache.labels.contains(path); });
    if (large || (unread > soonRead && !scene.editor.plugin.canDescribe()))
        co_await findMatching(scene, survey, order);
    co_await readLabels(scene, survey.selection.value_or(QStringList()).mid(0, 40), order.labelsTrustedSince);
    co_await listParameters(scene, survey, words);
    if (!large) {
        actors.removeIf([&](const QString& path) { return isBookkeeping(survey.classOf(path)); });
        co_await readLabels(scene, actors, order.labelsTrustedSince);
    }
    co_await learnClasses(scene, survey, false);
    co_await detailSelection(scene, survey, 8);
    if (!large)
        co_await learnClasses(scene, survey, true);
}

QStringList nameWords(const QString& message) {
    static const QRegularExpression separators(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    static const QStringList common = QString("the and all but not for with from into this that these those them "
                                              "make put move set add what are its bit can you please some every each "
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
