#include "core/widgets/tool/tree_edit.h"

#include "core/changes/plan_rows.h"
#include "core/widgets/slots/tree_edits.h"
#include "core/widgets/tool/shape_plan.h"
#include "core/widgets/tool/value_plan.h"
#include "core/widgets/widget_arguments.h"

#include <QRegularExpression>

namespace callsheet::widgets {
namespace {

using blueprints::Stage;

bool usesWidget(const formula::Definition& definition, const QString& name) {
    const auto isIt = [&](const QString& word) { return word.compare(name, Qt::CaseInsensitive) == 0; };
    const bool isHidden = std::ranges::any_of(definition.parameters, isIt, &formula::Definition::Parameter::name);
    bool uses = definition.name.startsWith(name + '_', Qt::CaseInsensitive) ||
                blueprints::bareEventName(definition.name).startsWith(name + '_', Qt::CaseInsensitive);
    formula::visitExpressions(definition.body, [&](const formula::Expression& expression) {
        const bool isName = expression.kind == formula::Expression::Kind::Name && !isHidden;
        uses = uses || (isIt(expression.text) && (isName || expression.dottedName() == "self." + expression.text));
    });
    return uses;
}

} // namespace

Task<Tree> TreeEdit::readTree() {
    auto tree = co_await m_context->calls.tree();
    if (!tree)
        m_job.fail("The widgets of " + m_context->target().label + " could not be read. " + tree.error().message);
    co_return std::move(tree).value_or(Tree());
}

Task<> TreeEdit::read(blueprints::Outline& present) {
    m_context = std::make_shared<TreeContext>(m_job, present.path);
    m_isNew = present.graphs.empty();
    if (!m_isNew)
        m_present = co_await readTree();
    showWidgets(m_present, present);
}

void TreeEdit::chooseVariables(const Tree& planned, const std::vector<formula::Definition>& definitions) {
    for (const Request& request : m_requests)
        if (request.isVariable)
            m_variables[request.name] = *request.isVariable;
    for (const Widget& widget : planned.all()) {
        const QRegularExpression asMember("\\." + QRegularExpression::escape(widget.name) + "\\b");
        const auto usesIt = [&](const formula::Definition& definition) { return usesWidget(definition, widget.name); };
        if (!widget.isInherited && (std::ranges::any_of(definitions, usesIt) || m_otherLogic.contains(asMember)))
            m_variables[widget.name] = true;
    }
}

changes::Edits TreeEdit::variableEdits(const Tree& tree) const {
    changes::Edits edits;
    for (const auto& [name, isVariable] : m_variables)
        if (const Widget* widget = tree.find(name); widget != nullptr && widget->isVariable != isVariable)
            edits.push_back(treeEdit(m_context, {"is_variable", name, widget->isVariable, isVariable}));
    return edits;
}

void TreeEdit::chooseRemovals(const Tree& planned) {
    for (const QString& given : textsOf(member(m_arguments, "remove"))) {
        const Widget* widget = planned.find(given);
        if (widget == nullptr || m_removed.contains(widget->name))
            continue;
        const QString box = sizeBoxOf(planned, widget->name);
        const QStringList inner = planned.subtree(box.isEmpty() ? widget->name : box);
        m_removalRoots.removeIf([&](const QString& earlier) { return inner.contains(earlier); });
        m_removalRoots += inner.first();
        m_removed += inner;
        if (widget->isInherited)
            m_job.fail(widget->name + " belongs to the parent Blueprint. Remove it there.");
    }
    m_removed.removeDuplicates();
    for (const changes::Edit& edit : m_shape)
        if (const QString name = textAt(edit.details, "name"); m_removed.contains(name))
            m_job.fail(name +
                       " would be placed, and then removed. To replace a widget, give the new one another name.");
}

Task<changes::Edits> TreeEdit::removalEdits(const Tree& tree) {
    changes::Edits edits;
    Tree left = tree;
    const QStringList roots = m_removalRoots;
    for (const QString& name : roots) {
        Result<Json> description = fail(QString("it is no longer there"));
        if (left.find(name) != nullptr)
            description = co_await m_context->values.description(left, name);
        const QStringList inner = left.subtree(name);
        if (!description)
            m_job.fail(QString("%1 could not be brought back after its removal: %2. Use the editor's own tool.")
                           .arg(name, description.error().message));
        else if (std::ranges::any_of(inner, [&](const QString& one) { return !m_removed.contains(one); }))
            m_job.fail(name + " holds a widget that was not to be removed.");
        TreeStep step{.part = "widget", .name = name};
        step.start = description.value_or(Json());
        edits.push_back(treeEdit(m_context, step));
        left.remove(name);
    }
    co_return edits;
}

Task<> TreeEdit::plan(blueprints::Outline& outline, const std::vector<formula::Definition>& definitions,
                      blueprints::EditApproval& approval) {
    ShapePlan shape(m_context, outline, m_present);
    co_await shape.plan(requestsIn(m_job, member(m_arguments, "widgets")));
    if (m_job.failed())
        co_return;
    m_shape = std::move(shape.edits);
    m_requests = std::move(shape.requests);
    m_values = co_await planValues(*m_context, m_present, shape.tree, m_requests);
    chooseVariables(shape.tree, definitions);
    chooseRemovals(shape.tree);
    changes::Edits removals;
    if (!m_job.failed())
        removals = co_await removalEdits(shape.tree);

    changes::Edits shown = m_shape;
    std::ranges::copy(m_values, std::back_inserter(shown));
    std::ranges::copy(variableEdits(shape.tree), std::back_inserter(shown));
    for (const changes::Edits* edits : {&shown, &removals})
        for (const changes::Edit& edit : *edits)
            m_job.require(edit.slot->tools());
    approval.addWidgets(rowsOf(shown), rowsOf(removals));
}

changes::Edits TreeEdit::tickedShape(const blueprints::EditApproval& approval) const {
    changes::Edits ticked;
    QStringList absent;
    for (const changes::Edit& edit : m_shape) {
        if (!approval.isUnticked(edit.parts[0].field) && !absent.contains(textAt(edit.wanted, "parent")))
            ticked.push_back(edit);
        else if (edit.seen.is_null())
            absent += textAt(edit.details, "name");
    }
    return ticked;
}

/// Some editors' widget tools do not find a new asset until it has been saved.
Task<> TreeEdit::requireUsable() {
    const auto tree = co_await m_context->calls.tree();
    if (!tree)
        m_job.fail("This editor cannot work on a widget that has never been saved. Make it with CreateWidgetBlueprint, "
                   "have the user allow saving it, and call edit_widget again. " +
                   tree.error().message);
}

Task<> TreeEdit::build(blueprints::StagedWriter& writer, const blueprints::EditApproval& approval) {
    Tree tree = m_present;
    if (m_isNew && !m_job.failed())
        co_await requireUsable();
    if (!m_shape.empty()) {
        co_await writer.write(tickedShape(approval), Stage::Tree);
        tree = co_await readTree();
        m_values = co_await planValues(*m_context, m_present, tree, m_requests);
    }
    std::ranges::copy(variableEdits(tree), std::back_inserter(m_values));
    co_await writer.write(approval.ticked(m_values), Stage::TreeValues);
}

Task<> TreeEdit::remove(blueprints::StagedWriter& writer, const blueprints::EditApproval& approval) {
    m_removalRoots.removeIf([&](const QString& name) { return approval.isUnticked(name + " widget"); });
    if (m_removalRoots.isEmpty() || m_job.failed())
        co_return;
    const Tree tree = co_await readTree();
    changes::Edits edits = co_await removalEdits(tree);
    co_await writer.write(std::move(edits), Stage::TreeRemovals);
}

} // namespace callsheet::widgets
