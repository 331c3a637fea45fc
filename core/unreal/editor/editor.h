#pragma once

#include "core/unreal/editor/actor_calls.h"
#include "core/unreal/editor/app_calls.h"
#include "core/unreal/editor/asset_calls.h"
#include "core/unreal/editor/level_calls.h"
#include "core/unreal/editor/material_calls.h"
#include "core/unreal/editor/object_calls.h"
#include "core/unreal/editor/plugin_calls.h"

namespace callsheet::unreal {

/// The typed calls to one editor, by subject, whichever version it is. An object is named by its path.
struct Editor {
    Editor(CataloguePtr catalogue, QString server, EditorLink::Caller caller, QStringList switchedOff = {})
        : link(std::move(catalogue), std::move(server), std::move(caller), std::move(switchedOff)) {}
    ~Editor() = default;
    Q_DISABLE_COPY_MOVE(Editor)

    EditorLink link;
    AppCalls app{link};
    LevelCalls level{link};
    ActorCalls actors{link};
    ObjectCalls objects{link};
    AssetCalls assets{link};
    MaterialCalls materials{link};
    PluginCalls plugin{link};
};

} // namespace callsheet::unreal
