#include "app/cli/findings.h"

#include "app/cli/console.h"

#include <array>

namespace callsheet::cli {

const char* markOf(Health health) {
    constexpr std::array marks{"ok", "warning", "problem", "skipped"};
    return marks.at(static_cast<size_t>(health));
}

void printMarked(const QString& mark, const QString& text) {
    constexpr qsizetype markWidth = 9;
    printOutput(mark.leftJustified(markWidth) + text);
}

void printFindings(const std::vector<Finding>& findings) {
    for (const Finding& finding : findings) {
        printMarked(markOf(finding.health), finding.subject + ": " + finding.detail.simplified());
        if (!finding.fix.isEmpty())
            printMarked({}, "Fix: " + finding.fix);
    }
}

} // namespace callsheet::cli
