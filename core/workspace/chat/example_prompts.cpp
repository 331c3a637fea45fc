#include "core/workspace/chat/example_prompts.h"

#include "core/agent/examples.h"
#include "core/conversation/words/change_words.h"
#include "core/level/digest/survey.h"
#include "core/tools/approval.h"

namespace callsheet {
namespace {

enum class ActorRole : std::uint8_t { Sun, Lamp, Fog, Prop, Other };

ActorRole roleOfClass(const QString& classPath) {
    const QString name = shortClassName(classPath);
    if (name == "DirectionalLight")
        return ActorRole::Sun;
    if (name == "PointLight" || name == "SpotLight" || name == "RectLight")
        return ActorRole::Lamp;
    if (name == "ExponentialHeightFog")
        return ActorRole::Fog;
    return name.endsWith("MeshActor") || classPath.endsWith("_C") ? ActorRole::Prop : ActorRole::Other;
}

/// Whether a prompt can hold the label, and still be short and mean that actor.
bool fitsInPrompt(const QString& label) {
    constexpr qsizetype longest = 40;
    return !label.isEmpty() && label.size() <= longest && spelledOut(label) == label;
}

/// What a level holds, as far as it is known.
struct LevelContents {
    std::map<ActorRole, qsizetype> counts;
    /// How many lamps have labels that start alike.
    std::map<QString, qsizetype> lampsByStem;

    explicit LevelContents(const level::Survey& survey) {
        for (const auto& [stem, family] : survey.families)
            add(family.className, stem, std::max<qsizetype>(family.count, 2));
        for (const QString& path : survey.isLarge() ? survey.matching : survey.actors.value_or(QStringList())) {
            const QString label = survey.cache->labels.value(path).text;
            const QString stem = level::labelStem(label);
            add(survey.classOf(path), stem == label ? QString() : stem, 1);
        }
    }

    void add(const QString& classPath, const QString& stem, qsizetype count) {
        const ActorRole role = roleOfClass(classPath);
        counts[role] += count;
        if (role == ActorRole::Lamp && fitsInPrompt(stem))
            lampsByStem[stem] += count;
    }
};

QStringList promptsForSelection(const level::Survey& survey) {
    const QStringList paths = survey.selection.value_or(QStringList()).mid(0, level::mostNamed);
    if (paths.isEmpty())
        return {};
    const auto allAre = [&](ActorRole role) {
        return std::ranges::all_of(paths,
                                   [&](const QString& path) { return roleOfClass(survey.classOf(path)) == role; });
    };
    if (paths.size() > 1) {
        if (allAre(ActorRole::Lamp))
            return {QObject::tr("Make the selected lights warmer and a little dimmer"),
                    QObject::tr("Give the selected lights the same brightness")};
        if (allAre(ActorRole::Prop))
            return {QObject::tr("Drop the selected actors to the floor"),
                    QObject::tr("Give the selected actors a slightly random turn and size")};
        return {QObject::tr("Put the selected actors in a folder of their own")};
    }
    const QString label = survey.cache->labels.value(paths.first()).text;
    const QString actor = fitsInPrompt(label) ? label : QObject::tr("the selection");
    if (allAre(ActorRole::Lamp) || allAre(ActorRole::Sun))
        return {QObject::tr("Make %1 warmer and a little dimmer").arg(actor)};
    if (allAre(ActorRole::Fog))
        return {QObject::tr("Make %1 twice as thick").arg(actor)};
    if (allAre(ActorRole::Prop))
        return {QObject::tr("Put a warm light above %1").arg(actor),
                QObject::tr("Make a row of five copies of %1").arg(actor)};
    return {QObject::tr("Tell me how %1 is set up").arg(actor)};
}

QStringList promptsForLevel(const level::Survey& survey) {
    LevelContents contents(survey);
    // Of a large level only a part is known, so nothing can be said to be missing.
    const bool isWhole = survey.actors && !survey.isLarge();
    QStringList prompts;
    const auto lamps = std::ranges::max_element(contents.lampsByStem, {}, [](const auto& one) { return one.second; });
    if (lamps != contents.lampsByStem.end() && lamps->second > 1)
        prompts += QObject::tr("Halve the brightness of the %1 lights").arg(lamps->first + '*');
    if (contents.counts[ActorRole::Sun] > 0)
        prompts += contents.counts[ActorRole::Fog] > 0 ? QObject::tr("Make it a misty sunset")
                                                       : QObject::tr("Make it a warm sunset");
    else if (isWhole && contents.counts[ActorRole::Lamp] == 0)
        prompts += QObject::tr("Add a sun, a sky and some fog");
    if (isWhole)
        prompts += contents.counts[ActorRole::Prop] > 2
                       ? QObject::tr("Find anything that floats or is sunk into the ground")
                       : QObject::tr("Block out a room with a doorway");
    return prompts << QObject::tr("Describe this level");
}

} // namespace

ExamplePrompts::ExamplePrompts(const OpenLevel& level, const ModelAccess& models, const Readiness& readiness,
                               const ShownConversation& conversation, QObject* parent)
    : QObject(parent), m_level(level), m_models(models), m_readiness(readiness), m_conversation(conversation) {
    connect(&level, &OpenLevel::changed, this, &ExamplePrompts::refresh);
    // Choosing another model changes which key is meant.
    connect(&models, &ModelAccess::keyChanged, this, &ExamplePrompts::refresh);
    connect(&readiness, &Readiness::obstaclesChanged, this, &ExamplePrompts::refresh);
    connect(&conversation, &ShownConversation::replaced, this, &ExamplePrompts::refresh);
    refresh();
}

void ExamplePrompts::refresh() {
    constexpr qsizetype mostFitting = 3;
    if (!m_conversation.rows().all().empty())
        return;
    QStringList list;
    if (m_models.chosenIsSimulated())
        list = exampleJobs() + exampleAssetJobs().first(4) + exampleRequests();
    else if (const level::Survey survey = m_level.survey();
             survey.cache && !m_readiness.obstacles().editor && (survey.actors || survey.tooManyToList))
        list = (promptsForSelection(survey) + promptsForLevel(survey)).mid(0, mostFitting);
    if (std::exchange(m_list, list) != list)
        Q_EMIT changed(m_list);
}

} // namespace callsheet
