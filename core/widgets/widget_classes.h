#pragma once

#include "core/base/json.h"

#include <optional>

/// What resources/widgets.json says of the engine's widget classes, of which the editor's tools tell little.
namespace callsheet::widgets {

inline constexpr auto canvasClass = "/Script/UMG.CanvasPanel";
inline constexpr auto sizeBoxClass = "/Script/UMG.SizeBox";
inline constexpr auto textClass = "/Script/UMG.TextBlock";

struct WidgetClass {
    enum class Holds : std::uint8_t { Unknown, Nothing, One, Many };

    /// All of it is unknown for a class that is not listed.
    static WidgetClass of(const QString& classPath);

    Holds holds = Holds::Unknown;
    /// The class of its children's slots.
    QString slot;
    std::optional<QStringList> events;
    /// For a class whose content would make it too small to see on a canvas; otherwise null.
    Json size;
};

/// The path of the listed class that goes by this name; empty if there is none.
QString listedClassNamed(const QString& name);
/// The properties that a word such as `color` may stand for, the likeliest first. They may be dotted.
QStringList propertiesMeantBy(const QString& word);

} // namespace callsheet::widgets
