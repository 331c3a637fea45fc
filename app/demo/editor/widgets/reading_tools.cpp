#include "app/demo/editor/assets/registry.h"
#include "app/demo/editor/assets/toolsets.h"
#include "app/demo/editor/classes.h"
#include "app/demo/editor/graphs/graph_call.h"
#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/widgets/tree.h"
#include "app/demo/editor/widgets/widget_tools.h"

namespace callsheet::demo {
namespace {

Json referenceOrNone(const QString& path) {
    return path.isEmpty() ? Json("None") : referenceTo(path);
}

Json infoOfWidget(const World& world, const QString& package, const TreeWidget& widget) {
    const auto inTree = [&](const QString& name) {
        return name.isEmpty() ? Json("None") : referenceTo(widgetPath(package, name));
    };
    Json components = Json::array();
    for (const QString& className : widget.components)
        components.push_back({{"component", inTree(widget.name + '_' + className)},
                              {"componentClassPath", referenceTo(classes::pathOf(className))}});
    const bool hosted = !widget.namedSlot.isEmpty();
    return withoutDefaults(
        world,
        {{"widget", inTree(widget.name)},
         {"parent", inTree(hosted ? QString() : widget.parent)},
         {"slot", referenceOrNone(slotPath(package, widget))},
         {"namedSlotHost", inTree(hosted ? widget.parent : QString())},
         {"widgetClassPath", referenceOrNone(widget.classKey.isEmpty() ? QString() : classPathOf(widget.classKey))},
         {"widgetName", widget.name.isEmpty() ? "None" : widget.name},
         {"bIsVariable", widget.isVariable},
         {"bInherited", false},
         {"uIComponents", components}});
}

Json namedSlotsInTree(const ToolCall& call) {
    const WidgetEditor editor = widgetBlueprintIn(call);
    Json found = Json::array();
    for (const TreeWidget* host : widgetsFrom(editor.tree()))
        for (const QString& slotName : namedSlotsOf(call.world, *host)) {
            const auto contents = childrenOf(editor.tree(), host->name);
            const auto content = std::ranges::find(contents, slotName, &TreeWidget::namedSlot);
            found.push_back(withoutDefaults(
                call.world,
                {{"slotName", slotName},
                 {"hostWidget", referenceTo(widgetPath(editor.package(), host->name))},
                 {"contentWidget",
                  referenceOrNone(content == contents.end() ? QString()
                                                            : widgetPath(editor.package(), (*content)->name))}}));
        }
    return found;
}

Json widgetsOfTree(const ToolCall& call) {
    const WidgetEditor editor = widgetBlueprintIn(call);
    const Asset& asset = editor.asset();
    const auto own = widgetsFrom(editor.tree());
    Json widgets = Json::array();
    for (const TreeWidget* widget : own)
        widgets.push_back(infoOfWidget(call.world, editor.package(), *widget));
    const bool wasCompiled = asset.compiled || asset.onDisk || !asset.logic.errors.isEmpty();
    for (const auto& [name, className] : wasCompiled ? unfilledBindingsOf(asset) : std::map<QString, QString>()) {
        widgets.push_back(infoOfWidget(call.world, editor.package(), {.classKey = className}));
        widgets.back().update({{"widgetName", name}, {"bInherited", true}});
    }
    const Json info = {
        {"parentClass", referenceTo(classPathOf(asset.parent.isEmpty() ? asset.prototype.className : asset.parent))},
        {"rootWidgetClass", referenceOrNone(own.empty() ? QString() : classPathOf(own[0]->classKey))},
        {"widgetCount", own.size()},
        {"inheritedWidgetCount", widgets.size() - own.size()},
        {"namedSlotCount", namedSlotsInTree(call).size()}};
    return withoutDefaults(call.world, {{"info", withoutDefaults(call.world, info)}, {"widgets", widgets}});
}

/// The widgets from `startWidget` down, each with its depth below that one.
std::vector<std::pair<const TreeWidget*, int>> widgetsWithDepths(const ToolCall& call, const WidgetTree& tree) {
    const auto widgets = widgetsFrom(tree, optionalWidgetIn(call, "startWidget"));
    std::vector<std::pair<const TreeWidget*, int>> found;
    found.reserve(widgets.size());
    for (const TreeWidget* widget : widgets)
        found.emplace_back(widget, depthOf(tree, *widget) - depthOf(tree, *widgets[0]));
    return found;
}

QString looseValues(const Json& edits) {
    QString text;
    for (const auto& [name, value] : fieldsOf(edits))
        text += ' ' + pascalCase(QString::fromStdString(name)) + ':' +
                toText(value).remove('"').replace(':', '=').replace('{', '(').replace('}', ')');
    return text;
}

Json describeTree(const ToolCall& call) {
    const WidgetEditor editor = widgetBlueprintIn(call);
    const qint64 deepest = call.has("maxDepth") ? integerOf(call.value("maxDepth")) : -1;
    QString text;
    Json widgets = Json::array();
    for (const auto& [widget, depth] : widgetsWithDepths(call, editor.tree())) {
        if (deepest >= 0 && depth > deepest)
            continue;
        text += QString("  ").repeated(depth) + QString("[%1] ").arg(widgets.size()) +
                widget->classKey.section('/', -1) + ' ' + widget->name + looseValues(widget->edits);
        text += widget->slot.edits.empty() ? QString("\n")
                                           : QString("  slot:(" + looseValues(widget->slot.edits).trimmed() + ")\n");
        widgets.push_back(infoOfWidget(call.world, editor.package(), *widget));
        // The real tool gets this field wrong.
        widgets.back()["bInherited"] = widget->isVariable;
    }
    return {{"description", text}, {"widgets", widgets}};
}

Json depthOfTree(const ToolCall& call) {
    int deepest = 0;
    for (const auto& [widget, depth] : widgetsWithDepths(call, widgetBlueprintIn(call).tree()))
        deepest = std::max(deepest, depth);
    return deepest;
}

Json infoOfWidgetClass(const World& world, const QString& key) {
    const bool isPanel = !slotClassOf(key).isEmpty();
    return withoutDefaults(world, {{"widgetClass", referenceTo(classPathOf(key))},
                                   {"bIsPanel", isPanel},
                                   {"category", key.startsWith('/') ? "User Created"
                                                : isPanel           ? "Panel"
                                                                    : "Common"},
                                   {"description", displayNameOfClass(key)}});
}

Json widgetClasses(const ToolCall& call) {
    Json found = Json::array();
    for (const QString& key : allClassKeys(call.world))
        if (key.section('/', -1).contains(call.text("filter"), Qt::CaseInsensitive) &&
            descendsFrom(call.world, key, "Widget") && !classes::isAbstract(key))
            found.push_back(infoOfWidgetClass(call.world, key));
    return found;
}

Json widgetBlueprintsInFolder(const ToolCall& call) {
    Json found = Json::array();
    for (const auto& [package, asset] : assetsUnder(call.world, call.text("folderPath")))
        if (asset.className == "WidgetBlueprint")
            found.push_back(assetReference(package));
    return found;
}

} // namespace

WidgetEditor widgetBlueprintIn(const ToolCall& call) {
    const Object object = call.object("widgetBlueprint", "WidgetBlueprint");
    if (call.world.endings.newWidgetNeedsSaving && !object.asset->onDisk)
        throw ToolFailure{QString("Parameter error: %1 is not valid WidgetBlueprint for property 'widgetBlueprint'.")
                              .arg(object.path)};
    return {call.world, object.path.section('.', 0, 0)};
}

QString optionalWidgetIn(const ToolCall& call, const char* key, const char* className) {
    if (!call.has(key))
        return {};
    const Object object = call.object(key, className);
    if (object.asset != &widgetBlueprintIn(call).asset())
        throw ToolFailure{object.path + " does not belong to this Widget Blueprint."};
    return object.path.section('.', -1);
}

Json widgetInfo(const World& world, const WidgetEditor& editor, const QString& name) {
    return infoOfWidget(world, editor.package(), name.isEmpty() ? TreeWidget() : editor.widget(name));
}

std::vector<SimulatedTool> widgetReadingTools() {
    const QString blueprint = "widgetBlueprint:WidgetBlueprint";
    return {
        {"GetWidgets", blueprint, "object", "A Widget Blueprint's widgets, depth first.", widgetsOfTree},
        {"GetNamedSlots", blueprint, "[object]", "The named slots of a tree, with their content.", namedSlotsInTree},
        {"GetWidgetDescription", blueprint + " startWidget?:Widget maxDepth?:whole", "object",
         "A tree with its values, as text.", describeTree, Releases::Only58},
        {"GetWidgetTreeDepth", blueprint + " startWidget?:Widget", "whole", "How deep a tree is.", depthOfTree,
         Releases::Only58},
        {"ListWidgetBlueprints", "folderPath:text", "[Object]", "The Widget Blueprints in a folder.",
         widgetBlueprintsInFolder},
        {"ListWidgetClasses", "filter:text", "[object]", "The classes of widgets.", widgetClasses, Releases::Only58},
        {"ListWidgetClasses", "filter?:text", "[object]", "The classes of widgets.", widgetClasses, Releases::Only59},
        {"GetWidgetClassInfo", "widgetClass:Class", "object", "What a class of widgets is.",
         [](const ToolCall& call) { return infoOfWidgetClass(call.world, classKeyIn(call, "widgetClass")); }}};
}

} // namespace callsheet::demo
