#include "core/play/game.h"

#include "core/level/scene/actor_fields.h"
#include "core/level/search/name_pattern.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::play {
namespace {

constexpr auto pawnClass = "/Script/Engine.Pawn";
constexpr auto scriptTool = "PythonScriptingTools.execute_python";

/// `%1` is a class's name and `%2` a text in quotes. The script only reads.
constexpr auto searchScript = R"(import json
world = unreal.get_editor_subsystem(unreal.UnrealEditorSubsystem).get_game_world()
actors = unreal.GameplayStatics.get_all_actors_of_class(world, unreal.%1)
json.dumps([[a.get_path_name(), a.get_actor_label()] for a in actors if %2.lower() in a.get_actor_label().lower()]))";

bool isInGame(const unreal::FoundActor& actor) {
    return unreal::packageOf(actor.path).contains("UEDPIE_");
}

QString objectNameOf(const QString& path) {
    return path.section('.', -1);
}

} // namespace

Game::Game(level::LevelJob& job) : m_job(job), m_editor(job.editor) {
    m_cache.partitioned = false;
}

Task<> Game::notePlacedPawns() {
    const QStringList paths = co_await pawns();
    for (const QString& path : paths)
        m_placedPawns += objectNameOf(path);
}

Task<Result<>> Game::enter() {
    unreal::ActorFilter filter{.labelPart = "WorldSettings"};
    auto found = co_await m_editor.level.find(filter);
    if (found && std::ranges::none_of(*found, isInGame)) {
        filter.labelPart.clear();
        found = co_await m_editor.level.find(filter);
    }
    if (!found)
        co_return fail(found.error());
    m_isPlaying = true;
    m_searchMissesGame = std::ranges::none_of(*found, isInGame);
    co_return Result<>();
}

Task<Result<unreal::FoundActors>> Game::findByScript(const unreal::ActorFilter& filter) {
    if (!m_editor.link.firstMissing(QStringList(scriptTool)).isEmpty())
        co_return fail("This editor's search does not see the running game, and its Python is missing or switched off. "
                       "Only `printed` can be checked.");
    const QString script =
        QString(searchScript).arg(filter.className.isEmpty() ? "Actor" : "Pawn", toText(Json(filter.labelPart)));
    const Json arguments = {{"script", {{"content", script}, {"language", "Python"}}}};
    auto answer = co_await m_editor.link.read(scriptTool, arguments);
    if (answer && answer->is_string())
        answer = parseJson(textOf(*answer).toUtf8());
    if (!answer || !answer->is_array())
        co_return fail("The game's actors could not be listed. " + (answer ? QString() : answer.error().message));
    unreal::FoundActors actors;
    for (const Json& actor : *answer)
        actors.push_back({textsOf(actor).value(0), textsOf(actor).value(1)});
    co_return actors;
}

Task<Result<unreal::FoundActors>> Game::find(const unreal::ActorFilter& filter) {
    Result<unreal::FoundActors> found;
    if (m_searchMissesGame)
        found = co_await findByScript(filter);
    else
        found = co_await m_editor.level.find(filter);
    if (found && m_isPlaying)
        std::erase_if(*found, std::not_fn(isInGame));
    co_return found;
}

Task<Result<QStringList>> Game::labelled(const QString& pattern) {
    const unreal::ActorFilter filter{.labelPart = level::longestLiteral(pattern)};
    const auto found = co_await find(filter);
    if (!found)
        co_return fail(found.error());
    QStringList paths;
    for (const unreal::FoundActor& actor : *found) {
        if (!actor.label.isEmpty())
            m_cache.labels[actor.path] = {actor.label};
        if (!m_cache.labels.contains(actor.path)) {
            const auto label = co_await m_editor.actors.label(actor.path);
            if (const auto& halt = m_editor.link.halted())
                co_return fail(*halt);
            // The game may have destroyed the actor since the search.
            if (!label)
                continue;
            m_cache.labels[actor.path] = {*label};
        }
        if (level::fitsPattern(m_cache.labels[actor.path].text, pattern))
            paths += actor.path;
    }
    co_return paths;
}

Task<Result<QString>> Game::one(const QString& pattern) {
    const auto paths = co_await labelled(pattern);
    if (!paths)
        co_return fail(paths.error());
    if (paths->size() > 1)
        co_return fail(QString("%1 must mean one actor, but the game has %2.").arg(pattern).arg(paths->size()));
    co_return paths->value(0);
}

Task<QStringList> Game::pawns() {
    constexpr qsizetype mostClasses = 40;
    QStringList classes(pawnClass);
    QStringList paths;
    for (qsizetype index = 0; index < std::min(classes.size(), mostClasses); ++index) {
        const unreal::ActorFilter filter{.className = classes[index]};
        const auto found = co_await find(filter);
        for (const unreal::FoundActor& pawn : found.value_or(unreal::FoundActors()))
            paths += pawn.path;
        // Nobody has confirmed that a search by class includes subclasses.
        if (index == 0 && paths.isEmpty() && m_isPlaying && !m_searchMissesGame) {
            const auto subclasses = co_await m_editor.objects.subclasses(pawnClass, QString());
            classes += subclasses.value_or(QStringList());
        }
    }
    paths.removeDuplicates();
    co_return paths;
}

Task<Result<QString>> Game::player() {
    constexpr qsizetype mostAsked = 30;
    QStringList all = co_await pawns();
    const auto isSpawned = [this](const QString& path) { return !m_placedPawns.contains(objectNameOf(path)); };
    std::ranges::stable_partition(all, isSpawned);
    // No tool names the player's pawn. Its controller tells, where that can be read; else the game mode spawned it.
    QStringList unknown;
    for (qsizetype index = 0; index < std::min(all.size(), mostAsked); ++index) {
        const QStringList names("controller");
        const auto values = co_await m_editor.objects.properties(all[index], names);
        const QString controller = values ? unreal::pathIn(unreal::memberLike(*values, names[0])) : QString();
        if (objectNameOf(controller).contains("PlayerController"))
            co_return QString(all[index]);
        if (!values || (!controller.isEmpty() && !objectNameOf(controller).contains("AIController")))
            unknown += all[index];
    }
    if (const auto& halt = m_editor.link.halted())
        co_return fail(*halt);
    if (std::ranges::any_of(unknown, isSpawned))
        unknown.removeIf(std::not_fn(isSpawned));
    if (unknown.size() == 1)
        co_return QString(unknown[0]);
    co_return fail(unknown.isEmpty() ? "The game has no player's pawn. The level may lack a PlayerStart, or the game "
                                       "mode a default pawn."
                                     : "Which of the game's pawns is the player's could not be told.");
}

Task<Result<Json>> Game::value(const QString& actor, const QString& field) {
    level::Scene scene(m_editor, m_cache, m_job.setup().clock);
    level::Actor& found = scene.actor(actor);
    const bool isThere = co_await scene.identify(found);
    Result<Json> value = fail("The actor is gone.");
    if (isThere) {
        level::ActorFields fields(scene);
        value = co_await fields.value(found, field);
    }
    // A value that cannot be read fails its check, and not the whole test.
    if (const auto halt = m_editor.link.halted()) {
        if (halt->fault == Fault::Failed)
            m_editor.link.resume();
        co_return fail(*halt);
    }
    co_return value;
}

} // namespace callsheet::play
