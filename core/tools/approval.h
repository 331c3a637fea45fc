#pragma once

#include "core/base/wait.h"
#include "core/tools/irreversible.h"
#include "core/tools/plan.h"
#include "core/tools/tool.h"
#include <QMap>

namespace callsheet {

struct AskedCall {
    ToolId tool;
    /// The arguments as they will be sent.
    Json arguments;
};

/// One of the steps that an answer or a recipe has yet to take.
struct AskedStep {
    /// Its place among the answer's calls, as `$N` counts.
    int number = 0;
    AskedCall call;
    /// Null if its arguments are all that is known.
    std::shared_ptr<const Plan> plan;
    /// Whether the plan was read off the arguments, since it depends on an earlier step. It is then taken or left
    /// whole.
    bool sketched = false;
    Access access = Access::Write;
    bool needsYes = false;
    /// Whether too little is known of it for this answer to cover it, so that it asks at its turn.
    bool asksLater = false;
    bool runsCode = false;
    bool fromEditor = false;
    std::optional<Irreversible> irreversible;
    /// The numbers of the calls whose results it takes.
    std::vector<int> uses;

    /// How many places it takes in `Approval::unticked`.
    [[nodiscard]] size_t rowCount() const { return plan && !plan->rows.empty() ? plan->rows.size() : 1; }
};

/// One question, which covers every listed call.
struct ApprovalRequest {
    /// Of the first call.
    ToolId tool;
    /// The highest class among the calls.
    Access access = Access::Risky;
    bool runsCode = false;
    std::vector<AskedCall> calls;
    QStringList warnings;
    /// What a lasting answer would be given for, as in `Rule`. Empty if that cannot be told.
    QString binding;
    /// What the call will do, if its tool has worked that out. There is then only one call.
    std::shared_ptr<const Plan> plan;
    /// Whether no lasting answer could cover such a call, so that only "once" is offered.
    bool onlyOnce = false;
    /// Whether the tool is the editor's, whose server need not be named.
    bool fromEditor = false;

    /// What the calls do that cannot be taken back, one of each kind.
    std::vector<Irreversible> irreversible;
    /// If there are any, an answer for the conversation covers these assets, and not the tool.
    QStringList packages;
    /// The whole plan, if it has several steps. `calls` then has those that need the yes, and `plan` is null.
    std::vector<AskedStep> steps;
    /// The name of the agent that makes the call, if another agent does.
    QString agent;

    [[nodiscard]] bool isOfOneTool() const;
    [[nodiscard]] bool writesCode() const;
    [[nodiscard]] bool offersAlways() const;
};

/// One line in which every character that cannot be seen, or that moves others, is written as its code.
QString spelledOut(const QString& text);

/// Arguments for a person to judge: nothing is cut, and no character is invisible. A value of several lines shows as
/// those lines, each behind a bar, so that none can pass for another argument.
QString argumentsInFull(const Json& arguments);

struct Approval {
    Decision decision = Decision::Deny;
    QString note; ///< For the model, with a denial.
    /// The places among the plan's rows of those that the user does not want. Such a row's actor is left alone.
    /// The rows of several steps are counted straight through.
    std::vector<size_t> unticked;
};

class Approver {
public:
    virtual ~Approver() = default;
    /// An answer that comes after a stop is ignored.
    virtual Task<Approval> ask(ApprovalRequest request, std::stop_token stop) = 0;
};

/// "Always allow" for a tool, up to the class of the call that it was given for.
struct Rule {
    ToolId tool;
    Access access = Access::Write;
    /// What the rule was given for, such as a project or a server's command: readable, and free of secrets.
    QString binding;
    bool operator==(const Rule&) const = default;
};

/// What a rule for this tool would be given for now. Empty if that cannot be told, and then no rule applies.
using BindingOf = std::function<QString(const ToolId&)>;

struct AccessPolicy {
    /// The highest class that runs without asking.
    Access allowed = Access::Write;
    std::vector<Rule> rules;
    /// The `ToolChoices` keys of what the user has switched off.
    QStringList off;
    /// Why each of Callsheet's own tools that failed the self-test in this editor did, by its name. They are `off` too.
    QMap<QString, QString> failed;
    /// The servers whose marks, such as read-only, count for nothing.
    QStringList distrusted;
    BindingOf bindingOf = [](const ToolId&) { return QString(); };
    /// Finds out what `bindingOf` needs to know, such as an editor's project. May be empty.
    std::function<Task<>(std::stop_token)> learnBindings;

    /// The class by which a call is judged: risky, if a milder one rests on a distrusted server's word.
    [[nodiscard]] Access classOf(const Tool& tool, Access access) const;
    /// Whether the mode, a saved rule or an earlier "for this conversation" covers such a call.
    [[nodiscard]] bool permits(const Tool& tool, Access access, const std::optional<Irreversible>& irreversible,
                               const Entries& entries) const;
};

} // namespace callsheet
