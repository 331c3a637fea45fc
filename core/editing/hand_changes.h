#pragma once

#include "core/level/digest/survey.h"
#include "core/level/level_job.h"

namespace callsheet::editing {

/// What the editor now holds of one value that Callsheet set.
struct ValueReading {
    /// Names the value for as long as the conversation lasts.
    QString key;
    QString label;
    /// Empty for an actor that is gone.
    QString field;
    Json set;
    Json now;
    bool differs = false;
};

/// Reads values that the conversation has set, the likeliest to have been touched first, until the job's editor halts.
/// Each that differs, or that an earlier message told of, is added to `readings` at once. The arguments must outlive
/// the task.
Task<> readSetValues(level::LevelJob& job, const level::Survey& survey, std::vector<ValueReading>& readings);

/// Has the message tell of those readings that no message among `entries` has told of.
void tellHandChanges(UserMessage& message, const std::vector<ValueReading>& readings, const Entries& entries);

} // namespace callsheet::editing
