#pragma once

#include "core/tools/working_set.h"

/// The tools that other agents are offered. resources/served-tools.json lists them, and has what differs from the
/// words that Callsheet's own model gets.
namespace callsheet::serve {

inline constexpr auto editorToolCaller = "call_editor_tool";
inline constexpr auto callWaiter = "wait_for_call";

QString servedInstructions();
/// Whether this is the name of one of Callsheet's own tools that are served.
bool isServed(const QString& name);
bool needsEditor(const QString& name);
/// A tool that the file itself defines.
Tool toolOfServer(const QString& name);

/// The editor's tools under names that every client takes, also after it has put the server's name in front.
std::map<QString, const Catalogue::Item*> flatNamesOf(const Catalogue& catalogue);
/// The array of `tools/list`, without what is switched off. Unless `flat`, it is the same with any editor or none.
Json listOfTools(const WorkingSet& tools, bool flat);

} // namespace callsheet::serve
