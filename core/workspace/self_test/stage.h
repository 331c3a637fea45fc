#pragma once

#include "core/workspace/self_test/scratch_area.h"

namespace callsheet::self_test {

/// What the checks and the probes work with.
struct Stage {
    /// The editor's own tools, by which the results of Callsheet's are read.
    unreal::Editor& editor;
    ScratchArea& area;
    Clock& clock;
    /// The untitled level that the test began in.
    QString level;
    std::stop_token stop;
    /// False once an asset of the test could not be removed. If it is broken, starting play opens a dialog.
    bool mayPlay = true;

    /// Fails, and halts the editor's link, if the test must not go on: it was cancelled, another level is open, the
    /// level is being played, the editor does not answer, or the record cannot be written.
    [[nodiscard]] Task<Result<>> confirm() const;
    /// Gives the path of a new actor, high above the level, where it touches nothing.
    [[nodiscard]] Task<Result<QString>> spawn(QString source, QString name, QString parent = {}) const;
    /// One property of an object. A name may be dotted.
    [[nodiscard]] Task<Result<Json>> property(QString object, QString name) const;
};

/// Where `Stage::spawn` puts an actor, but for its X.
Json transformAt(double x);
constexpr double stageHeight = 5000;

} // namespace callsheet::self_test
