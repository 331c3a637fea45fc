#include "core/blueprints/tool/blueprint_edit.h"

#include "core/base/text.h"
#include "core/blueprints/reading/printer.h"
#include "core/blueprints/slots/logic_slot.h"
#include "core/blueprints/slots/member_slots.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

/// Whether two plans differ only in where their nodes stand and in what reading back has added.
bool isSamePlan(Logic one, Logic other) {
    for (Logic* logic : {&one, &other}) {
        if (!logic->body)
            continue;
        Body& body = *logic->body;
        body.digest.clear();
        body.names.clear();
        for (Body::Planned& node : body.nodes)
            node.position = {};
        for (Body::Wire& wire : body.wires)
            wire.converted = false;
    }
    return one.toJson() == other.toJson();
}

/// Whether the def is just what `read_asset` prints for its entry.
bool isAsRead(const Outline& present, const formula::Definition& definition) {
    const auto [graph, entry] = findEntry(present, definition.name);
    return graph != nullptr && printEntry(present, *graph, entry).trimmed() == definition.source.trimmed();
}

} // namespace

BlueprintEdit::BlueprintEdit(level::LevelJob& job, const Json& arguments, StagedWriter& writer,
                             std::unique_ptr<TreeStages> tree)
    : m_job(job), m_arguments(arguments), m_writer(writer), m_tree(std::move(tree)), m_lookup(job), m_approval(job),
      m_definitions(
          formula::parseDefinitions(textAt(arguments, "logic")).value_or(std::vector<formula::Definition>())) {}

Task<> BlueprintEdit::planParent() {
    static const QRegularExpression unsupported("AnimInstance|Interface|FunctionLibrary|LevelScript");
    Outline& outline = m_members.outline;
    if (m_arguments.contains("parent") && !isNew()) {
        const QString parent = co_await m_lookup.classPath(textAt(m_arguments, "parent"));
        const bool isOwnChild = co_await m_lookup.descendsFrom(parent, outline.path + "_C");
        if (parent.isEmpty() || isOwnChild)
            m_job.fail('"' + shortened(textAt(m_arguments, "parent"), 200) + "\" is no class that can be the parent.");
        else if (parent != outline.parent)
            m_parentEdits.push_back(parentEdit(m_job, outline.path, std::exchange(outline.parent, parent), parent));
    }
    const QStringList line = co_await m_lookup.lineageOf(outline.parent);
    m_nativeBase = line.last();
    bool isUserWidget = m_nativeBase.contains("UserWidget");
    if (m_tree && m_nativeBase != userWidgetClass)
        isUserWidget = co_await m_lookup.descendsFrom(m_nativeBase, userWidgetClass);
    if (isUserWidget != (m_tree != nullptr))
        m_job.fail(QString("A child of %1 is %2.")
                       .arg(classNameIn(m_nativeBase),
                            isUserWidget ? "a widget. Use edit_widget" : "no widget. Use edit_blueprint"));
    // Making an Animation Blueprint opens a dialog that blocks the editor.
    if (!m_tree && m_nativeBase.contains(unsupported))
        m_job.fail("edit_blueprint cannot work on a child of " + classNameIn(m_nativeBase) +
                   ". Use the editor's own tools.");
}

Task<> BlueprintEdit::read() {
    m_present = co_await findBlueprint(m_job, m_lookup, m_arguments, m_tree != nullptr);
    m_members.outline = m_present;
    m_members.isNew = m_present.graphs.empty();
    if (!m_job.failed())
        co_await planParent();
    if (m_tree && !m_job.failed()) {
        co_await m_tree->read(m_present);
        m_members.outline.components = m_present.components;
        m_members.outline.isWidget = true;
        std::erase_if(m_definitions, [&](const formula::Definition& one) { return isAsRead(m_present, one); });
    }
    m_lookup.begin(m_members.outline.parent, m_tree != nullptr);
    m_lookup.palette.declareClass(path() + "_C", m_members.outline.parent);
    m_authorship = std::make_unique<Authorship>(m_job, path());
}

void BlueprintEdit::expect(const BlueprintEdit& sibling) {
    m_lookup.palette.declareClass(sibling.path() + "_C", sibling.m_members.outline.parent);
    m_members.unfinishedClasses += folded(sibling.m_members.outline.name());
}

Task<> BlueprintEdit::compileLogic() {
    const LogicFinder finder = std::bind_front(&Authorship::logicOf, m_authorship.get());
    const std::function<Task<bool>()> mayWrite = [this] {
        return m_approval.ask({m_present, m_definitions, m_program, m_nativeBase, false});
    };
    // What was kept from an earlier call may be out of date, so a mistake counts only once it has been looked up anew.
    while (!m_job.failed() && !m_job.denied()) {
        m_program = compileProgram(m_definitions, m_members, m_lookup.palette, finder);
        if (m_lookup.palette.hasQuestions())
            co_await m_lookup.answerQuestions(mayWrite);
        else if (m_program.mistakes.isEmpty() || !m_lookup.palette.forgetOutdated())
            break;
    }
    co_await m_lookup.finish();
    constexpr qsizetype mostMistakes = 20;
    if (!m_program.mistakes.isEmpty() && !m_job.denied())
        m_job.fail(m_program.mistakes.mid(0, mostMistakes).join('\n') + '\n');
}

QStringList BlueprintEdit::removedMembers() const {
    const QStringList widgets = m_tree ? m_tree->removed() : QStringList();
    QStringList names = textsOf(member(m_arguments, "remove"));
    names.removeIf([&](const QString& name) { return widgets.contains(name, Qt::CaseInsensitive); });
    for (const Graph& graph : m_present.graphs)
        for (const EntryPoint& entry : entriesOf(graph))
            if (widgets.contains(boundEventOf(*graph.node(entry.start.node)).second) &&
                !names.contains(entry.name, Qt::CaseInsensitive))
                names += entry.name;
    return names;
}

Task<> BlueprintEdit::planRemoval() {
    const QStringList names = removedMembers();
    const Removals removals = co_await planRemovals(m_job, m_lookup, m_present, *m_authorship, names, false);
    const QStringList all = names + (m_tree ? m_tree->removed() : QStringList());
    if (!all.isEmpty() && !m_job.failed())
        co_await requireUnused(m_job, m_present, *m_authorship, all, m_definitions);
    m_approval.addRemovals(removals, m_present);
    for (const formula::Definition& definition : m_definitions)
        if (names.contains(definition.name, Qt::CaseInsensitive))
            m_job.fail(definition.name + " is both defined and removed. A def replaces the old one by itself.");
}

Task<> BlueprintEdit::plan() {
    Outline& outline = m_members.outline;
    if (m_tree)
        co_await m_tree->plan(outline, m_definitions, m_approval);
    m_memberEdits = co_await planMembers(m_job, m_lookup, m_arguments, outline);
    const std::vector<Settings> settings = settingsIn(m_arguments);
    m_approval.addMembers(m_parentEdits);
    m_approval.addMembers(m_memberEdits);
    // With another parent, the values are checked against that class.
    Outline checked = outline;
    Outline present = m_present;
    if (!m_parentEdits.empty()) {
        Outline inherited{.path = outline.path, .defaults = outline.defaults};
        co_await readMembersOf(m_job.editor, defaultsOf(outline.parent), inherited);
        checked.schemas = inherited.schemas;
        present = Outline();
    }
    m_approval.addValues(co_await checkSettings(m_job, checked, present, settings));
    co_await planRemoval();
    if (m_definitions.empty())
        co_return;
    if (!isNew())
        co_await m_lookup.requireEnglish(m_present.graphs);
    if (isNew() || !m_memberEdits.empty())
        m_members.unfinishedClasses += folded(outline.name());
    co_await compileLogic();
    if (!m_program.uncalled.isEmpty())
        m_job.findings.asides +=
            QObject::tr("Nothing in %1 calls these yet: %2.").arg(outline.name(), m_program.uncalled.join(", "));
}

Task<bool> BlueprintEdit::approve() {
    return m_approval.ask({m_present, m_definitions, m_program, m_nativeBase});
}

Task<> BlueprintEdit::rereadGraphs() {
    auto graphs = co_await readGraphs(m_job.editor, path());
    if (!graphs)
        m_job.fail(m_members.outline.name() + " could not be read again. " + graphs.error().message);
    m_members.outline.graphs = std::move(graphs).value_or(std::vector<Graph>());
}

Task<> BlueprintEdit::make() {
    if (isNew())
        co_await m_writer.make(path(), m_members.outline.parent);
    else
        co_await m_writer.compileFirst(path());
}

Task<> BlueprintEdit::declare() {
    co_await m_writer.write(m_approval.ticked(m_parentEdits), Stage::Asset);
    if (m_tree)
        co_await m_tree->build(m_writer, m_approval);
    // A widget becomes a variable, to which an event can be bound, only by a compile.
    if (m_tree && !m_definitions.empty())
        co_await m_writer.compile(path(), false);
    // A new Blueprint comes with events of its own.
    if (isNew() && !m_definitions.empty() && !m_job.failed()) {
        co_await rereadGraphs();
        co_await m_lookup.requireEnglish(m_members.outline.graphs);
    }
    std::vector<Head> heads;
    for (CompiledEntry& entry : m_program.entries)
        if (findEntry(m_members.outline, entry.head.name).first == nullptr &&
            !m_approval.isUnticked(*entry.head.definition))
            heads.push_back(entry.head);
    changes::Edits edits = m_approval.ticked(m_memberEdits);
    changes::Edits entries = co_await planEntries(m_job, m_lookup, heads, m_members.outline);
    std::ranges::move(entries, std::back_inserter(edits));
    const bool addsAny = !edits.empty() || !m_parentEdits.empty();
    co_await m_writer.write(std::move(edits), Stage::Members);
    if (addsAny)
        co_await m_writer.compile(path(), false);
    if (!heads.empty())
        co_await rereadGraphs();
    if (!m_parentEdits.empty() && !m_tree) {
        m_members.outline.components.clear();
        co_await readMembersOf(m_job.editor, m_members.outline.defaults, m_members.outline);
    } else if (addsAny) {
        const auto schemas = co_await m_job.editor.objects.propertySchemas(m_members.outline.defaults);
        m_members.outline.schemas = schemas.value_or(Json());
    }
    co_await warnOfHiddenLogic(m_job, m_lookup, m_members.outline, heads);
    for (const Head& head : heads)
        if (const Graph* function = head.isFunction() ? m_members.outline.graph(head.name) : nullptr)
            m_authorship->adoptReturnNode(*function);
}

Task<> BlueprintEdit::writeLogic() {
    std::erase_if(m_definitions, [&](const formula::Definition& one) { return m_approval.isUnticked(one); });
    m_members.unfinishedClasses.clear();
    m_lookup.palette.noteChangeOfProject();
    co_await compileLogic();
    if (m_program.isPostponed)
        m_job.fail("An event or a function that the logic needs is not in the Blueprint.");
    const bool approved = co_await approve();
    if (!approved)
        co_return;
    m_job.findings.notes += m_program.notes;
    const Outline& outline = m_members.outline;
    const auto searches = std::make_shared<Searches>();
    changes::Edits locals;
    changes::Edits edits;
    for (const CompiledEntry& entry : m_program.entries) {
        const Logic logic = entry.newLogic();
        if (entry.head.graph == nullptr || m_approval.isUnticked(*entry.head.definition) ||
            isSamePlan(entry.old, logic))
            continue;
        m_writer.noteLines(entry.body);
        if (entry.old.body && entry.old.body->callsExisting && entry.body.callsExisting)
            m_job.findings.asides +=
                QObject::tr("In %1, this replaces what Callsheet had added before.").arg(entry.head.name);
        const Graph& graph = *entry.head.graph;
        // Logic of Callsheet's that `existing()` keeps is from now on left alone, as hand-made logic is.
        const bool keepsOld = logic.handMade && logic.handMade != entry.old.handMade;
        const Logic old = keepsOld ? Logic{.handMade = logic.handMade, .keptAt = logic.keptAt} : entry.old;
        const std::vector<Body::Local> oldLocals = old.body.value_or(Body()).locals;
        for (const Body::Local& local : entry.body.locals)
            if (std::ranges::count(oldLocals, local.name, &Body::Local::name) == 0)
                locals.push_back(localEdit(m_job, path(), graph, local, true));
        for (const Body::Local& local : oldLocals)
            if (std::ranges::count(entry.body.locals, local.name, &Body::Local::name) == 0)
                m_oldLocals.push_back(localEdit(m_job, path(), graph, local, false));
        const QString text = printEntry(outline, graph, EntryPoint{entry.head.name, entry.head.start});
        edits.push_back(LogicSlot::editFor(
            m_job, path(), {graph.name(), entry.head.name, old, logic, text, entry.head.definition->source, searches},
            &outline));
    }
    // Logic that was changed by hand has left its hidden variables behind.
    changes::Edits missing;
    for (const changes::Edit& local : locals) {
        const changes::Reading present = co_await local.slot->read();
        if (present.value.is_null())
            missing.push_back(local);
    }
    co_await m_writer.write(missing, Stage::Locals);
    if (!missing.empty())
        co_await m_writer.compile(path(), false);
    co_await m_writer.write(std::move(edits), Stage::Logic);
    if (const std::optional<Error> halt = m_job.editor.link.halted(); halt && halt->fault == Fault::Failed)
        m_lookup.discard();
}

Task<> BlueprintEdit::writeValues() {
    std::vector<Settings> settings = settingsIn(m_arguments);
    const Outline& outline = m_members.outline;
    const QString input = "autoReceiveInput";
    const bool takesInput = std::ranges::any_of(m_program.entries, [&](const CompiledEntry& entry) {
        return entry.head.kind == Head::Kind::Input && !m_approval.isUnticked(*entry.head.definition);
    });
    if (takesInput && !unreal::memberLike(outline.schemas, input).is_null()) {
        const bool isPawn = co_await m_lookup.descendsFrom(m_nativeBase, "/Script/Engine.Pawn");
        const auto now = co_await m_job.editor.objects.properties(outline.defaults, QStringList(input));
        if (!isPawn && !m_nativeBase.endsWith("Controller") && now &&
            textOf(unreal::memberLike(*now, input)).endsWith("Disabled"))
            settings[0].values.insert(settings[0].values.begin(), level::PropertyValue{input, "Player0"});
    }
    std::erase_if(settings[0].values, [&](const level::PropertyValue& value) {
        return m_approval.isUnticked(value.property + " variable");
    });
    const changes::Edits edits = co_await planSettings(m_job, outline, settings);
    co_await m_writer.write(m_approval.ticked(edits), Stage::Values);
}

Task<> BlueprintEdit::remove() {
    const QStringList names = removedMembers();
    Removals removals;
    if (!names.isEmpty()) {
        co_await rereadGraphs();
        removals = co_await planRemovals(m_job, m_lookup, m_members.outline, *m_authorship, names, true);
    }
    if (removals.irreversible != m_approval.irreversible())
        m_job.fail("The logic that is to be removed was changed by hand meanwhile.");
    co_await m_writer.write(m_approval.ticked(removals.emptyings), Stage::Emptying);
    std::ranges::move(removals.locals, std::back_inserter(m_oldLocals));
    co_await m_writer.write(m_oldLocals, Stage::OldLocals);
    co_await m_writer.write(m_approval.ticked(removals.members), Stage::Removals);
    if (m_tree)
        co_await m_tree->remove(m_writer, m_approval);
    co_await m_writer.compile(path(), true);
}

Task<> BlueprintEdit::complete() {
    // Should the call be cut off, no logic is left running without its values.
    if (!m_job.failed())
        co_await writeValues();
    if (!m_definitions.empty() && !m_job.failed())
        co_await writeLogic();
    if (m_job.denied())
        co_return;
    co_await m_writer.compile(path(), true);
    if (!m_job.failed())
        co_await remove();
    co_await m_writer.confirmValues();
}

} // namespace callsheet::blueprints
