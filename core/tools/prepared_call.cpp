#include "core/tools/prepared_call.h"

#include "core/base/text.h"
#include "core/schema/validation.h"
#include "core/tools/repair.h"
#include "core/tools/result_parts.h"

namespace callsheet {
namespace {

void repairCall(PreparedCall& call) {
    call.repairs += repairArguments(*call.item, call.arguments);
    if (const auto& guard = call.item->tool->guard; guard && call.arguments.is_object())
        call.repairs += guard->repair(call.arguments);
}

void classAndValidate(PreparedCall& call, const Json& arguments, const AccessPolicy& policy) {
    const Tool& tool = *call.item->tool;
    call.access = policy.classOf(tool, tool.accessFor(arguments));
    const auto valid = validateArguments(call.item->schema(), arguments);
    call.checkResult.refusal = valid ? QString() : valid.error().message;
}

} // namespace

QStringList PreparedCall::warnings() const {
    QStringList all{checkResult.warning, guardResult.warning};
    all.removeAll(QString());
    return all;
}

Result<const Catalogue::Item*> resolveCall(const Catalogue& catalogue, CallRequest& call) {
    const auto unwraps = [&](const Catalogue::Part& part) {
        return part.inventory->unwrap != nullptr && part.inventory->unwrap(call);
    };
    auto item = catalogue.resolve(call.name);
    while (!item && std::ranges::any_of(catalogue.parts(), unwraps))
        item = catalogue.resolve(call.name);
    return item;
}

PreparedCall prepareCall(CallRequest call, const Catalogue& catalogue, const AccessPolicy& policy,
                         const ArgumentDecoder& decode) {
    const auto resolved = resolveCall(catalogue, call);
    if (!resolved)
        return {.number = call.number,
                .tool = {.name = shortened(call.name, 200)},
                .checkResult = {.refusal = resolved.error().message}};

    const Catalogue::Item& item = **resolved;
    const Tool& tool = *item.tool;
    PreparedCall prepared{
        .number = call.number, .tool = tool.id, .item = &item, .arguments = std::move(call.arguments)};
    if (decode)
        prepared.arguments = decode(*item.declaration(), std::move(prepared.arguments));
    repairCall(prepared);
    classAndValidate(prepared, prepared.arguments, policy);
    return prepared;
}

void allowResultParts(PreparedCall& call, const AccessPolicy& policy) {
    // To another server, `$1.bak` may be a pattern of its own.
    const auto known = call.reachesEditor() ? withoutResultParts(call.item->schema(), call.arguments) : std::nullopt;
    call.awaitsParts = known.has_value();
    if (known)
        classAndValidate(call, *known, policy);
}

void takeResultParts(PreparedCall& call, const AccessPolicy& policy) {
    call.awaitsParts = false;
    const auto filled = fillResultParts(call.item->schema(), call.arguments, call.earlier);
    if (!filled) {
        call.checkResult.refusal = filled.error().message;
        return;
    }
    call.repairs += *filled;
    repairCall(call);
    const Access expected = call.access;
    classAndValidate(call, call.arguments, policy);
    if (call.access > expected)
        call.decided.reset();
}

} // namespace callsheet
