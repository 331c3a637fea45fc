#pragma once

#include "core/conversation/journal.h"
#include "core/workspace/work/executors.h"

namespace callsheet {

namespace level {
struct Survey;
}

/// Reads the editor for what goes with a message beside the level's digest. Each reading is bounded in calls and in
/// time. A call that is in flight when the time is up goes on in `background`.
struct MessageNotes {
    /// Tells which of the values that the conversation has set the user has since changed by hand.
    [[nodiscard]] Task<> addHandChanges(UserMessage& message, const level::Survey& survey, std::stop_token stop) const;
    /// Gives each marked picture of the viewport a caption that says where in the world its marks are.
    [[nodiscard]] Task<> addMarks(UserMessage& message, std::stop_token stop) const;

    Executors executors;
    std::shared_ptr<Journal> journal;
    TaskGroup& background;
};

} // namespace callsheet
