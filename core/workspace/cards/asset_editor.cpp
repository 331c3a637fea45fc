#include "core/workspace/cards/asset_editor.h"

#include "core/base/text.h"
#include "core/editing/editor_session.h"
#include "core/unreal/editor/references.h"

namespace callsheet {

Task<Result<>> openAssetEditor(const Toolbox& toolbox, Clock& clock, QString path, std::stop_token stop) {
    // Loading a large asset and its editor can take long.
    const unreal::EditorReader editor{toolbox.catalogue(), clock, stop, {}, std::chrono::seconds(60)};
    if (!unreal::dialectOf(*editor.catalogue))
        co_return fail(editing::noEditor());
    const Json package = unreal::packageOf(path);
    const auto opened = co_await editor.ask("EditorAppToolset.OpenEditorForAsset", "assetPath", package);
    if (opened)
        co_return Result<>();
    co_return fail(QObject::tr("The editor could not open %1. %2")
                       .arg(textOf(package).section('/', -1), shortened(opened.error().message, 300)),
                   opened.error().fault);
}

} // namespace callsheet
