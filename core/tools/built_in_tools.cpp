#include "core/tools/built_in_tools.h"

#include "core/base/background.h"
#include "core/base/text.h"
#include "core/schema/plain_schema.h"
#include "core/tools/result_search.h"
#include "core/tools/topics.h"
#include "core/tools/working_set.h"

namespace callsheet {
namespace {

Json argumentOf(const char* type, const char* description) {
    return {{"type", type}, {"description", description}};
}

Inventory builtInInventory() {
    Json names = argumentOf("array", "Tools as Toolset.tool, or whole toolsets by name.");
    names["items"] = {{"type", "string"}};
    return {
        {builtInTool("load_tools",
                     "Declares more tools from the next request on, and gives their output shapes for scripts. "
                     "Ask for all that the job needs at once.",
                     {{"names", names}, {"query", argumentOf("string", "What the tools should do, in English.")}}),
         builtInTool("list_toolsets", "Lists the editor's toolsets and what each is for.", Json::object()),
         builtInTool("read_result", "Reads on in, or searches, an earlier result that was cut short.",
                     {{"id", argumentOf("integer", "The id given where the result was cut.")},
                      {"offset", argumentOf("integer", "The byte to start at.")},
                      {"pattern", argumentOf("string", "A regular expression; gives only the passages that match.")}},
                     {"id"})}};
}

Catalogue::Items requestedTools(const Catalogue& catalogue, const Json& arguments, QStringList& remarks) {
    const std::vector<double> scores = catalogue.scores(textAt(arguments, "query"));
    Catalogue::Items wanted;
    Catalogue::Items fromToolsets;
    for (const QString& name : textsOf(member(arguments, "names"))) {
        if (const Catalogue::Items toolset = catalogue.toolset(name); !toolset.empty())
            fromToolsets.insert(fromToolsets.end(), toolset.begin(), toolset.end());
        else if (const auto item = catalogue.resolve(name))
            wanted.push_back(*item);
        else
            remarks += item.error().message;
    }
    constexpr size_t matchesPerQuery = 10;
    Catalogue::Items matches = catalogue.ranked(scores);
    matches.resize(std::min(matches.size(), matchesPerQuery));
    const double weakest = matches.empty() ? 0 : scores[matches.back() - catalogue.items().data()];
    for (const Catalogue::Item& item : catalogue.items())
        if (topicOfTool(item.tool->id) != nullptr && scores[&item - catalogue.items().data()] > weakest)
            wanted.push_back(&item);
    // A toolset may not fit, so what the query names goes ahead of it.
    wanted.insert(wanted.end(), matches.begin(), matches.end());
    wanted.insert(wanted.end(), fromToolsets.begin(), fromToolsets.end());
    return wanted;
}

/// The guide's passage for a topic whose main tool has just been loaded, so that the next request can use the tool.
Task<QString> guideToLoaded(std::vector<ToolId> loaded, const CallContext& context, std::stop_token stop) {
    QString passages;
    for (const ToolId& tool : loaded) {
        const Topic* topic = topicOfTool(tool);
        if (topic == nullptr || tool.name != topic->tools.first() || topic->guideIsInView(context.journal.entries()))
            continue;
        const Json arguments = {{"query", topic->query}};
        const auto result = co_await context.callChild(guideToolName, arguments, stop);
        if (result && result->finished.outcome == Outcome::Succeeded)
            passages += "\n\n" + textOf(result->value);
    }
    co_return passages;
}

Task<ToolReply> loadTools(const Json& arguments, const CallContext& context, std::stop_token stop) {
    QStringList remarks;
    QStringList lines;
    QStringList leftOut;
    ToolsLoaded loaded;
    Catalogue::Items taken;
    for (const Catalogue::Item* item : requestedTools(context.workingSet.catalogue(), arguments, remarks)) {
        const Tool& tool = *item->tool;
        if (!context.workingSet.offers(*item) || std::ranges::find(loaded.tools, tool.id) != loaded.tools.end())
            continue;
        taken.push_back(item);
        if (!context.workingSet.isWhole() && !context.workingSet.hasRoomFor(taken)) {
            taken.pop_back();
            leftOut += tool.id.name;
            continue;
        }
        loaded.tools.push_back(tool.id);
        const Json output = plainSchema(tool.outputSchema());
        lines +=
            QString("%1 (in scripts %2) -> %3")
                .arg(item->declaredName, tool.id.dotted(), output.empty() ? "nothing stated" : shapeOf(output, 300));
    }
    if (loaded.tools.empty())
        co_return replyOf(
            Outcome::Failed,
            ("Nothing was loaded. Give names from the list of tools, or a query. " + remarks.join(' ')).trimmed());
    if (const auto recorded = context.journal.append(loaded, context.origin); !recorded)
        co_return replyOf(Outcome::Failed, recorded.error().message);
    if (!leftOut.isEmpty())
        remarks += "No room for these; load any that you need by name: " + leftOut.join(' ');
    const QString guide = co_await guideToLoaded(loaded.tools, context, stop);
    co_return replyOf(Outcome::Succeeded, "Now callable:\n" + (lines + remarks).join('\n') + guide);
}

ToolReply listToolsets(const Catalogue& catalogue) {
    QStringList lines;
    for (const Catalogue::Part& part : catalogue.parts())
        for (const Toolset& toolset : part.inventory->toolsets) {
            const QString summary = shortened(toolset.description.section("\n\n", 0, 0).simplified(), 300);
            lines += "- " + toolset.name + (summary.isEmpty() ? "" : ": " + summary);
        }
    lines.sort();
    ToolReply reply = replyOf(Outcome::Succeeded, lines.isEmpty() ? "The server has no toolsets." : lines.join('\n'));
    reply.items = lines.size();
    return reply;
}

ToolReply resultPage(const QByteArray& whole, qsizetype offset, qsizetype pageBytes) {
    // Leaves room for the line that says how to go on.
    const qsizetype pageBodyBytes = pageBytes - 512;
    const qsizetype start = utf8Start(whole, offset).size();
    const QByteArray page = utf8Start(whole.sliced(start), pageBodyBytes);
    const qsizetype end = start + page.size();
    const QString next = end < whole.size() ? QString("go on with offset %1").arg(end) : "the end";
    return {Outcome::Succeeded,
            page + QString("\n[Bytes %1 to %2 of %3; %4.]").arg(start).arg(end).arg(whole.size()).arg(next).toUtf8()};
}

Task<ToolReply> readResult(Json arguments, const CallContext& context, Clock& clock, std::stop_token stop) {
    const qint64 id = integerOf(member(arguments, "id"));
    const Entries& entries = context.journal.entries();
    // An agent knows its calls by their numbers in its session.
    const int call = context.origin.byAgent ? callInSession(entries, id) : static_cast<int>(id);
    const CallFinished* finished = callRecords(entries)[call].finished;
    if (finished == nullptr)
        co_return replyOf(Outcome::Failed,
                          QString("There is no result with id %1. Use the id given where the result was cut.").arg(id));
    const Deadline deadline(clock, context.timeout, stop);
    const auto job = [whole = finished->text, arguments,
                      pageBytes = context.workingSet.budget().resultPage](const std::stop_token& token) {
        const qsizetype offset = std::clamp<qsizetype>(integerOf(member(arguments, "offset")), 0, whole.size());
        const QString pattern = textAt(arguments, "pattern");
        return pattern.isEmpty() ? resultPage(whole, offset, pageBytes)
                                 : searchResult(whole, offset, pattern, pageBytes, token);
    };
    const auto reply = co_await inBackground(job, deadline.token());
    if (deadline.expired())
        co_return replyOf(Outcome::Failed, "The search timed out. Search for something simpler.");
    const ToolReply stopped{.outcome = Outcome::Failed, .text = "Cancelled.", .stopped = true};
    co_return reply && !stop.stop_requested() ? *reply : stopped;
}

} // namespace

Tool builtInTool(const QString& name, const QString& description, Json properties, const QStringList& required) {
    Json schema = {{"type", "object"}, {"properties", std::move(properties)}};
    for (const QString& argument : required)
        schema["required"].push_back(argument);
    return {.id = {builtInServer, {}, name},
            .description = description,
            .inputSchemaText = toBytes(schema),
            .access = Access::Read,
            .everyday = true};
}

InventoryPtr BuiltInTools::inventory() const {
    static const auto inventory = std::make_shared<const Inventory>(builtInInventory());
    return inventory;
}

Task<ToolReply> BuiltInTools::call(const Tool& tool, Json arguments, const CallContext& context, std::stop_token stop) {
    if (const auto begun = context.begin(); !begun)
        co_return replyOf(Outcome::NotRun, begun.error().message);
    if (tool.id.name == "list_toolsets")
        co_return listToolsets(context.workingSet.catalogue());
    ToolReply reply;
    if (tool.id.name == "load_tools")
        reply = co_await loadTools(arguments, context, stop);
    else
        reply = co_await readResult(arguments, context, m_clock, stop);
    co_return reply;
}

} // namespace callsheet
