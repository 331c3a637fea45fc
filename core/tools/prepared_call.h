#pragma once

#include "core/tools/approval.h"
#include "core/tools/call_guard.h"
#include "core/tools/tool_source.h"

namespace callsheet {

struct ShownStep;

/// A call on its way through the executor, with all that has been found out about it.
struct PreparedCall {
    int number = 0;
    Origin origin;
    /// Only a name, if the catalogue has no such tool.
    ToolId tool;
    const Catalogue::Item* item = nullptr;
    Json arguments;
    QStringList repairs;
    Access access = Access::Risky;
    /// For a child, the class up to which its parent's being allowed covers it.
    std::optional<Access> coveredUpTo;
    /// Whether the user picked this very tool, and so may use it although it is switched off.
    bool pickedByUser = false;
    bool guarded = true;
    /// False for a read of a tool that has made very many, which leaves no entries.
    bool recorded = true;
    /// What became of the calls before it in its answer, and whether it is the last.
    std::span<const CallResult> earlier;
    bool endsAnswer = true;
    /// Whether the arguments still name parts of earlier results, such as `$1.slot`.
    bool awaitsParts = false;
    CheckResult checkResult;
    GuardResult guardResult;
    std::optional<Irreversible> irreversible;
    std::optional<CallDecided> decided;
    /// What the user saw of it and said to it, once a plan of several steps has been put to them.
    std::shared_ptr<ShownStep> shown;

    [[nodiscard]] bool refused() const { return !checkResult.refusal.isEmpty(); }
    [[nodiscard]] bool denied() const { return decided && decided->decision == Decision::Deny; }
    [[nodiscard]] QStringList warnings() const;
    [[nodiscard]] bool reachesEditor() const {
        return item != nullptr && (item->part->inventory->fromEditor || item->part->inventory->actsOnEditor);
    }
    /// A guard may have completed the arguments.
    [[nodiscard]] const Json& argumentsToSend() const {
        return guardResult.arguments ? *guardResult.arguments : arguments;
    }
};

/// As `Provider::decodeArguments`.
using ArgumentDecoder = std::function<Json(const ToolDeclaration&, Json)>;

/// The tool that a call names, seen through any wrapper, which `call` is rewritten to be rid of.
Result<const Catalogue::Item*> resolveCall(const Catalogue& catalogue, CallRequest& call);

/// Resolves, repairs and validates a call, without asking any server. `decode` is only for a model's call.
PreparedCall prepareCall(CallRequest call, const Catalogue& catalogue, const AccessPolicy& policy,
                         const ArgumentDecoder& decode);

/// For one of several calls that run in order. If it names parts of earlier results, it is judged without them for now.
void allowResultParts(PreparedCall& call, const AccessPolicy& policy);
/// Puts those parts in from `call.earlier`, and repairs, classes and validates the call again.
void takeResultParts(PreparedCall& call, const AccessPolicy& policy);

} // namespace callsheet
