#pragma once

#include "core/play/report.h"
#include "core/unreal/editor/editor_link.h"

namespace callsheet::play {

/// What one run wrote to the editor's log.
struct RunLog {
    /// Takes the log's lines from before the run's start on.
    static RunLog from(const QStringList& lines);
    /// Repeats in a row are merged, and the middle of a long output is left out.
    [[nodiscard]] std::vector<PrintedLine> mergedOutput() const;

    QStringList printed;
    /// Each once, in the order of their first lines.
    std::vector<RuntimeError> errors;
    /// Whether play has been started again since. That later run's lines are left out.
    bool startedAgain = false;
};

/// Cuts one run out of the log, which holds the editor's whole session.
class GameLog {
public:
    /// Call this just before play starts.
    Task<Result<>> mark(unreal::EditorLink& link);
    Task<Result<RunLog>> read(unreal::EditorLink& link) const;

private:
    qsizetype m_linesBefore = 0;
};

} // namespace callsheet::play
