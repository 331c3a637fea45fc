#include "core/blueprints/compiler/compiler.h"

#include "core/blueprints/compiler/translate.h"
#include "core/blueprints/graph/ownership.h"

namespace callsheet::blueprints {
namespace {

using compiler::Draft;
using compiler::Lessons;

constexpr size_t mostNodes = 2000;

/// Logic of Callsheet's own counts as existing too, unless it is itself an addition to what was there.
std::optional<PinAddress> existingIn(const Head& head, const Logic& old) {
    if (!old.body || old.body->callsExisting)
        return old.handMade;
    const bool onlyReturns = old.body->nodes.size() == 1 && old.body->nodes[0].id == returnNodeId;
    return onlyReturns && old.body->nodes[0].literals.empty()
               ? std::nullopt
               : nextAfter(*head.graph, anchorOf(*head.graph, head.start));
}

void compileEntry(CompiledEntry& entry, const Members& members, Palette& palette, Program& program,
                  Mistakes& mistakes) {
    // Each pass finds more values that must be stored, or wider types for their variables, until one finds none.
    Lessons lessons;
    for (;;) {
        Draft draft(palette, members, entry.head, lessons);
        declareLocals(draft);
        compileBlock(draft, entry.head.definition->body, true);
        draft.at = entry.head.definition->at;
        if (draft.flow.isReachable())
            compileReturn(draft, nullptr);
        if (draft.body.nodes.size() > mostNodes)
            draft.refuse(QString("This def needs over %1 nodes. Split it into functions.").arg(mostNodes));
        else if (std::exchange(lessons.areNew, false) && !palette.hasQuestions())
            continue;
        entry.body = draft.finish();
        const bool returns =
            entry.body.callsExisting || std::ranges::count(entry.body.nodes, returnNodeId, &Body::Planned::id) > 0;
        if (!entry.head.results.empty() && !returns && draft.mistakes.empty() && !draft.isPostponed)
            draft.refuse("This function never returns.");
        mistakes.merge(draft.mistakes);
        program.notes += draft.notes;
        program.riskyNodes += draft.riskyNodes;
        program.isPostponed = program.isPostponed || draft.isPostponed;
        return;
    }
}

} // namespace

Logic CompiledEntry::newLogic() const {
    if (body.wires.empty())
        return {};
    const bool runsExisting =
        std::ranges::count(body.wires, Body::existing, [](const Body::Wire& wire) { return wire.to.node; }) > 0;
    if (!runsExisting || !existing)
        return {body};
    return {body, existing, existing == old.handMade ? old.keptAt : head.graph->node(existing->node)->position};
}

Program compileProgram(const std::vector<formula::Definition>& definitions, Members& members, Palette& palette,
                       const LogicFinder& currentLogic) {
    Program program;
    Mistakes mistakes;
    const std::vector<Head> heads = resolveHeads(definitions, members, palette, mistakes);
    // A call to a def that is not known yet would be looked for in the palette.
    if (heads.size() < definitions.size() && palette.hasQuestions())
        return program;
    for (const Head& head : heads) {
        CompiledEntry entry{head};
        if (head.graph != nullptr)
            entry.old = currentLogic(*head.graph, {head.name, head.start});
        entry.existing = existingIn(head, entry.old);
        entry.head.hasExisting = entry.existing.has_value();
        compileEntry(entry, members, palette, program, mistakes);
        program.entries.push_back(std::move(entry));
    }
    for (const Head& head : heads)
        if (head.graph == nullptr && head.event.isEmpty() &&
            std::ranges::none_of(definitions, [&](const formula::Definition& other) {
                return &other != head.definition && other.source.contains(head.name, Qt::CaseInsensitive);
            }))
            program.uncalled += head.name;
    for (const auto& [at, cause] : mistakes)
        program.mistakes += QString("Line %1: %2").arg(QString::number(at.first), cause);
    for (QStringList* list : {&program.mistakes, &program.notes, &program.riskyNodes})
        list->removeDuplicates();
    return program;
}

} // namespace callsheet::blueprints
