#pragma once

#include "core/tools/call_guard.h"
#include "core/unreal/editor/editor_reader.h"

/// What Callsheet does before and after a call to an editor tool that is known to mislead or to crash.
/// A tool's line in resources/toolsets/ names its check, and gives it options.
namespace callsheet::unreal {

/// Gives the tool a guard, if its line asks for one, and widens the schema to what that guard accepts.
void attachChecks(Tool& tool, Json& inputSchema, const Json& fields);

struct CheckedCall {
    EditorReader editor;
    const Json& arguments;
    /// The `check` object of the tool's line.
    const Json& options;
    /// After the call: what `before` remembered.
    const Json& remembered;

    /// An argument by its 5.8 name, however this editor spells it.
    [[nodiscard]] const Json& argument(const QString& name) const;
    [[nodiscard]] QString option(const char* name) const { return textAt(options, name); }
};

/// Any of its parts may be missing. The arguments outlive the tasks.
struct Check {
    /// Changes what the model is told that the tool takes.
    void (*adaptSchema)(Json& inputSchema, const Json& options) = nullptr;
    QStringList (*repair)(Json& arguments, const Json& options) = nullptr;
    Task<GuardResult> (*before)(const CheckedCall& call) = nullptr;
    Task<> (*after)(const CheckedCall& call, ToolReply& reply) = nullptr;
};
using Checks = std::map<QString, Check>;

Checks transformChecks();
Checks propertyChecks();
Checks assetChecks();
Checks graphChecks();
Checks sessionChecks();

/// Before a table's rows are set.
Task<GuardResult> sendWholeCells(const CheckedCall& call);

GuardResult refuse(const QString& reason);
GuardResult warn(const QString& warning);
/// For a check that got no answer: the user decides.
GuardResult couldNotCheck(const QString& question, const Error& error);

/// Adds Callsheet's own words to a result.
void addRemark(ToolReply& reply, const QString& remark);
/// Whether the tool answered `false` without reporting an error.
bool answeredFalse(const ToolReply& reply);

} // namespace callsheet::unreal
