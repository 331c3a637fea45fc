#pragma once

#include "core/tools/tool.h"

namespace callsheet::unreal {

enum class StockEffect : std::uint8_t {
    Other,
    Transform,
    Properties,
    Label,
    Folder,
    Tags,
    Parameter,
    Place,
    Remove,
    Save,
    SaveActor,
    /// Our plugin's Python, which reports what it changed.
    Script,
    /// No change, but an actor may stand for its component here too.
    ReadProperties,
};

/// What a call to one of the editor's own tools is about, in the same form for both dialects.
struct StockCall {
    StockEffect effect = StockEffect::Other;
    /// The actor or other object. For `Place`, the class or asset.
    QString object;
    /// The argument that holds `object`.
    std::string objectArgument;
    /// The new label or folder, the tag, or the parameter.
    QString name;
    /// The properties, or the packages to save.
    QStringList names;
    /// What the call asks for, as far as it says: the properties by name, the parts of a transform, a parameter's
    /// value, or whether the tag is to be there.
    Json wanted;
    QString parameterType;
};

StockCall readStockCall(const ToolId& tool, const Json& arguments);

} // namespace callsheet::unreal
