#include "core/agent/instruction.h"

#include "core/base/resource.h"
#include "core/base/text.h"

namespace callsheet {
namespace {

/// One line for each server that gave instructions and has a tool on offer.
QString serverNotes(const WorkingSet& tools) {
    const qsizetype longestInAll = tools.budget().serverNotes;
    const qsizetype longestNote = std::min<qsizetype>(4000, longestInAll / 2);
    QString notes;
    for (const Catalogue::Part& part : tools.catalogue().parts()) {
        const QString words = part.inventory->serversWords.trimmed();
        if (words.isEmpty() || notes.size() >= longestInAll)
            continue;
        const auto offered = [&](const Catalogue::Item& item) { return item.part == &part && tools.offers(item); };
        const auto item = std::ranges::find_if(tools.catalogue().items(), offered);
        if (item == tools.catalogue().items().end())
            continue;
        // The instructions are quoted as JSON strings, so that no line of a server's can pass for a heading of ours.
        notes += QString("- The server %1, whose tools include %2, says: %3\n")
                     .arg(toText(item->tool->id.server), item->declaredName, toText(shortened(words, longestNote)));
    }
    return notes;
}

} // namespace

QString instructionFor(const WorkingSet& tools, const StandingInstructions& standing) {
    QString instruction = resourceText("prompts/instruction.md");
    for (const Catalogue::Part& part : tools.catalogue().parts())
        if (const QString& advice = part.inventory->instruction; !instruction.contains(advice))
            instruction += '\n' + advice;
    if (const QString notes = serverNotes(tools); !notes.isEmpty())
        instruction += '\n' + resourceText("prompts/server-notes.md") + notes;
    if (const QString directory = tools.directory(); !directory.isEmpty())
        instruction += '\n' + resourceText("prompts/directory.md") + directory + '\n';
    // A model with a small context is mostly a small model, which follows an example better than a description.
    constexpr qint64 smallContextTokens = 33'000;
    if (tools.budget().total <= budgetFor(smallContextTokens).total &&
        tools.catalogue().find({builtInServer, {}, "edit_actors"}) != nullptr)
        instruction += '\n' + resourceText("prompts/level-examples.md");
    if (!standing.projects.trimmed().isEmpty())
        instruction += '\n' + resourceText("prompts/project-notes.md") +
                       shortened(standing.projects.trimmed(), tools.budget().projectNotes) + '\n';
    if (!standing.usersOwn.trimmed().isEmpty())
        instruction += "\n# The user's standing instructions\n" + standing.usersOwn.trimmed();
    return instruction;
}

} // namespace callsheet
