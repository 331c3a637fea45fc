#pragma once

#include "core/play/report.h"

/// A play test in words. The card and the terminal are in the user's language, and the model's text is in English.
namespace callsheet::play {

/// Such as `2 of 2 checks held · no errors · 5.1 s`.
QString summaryOf(const Report& report);
/// Such as `Wait 3.5 s`. A check is its `about`, or else its formula.
QString describeStep(const StepResult& step);
/// The values that a check read, such as `90°`. Each has its name if there are several.
QString describeValues(const StepResult& step);
QString describeLine(const PrintedLine& line);
QString describeError(const RuntimeError& error);

QString textForModel(const Report& report);

} // namespace callsheet::play
