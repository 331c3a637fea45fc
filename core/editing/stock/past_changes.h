#pragma once

#include "core/changes/recorder.h"
#include "core/tools/tool.h"
#include "core/unreal/checks/stock_changes.h"
#include "core/unreal/editor/editor.h"

/// What a call to one of the editor's own tools did that can be found out only afterwards.
namespace callsheet::editing {

/// Our plugin compares the level before and after a script. The model is given that in a few lines.
void recordScriptChanges(changes::Recorder& recorder, ToolReply& reply);

/// The editor answers `true` to a save that skipped a read-only file or a level's external actors.
Task<> recordSave(unreal::Editor& editor, changes::Recorder& recorder, const unreal::StockCall& call, QStringList named,
                  ToolReply& reply);

} // namespace callsheet::editing
