#pragma once

#include "core/conversation/changes.h"
#include "core/unreal/editor/editor.h"

namespace callsheet::blueprints {

/// A call of one of the editor's tools that add or remove a Blueprint's variable or component, in either dialect.
struct MemberCall {
    /// Nothing for any other tool, and for a component of a placed actor.
    static std::optional<MemberCall> of(const ToolId& tool, const Json& arguments);

    bool isComponent = false;
    bool adds = false;
    QString blueprint;
    /// For a local variable.
    QString function;
    QString name;
    /// As slots/member_slots.h has it. For a removal it is null until `describeIfRestorable` has filled it in.
    Json description;
};

/// Whether the call can be put back exactly. `changes` tell more of a variable than the editor does. Only reads, and
/// the arguments outlive the task.
Task<bool> describeIfRestorable(unreal::Editor& editor, const ChangeList& changes, MemberCall& call);

} // namespace callsheet::blueprints
