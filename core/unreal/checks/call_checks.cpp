#include "core/unreal/checks/call_checks.h"

#include "core/base/text.h"
#include "core/unreal/dialect/editor_data.h"

#include <QObject>

namespace callsheet::unreal {
namespace {

const Check& checkNamed(const QString& name) {
    static const Checks checks = [] {
        Checks all{{QString(), Check()}};
        for (Checks group : {transformChecks(), propertyChecks(), assetChecks(), graphChecks(), sessionChecks()})
            all.merge(group);
        return all;
    }();
    return checks.at(name);
}

/// Runs the named check, and adds the remarks that the options hold for a success or a failure.
class EditorGuard final : public CallGuard {
public:
    explicit EditorGuard(const Json& options) : m_options(options), m_check(checkNamed(textAt(options, "name"))) {}

    QStringList repair(Json& arguments) const override {
        return m_check.repair != nullptr ? m_check.repair(arguments, m_options) : QStringList();
    }

    Task<GuardResult> before(const GuardedCall& call) const override {
        GuardResult guardResult = refuse(textAt(m_options, "refuse"));
        const Json nothing;
        const CheckedCall checked = checkedCall(call, nothing);
        if (m_check.before != nullptr)
            guardResult = co_await m_check.before(checked);
        co_return guardResult;
    }

    Task<> after(const GuardedCall& call, const GuardResult& guardResult, ToolReply& reply) const override {
        const CheckedCall checked = checkedCall(call, guardResult.remembered);
        if (m_check.after != nullptr)
            co_await m_check.after(checked, reply);
        if (reply.outcome == Outcome::Succeeded)
            addRemark(reply, textAt(m_options, "afterSuccess"));
        else if (reply.text.contains(textAt(m_options, "ifFailureSays").toUtf8()))
            addRemark(reply, textAt(m_options, "afterFailure"));
    }

private:
    [[nodiscard]] CheckedCall checkedCall(const GuardedCall& call, const Json& remembered) const {
        const EditorReader editor{call.catalogue, call.clock, call.stop, call.tool.id.server, call.timeout};
        return {editor, call.arguments, m_options, remembered};
    }

    /// Part of the resources, which last for the whole run.
    const Json& m_options;
    const Check& m_check;
};

} // namespace

void attachChecks(Tool& tool, Json& inputSchema, const Json& fields) {
    const Json& options = member(fields, "check");
    if (options.is_null())
        return;
    if (const auto adapt = checkNamed(textAt(options, "name")).adaptSchema)
        adapt(inputSchema, options);
    tool.guard = std::make_shared<const EditorGuard>(options);
}

const Json& CheckedCall::argument(const QString& name) const {
    return argumentLike(arguments, name);
}

GuardResult refuse(const QString& reason) {
    return {.refusal = reason};
}

GuardResult warn(const QString& warning) {
    return {.warning = warning};
}

GuardResult couldNotCheck(const QString& question, const Error& error) {
    return warn(QObject::tr("Callsheet could not check %1. %2").arg(question, shortened(error.message, 200)));
}

void addRemark(ToolReply& reply, const QString& remark) {
    if (remark.isEmpty())
        return;
    reply.text += "\n[" + remark.toUtf8() + ']';
    reply.warned = true;
}

bool answeredFalse(const ToolReply& reply) {
    return reply.outcome == Outcome::Succeeded && (reply.text == "false" || reply.text.startsWith("false\n"));
}

} // namespace callsheet::unreal
