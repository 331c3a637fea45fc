#include "core/widgets/tool/shape_plan.h"

#include "core/base/text.h"
#include "core/blueprints/graph/blueprint_calls.h"
#include "core/blueprints/tool/members_plan.h"
#include "core/level/search/names.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"
#include "core/widgets/slots/tree_edits.h"
#include "core/widgets/widget_arguments.h"
#include "core/widgets/widget_classes.h"

namespace callsheet::widgets {
namespace {

using blueprints::classNameIn;
using Holds = WidgetClass::Holds;

constexpr auto sizeBoxSuffix = "_Size";

QString hintAtWidgets(const Tree& tree, const QString& name) {
    const QString nearest = level::nearestHint(name, tree.names());
    return nearest.isEmpty() && !tree.all().empty() ? " It has: " + shortened(tree.names().join(", "), 600) + '.'
                                                    : nearest;
}

} // namespace

QString labelOf(const Tree& tree, const QString& name) {
    if (WidgetClass::of(tree.classOf(name)).holds != Holds::One)
        return {};
    QStringList texts = tree.subtree(name);
    texts.removeIf([&](const QString& inner) { return tree.classOf(inner) != textClass; });
    return texts.size() == 1 ? texts.first() : QString();
}

QString sizeBoxOf(const Tree& tree, const QString& name) {
    const QString parent = tree.placeOf(name).parent;
    return parent == name + sizeBoxSuffix && tree.classOf(parent) == sizeBoxClass ? parent : QString();
}

Task<QString> ShapePlan::classOfNew(const Request& request) {
    if (request.className.isEmpty()) {
        m_job.fail(QString("%1 has no widget %2, and a new one needs a `class`.%3")
                       .arg(m_outline.name(), shortened(request.name, 100), hintAtWidgets(tree, request.name)));
        co_return QString();
    }
    Result<QString> path = listedClassNamed(request.className);
    const QString base = "/Script/UMG.Widget";
    if (path->isEmpty())
        path = co_await level::findClass(m_job.scene, request.className, base);
    if (!path)
        m_job.fail(request.name + ": " + path.error().message);
    else if (unreal::packageOf(*path) == unreal::packageOf(m_outline.path))
        m_job.fail(m_outline.name() + " cannot lie inside itself.");
    co_return path.value_or(QString());
}

QString ShapePlan::rootCanvas() {
    if (tree.root() == nullptr) {
        QString name = "Root";
        for (int number = 2; m_outline.variable(name) != nullptr; ++number)
            name = "Root" + QString::number(number);
        place(name, canvasClass, {}, {});
        return name;
    }
    // A canvas often lies in a safe zone or a scale box.
    QString name = tree.root()->name;
    while (WidgetClass::of(tree.classOf(name)).holds == Holds::One && !tree.children(name).isEmpty())
        name = tree.children(name).first();
    const bool takesMore = WidgetClass::of(tree.classOf(name)).holds != Holds::Nothing;
    return takesMore ? name : tree.root()->name;
}

QString ShapePlan::parentFor(const Request& request, const QString& classPath, const QString& placed) {
    static const QStringList rootNames{"root", "canvas", "canvaspanel", "rootcanvas", "rootpanel"};
    if (const Widget* named = tree.find(request.parent))
        return named->name;
    const QString word = folded(request.parent);
    const bool isUnsaid = request.parent.isEmpty() || word == "none";
    if (isUnsaid && tree.find(placed) != nullptr)
        return tree.find(placed)->parent;
    const bool isWholeScreen = !request.layout.anchor || request.layout.anchor->fills;
    if (isUnsaid && tree.root() == nullptr && isWholeScreen && request.layout.size.empty() &&
        (classPath == canvasClass || word == "none" || rootNames.contains(folded(request.name))))
        return {};
    if (!isUnsaid && !rootNames.contains(word))
        m_job.fail(QString("There is no widget %1 for %2 to lie in.%3")
                       .arg(shortened(request.parent, 100), request.name, hintAtWidgets(tree, request.parent)));
    return rootCanvas();
}

Task<> ShapePlan::requirePanel(QString parent) {
    const QString classPath = tree.classOf(parent);
    if (parent.isEmpty() || WidgetClass::of(classPath).holds != Holds::Unknown || !tree.children(parent).isEmpty())
        co_return;
    const auto isPanel = co_await m_context->calls.isPanel(classPath);
    if (isPanel == false)
        m_job.fail(QString("%1 is a %2, which cannot hold other widgets.").arg(parent, classNameIn(classPath)));
}

void ShapePlan::place(const QString& name, const QString& classPath, const QString& parent,
                      std::optional<qsizetype> index, const Json& layout) {
    const Widget* known = tree.find(name);
    const Place goal = tree.placeFor(name, parent, index.value_or(-1));
    if (m_job.failed() || (known != nullptr && known->parent == parent && (!index || tree.isAt(name, goal))))
        return;
    const Widget* panel = tree.find(parent);
    QString reason = tree.reasonAgainst(name, parent);
    if (known != nullptr && (known->parent.isEmpty() || known->isInNamedSlot))
        reason = "it is the root, or fills a named slot";
    else if ((known != nullptr && known->isInherited) || (panel != nullptr && panel->isInherited))
        reason = "that part of the tree belongs to the parent Blueprint";
    if (!reason.isEmpty()) {
        m_job.fail(
            QString("%1 cannot be put into %2, because %3. Give it another `parent`.").arg(name, parent, reason));
        return;
    }
    TreeStep step{.part = known != nullptr ? "place" : "widget", .name = name};
    step.goal = goal.toJson();
    if (known != nullptr) {
        step.start = tree.placeOf(name).toJson();
    } else {
        // A C++ parent binds a widget by having a property of its name.
        const bool isBound = textAt(unreal::memberLike(m_outline.schemas, name), "title").startsWith("/Script/UMG.");
        if (!isBound)
            blueprints::requireFreeName(m_job, m_outline, name);
        step.goal["class"] = classPath;
    }
    if (!layout.empty())
        step.goal["slot"] = layout;
    slotFor(m_context, step)->applyTo(tree);
    edits.push_back(treeEdit(m_context, step));
    showWidgets(tree, m_outline);
}

Task<> ShapePlan::planSizeBox(Request& request, QString parent) {
    Request box{.name = request.name + sizeBoxSuffix, .layout = std::exchange(request.layout, Layout())};
    std::optional<qsizetype> index = std::exchange(request.index, std::nullopt);
    Result<Json> layout = Json();
    if (sizeBoxOf(tree, request.name).isEmpty()) {
        // A bad name is better told of by itself than as part of its box's.
        if (tree.find(request.name) == nullptr && unreal::memberLike(m_outline.schemas, request.name).is_null())
            blueprints::requireFreeName(m_job, m_outline, request.name);
        if (tree.find(box.name) != nullptr)
            m_job.fail(QString("%1 needs a box for its `size`, and the name %2 is taken.").arg(request.name, box.name));
        // The box takes the widget's place.
        if (const Widget* known = tree.find(request.name); known != nullptr && known->parent == parent) {
            if (WidgetClass::of(tree.classOf(parent)).holds == Holds::One)
                m_job.fail(QString("%1 is all that %2 holds. Give the `size` to %2.").arg(request.name, parent));
            index = index.value_or(tree.placeOf(request.name).index);
            layout = co_await m_context->values.values(known->slot);
        }
    }
    place(box.name, sizeBoxClass, parent, index, layout.value_or(Json()));
    request.sizeBox = box.name;
    requests.push_back(std::move(box));
}

Task<> ShapePlan::planWidget(Request request) {
    QString classPath = tree.classOf(request.name);
    if (const Widget* known = tree.find(request.name))
        request.name = known->name;
    else
        classPath = co_await classOfNew(request);
    if (tree.find(request.name) != nullptr && !request.className.isEmpty() &&
        listedClassNamed(request.className) != classPath &&
        folded(classNameIn(request.className)) != folded(classNameIn(classPath)))
        m_job.fail(
            QString("%1 is a %2, and a widget's class cannot be changed. Add one of another name, and remove this.")
                .arg(request.name, classNameIn(classPath)));

    const QString box = sizeBoxOf(tree, request.name);
    const bool isBoxed = !box.isEmpty() && request.parent.compare(box, Qt::CaseInsensitive) != 0;
    QString parent = parentFor(request, classPath, isBoxed ? box : request.name);
    co_await requirePanel(parent);
    const bool needsBox = !request.layout.size.empty() && classPath != sizeBoxClass && !parent.isEmpty() &&
                          tree.classOf(parent) != canvasClass;
    if (!isBoxed && needsBox && tree.classOf(parent) == sizeBoxClass) {
        requests.push_back({.name = parent, .layout = {.size = std::exchange(request.layout.size, Json())}});
    } else if (isBoxed || needsBox) {
        co_await planSizeBox(request, parent);
        parent = request.sizeBox;
    }
    place(request.name, classPath, parent, request.index);
    requests.push_back(std::move(request));
}

void ShapePlan::planText(Request& request) {
    if (!request.text)
        return;
    if (WidgetClass::of(tree.classOf(request.name)).holds == Holds::One && labelOf(tree, request.name).isEmpty()) {
        if (!tree.children(request.name).isEmpty() || tree.find(request.name + "_Label") != nullptr)
            m_job.fail(request.name +
                       " has no single text in it, and no label can be added. Name a TextBlock instead.");
        place(request.name + "_Label", textClass, request.name, {});
    }
    request.values.insert(request.values.begin(), level::PropertyValue{"text", *request.text});
}

Task<> ShapePlan::requireNoInheritedTree() {
    blueprints::BlueprintCalls classes(m_job.editor.link);
    QStringList line;
    for (QString parent = m_outline.parent; parent.endsWith("_C") && !line.contains(parent);) {
        line += parent;
        const QString blueprint = unreal::objectPathOf(unreal::packageOf(parent));
        WidgetCalls calls(m_job.editor.link, blueprint);
        const auto inherited = co_await calls.tree();
        if (inherited && inherited->root() != nullptr)
            m_job.fail(QString("%1 shows the widgets of its parent %2, which a tree of its own would replace. Change "
                               "%2, or put it as a widget into another asset.")
                           .arg(m_outline.name(), classNameIn(parent)));
        const auto next = co_await classes.parent(blueprint);
        parent = next.value_or(QString());
    }
}

Task<> ShapePlan::plan(std::vector<Request> given) {
    const bool hadRoot = tree.root() != nullptr;
    for (Request& request : given)
        if (!m_job.failed())
            co_await planWidget(std::move(request));
    // A button's label may be listed after the button.
    for (Request& request : requests)
        planText(request);
    if (!hadRoot && tree.root() != nullptr)
        co_await requireNoInheritedTree();
}

} // namespace callsheet::widgets
