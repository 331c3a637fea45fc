#include "tests/level/direct_level.h"

#include "app/demo/editor/assets/toolsets.h"
#include "app/demo/editor/courtyard.h"
#include "app/demo/editor/materials/material_tools.h"
#include "app/demo/editor/widgets/widget_tools.h"
#include "core/editing/stock/stock_write.h"

namespace callsheet::test {
namespace {

const demo::World& emptyWorld(demo::Profile profile) {
    static std::map<demo::Profile, demo::World> worlds;
    const auto [world, isNew] = worlds.try_emplace(profile, profile);
    if (isNew) {
        world->second.load("/Game/Demo/L_Empty");
        world->second.assets.erase("/Game/Demo/L_Courtyard");
    }
    return world->second;
}

const demo::SimulatedTool& simulatedTool(demo::Profile profile, const QString& dottedName) {
    static const demo::Interpreter interpreter = demo::pretendToRun;
    static std::map<demo::Profile, std::map<QString, demo::SimulatedTool>> tools;
    if (!tools.contains(profile))
        for (const auto& toolset :
             {demo::sceneTools(), demo::actorTools(), demo::objectTools(), demo::assetTools(), demo::meshTools(),
              demo::materialInstanceTools(), demo::materialTools(), demo::editorTools(), demo::blueprintTools(),
              demo::widgetTools(), demo::tableTools(),
              demo::callsheetTools(interpreter, "callsheet.toolset.CallsheetTools")})
            for (const demo::SimulatedTool& tool : demo::toolsOf(toolset, profile))
                tools[profile].emplace(tool.name, tool);
    return tools[profile].at(dottedName);
}

CallResult endedAs(Outcome outcome, const QString& text) {
    return {.finished = {.outcome = outcome, .text = text.toUtf8()}};
}

} // namespace

bool alike(const Json& one, const Json& other) {
    if (one.is_number() && other.is_number())
        return std::abs(one.get<double>() - other.get<double>()) < 1e-3;
    if (!one.is_structured() || one.type() != other.type() || one.size() != other.size())
        return one == other;
    return std::equal(one.begin(), one.end(), other.begin(), alike);
}

DirectLevel::DirectLevel(CataloguePtr catalogue, demo::Profile profile, unsigned seed)
    : world(emptyWorld(profile)), m_catalogue(std::move(catalogue)), m_random(seed) {
    makeLevel();
}

void DirectLevel::makeLevel() {
    world.endings.listGrowth = static_cast<demo::ListGrowth>(pick(3));
    world.endings.blueprintColoursSuffer = pick(2) == 0;
    world.writesInAPage = 1 + pick(4);
    world.endings.modifyMarksExternalActor = pick(2) == 0;
    world.endings.removalTakesChildren = pick(4) == 0;
    world.endings.omittedMembersAreKept = pick(2) == 0;
    world.assets[world.level].partitioned = pick(3) == 0;
    for (const char* name : {"WorldSettings", "WorldDataLayers"}) {
        demo::Actor keeper = demo::Actor::ofClass(name);
        keeper.label = name;
        if (keeper.label == "WorldSettings" || world.partitioned())
            world.spawn(keeper);
    }
    constexpr std::array kinds{"Lamp", "Spot", "Box", "Torch"};
    for (int index = 0, count = 3 + pick(3); index < count; ++index) {
        const int kind = index == 0 ? 0 : pick(4);
        demo::Actor actor =
            kind < 2 ? demo::Actor::ofClass(kind == 0 ? "PointLight" : "SpotLight")
                     : demo::actorFor(world, kind == 2 ? "/Game/Props/SM_Door" : "/Game/Blueprints/BP_Torch");
        actor.label = QString("%1_%2").arg(kinds.at(kind)).arg(index);
        actor.folder = QStringList{"", "A", "A/B", "C"}.at(pick(4));
        actor.transform = {{pick(9) * 100.0, index * 100.0, pick(3) * 50.0}, demo::Rotator{0, pick(8) * 20.0, 0}};
        if (pick(2) == 0)
            actor.edits["tags"] = Json::array({"Old"});
        if (kind != 2)
            actor.components[kind == 3 ? actor.components.size() - 1 : 0].edits["intensity"] = 1 + pick(30);
        if (kind == 2 && pick(2) == 0)
            actor.components[0].edits["overrideMaterials"] =
                Json::array({demo::assetReference("/Game/Materials/M_Stone")});
        actor.components[0].edits["componentTags"] = Json::array({actor.label});
        world.spawn(actor);
    }
}

void DirectLevel::planMishap(int calls, const std::function<void()>& meanwhile) {
    const auto mishap = static_cast<Fate>(pick(7));
    fate = [mishap, meanwhile, left = pick(calls), byHand = pick(calls)]() mutable {
        if (byHand-- == 0 && meanwhile)
            meanwhile();
        return left-- == 0 ? mishap : Fate::Runs;
    };
}

void DirectLevel::attachSome() {
    std::vector<const demo::Actor*> parents;
    for (demo::Actor* actor : world.actors.all()) {
        if (!actor->components.empty() && !parents.empty() && pick(3) == 0)
            actor->parent = parents[pick(static_cast<int>(parents.size()))]->name;
        if (!actor->components.empty())
            parents.push_back(actor);
    }
}

Json DirectLevel::stateOf(const demo::Actor& actor) {
    QStringList tags = actor.tags();
    tags.sort();
    Json state = {{"label", actor.label},
                  {"folder", actor.folder},
                  {"tags", tags},
                  {"location", toJson(actor.transform.location)},
                  {"rotation", toJson(actor.transform.rotation)},
                  {"scale", toJson(actor.transform.scale)}};
    for (const demo::Component& component : actor.components)
        for (const char* name : {"intensity", "lightColor", "staticMesh", "overrideMaterials", "bVisible"})
            if (const Json& value = component.property(name);
                !value.is_null() && (name != std::string_view("bVisible") || value == false))
                state[name] = value;
    return state;
}

QString DirectLevel::markOf(const demo::Actor& actor) {
    return actor.components.empty() ? QString() : textsOf(actor.components[0].property("componentTags")).value(0);
}

Result<> DirectLevel::store(Entry::Body body, const Origin& origin) {
    if (m_crashed)
        return fail("The program has gone.");
    m_entries.push_back(std::make_shared<const Entry>(Entry{{}, std::move(body), origin}));
    return {};
}

CallResult DirectLevel::execute(const ToolId& tool, const Json& arguments) {
    const QString object = textAt(member(arguments, arguments.contains("actor") ? "actor" : "instance"), "refPath");
    const QString name = object.section("PersistentLevel.", 1).section('.', 0, 0);
    m_lookedAt += name;
    m_lastNamed = name.isEmpty() ? m_lastNamed : name;
    for (const Json& slot : parseJson(textAt(arguments, "slots").toUtf8()).value_or(Json()))
        m_lookedAt += textAt(slot, "object").section("PersistentLevel.", 1).section('.', 0, 0);
    for (const QString& path : textAt(arguments, "paths").split('\n'))
        m_lookedAt += path.section('.', -1);
    const bool sets =
        tool.name.startsWith("set", Qt::CaseInsensitive) || tool.name.endsWith("tag", Qt::CaseInsensitive);
    const demo::Actor* actor = sets ? world.actors.named(name) : nullptr;
    const auto fingerprint = [&] { return Json::array({stateOf(*actor), markOf(*actor)}); };
    const Json before = actor != nullptr ? fingerprint() : Json();
    CallResult result = endedAs(Outcome::Succeeded, {});
    try {
        result.value = simulatedTool(world.profile, tool.dotted()).run(demo::ToolCall(world, arguments));
    } catch (const demo::ToolFailure& failure) {
        return endedAs(Outcome::Failed, failure.message);
    }
    if (result.value.is_string() && textOf(result.value).startsWith('{'))
        result.value = json(textOf(result.value).toUtf8());
    // A World Partition actor's transform is rewritten on purpose. The mark is only the test's.
    const bool rewrite = world.partitioned() && tool.name.endsWith("transform", Qt::CaseInsensitive);
    // A stock call of the test's own may ask for what is so already, and attaching rewrites the transform.
    if (actor != nullptr && !rewrite && !m_inStockCall && actor->parent.isEmpty() &&
        !textAt(arguments, "values").contains("componentTags")) {
        EXPECT_NE(fingerprint(), before) << "This write changed nothing: " << arguments;
    }
    world.undoStack.clear();
    return result;
}

Task<Result<CallResult>> DirectLevel::callEditor(QString tool, Json arguments, std::stop_token /*stop*/) {
    const Fate now = fate && !m_crashed && !m_restarted ? fate() : Fate::Runs;
    m_restarted = m_restarted || now == Fate::EditorRestarts;
    m_crashed = m_crashed || now == Fate::CrashBefore;
    if (now == Fate::Cancel)
        m_cancel.request_stop();
    if (m_crashed)
        co_return fail("The program has gone.");
    if (m_restarted)
        co_return endedAs(Outcome::NotRun, "Not run: the editor has restarted.");
    CallResult result;
    if (now != Fate::LostBefore)
        result = execute(m_catalogue->resolve(tool).value()->tool->id, arguments);
    m_crashed = now == Fate::CrashAfter;
    if (m_crashed)
        co_return fail("The program has gone.");
    co_return now == Fate::LostBefore || now == Fate::LostAfter ? endedAs(Outcome::Unknown, "Outcome unknown: dropped.")
                                                                : result;
}

Task<ToolReply> DirectLevel::sendStockCall(const Catalogue::Item& item, const Json& arguments,
                                           const CallContext& context) {
    if (m_cancel.stop_requested() || !context.begin())
        co_return replyOf(Outcome::NotRun, "Not run.");
    const auto result = co_await callEditor(item.declaredName, arguments, std::stop_token());
    ToolReply reply = replyOf(result ? result->finished.outcome : Outcome::Unknown, "Sent.");
    reply.value = result ? result->value : Json();
    co_return reply;
}

ToolReply DirectLevel::run(const QString& tool, const Json& arguments, bool sameTurn) {
    if (std::exchange(m_crashed, false) || m_restarted)
        m_cache = {};
    m_restarted = false;
    m_cancel = {};
    m_lookedAt.clear();
    m_inStockCall = tool.contains('.');
    const Origin origin{.turn = m_turn += sameTurn ? 0 : 1};
    const ToolId id{builtInServer, {}, tool};
    static std::map<CataloguePtr, WorkingSet> workingSets;
    const CallContext context{
        .journal = *this,
        .origin = origin,
        .call = ++m_calls,
        .workingSet = workingSets.try_emplace(m_catalogue, m_catalogue, defaultDeclarationLimit).first->second,
        .begin = [] { return Result<>(); },
        .callChild = std::bind_front(&DirectLevel::callEditor, this),
        .approve = [](Question question, std::stop_token) -> Task<Result<Consent>> {
            co_return Consent{.given = !question.irreversible};
        },
        .mayAsk = false};
    level::LevelJob job({.catalogue = m_catalogue,
                         .clock = m_clock,
                         .site = {.server = m_catalogue->parts().back().inventory->tools.at(0).id.server},
                         .context = context,
                         .stop = m_cancel.get_token(),
                         .dataFolder = dataFolder,
                         .engineBuild = world.engineVersion()},
                        m_cache);
    std::ignore = append(CallStarted{.call = m_calls, .tool = id, .arguments = arguments}, origin);
    ToolReply reply;
    if (const Catalogue::Item* item = tool.contains('.') ? job.editor.link.tool(tool) : nullptr) {
        const unreal::CallReach reach = unreal::reachOf(item->part->inventory->dialect, *item->tool, arguments);
        const CallAssistant::Sender sender = [&](const CallContext& recording) {
            return sendStockCall(*item, arguments, recording);
        };
        reply = finish(editing::sendStockWrite(job, *item, arguments, reach, sender));
    } else {
        reply = finish(editing::runEditingTool(tool, arguments, job));
    }
    std::ignore = append(CallFinished{.call = m_calls, .tool = id, .outcome = reply.outcome}, origin);
    return reply;
}

} // namespace callsheet::test
