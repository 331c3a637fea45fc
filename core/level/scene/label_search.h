#pragma once

#include "core/level/scene/scene.h"

/// The editor searches for a part of a label, and 5.8 then takes one call to tell each label.
namespace callsheet::level {

/// Takes out of the candidates many of the actors that have none of these whole labels, without reading their labels.
Task<> narrowToLabels(Scene& scene, Actors& candidates, const QStringList& labels);
/// Reads the labels that are not known yet.
Task<> readLabels(Scene& scene, const Actors& actors);
/// Every actor that has exactly this label in any letter case, or is planned to.
Task<Actors> labelled(Scene& scene, const QString& label);
/// The actors whose label holds this text, or is planned to.
Task<Actors> withLabelPart(Scene& scene, const QString& part);

} // namespace callsheet::level
