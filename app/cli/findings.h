#pragma once

#include "core/workspace/setup/doctor.h"

namespace callsheet::cli {

/// `ok`, `warning`, `problem` or `skipped`.
const char* markOf(Health health);
void printFindings(const std::vector<Finding>& findings);
/// A line in the same columns as a finding's.
void printMarked(const QString& mark, const QString& text);

} // namespace callsheet::cli
