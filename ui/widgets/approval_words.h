#pragma once

#include "ui/widgets/step_lines.h"

/// What the approval bar says.
namespace callsheet::ui {

/// The parts of a question that can be long.
struct ApprovalLines {
    /// Of every call, for Details.
    QStringList arguments;
    /// The arguments that the rows do not tell in full, which the user must not have to open.
    QStringList untold;
    /// How logic, materials and widgets change.
    QStringList diffs;
    std::vector<StepLine> steps;
};

/// Safe on any thread.
ApprovalLines linesOfRequest(const ApprovalRequest& request);
/// Why the user is asked. Unless `inFull`, it leaves out what the lines of several steps say already.
QStringList reasonsOf(const ApprovalRequest& request, const QString& recipe, bool inFull);
bool onlyDeletes(const ApprovalRequest& request);
/// Such as `Two of them need your yes.`
QString describeNeedOfYes(const std::vector<AskedStep>& steps);

} // namespace callsheet::ui
