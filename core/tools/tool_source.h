#pragma once

#include "core/base/wait.h"
#include "core/conversation/event.h"
#include "core/conversation/journal.h"
#include "core/tools/catalogue.h"
#include "core/tools/irreversible.h"
#include "core/tools/plan.h"

namespace callsheet {

class WorkingSet;

/// All that became of one call.
struct CallResult {
    /// Absent if nobody was asked.
    std::optional<CallDecided> decided;
    /// Absent if the call was never sent.
    std::optional<CallStarted> started;
    CallFinished finished;
    /// The rest are as in `ToolReply`.
    Json value;
    bool partial = false;
    QStringList asides;
    std::optional<ClosingAnswer> closing;
};

/// What a tool asks once it has looked, and before it writes.
struct Question {
    /// Null if the call's arguments say what it does.
    std::shared_ptr<const Plan> plan;
    Access access = Access::Write;
    /// Whether only the mode, and no rule or earlier answer, can stand in for the user.
    bool onlyOnce = false;
    std::optional<Irreversible> irreversible;
    /// The sentences that say what the user stands to lose.
    QString risk;
    /// Whether it takes the turn past the number of actors or assets that may be changed unasked.
    bool sweeping = false;
    /// The level that the plan was made in.
    QString level;
    /// What `$N` is expected to stand for.
    Json value;
    /// Whether the call has more to ask about than this.
    bool isPart = false;
};

struct Consent {
    bool given = false;
    bool asked = false;
    /// `note` and `unticked` are as in `Approval`.
    QString note;
    std::vector<size_t> unticked;
};

/// An earlier call that the user has run again.
struct Rerun {
    enum class Kind : std::uint8_t {
        Retry,   ///< Does only what that call left undone.
        Shuffle, ///< Does the same job with another seed.
    };
    Kind kind = Kind::Retry;
    int call = 0;
};

/// What a source may use while it answers one call.
struct CallContext {
    Journal& journal;
    /// For the entries that the source records itself.
    Origin origin;
    int call = 0;
    const WorkingSet& workingSet;
    Duration timeout;
    /// Call this last thing before acting, and act only if it succeeds. It records the start.
    std::function<Result<>()> begin;
    /// Makes a call of the tool's own, after `begin`. It takes the path of any call, and is recorded as this call's
    /// child. What allowed this call covers children up to its class. Fails only if the journal does.
    std::function<Task<Result<CallResult>>(QString tool, Json arguments, std::stop_token stop)> callChild;
    /// The children of a tool that plans may only read until it has consent. Fails if the turn is cancelled.
    std::function<Task<Result<Consent>>(Question question, std::stop_token stop)> approve;
    /// False if `approve` is sure to ask nobody.
    bool mayAsk = true;
    /// The `ToolChoices` keys of what the user has switched off.
    QStringList switchedOff;
    /// What became of the calls before this one in its answer, and whether it is the last.
    std::span<const CallResult> earlier;
    bool endsAnswer = true;
    /// May be empty.
    EventSink events;
    /// Whether a correction of the user's waits for the model. May be empty.
    std::function<bool()> corrected;
    /// Whether the call is only asked what it would do. It gets no consent, and can neither write nor record.
    bool previews = false;
    /// In a preview, what the calls before it are going to do.
    ForeseenPlans foreseen;
    std::optional<Rerun> rerun;
};

/// Somewhere that tools come from.
class ToolSource {
public:
    virtual ~ToolSource() = default;
    [[nodiscard]] virtual InventoryPtr inventory() const = 0;
    /// Acts at most once. `tool` and `context` outlive the task.
    virtual Task<ToolReply> call(const Tool& tool, Json arguments, const CallContext& context,
                                 std::stop_token stop) = 0;

    /// Brings `inventory` up to date with any change that the source has announced. False if that failed.
    virtual Task<bool> catchUp(std::stop_token /*stop*/) { co_return true; }
    /// How often the source has gone away, losing whatever it held.
    [[nodiscard]] virtual int restarts() const { return 0; }
    /// For a tool that plans: what it will ask, as far as its arguments and the plans before it tell. Makes no call.
    [[nodiscard]] virtual Question sketch(const Tool& tool, const Json& /*arguments*/,
                                          const ForeseenPlans& /*foreseen*/) const {
        return {.access = tool.access};
    }
};

/// What a check found in a call.
struct CheckResult {
    /// If set, the call is not run and the model is told this.
    QString refusal;
    /// Shown with the approval, and added to the result.
    QString warning;
    /// Recorded with a refusal, as `CallFinished::refusedBy`.
    QString refusedBy;
};

/// Looks at a valid call before anyone is asked to approve it.
class CallCheck {
public:
    virtual ~CallCheck() = default;
    /// `entries` are what the model has seen, and so are empty for a call that it did not make.
    /// `tool` and `entries` outlive the task.
    virtual Task<CheckResult> check(const Tool& tool, Json arguments, const Entries& entries, std::stop_token stop) = 0;
};

/// What a look at the editor says of a changing call.
struct Assessment {
    /// If set, the call is not run and the model is told this.
    QString refusal;
    std::optional<Irreversible> irreversible;
    /// Shown with the approval, and added to the result.
    QString warning;
};

/// Knows what the calls of the model and the user are about, where their servers do not say. Serves one executor.
class CallAssistant {
public:
    using Sender = std::function<Task<ToolReply>(const CallContext&)>;

    virtual ~CallAssistant() = default;
    /// For an editor's tool: puts paths in place of names, and gives a line for each. The arguments outlive the tasks.
    virtual Task<Result<QStringList>> resolve(const Catalogue::Item& item, Json& arguments,
                                              std::span<const CallResult> earlier, std::stop_token stop) = 0;
    /// For an editor's tool that changes things. `access` is the class of this call.
    virtual Task<Assessment> assess(const Catalogue::Item& item, const Json& arguments, Access access,
                                    std::stop_token stop) = 0;
    /// What `assess` is sure to find irreversible in a call, told without a look. `before` are the arguments of the
    /// calls that run before it.
    [[nodiscard]] virtual std::optional<Irreversible> foresee(const Catalogue::Item& /*item*/,
                                                              const Json& /*arguments*/, const Json& /*before*/) const {
        return std::nullopt;
    }
    /// Whether a call is about an asset that is not there, as when an earlier call has yet to make it.
    virtual Task<bool> lacksAsset(const Catalogue::Item& /*item*/, const Json& /*arguments*/,
                                  std::stop_token /*stop*/) {
        co_return false;
    }
    /// For any server's tool: calls `sender` once, and records what that changed.
    virtual Task<ToolReply> send(const Catalogue::Item& item, const Json& arguments, const CallContext& context,
                                 Sender sender, std::stop_token stop) = 0;
    /// Records a changing call that is not run because of an earlier one.
    virtual void noteSkipped(const Tool& tool, const Json& arguments, int call, const Origin& origin) = 0;
    /// Records how the editor has been left. Call it before the user gets a chance to work there.
    virtual Task<> pause(std::stop_token stop) = 0;
};

/// Is told around each call that changes things in an editor, with the calls that it makes.
class ChangeWatcher {
public:
    virtual ~ChangeWatcher() = default;
    virtual Task<> changesBegin(std::stop_token stop) = 0;
    /// `writes` is how many changing calls the editor has been sent since the beginning.
    virtual Task<> changesEnd(int call, int writes, std::stop_token stop) = 0;
};

} // namespace callsheet
