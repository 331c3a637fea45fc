#pragma once

#include "app/demo/editor/world.h"

namespace callsheet::demo {

// What the player sees of Widget Blueprints in play, and does with them. A package stands for its newest instance.
// What cannot be done throws `ToolFailure`.

/// Creates a widget and adds it to the viewport, as a graph would.
void showWidget(World& world, const QString& package);
/// The packages of the widgets in the viewport, the oldest first.
QStringList shownWidgets(const World& world);
/// The button must be on the screen, visible and enabled.
void clickButton(World& world, const QString& package, const QString& button);
Json widgetValueInPlay(World& world, const QString& package, const QString& widget, const char* property);
bool isGamePaused(const World& world);

} // namespace callsheet::demo
