#pragma once

#include "core/conversation/entry.h"
#include "core/level/digest/survey.h"

namespace callsheet::level {

/// Adds the survey's Blueprints, materials, widgets and tables to a message that has its digest, in at most `bytes`,
/// and says what that left out. The message's situation names their topics.
void addShownAssets(UserMessage& message, const Survey& survey, const Json& earlier, qsizetype bytes);

} // namespace callsheet::level
