#include "core/widgets/stock_widget_calls.h"

#include "core/assets/asset_slot.h"
#include "core/blueprints/graph/blueprint_calls.h"
#include "core/blueprints/slots/entry_slots.h"
#include "core/blueprints/tool/members_plan.h"
#include "core/changes/given_values.h"
#include "core/changes/values.h"
#include "core/unreal/checks/stock_changes.h"
#include "core/unreal/dialect/editor_data.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"
#include "core/widgets/slots/tree_edits.h"

#include <QDir>

namespace callsheet::widgets {
namespace {

enum class UmgTool : std::uint8_t { Other, Create, Add, Move, Remove, Rename, Toggle, Bind, Set };

UmgTool umgToolOf(const ToolId& tool, const Json& arguments) {
    using enum UmgTool;
    static const QHash<QString, UmgTool> tools{{"CreateWidgetBlueprint", Create},  {"AddWidget", Add},
                                               {"CreateAndAddWidget", Add},        {"MoveWidget", Move},
                                               {"RemoveWidget", Remove},           {"RenameWidget", Rename},
                                               {"ToggleWidgetAsVariable", Toggle}, {"BindToEventProperty", Bind}};
    const QString toolset = unreal::classNameOf(tool.toolset);
    if (toolset == "UMGToolSet" || toolset == "WidgetBlueprintEditorSubsystem")
        return tools.value(tool.name, Other);
    const bool isInTree = unreal::pathIn(member(arguments, "instance")).contains(":WidgetTree.");
    return isInTree && unreal::readStockCall(tool, arguments).effect == unreal::StockEffect::Properties ? Set : Other;
}

QString blueprintOfCall(const Json& arguments) {
    const QString path =
        unreal::pathIn(member(arguments, arguments.contains("instance") ? "instance" : "widgetBlueprint"));
    return unreal::objectPathOf(unreal::packageOf(path));
}

Task<Result<Tree>> treeIfThere(unreal::Editor& editor, QString blueprint) {
    // Reading from a missing asset would block its name.
    const QString package = unreal::packageOf(blueprint);
    const auto exists = co_await editor.assets.exists(package);
    WidgetCalls calls(editor.link, blueprint);
    Result<Tree> tree = fail(QString());
    if (exists == true)
        tree = co_await calls.tree();
    co_return tree;
}

/// Null unless the reference is to one of the tree's own widgets that lies in a panel or is the root.
const Widget* widgetReferredTo(const Tree& tree, const Json& reference) {
    const QString path = unreal::pathIn(reference);
    const Widget* widget = tree.find(path.section('.', -1));
    const bool isOwn = widget != nullptr && widget->own.object.compare(path, Qt::CaseInsensitive) == 0;
    return isOwn && !widget->isInherited && !widget->isInNamedSlot ? widget : nullptr;
}

/// The editor changes a name that is taken or has other characters, and no record would cover that widget.
Task<bool> keepsName(unreal::Editor& editor, QString blueprint, const Tree& tree, QString name) {
    if (!blueprints::isPlainName(name) || tree.find(name) != nullptr)
        co_return false;
    blueprints::BlueprintCalls calls(editor.link);
    const QString noGraph;
    const auto variables = co_await calls.variables(blueprint, noGraph);
    co_return variables && !variables->contains(name, Qt::CaseInsensitive);
}

/// Only the parent is foreseen. Where the widget comes to stand among its children is read back.
Json placeAskedFor(const Tree& tree, const QString& name, const Widget* parent, const Json& arguments) {
    const qsizetype index = arguments.contains("childIndex") ? integerOf(arguments["childIndex"]) : -1;
    Place place = tree.placeFor(name, parent != nullptr ? parent->name : QString(), index);
    place.order.clear();
    return place.toJson();
}

Task<std::optional<TreeStep>> stepOfAdding(unreal::Editor& editor, const Tree& tree, const Json& arguments) {
    const QString name = textAt(arguments, "widgetDisplayName");
    const Widget* parent = widgetReferredTo(tree, member(arguments, "parentWidget"));
    TreeStep step{.part = "widget", .name = name};
    step.goal = placeAskedFor(tree, name, parent, arguments);
    step.goal["class"] = unreal::pathIn(member(arguments, "widgetClass"));
    const bool isFree = co_await keepsName(editor, blueprintOfCall(arguments), tree, name);
    if (!isFree || !tree.reasonAgainst(name, textAt(step.goal, "parent")).isEmpty())
        co_return std::nullopt;
    co_return step;
}

/// Nothing if the call could not be put back exactly.
Task<std::optional<TreeStep>> stepOfCall(unreal::Editor& editor, const ChangeList& changes, const Tree& tree,
                                         UmgTool tool, const Json& arguments) {
    const QString blueprint = blueprintOfCall(arguments);
    const Widget* widget = widgetReferredTo(tree, member(arguments, "widget"));
    std::optional<TreeStep> step;
    if (tool == UmgTool::Add)
        step = co_await stepOfAdding(editor, tree, arguments);
    if (tool == UmgTool::Add || widget == nullptr)
        co_return step;
    const QString name = widget->name;
    if (tool == UmgTool::Move) {
        const Widget* parent = widgetReferredTo(tree, member(arguments, "newParent"));
        if (parent != nullptr && !widget->parent.isEmpty() && tree.reasonAgainst(name, parent->name).isEmpty())
            step = TreeStep{"place", name, tree.placeOf(name).toJson(), placeAskedFor(tree, name, parent, arguments)};
    } else if (tool == UmgTool::Rename) {
        const bool isFree = co_await keepsName(editor, blueprint, tree, textAt(arguments, "newDisplayName"));
        if (isFree)
            step = TreeStep{"name", name, name, member(arguments, "newDisplayName")};
    } else {
        const bool removes = tool == UmgTool::Remove;
        const bool isVariable = member(arguments, "bIsVariable") == true;
        QStringList leaving = removes ? tree.subtree(name) : QStringList(name);
        if (isVariable)
            leaving.clear();
        const QString use = co_await reasonWidgetsAreUsed(editor, changes, blueprint, tree, leaving);
        if (use.isEmpty())
            step = removes ? TreeStep{"widget", name} : TreeStep{"is_variable", name, widget->isVariable, isVariable};
    }
    co_return step;
}

Task<std::optional<changes::Edit>> decodeMaking(level::LevelJob& job, const Json& arguments) {
    const QString package = QDir::cleanPath(textAt(arguments, "folderPath") + '/' + textAt(arguments, "assetName"));
    const auto exists = co_await job.editor.assets.exists(package);
    if (exists != false)
        co_return std::nullopt;
    co_return assets::AssetSlot::makingWith(job, package, "WidgetBlueprint", blueprints::widgetMakingTool, arguments);
}

changes::Edit editOfBinding(level::LevelJob& job, const Json& arguments) {
    const QString widget = textAt(arguments, "propertyName");
    const QString event = textAt(arguments, "eventName");
    const Json description = {{"graph", "EventGraph"},
                              {"event", event},
                              {"widget", widget},
                              {"class", unreal::pathIn(member(arguments, "propertyClass"))}};
    return blueprints::eventEdit(job, blueprintOfCall(arguments), widget + '_' + blueprints::bareEventName(event),
                                 Json(), description);
}

Task<std::optional<changes::Edit>> decodeValues(const TreeContext& context, const Tree& tree, unreal::StockCall call) {
    const auto widget = std::ranges::find_if(
        tree.all(), [&](const Widget& one) { return one.own.object == call.object || one.slot.object == call.object; });
    QStringList names;
    for (const QString& name : std::as_const(call.names))
        names += changes::stepsOf(name).value(0);
    names.removeDuplicates();
    if (widget == tree.all().end() || names.isEmpty())
        co_return std::nullopt;
    const bool ofSlot = widget->slot.object == call.object;
    changes::Edit edit = valuesEdit(context, *widget, ofSlot, names);
    const changes::Reading reading = co_await edit.slot->read();
    edit.seen = edit.wanted = reading.value;
    for (const QString& name : std::as_const(call.names)) {
        const changes::Part part = valuePart(widget->name, ofSlot, name);
        if (changes::partAt(edit.seen, part.steps) == nullptr)
            co_return std::nullopt;
        changes::addPart(edit, part, member(call.wanted, name.toStdString()));
    }
    co_return edit;
}

} // namespace

bool editsWidgetTree(const ToolId& tool, const Json& arguments) {
    return umgToolOf(tool, arguments) != UmgTool::Other;
}

Task<unreal::CallReach> judgeTreeEdit(unreal::Editor& editor, const ChangeList& changes, const ToolId& tool,
                                      const Json& arguments, unreal::CallReach reach) {
    const UmgTool which = umgToolOf(tool, arguments);
    const auto tree = co_await treeIfThere(editor, blueprintOfCall(arguments));
    if (!tree)
        co_return reach;
    const auto step = co_await stepOfCall(editor, changes, *tree, which, arguments);
    bool isRevertible = step || which == UmgTool::Bind;
    if (step && which == UmgTool::Remove) {
        ValueReader reader(editor);
        const auto description = co_await reader.description(*tree, step->name);
        isRevertible = description.has_value();
    }
    if (isRevertible)
        reach.kind = unreal::CallReach::Kind::Revertible;
    co_return reach;
}

Task<std::optional<changes::Edit>> decodeTreeEdit(level::LevelJob& job, const ToolId& tool, const Json& arguments) {
    const UmgTool which = umgToolOf(tool, arguments);
    std::optional<changes::Edit> edit;
    if (which == UmgTool::Create) {
        edit = co_await decodeMaking(job, arguments);
        co_return edit;
    }
    const auto context = std::make_shared<TreeContext>(job, blueprintOfCall(arguments));
    const auto tree = co_await treeIfThere(job.editor, context->blueprint);
    if (tree && which == UmgTool::Set)
        edit = co_await decodeValues(*context, *tree, unreal::readStockCall(tool, arguments));
    if (!tree || which == UmgTool::Set)
        co_return edit;
    const auto step = co_await stepOfCall(job.editor, job.recorder.all(), *tree, which, arguments);
    if (!step && which != UmgTool::Bind)
        co_return edit;
    edit = step ? treeEdit(context, *step) : editOfBinding(job, arguments);
    const changes::Reading reading = co_await edit->slot->read();
    edit->seen = reading.value;
    if (!reading.hasValue())
        edit.reset();
    else if (edit->seen == edit->wanted)
        edit->parts.clear();
    co_return edit;
}

} // namespace callsheet::widgets
