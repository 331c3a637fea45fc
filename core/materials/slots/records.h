#pragma once

#include "core/changes/job.h"
#include "core/changes/slot.h"
#include "core/materials/graph/graph.h"

/// How a change to a material is recorded.
namespace callsheet::materials {

using GraphPtr = std::shared_ptr<Graph>;

/// The order of one call's writes. An output needs its parameters.
enum class Stage : std::uint8_t { Asset, Parameters, Outputs };

changes::Target materialTarget(const QString& material);

/// An edit of the whole of a slot's value. `part` is such as `output`, and `name` tells it from its like.
changes::Edit partEdit(changes::SlotPtr slot, const QString& field, const char* part, const QString& name);
/// An edit of one property of the material or, with a name, of that node.
changes::Edit valueEdit(changes::Job& job, const QString& material, const QString& node, const QString& property);

/// A value that was read through a graph, or why the graph's editor gave none.
changes::Reading readingOf(const Graph& graph, Json value);

} // namespace callsheet::materials
