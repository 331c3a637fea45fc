#include "core/level/digest/survey_subjects.h"

#include "core/base/text.h"
#include "core/level/digest/survey_assets.h"
#include "core/level/digest/survey_blueprints.h"
#include "core/level/scene/actor_fields.h"
#include "core/tools/topics.h"
#include "core/unreal/editor/references.h"

namespace callsheet::level {
namespace {

struct SubjectKind {
    /// Its key in resources/tool-kits/topics.json, whose patterns tell that a message is about such work.
    QString topic;
    QString classPath;
    QStringList prefixes;
    /// Words that many such names hold, so that they tell none apart.
    QStringList commonWords;
};

const SubjectKind materialKind{
    "material", "/Script/Engine.MaterialInterface", {"M", "MI", "MM", "MAT"}, {"material", "mat", "inst", "master"}};
const SubjectKind widgetKind{
    "widget",
    "/Script/UMGEditor.WidgetBlueprint",
    {"WBP", "WB", "W", "UI", "UMG", "BPW"},
    QString("widget bar progress button btn text txt label block box panel canva image img root").split(' ')};
const SubjectKind tableKind{"table", "/Script/Engine.DataTable", {"DT"}, {"table", "data"}};

bool messageMatches(const QString& message, const char* pattern) {
    return message.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                                            QRegularExpression::UseUnicodePropertiesOption));
}

/// `M` for `M_Water`; empty if the name does not start with one of the usual prefixes.
QString assetPrefixOf(const QString& name) {
    static const QStringList usual =
        materialKind.prefixes + widgetKind.prefixes + tableKind.prefixes +
        QString("T TX SM SK SKM BP BPI ABP A AM AS BS NS NE P PS S SC SW L LS DA ST MF MPC PM IA IMC").split(' ');
    const QString start = name.left(std::max<qsizetype>(name.indexOf('_'), 0));
    return usual.contains(start) ? start : QString();
}

class SubjectFinder {
public:
    SubjectFinder(Scene& scene, Survey& survey, const QString& message)
        : m_scene(scene), m_survey(survey), m_message(message.left(4000)), m_words(nameWords(message)) {}

    Task<> findAmongAssets();
    Task<> findMaterialOfActor();

private:
    static constexpr qsizetype mostTried = 4;
    static constexpr qsizetype mostSearches = 6;
    static constexpr double namedInFull = 10;

    /// Whether the message has any word for this topic's work, and whether it has one that leaves no doubt.
    [[nodiscard]] bool hintsAt(const QString& topic) const { return topicNamed(topic).isHintedAtBy(m_message); }
    [[nodiscard]] bool states(const QString& topic) const { return topicNamed(topic).isStatedBy(m_message); }
    [[nodiscard]] bool pointsAtSelection() const;
    [[nodiscard]] bool has(const SubjectKind& kind) const;
    /// From 0 to about 1, how much of the name the message says, or `namedInFull`.
    [[nodiscard]] double scoreOf(const QString& name, const SubjectKind& kind) const;
    /// Those that the message says most of, if that is at least `least`.
    [[nodiscard]] QStringList bestOf(const QStringList& packages, const SubjectKind& kind, double least) const;
    [[nodiscard]] QStringList knownAssets(const SubjectKind& kind) const;

    /// The names of a Widget Blueprint's widgets. Nothing for any other asset.
    Task<std::optional<QStringList>> widgetsOf(QString package);
    Task<bool> isOfKind(QString package, const SubjectKind& kind);
    void add(const QString& package, const QString& topic, bool isOfSelectedActor = false);
    Task<> addParentOfInstance(QString package, bool isOfSelectedActor);

    /// Even a large project has few widgets and tables, so those are listed. Materials are searched word by word.
    Task<QStringList> search(const SubjectKind& kind);
    Task<> findByName(const SubjectKind& kind);
    Task<> findSelectedAsset();
    Task<> findOwnerOfWidget();

    Scene& m_scene;
    Survey& m_survey;
    QString m_message;
    QStringList m_words;
    QHash<QString, QStringList> m_searched;
};

bool SubjectFinder::pointsAtSelection() const {
    return messageMatches(
        m_message,
        R"(\b(this|these|its?|selected|selection|est[aeo]s?|seleccionad\w+|(haz|pon|c[aá]mbia|expl[ií]ca)l[oa]s?)\b)");
}

bool SubjectFinder::has(const SubjectKind& kind) const {
    return std::ranges::count(m_survey.subjects, kind.topic, &Survey::Subject::topic) > 0;
}

double SubjectFinder::scoreOf(const QString& name, const SubjectKind& kind) const {
    if (!holdsAnyOf(name, m_words))
        return 0;
    if (name.contains('_') && m_words.contains(nameWords(name).value(0)))
        return namedInFull;
    QStringList parts = nameWords(spacedName(labelStem(name).mid(assetPrefixOf(name).size()).replace('_', ' ')));
    parts.removeIf([&](const QString& part) { return kind.commonWords.contains(part); });
    double said = 0;
    // In "add noise to the wood", M_Noise is the less likely of the two.
    for (const QString& part : std::as_const(parts))
        if (m_words.contains(part))
            said += topicNamed(kind.topic).isHintedAtBy(part) ? 0.9 : 1;
    // Of two names that are said whole, the longer says more.
    return parts.isEmpty() ? 0 : (said / static_cast<double>(parts.size())) + (said / 100);
}

QStringList SubjectFinder::bestOf(const QStringList& packages, const SubjectKind& kind, double least) const {
    QStringList best;
    for (const QString& package : packages) {
        const QString name = package.section('/', -1);
        const double score = scoreOf(name, kind);
        if (score > least)
            best.clear();
        if (score >= least && !best.contains(package))
            best += package;
        least = std::max(score, least);
    }
    // Those with the usual prefix are likelier to be of the kind, and a material comes before its instances.
    std::ranges::stable_sort(best, {}, [&](const QString& package) {
        return static_cast<size_t>(kind.prefixes.indexOf(assetPrefixOf(package.section('/', -1))));
    });
    return best;
}

QStringList SubjectFinder::knownAssets(const SubjectKind& kind) const {
    QStringList packages = m_survey.assets.value_or(QStringList());
    packages.removeIf([&](const QString& package) {
        const QString prefix = assetPrefixOf(package.section('/', -1));
        return package == m_survey.level || (!prefix.isEmpty() && !kind.prefixes.contains(prefix));
    });
    return packages;
}

Task<std::optional<QStringList>> SubjectFinder::widgetsOf(QString package) {
    const QString path = unreal::objectPathOf(package);
    const auto tree = co_await m_scene.editor.link.readOf("UMGToolSet.GetWidgets", "widgetBlueprint", path);
    if (!tree || !tree->contains("widgets"))
        co_return std::nullopt;
    QStringList names;
    for (const Json& widget : listOf(member(*tree, "widgets")))
        names += textAt(widget, "widgetName");
    co_return names;
}

Task<bool> SubjectFinder::isOfKind(QString package, const SubjectKind& kind) {
    const auto named = co_await m_scene.editor.assets.classOf(package);
    const QString className = named.value_or(QString());
    if (&kind == &materialKind)
        co_return className == "Material" || className == "MaterialInstanceConstant";
    if (&kind == &tableKind)
        co_return className == "DataTable";
    // The editor names the class that a Blueprint generates, which does not tell a widget from an actor.
    if (!className.endsWith("_C") && className != "WidgetBlueprint")
        co_return false;
    const auto widgets = co_await widgetsOf(package);
    co_return widgets.has_value();
}

void SubjectFinder::add(const QString& package, const QString& topic, bool isOfSelectedActor) {
    constexpr size_t mostSubjects = 3;
    if (m_survey.subjects.size() < mostSubjects &&
        std::ranges::count(m_survey.subjects, package, &Survey::Subject::package) == 0)
        m_survey.subjects.push_back({package, topic, isOfSelectedActor});
    m_survey.expectsSubjects = true;
}

/// An instance has only values, and its graph is its parent's.
Task<> SubjectFinder::addParentOfInstance(QString package, bool isOfSelectedActor) {
    const auto className = co_await m_scene.editor.assets.classOf(package);
    if (className != "MaterialInstanceConstant")
        co_return;
    m_survey.wantsAssetTools = true;
    const QString path = unreal::objectPathOf(package);
    const auto values = co_await m_scene.editor.objects.properties(path, QStringList("parent"));
    const QString parent = values ? unreal::pathIn(member(*values, "parent")) : QString();
    if (parent.startsWith('/') && !parent.startsWith("/Engine/"))
        add(unreal::packageOf(parent), materialKind.topic, isOfSelectedActor);
}

Task<QStringList> SubjectFinder::search(const SubjectKind& kind) {
    if (m_searched.contains(kind.topic))
        co_return m_searched.value(kind.topic);
    QStringList packages;
    if (&kind == &materialKind) {
        QStringList words = m_words;
        std::ranges::stable_partition(words,
                                      [&](const QString& word) { return !topicNamed(kind.topic).isHintedAtBy(word); });
        for (const QString& word : words.mid(0, mostSearches)) {
            packages += co_await assetsMatching(m_scene, QStringList(word), kind.classPath);
            if (!bestOf(packages, kind, 1).isEmpty())
                break;
        }
    } else {
        const auto listed = co_await m_scene.editor.assets.find("/Game", QString(), kind.classPath);
        packages = listed.value_or(QStringList());
    }
    m_searched[kind.topic] = packages;
    co_return packages;
}

Task<> SubjectFinder::findByName(const SubjectKind& kind) {
    const bool isHinted = hintsAt(kind.topic);
    QStringList packages = knownAssets(kind);
    // The survey's own search of a large project takes only the first words, and assets of any class.
    if (isHinted && m_survey.assetFolders && bestOf(packages, kind, 1).isEmpty())
        packages += co_await search(kind);
    const double least = &kind == &materialKind ? 0.33 : 0.45;
    QStringList found;
    // A name without a prefix may be a texture's, and then the next best are tried.
    for (int round = 0; round < 2 && found.isEmpty(); ++round) {
        const QStringList best = bestOf(packages, kind, isHinted ? least : namedInFull);
        packages.removeIf([&](const QString& package) { return best.contains(package); });
        for (const QString& package : best.mid(0, mostTried)) {
            if (found.size() == 2)
                break;
            const bool fits = co_await isOfKind(package, kind);
            if (fits)
                found += package;
        }
    }
    for (const QString& package : std::as_const(found))
        add(package, kind.topic);
    if (found.size() == 1 && &kind == &materialKind)
        co_await addParentOfInstance(found.first(), false);
}

/// A selection in the Content Browser is often old, so the message must point at it or speak of such work.
Task<> SubjectFinder::findSelectedAsset() {
    const bool meansActors = !m_survey.selection.value_or(QStringList()).isEmpty() && onlyArrangesLevel(m_message);
    if (m_survey.selectedAssets.isEmpty() || meansActors)
        co_return;
    const bool points = pointsAtSelection();
    m_survey.wantsAssetTools = m_survey.wantsAssetTools || (points && hintsAt("asset"));
    const QString package = unreal::packageOf(m_survey.selectedAssets.first());
    for (const SubjectKind* kind : {&materialKind, &widgetKind, &tableKind}) {
        if (has(*kind) || (!hintsAt(kind->topic) && !(points && m_survey.subjects.empty())))
            continue;
        const bool fits = co_await isOfKind(package, *kind);
        if (fits)
            add(package, kind->topic);
        if (fits && kind == &materialKind)
            co_await addParentOfInstance(package, false);
    }
}

Task<> SubjectFinder::findMaterialOfActor() {
    if (has(materialKind) || !states(materialKind.topic))
        co_return;
    QString path;
    double best = 0.5;
    for (const QString& actor : m_survey.isLarge() ? m_survey.matching : m_survey.actors.value_or(QStringList()))
        if (const double score = scoreOf(m_scene.cache.labels.value(actor).text, materialKind); score > best) {
            path = actor;
            best = score;
        }
    const bool isSelected = path.isEmpty();
    if (isSelected && pointsAtSelection())
        path = m_survey.selection.value_or(QStringList()).value(0);
    if (path.isEmpty())
        co_return;
    const bool present = co_await m_scene.identify(m_scene.actor(path));
    if (!present)
        co_return;
    ActorFields fields(m_scene);
    const QStringList materials = co_await fields.materials(m_scene.actor(path));
    const QString package = unreal::packageOf(materials.value(0));
    if (!package.startsWith('/') || package.startsWith("/Engine/"))
        co_return;
    add(package, materialKind.topic, isSelected);
    co_await addParentOfInstance(package, isSelected);
}

/// People name a widget, such as "the health bar", and not the Widget Blueprint that holds it.
Task<> SubjectFinder::findOwnerOfWidget() {
    constexpr qsizetype mostOpened = 8;
    const QStringList usual{"hud", "menu", "main", "player"};
    QStringList packages = knownAssets(widgetKind);
    packages.removeIf([](const QString& package) { return assetPrefixOf(package.section('/', -1)).isEmpty(); });
    packages += co_await search(widgetKind);
    packages.removeDuplicates();
    std::ranges::stable_sort(packages, {}, [&](const QString& package) {
        const QString name = package.section('/', -1);
        return std::tuple(!m_scene.cache.madeAssets.contains(package), !holdsAnyOf(name, usual.mid(0, 1)),
                          !holdsAnyOf(name, usual), name.size());
    });
    QString owner;
    double best = 0.45;
    for (const QString& package : packages.mid(0, mostOpened)) {
        const auto names = co_await widgetsOf(package);
        for (const QString& name : names.value_or(QStringList()))
            if (const double score = scoreOf(name, widgetKind); score > best) {
                owner = package;
                best = score;
            }
        if (best >= 1)
            break;
    }
    // The names may be in another language than the message.
    const bool isOnHud = states(widgetKind.topic) && messageMatches(m_message, R"(\b(the (\w+ )?bar|la barra|HUD)\b)");
    if (owner.isEmpty() && isOnHud)
        owner = packages.filter("hud", Qt::CaseInsensitive).value(0);
    if (!owner.isEmpty())
        add(owner, widgetKind.topic);
}

Task<> SubjectFinder::findAmongAssets() {
    for (const SubjectKind* kind : {&materialKind, &widgetKind, &tableKind})
        co_await findByName(*kind);
    co_await findSelectedAsset();
    if (!has(widgetKind) && hintsAt(widgetKind.topic))
        co_await findOwnerOfWidget();
}

Task<> readSubjects(Scene& scene, Survey& survey, const SurveyOrder& order, size_t first) {
    for (Survey::Subject& subject : std::span(survey.subjects).subspan(first)) {
        const auto text = co_await order.readAsset(scene.editor, unreal::objectPathOf(subject.package));
        // A reading that was cut off may look whole.
        if (text && !scene.failed())
            subject.text = *text;
    }
}

} // namespace

bool statesSubject(const QString& message) {
    return std::ranges::any_of(std::array{&materialKind, &widgetKind, &tableKind}, [&](const SubjectKind* kind) {
        return topicNamed(kind->topic).isStatedBy(message.left(4000));
    });
}

Task<> surveySubjects(Scene& scene, Survey& survey, const SurveyOrder& order) {
    if (order.readAsset == nullptr || order.message.isEmpty())
        co_return;
    SubjectFinder finder(scene, survey, order.message);
    co_await finder.findAmongAssets();
    co_await readSubjects(scene, survey, order, 0);
}

Task<> surveyMaterialOfActor(Scene& scene, Survey& survey, const SurveyOrder& order) {
    if (order.readAsset == nullptr)
        co_return;
    const size_t known = survey.subjects.size();
    SubjectFinder finder(scene, survey, order.message);
    co_await finder.findMaterialOfActor();
    co_await readSubjects(scene, survey, order, known);
}

} // namespace callsheet::level
