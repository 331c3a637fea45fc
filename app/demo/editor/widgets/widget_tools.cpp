#include "app/demo/editor/widgets/widget_tools.h"

#include "app/demo/editor/classes.h"
#include "app/demo/editor/graphs/compiling.h"
#include "app/demo/editor/graphs/graph_call.h"
#include "app/demo/editor/graphs/members.h"
#include "app/demo/editor/graphs/types.h"
#include "app/demo/editor/widgets/tree.h"

namespace callsheet::demo {
namespace {

QString widgetIn(const ToolCall& call, const char* key = "widget", const char* className = "Widget") {
    call.object(key, className);
    return optionalWidgetIn(call, key, className);
}

int childIndexIn(const ToolCall& call) {
    return call.has("childIndex") ? static_cast<int>(integerOf(call.value("childIndex"))) : -1;
}

/// Describes the widget whose name the edit gives.
Json widgetAfter(const ToolCall& call, const std::function<QString(WidgetEditor&)>& edit) {
    WidgetEditor editor = widgetBlueprintIn(call);
    try {
        return widgetInfo(call.world, editor, edit(editor));
    } catch (const ToolFailure& failure) {
        if (!call.world.endings.refusedWidgetEditIsSilent || failure.message.startsWith("Parameter error"))
            throw;
        return widgetInfo(call.world, editor, {});
    }
}

Json createWidgetBlueprint(const ToolCall& call) {
    const QString parent = classKeyIn(call, "parentClass");
    if (!descendsFrom(call.world, parent, "UserWidget"))
        throw ToolFailure{parent + " is not a UserWidget class."};
    try {
        const ToolCall naming(call.world,
                              {{"folder_path", call.text("folderPath")}, {"asset_name", call.text("assetName")}});
        const QString package = createAsset(naming, "WidgetBlueprint");
        BlueprintEditor(call.world, package).start(parent);
        return assetReference(package);
    } catch (const ToolFailure&) {
        return {};
    }
}

Json compileWidgetBlueprint(const ToolCall& call) {
    const QString package = widgetBlueprintIn(call).package();
    if (call.world.playing)
        throw ToolFailure{"A Widget Blueprint cannot be compiled during play."};
    const QStringList errors = compileBlueprint(call.world, package);
    if (!errors.isEmpty() && !call.world.endings.widgetCompileAnswersFalse)
        throw ToolFailure{"Widget Blueprint compilation failed: " + errors.join('\n')};
    return errors.isEmpty();
}

Json addWidget(const ToolCall& call) {
    const QString parent = optionalWidgetIn(call, "parentWidget");
    return widgetAfter(call, [&](WidgetEditor& editor) {
        return editor.add(classKeyIn(call, "widgetClass"), call.text("widgetDisplayName"), parent, childIndexIn(call));
    });
}

Json moveWidget(const ToolCall& call) {
    return widgetAfter(call, [&](WidgetEditor& editor) {
        editor.move(widgetIn(call), widgetIn(call, "newParent", "PanelWidget"), childIndexIn(call));
        return widgetIn(call);
    });
}

Json renameWidget(const ToolCall& call) {
    return widgetAfter(
        call, [&](WidgetEditor& editor) { return editor.rename(widgetIn(call), call.text("newDisplayName")); });
}

Json fillNamedSlot(const ToolCall& call) {
    return widgetAfter(call, [&](WidgetEditor& editor) {
        return editor.fillNamedSlot(widgetIn(call, "hostWidget"), call.text("slotName"),
                                    classKeyIn(call, "widgetClass"), call.text("widgetName"));
    });
}

Json removeWidget(const ToolCall& call) {
    widgetBlueprintIn(call).remove(widgetIn(call));
    return true;
}

Json markAsVariable(const ToolCall& call) {
    widgetBlueprintIn(call).edit(widgetIn(call)).isVariable = call.flag("bIsVariable");
    return {};
}

/// Siblings share a wrapper if it has room for them.
Json wrapWidgets(const ToolCall& call) {
    WidgetEditor editor = widgetBlueprintIn(call);
    const QString panelClass = classKeyIn(call, "wrapperClass");
    QStringList names;
    for (const Json& reference : listOf(call.value("widgets")))
        names += widgetIn({call.world, {{"widgetBlueprint", call.value("widgetBlueprint")}, {"widgets", reference}}},
                          "widgets");
    names.removeDuplicates();
    for (const QString& name : QStringList(names))
        for (const TreeWidget* inner : widgetsFrom(editor.tree(), name))
            if (inner->name != name)
                names.removeAll(inner->name);
    std::map<QString, QString> wrapperIn;
    Json wrappers = Json::array();
    for (const QString& name : names) {
        QString& wrapper = wrapperIn[editor.widget(name).parent];
        if (!wrapper.isEmpty() && !classes::isA(panelClass, "ContentWidget")) {
            editor.move(name, wrapper);
            continue;
        }
        wrapper = editor.wrap(name, panelClass);
        wrappers.push_back(widgetInfo(call.world, editor, wrapper));
    }
    return wrappers;
}

/// By its only child, or by the content of a named slot.
Json replaceWithContent(const ToolCall& call) {
    WidgetEditor editor = widgetBlueprintIn(call);
    const QString name = widgetIn(call, "widgetToReplace");
    auto contents = childrenOf(editor.tree(), name);
    std::erase_if(contents, [&](const TreeWidget* content) { return content->namedSlot != call.text("namedSlot"); });
    if (contents.size() != 1)
        return false;
    editor.replaceWithChild(name, QString(contents[0]->name));
    return true;
}

Json replaceWithTemplate(const ToolCall& call) {
    Json lost = Json::array();
    for (const QString& property :
         widgetBlueprintIn(call).changeClass(widgetIn(call, "widgetToReplace"), classKeyIn(call, "templateClass")))
        lost.push_back({{"name", pascalCase(property)}, {"reason", "The new class has no such property."}});
    Json report = {{"bSuccess", true}, {"missingReferencesWarning", ""}, {"unmatchedProperties", lost}};
    for (const char* list : {"unmatchedFunctions", "unmatchedReferencedFunctions", "unmatchedReferencedProperties"})
        report[list] = Json::array();
    return report;
}

Json bindWidgetEvent(const ToolCall& call) {
    WidgetEditor editor = widgetBlueprintIn(call);
    const QString className = classKeyIn(call, "propertyClass");
    const QString name = call.text("propertyName");
    try {
        const bool declares = std::ranges::count(eventsOfComponent({.className = className}), call.text("eventName"),
                                                 &GraphNode::member) > 0;
        if (!declares || !descendsFrom(call.world, editor.widget(name).classKey, className))
            throw ToolFailure{QString("%1 of %2 has no event '%3'.").arg(className, name, call.text("eventName"))};
        editor.bindEvent(name, call.text("eventName"));
        return true;
    } catch (const ToolFailure&) {
        if (!call.world.endings.refusedWidgetEditIsSilent)
            throw;
        return false;
    }
}

QString uiComponentIn(const ToolCall& call, const char* key) {
    QString className = call.className(key);
    if (!classes::isA(className, "UIComponent") || classes::isAbstract(className))
        throw ToolFailure{className + " is not a class of UI component that can be made."};
    return className;
}

QStringList& uiComponentsIn(const ToolCall& call) {
    return widgetBlueprintIn(call).edit(call.text("widgetName")).components;
}

Json addUiComponent(const ToolCall& call) {
    return widgetAfter(call, [&](WidgetEditor&) {
        if (const QString className = uiComponentIn(call, "componentClass"); !uiComponentsIn(call).contains(className))
            uiComponentsIn(call) += className;
        return call.text("widgetName");
    });
}

Json moveUiComponent(const ToolCall& call) {
    const QString moved = uiComponentIn(call, "componentClassToMove");
    const QString other = uiComponentIn(call, "relativeToComponentClass");
    QStringList& components = uiComponentsIn(call);
    if (moved == other || !components.contains(other) || !components.removeOne(moved))
        return false;
    components.insert(components.indexOf(other) + (call.flag("bMoveAfter") ? 1 : 0), moved);
    return true;
}

Json removeUiComponent(const ToolCall& call) {
    const QString className = uiComponentIn(call, "componentClass");
    return uiComponentsIn(call).removeOne(className);
}

} // namespace

SimulatedToolset widgetTools() {
    using enum Releases;
    const QString blueprint = "widgetBlueprint:WidgetBlueprint";
    const QString widget = blueprint + " widget:Widget";
    const QString replaced = blueprint + " widgetToReplace:Widget";
    const QString named = blueprint + " widgetName:text";
    const QString added =
        blueprint + " widgetClass:Class widgetDisplayName:text parentWidget?:Widget childIndex?:whole";
    const QString event = blueprint + " eventName:text propertyName:text propertyClass:Class";
    SimulatedToolset toolset{
        "UMGToolSet.UMGToolSet",
        "UMGEditor.WidgetBlueprintEditorSubsystem",
        "Widget Blueprints and their trees of widgets.",
        {{"CreateWidgetBlueprint", "folderPath:text assetName:text parentClass:Class", "WidgetBlueprint",
          "Makes a Widget Blueprint without a root; null on failure.", createWidgetBlueprint},
         {"CompileWidgetBlueprint", blueprint, "flag", "Compiles a Widget Blueprint.", compileWidgetBlueprint},
         {"AddWidget", added, "object", "Adds a widget.", addWidget, Only58},
         {"CreateAndAddWidget", added, "object", "Adds a widget.", addWidget, Only59},
         {"MoveWidget", widget + " newParent:PanelWidget childIndex?:whole", "object",
          "Gives a widget a new slot in a panel.", moveWidget},
         {"RemoveWidget", widget, "flag", "Removes a widget and all that it holds.", removeWidget},
         {"RenameWidget", widget + " newDisplayName:text", "object", "Renames a widget.", renameWidget, Only58},
         {"ToggleWidgetAsVariable", widget + " bIsVariable:flag", "", "Lets graphs see a widget.", markAsVariable,
          Only58},
         {"ToggleWidgetAsVariable", widget + " bIsVariable:flag bMarkBlueprintModified?:flag", "",
          "Lets graphs see a widget.", markAsVariable, Only59},
         {"BindToEventProperty", event, "flag", "Adds the node for a widget's event.", bindWidgetEvent, Only58},
         {"BindToEventProperty", event + " bShouldJumpToNode?:flag", "flag", "Adds the node for a widget's event.",
          bindWidgetEvent, Only59},
         {"WrapWidgets", blueprint + " widgets:[Widget] wrapperClass:Class", "[object]", "Puts widgets in new panels.",
          wrapWidgets},
         {"ReplaceWidgetWithTemplate", replaced + " templateClass:Class", "object", "Gives a widget another class.",
          replaceWithTemplate, Only58},
         {"ReplaceWidgetWithChild", replaced, "flag", "Replaces a panel with its only child.", replaceWithContent,
          Only58},
         {"ReplaceWidgetWithNamedSlot", replaced + " namedSlot:text", "flag",
          "Replaces a widget with the content of a named slot.", replaceWithContent, Only58},
         {"SetNamedSlotContent", named + " hostWidget:Widget slotName:text widgetClass:Class", "object",
          "Fills a named slot.", fillNamedSlot, Only58},
         {"AddUIComponent", named + " componentClass:Class", "object", "Adds a UI component to a widget.",
          addUiComponent, Only58},
         {"RemoveUIComponent", named + " componentClass:Class", "flag", "Removes a UI component.", removeUiComponent,
          Only58},
         {"MoveUIComponent", named + " componentClassToMove:Class relativeToComponentClass:Class bMoveAfter:flag",
          "flag", "Reorders a widget's UI components.", moveUiComponent, Only58}}};
    std::ranges::move(widgetReadingTools(), std::back_inserter(toolset.tools));
    return toolset;
}

} // namespace callsheet::demo
