#pragma once

#include "core/tools/tool.h"

/// What resources/ says about the editor. Any thread may read it.
namespace callsheet::unreal {

/// resources/editor.json.
const Json& editorData();

struct Hint {
    /// A tool's line in resources/toolsets/; null if there is none.
    const Json* fields = nullptr;
    /// False when only the bare name matched, as after a toolset was renamed.
    bool exact = false;
};

Hint hintFor(const ToolId& tool);
QString toolsetSearchWords(const QString& toolset);
/// The English and Spanish words of a hint or kit.
QString searchWordsOf(const Json& fields);
const std::vector<Kit>& toolKits();
/// The argument that holds the script, if the tool runs editor Python; otherwise empty.
QString pythonArgumentOf(const ToolId& tool);

} // namespace callsheet::unreal
