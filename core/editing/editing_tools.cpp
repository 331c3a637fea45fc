#include "core/editing/editing_tools.h"

#include "core/assets/variant_tool.h"
#include "core/base/next_event.h"
#include "core/base/resource.h"
#include "core/blueprints/tool/scratch.h"
#include "core/changes/replay/choice.h"
#include "core/conversation/entry_json.h"
#include "core/editing/assets/asset_tools.h"
#include "core/editing/blueprint_tools.h"
#include "core/editing/finish_tool.h"
#include "core/editing/read_tool.h"
#include "core/editing/replay_tool.h"
#include "core/level/rerun/rerun.h"
#include "core/level/tools/argument_repairs.h"
#include "core/level/tools/requests.h"
#include "core/level/tools/sketch.h"
#include "core/level/tools/tools.h"
#include "core/materials/tool/edit_tool.h"
#include "core/play/play_tool.h"
#include "core/tools/built_in_tools.h"

namespace callsheet::editing {
namespace {

/// The code of a tool. resources/level-tools.json has its schema, class and words.
struct Planner {
    Task<ToolReply> (*run)(level::LevelJob& job, const Json& arguments) = nullptr;
    /// May be null.
    QString (*mistakeIn)(const Json& arguments) = nullptr;
    /// As `Job::pauses`.
    bool pauses = false;
};

QString mistakeInOwnWhere(const Json& arguments) {
    return arguments.contains("where") ? level::mistakeInWhere(arguments["where"]) : QString();
}

Planner plannerOf(const QString& tool) {
    static const QHash<QString, Planner> planners{
        {"query_actors", {level::queryActors}},
        {"edit_actors", {level::editActors, level::mistakeInEdits, true}},
        {"place_actors", {level::placeActors, level::mistakeInPlacing, true}},
        {"delete_actors", {level::deleteActors, mistakeInOwnWhere, true}},
        {"material_variant", {assets::materialVariant, mistakeInOwnWhere, true}},
        {"edit_material", {materials::editMaterial, mistakeInOwnWhere}},
        {"edit_blueprint", {editBlueprint, mistakeInLogic}},
        {"edit_widget", {editWidget, mistakeInLogic}},
        {"read_asset", {readAsset}},
        {"query_assets", {queryAssets, mistakeInAssetQuery}},
        {"edit_assets", {editAssets, mistakeInAssetEdits, true}},
        {"play_test", {play::playTest, play::mistakeInSteps}},
        {"revert_changes", {revertChanges, nullptr, true}}};
    return planners.value(tool);
}

Inventory editingInventory() {
    const Json file = resourceJson("level-tools.json");
    Inventory inventory{
        .actsOnEditor = true, .instruction = resourceText("prompts/level.md"), .repairValue = level::repairLevelValue};
    for (const Json& line : file["tools"]) {
        Tool tool = builtInTool(textAt(line, "name"), textAt(line, "description"), line["properties"],
                                textsOf(member(line, "required")));
        Json schema = tool.inputSchema();
        schema["$defs"] = file["$defs"];
        tool.inputSchemaText = toBytes(schema);
        tool.access = accessNamed(textAt(line, "access")).value_or(Access::Risky);
        tool.searchWords = textAt(line, "words");
        tool.replaces = textsOf(member(line, "replaces"));
        tool.plans = true;
        inventory.tools.push_back(std::move(tool));
    }
    return inventory;
}

void addReply(ToolReply& whole, const ToolReply& next) {
    whole.outcome = whole.outcome == Outcome::Succeeded ? next.outcome : whole.outcome;
    whole.text += (whole.text.isEmpty() ? "" : "\n") + next.text;
    whole.title = next.title;
    whole.warned = whole.warned || next.warned;
    whole.stopped = whole.stopped || next.stopped;
    for (const auto& [key, count] : fieldsOf(next.value))
        whole.value[key] = integerOf(member(whole.value, key)) + integerOf(count);
}

} // namespace

QString mistakeIn(const QString& tool, const Json& arguments) {
    const Planner planner = plannerOf(tool);
    return planner.mistakeIn != nullptr ? planner.mistakeIn(arguments) : QString();
}

Task<ToolReply> runEditingTool(const QString& name, const Json& arguments, level::LevelJob& job) {
    if (const QString mistake = mistakeIn(name, arguments); !mistake.isEmpty())
        job.fail(mistake);
    job.pauses = plannerOf(name).pauses;
    return job.context().rerun ? level::rerunCall(job, arguments) : plannerOf(name).run(job, arguments);
}

Task<std::vector<std::pair<QString, Changes>>> changesByEditor(EditorSession& session, Changes changes,
                                                               std::stop_token stop) {
    std::vector<std::pair<QString, Changes>> editors;
    for (Change& change : changes) {
        const QString server = co_await session.serverOf(change.begun->site, stop);
        const auto known = std::ranges::find(editors, server, [](const auto& one) { return one.first; });
        (known == editors.end() ? editors.emplace_back(server, Changes()) : *known).second.push_back(std::move(change));
    }
    co_return editors;
}

InventoryPtr EditingTools::inventory() const {
    static const auto none = std::make_shared<const Inventory>();
    return m_session.server().isEmpty() ? none : whenConnected();
}

InventoryPtr EditingTools::whenConnected() {
    static const auto tools = std::make_shared<const Inventory>(editingInventory());
    return tools;
}

Task<ToolReply> EditingTools::runIn(QString server, const Tool& tool, const Json& arguments, const CallContext& context,
                                    std::stop_token stop) {
    std::shared_ptr<void> writing;
    if (tool.access != Access::Read && !context.previews)
        writing = co_await m_session.takeWriteLock(server, context, stop);
    const std::shared_ptr<level::Cache> cache = m_session.cache(server);
    const EditorSite site = co_await m_session.site(server, stop);
    changes::JobSetup setup{.catalogue = context.workingSet.sharedCatalogue(),
                            .clock = m_session.clock(),
                            .site = site,
                            .context = context,
                            .stop = stop,
                            .dataFolder = m_session.dataFolder()};
    if (const auto& identity = m_session.identity(); identity && server == m_session.server())
        setup.engineBuild = identity->engine.toString();
    if (writing && blueprints::mayHaveLeftScratch(setup.dataFolder)) {
        const auto editor = m_session.editor(server, stop, Access::Risky);
        co_await blueprints::sweepScratch(*editor, setup.dataFolder, site.project);
    }
    if (server == m_session.server() && !context.previews)
        setup.afterCall = std::bind_front(&Throttle::noteCall, &m_session.throttle());
    level::LevelJob job(std::move(setup), *cache);
    const size_t known = context.journal.changes().all().size();
    ToolReply reply = co_await runEditingTool(tool.id.name, arguments, job);
    // Wording thousands of changes takes a while, and so does freeing their job. Both at once would stall the window.
    if (context.journal.changes().all().size() - known > changes::mostActorsUnasked)
        co_await letEventsPass(std::stop_token());
    reply.stopped = job.stopped() && (reply.outcome == Outcome::Failed || reply.outcome == Outcome::NotRun);
    co_return reply;
}

Task<ToolReply> EditingTools::replayInEachEditor(const Tool& tool, const Json& arguments, const CallContext& context,
                                                 std::stop_token stop) {
    ReplayRequest request = ReplayRequest::from(arguments);
    Changes chosen =
        changes::chosenChanges(context.journal.changes(), request.choice, request.purpose).value_or(Changes());
    const auto editors = co_await changesByEditor(m_session, std::move(chosen), stop);
    ToolReply whole;
    if (editors.size() < 2) {
        const QString server = editors.empty() ? m_session.server() : editors[0].first;
        whole = co_await runIn(server, tool, arguments, context, stop);
        co_return whole;
    }
    for (const auto& editor : editors) {
        request.choice = ChangeChoice();
        for (const Change& change : editor.second)
            request.choice.numbers.push_back(change.number);
        const Json own = request.arguments();
        const ToolReply reply = co_await runIn(editor.first, tool, own, context, stop);
        addReply(whole, reply);
    }
    co_return whole;
}

Question EditingTools::sketch(const Tool& tool, const Json& arguments, const ForeseenPlans& foreseen) const {
    return level::sketchOf(tool, arguments, foreseen);
}

Task<ToolReply> EditingTools::call(const Tool& tool, Json arguments, const CallContext& context, std::stop_token stop) {
    if (const auto begun = context.begin(); !begun)
        co_return replyOf(Outcome::NotRun, begun.error().message);
    ToolReply reply;
    if (tool.id.name == "finish")
        reply = finishTurn(arguments, context);
    else if (tool.id.name == "revert_changes")
        reply = co_await replayInEachEditor(tool, arguments, context, stop);
    else
        reply = co_await runIn(m_session.server(), tool, arguments, context, stop);
    co_return reply;
}

} // namespace callsheet::editing
