#include "core/editing/stock/stock_decoders.h"

#include "core/assets/stock_asset_calls.h"
#include "core/blueprints/stock/stock_blueprint_calls.h"
#include "core/editing/stock/pair_edits.h"
#include "core/materials/tool/stock_calls.h"
#include "core/widgets/stock_widget_calls.h"

namespace callsheet::editing {

const StockDecoder* decoderOf(const ToolId& tool, const Json& arguments) {
    static const std::vector<StockDecoder> decoders{
        {blueprints::editsBlueprintPart, blueprints::decodePartEdit, blueprints::judgePartEdit},
        {materials::editsMaterialPart, materials::decodeMaterialEdit, materials::judgeMaterialEdit},
        {widgets::editsWidgetTree, widgets::decodeTreeEdit, widgets::judgeTreeEdit},
        {isPairedSetter, decodePairedSetter, judgePairedSetter},
        {assets::movesOrCopiesAsset, assets::decodeMoveOrCopy, assets::judgeMove},
        {assets::editsRows, assets::decodeRowEdit},
    };
    const auto found = std::ranges::find_if(decoders, [&](const auto& one) { return one.owns(tool, arguments); });
    return found == decoders.end() ? nullptr : &*found;
}

} // namespace callsheet::editing
