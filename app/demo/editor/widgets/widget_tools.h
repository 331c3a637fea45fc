#pragma once

#include "app/demo/editor/simulated_tool.h"
#include "app/demo/editor/widgets/widget_editor.h"

namespace callsheet::demo {

SimulatedToolset widgetTools();
/// The tools that only read.
std::vector<SimulatedTool> widgetReadingTools();

WidgetEditor widgetBlueprintIn(const ToolCall& call);
/// The name of the widget that an argument refers to; empty if the argument is null or left out.
QString optionalWidgetIn(const ToolCall& call, const char* key, const char* className = "Widget");
/// How the tools describe a widget. Without a name, their empty description.
Json widgetInfo(const World& world, const WidgetEditor& editor, const QString& name);

} // namespace callsheet::demo
