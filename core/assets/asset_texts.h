#pragma once

#include "core/unreal/editor/editor.h"

/// What `read_asset` answers of tables and material instances. The editor must outlive the tasks.
namespace callsheet::assets {

/// The arguments of `edit_assets` that would write these rows.
Task<Result<QString>> tableText(unreal::Editor& editor, QString package);

/// The instance's `parent`, and as `set` every parameter with the value that it has or inherits.
Task<Result<Json>> instanceSettings(unreal::Editor& editor, QString package);

} // namespace callsheet::assets
