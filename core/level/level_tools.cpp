#include "core/level/level_tools.h"

#include "core/base/resource.h"
#include "core/base/text.h"
#include "core/conversation/change_words.h"
#include "core/conversation/entry_json.h"
#include "core/level/argument_repairs.h"
#include "core/level/tools.h"
#include "core/tools/built_in_tools.h"
#include "core/tools/working_set.h"

namespace callsheet::level {
namespace {

Inventory levelInventory() {
    const Json file = resourceJson("level-tools.json");
    Inventory inventory{
        .actsOnEditor = true, .instruction = resourceText("prompts/level.md"), .repairValue = repairLevelValue};
    for (const Json& line : file["tools"]) {
        Tool tool = builtInTool(textAt(line, "name"), textAt(line, "description"), line["properties"],
                                textsOf(member(line, "required")));
        Json schema = tool.inputSchema();
        schema["$defs"] = file["$defs"];
        tool.inputSchemaText = toBytes(schema);
        tool.access = accessNamed(textAt(line, "access")).value_or(Access::Risky);
        tool.searchWords = textAt(line, "words");
        tool.plans = true;
        inventory.tools.push_back(std::move(tool));
    }
    return inventory;
}

/// Why the model must see this call's result before it speaks; empty if it need not.
QString reasonToLook(const CallResult& result, const Catalogue& catalogue, const ChangeList& changes, int turn) {
    const CallFinished& finished = result.finished;
    const QString name = finished.tool.name;
    if (finished.outcome != Outcome::Succeeded || result.partial)
        return name + " did not do all that was asked";
    if (finished.warned)
        return name + " gave a warning";
    // Selecting an actor or moving the camera tells nothing.
    if (result.started && result.started->access == Access::Read)
        return finished.text == "Done." ? QString() : "you have yet to see the result of " + name;
    if (const auto* item = catalogue.find(finished.tool); item != nullptr && item->tool->changesNoWork)
        return "you have yet to see the result of " + name;
    const auto notReadBack = [&](const Change& change) {
        return change.call == finished.call &&
               (change.kind == ChangeKind::Other || change.state == ChangeState::Unknown ||
                change.state == ChangeState::NotApplied);
    };
    return std::ranges::any_of(changes.ofTurn(turn), notReadBack) ? "Callsheet cannot read back what " + name + " did"
                                                                  : QString();
}

ToolReply finishTurn(const Json& arguments, const CallContext& context) {
    constexpr qsizetype mostReplies = 4;
    ClosingAnswer closing{.text = textAt(arguments, "message").trimmed()};
    for (const QString& reply : textsOf(member(arguments, "replies")))
        if (!reply.trimmed().isEmpty() && closing.replies.size() < mostReplies)
            closing.replies += shortened(reply.simplified(), 80);

    const ChangeList changes(entriesOfTurn(context.journal.entries(), context.origin.turn));
    const Changes ofTurn = changes.ofTurn(context.origin.turn);
    QString reason;
    QStringList counts;
    bool changed = false;
    for (const CallResult& result : context.earlier) {
        if (reason.isEmpty())
            reason = reasonToLook(result, context.workingSet.catalogue(), changes, context.origin.turn);
        counts += result.asides;
        const qint64 reverted =
            result.finished.tool.server == builtInServer ? integerOf(member(result.value, "reverted")) : 0;
        if (reverted > 0)
            counts += QObject::tr("Changes reverted: %1.").arg(reverted);
        changed = changed || reverted > 0 || std::ranges::count(ofTurn, result.finished.call, &Change::call) > 0;
    }
    const bool asks = context.earlier.empty() && !closing.replies.isEmpty();
    if (reason.isEmpty() && !changed && !asks)
        reason = "this answer changed nothing";
    if (!context.endsAnswer)
        reason = "finish was not the last call";
    if (closing.text.isEmpty())
        reason = "it is empty";
    if (!reason.isEmpty())
        return replyOf(Outcome::Succeeded,
                       "The message was not shown, because " + reason + ". Go on, or answer in words.");
    if (!ofTurn.empty())
        counts.prepend(countChanges(ofTurn) + '.');
    closing.counts = counts.join(' ');
    ToolReply reply = replyOf(Outcome::Succeeded, "Shown.");
    reply.closing = std::move(closing);
    return reply;
}

} // namespace

QString mistakeIn(const QString& tool, const Json& arguments) {
    const auto given = [&](const char* key) { return arguments.contains(key) ? 1 : 0; };
    if (tool == "place_actors" && given("what") + given("copy_of") != 1)
        return "Give either `what` or `copy_of`.";
    if (tool == "place_actors" && given("at") + given("relative_to") + given("on_top_of") > 1)
        return "Give only one of `at`, `relative_to` and `on_top_of`. `offset` adds to any of them.";
    if (tool != "edit_actors")
        return tool != "query_actors" && given("where") > 0 ? mistakeInWhere(arguments["where"]) : QString();
    const Json::array_t& edits = listOf(member(arguments, "edits"));
    if (edits.empty() ||
        std::ranges::any_of(edits, [](const Json& edit) { return edit.size() < 2 && edit.contains("where"); }))
        return "Each of `edits` needs a `where` and something to do, such as `set` or `move`.";
    for (const Json& edit : edits)
        if (QString mistake = mistakeInWhere(member(edit, "where")); !mistake.isEmpty())
            return mistake;
    return {};
}

Task<ToolReply> runLevelTool(const QString& name, const Json& arguments, const JobSetup& setup) {
    static const QHash<QString, Task<ToolReply> (*)(Job&, const Json&)> tools{
        {"query_actors", queryActors},   {"edit_actors", editActors},           {"place_actors", placeActors},
        {"delete_actors", deleteActors}, {"material_variant", materialVariant}, {"revert_changes", revertChanges}};
    Job job(setup);
    if (const QString mistake = mistakeIn(name, arguments); !mistake.isEmpty())
        job.scene.fail(mistake);
    auto reply = co_await tools.value(name)(job, arguments);
    co_return reply;
}

InventoryPtr LevelTools::inventory() const {
    static const auto none = std::make_shared<const Inventory>();
    if (m_session.server().isEmpty())
        return none;
    static const auto tools = std::make_shared<const Inventory>(levelInventory());
    return tools;
}

Task<ToolReply> LevelTools::call(const Tool& tool, Json arguments, const CallContext& context, std::stop_token stop) {
    if (const auto begun = context.begin(); !begun)
        co_return replyOf(Outcome::NotRun, begun.error().message);
    if (tool.id.name == "finish")
        co_return finishTurn(arguments, context);
    const QString server = m_session.server();
    std::shared_ptr<void> writing;
    if (tool.access != Access::Read)
        writing = co_await m_session.takeWriteLock(server, context, stop);
    const std::shared_ptr<Cache> cache = m_session.cache(server);
    const ChangePlace place = co_await m_session.place(server, stop);
    const JobSetup setup{.catalogue = context.workingSet.sharedCatalogue(),
                         .server = server,
                         .cache = *cache,
                         .clock = m_session.clock(),
                         .place = place,
                         .context = context,
                         .stop = stop,
                         .afterCall = std::bind_front(&Throttle::noteCall, &m_session.throttle())};
    auto reply = co_await runLevelTool(tool.id.name, arguments, setup);
    co_return reply;
}

} // namespace callsheet::level
