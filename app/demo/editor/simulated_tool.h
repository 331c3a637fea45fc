#pragma once

#include "app/demo/editor/tool_call.h"

namespace callsheet::demo {

/// Which releases have a tool. A tool of both releases is declared with its 5.8 names, and renamed by 5.9's rules.
enum class Releases : std::uint8_t { Both, Only58, Only59 };

/// What one call adds to the undo history. A script may have no transaction of its own.
enum class UndoSteps : std::uint8_t { AtMostOne, OneForEachInnerCall };

struct SimulatedTool {
    QString name;
    /// The arguments, written as in `actor:Actor worldspace?:flag`. A type is text, flag, number, whole, vector,
    /// rotator, transform, box, colour, object, another struct of the .cpp, or a class's name for a reference. A type
    /// in brackets is a list.
    QString arguments;
    /// The type of the tool's `returnValue`; empty if the tool returns nothing.
    QString returns;
    QString description;
    std::function<Json(const ToolCall&)> run;
    Releases releases = Releases::Both;
    UndoSteps undoSteps = UndoSteps::AtMostOne;
};

struct SimulatedToolset {
    /// Empty if that release lacks the toolset.
    QString nameOn58;
    QString nameOn59;
    QString description;
    std::vector<SimulatedTool> tools;
};

/// A tool's arguments under their 5.9 names.
QString argumentsOn59(const QString& arguments);

/// A tool's entry in the answer to `describe_toolset`. On 5.9, the tool must have its 5.9 names already.
Json describe(const SimulatedTool& tool, Profile profile);

/// The toolset's tools as this release has them, under their dotted names.
std::vector<SimulatedTool> toolsOf(const SimulatedToolset& toolset, Profile profile);

/// Makes the asset that a `create` call names, dirty and not on disk, and gives its package.
QString createAsset(const ToolCall& call, const QString& className);

SimulatedToolset sceneTools();
SimulatedToolset actorTools();
SimulatedToolset objectTools();
SimulatedToolset assetTools();
SimulatedToolset meshTools();
SimulatedToolset materialInstanceTools();
SimulatedToolset blueprintTools();
SimulatedToolset editorTools();
SimulatedToolset captureTools();
SimulatedToolset logTools();
SimulatedToolset pluginInfoTools();
SimulatedToolset testTools();

} // namespace callsheet::demo
