#pragma once

#include "core/tools/approval.h"
#include "core/tools/call_description.h"

namespace callsheet::ui {

/// One line of a plan of several steps: the rows of one step that do the same, or a whole step that has no rows.
struct StepLine {
    size_t step = 0;
    /// Their places in the step's plan.
    std::vector<size_t> rows;
    QString labels;
    QString what;
    QString values;
    /// As `#rrggbb`, if the new value is a colour.
    QString colour;
    /// Such as `deletes 4 actors`.
    QString risk;
    /// What can be shown in the editor.
    QStringList paths;
};

/// For the steps that have rows. Safe on any thread.
std::vector<StepLine> linesOfPlans(const std::vector<AskedStep>& steps);
/// Puts in a line for each of the other steps, and names what each `$N` stands for.
void addLinesOfCalls(std::vector<StepLine>& lines, const std::vector<AskedStep>& steps, const LabelOf& labelOf);
/// Whether a step's line says all that there is to judge it by, so that its arguments can wait behind Details.
bool fitsItsLine(const AskedStep& step);

} // namespace callsheet::ui
