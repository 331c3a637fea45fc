#pragma once

#include "core/blueprints/stock/graph_call.h"
#include "core/changes/job.h"
#include "core/changes/slot.h"

/// The slots of the editor's node tools. Their changes have short words as `before` and `after`, and what a revert or a
/// redo needs in their details.
namespace callsheet::blueprints {

/// In the details of a `ChangeBegun`: the call, as `GraphCall::json` gives it.
constexpr auto graphCallKey = "graph_call";
/// In those of a `ChangeBegun` what the call is expected to do, and in those of a `ChangeEnded` what it did.
constexpr auto graphPatchKey = "graph_patch";
/// In those of a `ChangeBegun` that makes a node: the names of the nodes that were there, or null if they were too
/// many.
constexpr auto knownNodesKey = "known_nodes";
/// In those of a `ChangeEnded`: the new name of each node that has been made again, by its old one.
constexpr auto remadeNodesKey = "remade_nodes";

/// The edit for a call that fits `part`. Its slot has yet to be read. It has no part if the call will change nothing.
changes::Edit graphCallEdit(changes::Job& job, const GraphCall& call, const GraphPart& part);

/// A recorded call, with its nodes named as they are now.
struct RecordedGraphCall {
    Change change;
    GraphCall call;
    GraphPatch patch;
    /// Whether an earlier write may have done a part of the work.
    bool mayBeHalfDone = false;
};

/// The edit that makes the call again, or that undoes its patch.
changes::Edit graphReplayEdit(changes::Job& job, RecordedGraphCall recorded, bool redoing);

} // namespace callsheet::blueprints
