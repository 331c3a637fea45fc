#pragma once

#include "core/conversation/asset_part.h"
#include "core/conversation/words/change_words.h"
#include "core/tools/plan.h"

/// What a plan says of the parts of assets, for the window and the terminal alike.
namespace callsheet::changes {

std::optional<AssetPart> partInRow(const PlanRow& row);
/// The row as a card would have it. Nothing unless it is about a part of an asset.
std::optional<ChangeGroup> formatPartRow(const PlanRow& row);
/// The indexes of the rows that are not shown, since they only switch on the override flag of another row's value.
QSet<size_t> flagRowsOf(std::span<const PlanRow> rows);
/// For a plan whose rows are not told apart by their indexes.
void dropFlagRows(std::vector<PlanRow>& rows);
/// For each `def`, material and widget, a heading and the diff's lines after their signs. Characters that cannot be
/// seen are spelled out. Safe on any thread.
QStringList diffsOf(const Plan& plan);

} // namespace callsheet::changes
