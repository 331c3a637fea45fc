#pragma once

#include "core/assets/asset_source.h"
#include "core/assets/move_slot.h"
#include "core/assets/table_source.h"
#include "core/blueprints/slots/blueprint_source.h"
#include "core/blueprints/stock/graph_source.h"
#include "core/changes/replay/replay.h"
#include "core/level/slots/level_source.h"
#include "core/materials/slots/material_source.h"
#include "core/widgets/slots/widget_source.h"

namespace callsheet::editing {

/// A revert or a redo with every source of slots. A new subject adds its source here.
class EditorReplay {
public:
    EditorReplay(level::LevelJob& job, Changes chosen, changes::Purpose purpose)
        : m_assets(job), m_tables(job, purpose), m_moves(job), m_materials(job, purpose), m_widgets(job, purpose),
          m_blueprints(job, purpose), m_graphs(job), m_level(job),
          replay(job, {&m_assets, &m_tables, &m_moves, &m_materials, &m_widgets, &m_blueprints, &m_graphs, &m_level},
                 std::move(chosen), purpose) {}

private:
    assets::AssetSource m_assets;
    assets::TableSource m_tables;
    assets::MoveSource m_moves;
    materials::MaterialSource m_materials;
    widgets::WidgetSource m_widgets;
    blueprints::BlueprintSource m_blueprints;
    blueprints::GraphSource m_graphs;
    level::LevelSource m_level;

public:
    changes::Replay replay;
};

/// What the arguments of `revert_changes` ask for.
struct ReplayRequest {
    static ReplayRequest from(const Json& arguments);
    [[nodiscard]] Json arguments() const;

    ChangeChoice choice;
    changes::Purpose purpose = changes::Purpose::Revert;
};

/// What to say when a request means no change.
QString nothingToReplay(changes::Purpose purpose);

Task<ToolReply> revertChanges(level::LevelJob& job, const Json& arguments);

} // namespace callsheet::editing
