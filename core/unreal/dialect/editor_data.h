#pragma once

#include "core/tools/tool.h"

/// What resources/ says about the editor. Any thread may read it.
namespace callsheet::unreal {

inline constexpr auto dialect58 = "5.8";
inline constexpr auto dialect59 = "5.9";

/// resources/editor.json.
const Json& editorData();
/// The part of resources/editor.json for one dialect; null for any other name.
const Json& dialectData(const QString& dialect);

/// A toolset's last name, without the hash that the editor adds to some of Python's classes.
QString classNameOf(const QString& toolset);

/// What resources/toolsets/ says about one tool.
struct Hint {
    /// The tool's line; null if there is none.
    const Json* fields = nullptr;
    /// False when the line is only a namesake's, as after a toolset was renamed.
    bool exact = false;
    /// Whether the line was written for an earlier dialect, so that its checks and the names that it cites may be
    /// wrong.
    bool inherited = false;
    QString searchWords;
};
Hint hintFor(const QString& dialect, const ToolId& tool);

QString toolsetSearchWords(const QString& dialect, const QString& toolset);
/// What the file of a toolset says of all its tools. Null if there is none.
const Json& toolsetData(const QString& dialect, const QString& toolset);

std::vector<Kit> toolKits(const QString& dialect);

/// What this dialect calls the tool that 5.8 names `Toolset.tool`.
QString toolNameIn(const QString& dialect, const QString& nameOn58);

/// An argument by its 5.8 name, however this editor spells it. Null if it is not given.
const Json& argumentLike(const Json& arguments, const QString& name);

/// Judges by the name alone, so ask it only about an editor's tools.
bool runsPython(const ToolId& tool);
/// The script among the arguments of a tool that runs editor Python.
QString pythonScriptIn(const ToolId& tool, const Json& arguments);

} // namespace callsheet::unreal
