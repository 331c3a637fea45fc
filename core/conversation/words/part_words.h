#pragma once

#include "core/conversation/asset_part.h"
#include "core/conversation/line_diff.h"
#include "core/conversation/words/change_words.h"

/// The changes to an asset as a person reads them: by its variables, `def`s, widgets, outputs or rows.
namespace callsheet {

/// Fills in `kind`, `part`, `what` and the values, with the texts of logic or the settings of a listed part.
void describePart(ChangeGroup& group, const AssetPart& part, const QString& field, const Json& before,
                  const Json& after);
/// One row for a part of an asset. The first change is the part's own, and the others are folded into it.
ChangeGroup formatPart(const std::vector<const Change*>& changes);
/// What the row of a part says after the asset's name, such as `added variable Speed: float, editable`.
QString formatPartEffect(const ChangeGroup& group);
/// Of the group's logic or settings. Empty for any other group.
Diff diffOf(const ChangeGroup& group);
/// Such as `Material`, or with `isNew` `New material`.
QString nounOf(AssetPart::Owner owner, bool isNew = false);

} // namespace callsheet
