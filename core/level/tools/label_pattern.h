#pragma once

#include "core/level/scene/scene.h"

#include <set>

namespace callsheet::level {

/// What `{label}`, `{class}` and `{mesh}` stand for in one actor's label.
struct LabelFacts {
    QString label;
    QString className;
    QString mesh;
};

/// A label for each, in order. `{n}` skips the labels that actors other than `renamed` have. A mistake fails the scene.
Task<QStringList> expandLabels(Scene& scene, const QString& pattern, const std::vector<LabelFacts>& facts,
                               const Actors& renamed);

} // namespace callsheet::level
