#include "app/serve/orientation_tools.h"

#include "app/serve/served_tools.h"
#include "core/base/text.h"
#include "core/conversation/entry_json.h"
#include "core/editing/editor_session.h"
#include "core/level/digest/digest.h"
#include "core/schema/plain_schema.h"
#include "core/workspace/chat/message_notes.h"
#include "core/workspace/chat/project_notes.h"
#include "core/workspace/workspace.h"

namespace callsheet::serve {
namespace {

bool isOffered(const Catalogue::Item& item, const WorkingSet& tools) {
    const bool isInternal = item.tool->id.shortToolset() == "CallsheetTools" && item.tool->id.name.endsWith("_slots");
    return item.part->inventory->fromEditor && tools.offers(item) && !isInternal;
}

/// The short name, unless that fits several tools.
QString nameToCall(const Catalogue::Item& item, const Catalogue& catalogue) {
    const QString name = item.tool->id.shortName();
    return catalogue.resolve(name).value_or(nullptr) == &item ? name : item.declaredName;
}

QString listToolsets(const WorkingSet& tools) {
    std::map<QString, int> counts;
    for (const Catalogue::Item& item : tools.catalogue().items())
        if (isOffered(item, tools))
            ++counts[item.tool->id.shortToolset()];
    QStringList lines;
    for (const auto& [toolset, count] : counts)
        lines += QString("%1 (%2)").arg(toolset).arg(count);
    return "The editor's toolsets, with how many tools each has. Give one's name, or words, as the query.\n" +
           lines.join(", ");
}

QString describeTool(const Catalogue::Item& item, const Catalogue& catalogue) {
    const Tool& tool = *item.tool;
    QStringList lines{QString("## %1 (%2)").arg(nameToCall(item, catalogue), nameOf(tool.access)),
                      shortened(tool.description.trimmed(), 2000)};
    for (const Catalogue::Item& own : catalogue.items())
        if (catalogue.isCore(item) && own.tool->builtIn() &&
            std::ranges::count(own.tool->replaces, item.foldedName, folded) > 0)
            lines += QString("%1 does this for many at once, by name.").arg(own.tool->id.name);
    lines += "Arguments: " + toText(item.schema());
    if (const Json output = plainSchema(tool.outputSchema()); !output.empty())
        lines += "Returns: " + shapeOf(output, 300);
    return lines.join('\n');
}

QString findTools(const QString& query, const WorkingSet& tools) {
    constexpr qsizetype mostDescribed = 8;
    constexpr qsizetype mostRanked = 20;
    constexpr qsizetype room = 12'000;
    const Catalogue& catalogue = tools.catalogue();
    Catalogue::Items found = catalogue.toolset(query);
    if (const auto named = catalogue.resolve(query))
        found.assign(1, *named);
    const qsizetype most = std::max<qsizetype>(std::ssize(found), mostRanked);
    const std::vector<double> scores = catalogue.scores(query);
    std::ranges::copy(catalogue.ranked(scores), std::back_inserter(found));

    QStringList described;
    QStringList others;
    QSet<const Catalogue::Item*> seen;
    qsizetype used = 0;
    for (const Catalogue::Item* item : found) {
        if (!isOffered(*item, tools) || seen.contains(item) || seen.size() >= most)
            continue;
        seen += item;
        const QString text =
            described.size() < mostDescribed && others.isEmpty() ? describeTool(*item, catalogue) : QString();
        used += text.size();
        if (!text.isEmpty() && (described.isEmpty() || used <= room))
            described += text;
        else
            others += nameToCall(*item, catalogue);
    }
    if (described.isEmpty())
        return "No tool matches. " + listToolsets(tools);
    if (!others.isEmpty())
        described += "Also, described when asked for by name: " + others.join(", ");
    const double closeToBest = std::ranges::max(scores) / 2;
    for (size_t index = 0; index < scores.size(); ++index)
        if (const Tool& own = *catalogue.items()[index].tool;
            scores[index] > closeToBest && own.builtIn() && isServed(own.id.name))
            described += QString("Callsheet's own %1 may fit better. Call that directly.").arg(own.id.name);
    return "Call these with call_editor_tool.\n\n" + described.join("\n\n");
}

} // namespace

InventoryPtr OrientationTools::inventory() const {
    static const auto tools =
        std::make_shared<const Inventory>(Inventory{{toolOfServer("describe_project"), toolOfServer("find_tools")}});
    return tools;
}

Task<ToolReply> OrientationTools::call(const Tool& tool, Json arguments, const CallContext& context,
                                       std::stop_token stop) {
    if (const auto begun = context.begin(); !begun)
        co_return replyOf(Outcome::NotRun, begun.error().message);
    ToolReply reply;
    if (tool.id.name == "describe_project") {
        reply = co_await describeProject(textAt(arguments, "about"), stop);
        reply.title = QObject::tr("Look at the project");
        co_return reply;
    }
    const QString query = textAt(arguments, "query").left(1000).trimmed();
    reply.text = (query.isEmpty() ? listToolsets(context.workingSet) : findTools(query, context.workingSet)).toUtf8();
    reply.title = query.isEmpty() ? QObject::tr("List the editor's toolsets")
                                  : QObject::tr("Find tools: %1").arg(shortened(query, 80));
    co_return reply;
}

Task<ToolReply> OrientationTools::describeProject(QString about, std::stop_token stop) {
    const Executors& executors = m_workspace.executors();
    const level::Survey survey = co_await executors.editors.survey(about, m_workspace.jobs(), stop);
    // The level's name may be remembered from before the editor went away.
    const ServerLink* link = m_workspace.toolbox().link(executors.editors.server());
    if (!survey.level || link == nullptr || link->status().state != LinkState::Connected)
        co_return replyOf(
            Outcome::NotRun,
            "Not run: the editor did not tell which level is open. It may be busy, or a dialog may be open in it. Try again in a moment.");
    UserMessage message{about};
    const MessageNotes notes{executors, m_workspace.chat().conversation().journal(), m_workspace.jobs()};
    co_await notes.addHandChanges(message, survey, stop);
    level::addDigest(message, survey, Json(), RequestBudget().editorDigest);
    QStringList parts{message.context, message.handChanges};
    // The agent reads the file itself, if it is not working in that folder and so has not done so.
    if (const ProjectNotes file = readProjectNotes(projectFolder(m_workspace.openProject(), executors.settings));
        !file.text.isEmpty())
        parts += "The project's own notes are in " + file.path;
    parts.removeAll(QString());
    co_return replyOf(Outcome::Succeeded, parts.join('\n'));
}

} // namespace callsheet::serve
