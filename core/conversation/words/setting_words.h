#pragma once

#include "core/conversation/asset_part.h"
#include "core/conversation/words/change_words.h"

namespace callsheet {

/// The lines of a listed part that differ between the two values. A struct gives a line for each such member.
std::vector<ChangedSetting> changedSettingsOf(const AssetPart& part, const QString& field, const Json& before,
                                              const Json& after);

} // namespace callsheet
