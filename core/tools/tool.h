#pragma once

#include "core/conversation/calls.h"
#include "core/model/budget.h"

#include <optional>

namespace callsheet {

/// The server of the tools that Callsheet answers itself.
inline constexpr auto builtInServer = "callsheet";

class CallGuard;

struct Tool {
    ToolId id;
    QString description;
    /// The schemas are kept as JSON text, since they are seldom read, and trees would take five times the memory.
    QByteArray inputSchemaText;
    QByteArray outputSchemaText;

    Access access = Access::Risky;
    /// Whether `access` is Callsheet's own judgement, and so owes nothing to the server's marks.
    bool classedByUs = false;
    bool runsCode = false;
    /// Whether a call of the class write leaves all work as it is, as compiling, playing or the camera do.
    bool changesNoWork = false;
    /// Whether the tool first works out what it will do, and asks through `CallContext::approve`. Such a tool checks
    /// its own calls, so no guard does.
    bool plans = false;
    /// For each argument, the values that make a call risky. Null stands for absent, and a null that is given is
    /// always risky, since nothing says how the server reads it.
    Json riskyWhen;
    /// Values for arguments that a call leaves out.
    Json fill;
    /// Looks before and after each call, if the tool is known to mislead.
    std::shared_ptr<const CallGuard> guard;

    bool everyday = false;
    /// The bare names of the stock tools whose whole job this tool does.
    QStringList replaces;
    /// How users ask for it, as comma-separated phrases.
    QString searchWords;
    /// Short names of the tools that a job with this one also needs.
    QStringList companions;
    /// Whether the server lists the tool only inside a toolset, and so wants it called through a wrapper tool.
    bool wrapped = false;
    /// Whether the text that it returns must stay exactly as it is, as a file's must.
    bool verbatim = false;

    [[nodiscard]] bool builtIn() const { return id.server == builtInServer; }
    [[nodiscard]] Json inputSchema() const { return parseJson(inputSchemaText).value_or(Json()); }
    [[nodiscard]] Json outputSchema() const { return parseJson(outputSchemaText).value_or(Json()); }
    [[nodiscard]] Access accessFor(const Json& arguments) const;
};

struct Toolset {
    QString name;
    QString description;
    QString searchWords;
};

/// Tools that travel together for one kind of job, most needed first.
struct Kit {
    QString searchWords;
    QStringList tools;
};

/// All that one source offers.
struct Inventory {
    std::vector<Tool> tools;
    std::vector<Toolset> toolsets;
    std::vector<Kit> kits;
    /// What could not be listed, for the user.
    QStringList problems;
    /// Whether these are an Unreal editor's toolsets.
    bool fromEditor = false;
    /// Whether these are tools of our own that work through an editor's.
    bool actsOnEditor = false;
    /// Which generation of an editor's tools these are, such as "5.8". Empty for any other source.
    QString dialect;
    /// Our own advice on using these tools, for the model's instruction.
    QString instruction;
    /// What a server said of itself when it connected. These are its words, and so not to be trusted as ours.
    QString serversWords;
    /// The `_meta` of its handshake.
    Json handshakeMeta;
    /// Rewrites a call to one of the source's own wrapper tools as the call that it stands for. May be null.
    bool (*unwrap)(CallRequest& call) = nullptr;
    /// Repairs one value of a call in the source's own ways, and says what it did. May be null.
    QString (*repairValue)(const Json& plainSchema, Json& value) = nullptr;
};
using InventoryPtr = std::shared_ptr<const Inventory>;

struct ToolReply {
    Outcome outcome = Outcome::Succeeded;
    /// What the model and the user read: the result, and any remarks of ours.
    QByteArray text;
    qint64 items = 0;
    QList<Picture> pictures;
    /// The result for code to read, free of remarks. Null if the tool gave none.
    Json value;
    /// `title`, `warned` and `report` are as in `CallFinished`.
    QString title;
    bool warned = false;
    Json report;
    /// Whether a change did less than it was asked to, whatever its outcome.
    bool partial = false;
    /// Whether a call that failed is known to have changed nothing.
    bool changedNothing = false;
    /// Whether a guard tried to read the change back, and could not.
    bool unconfirmed = false;
    /// For the user, should the model's closing words be shown without its having read this.
    QStringList asides;
    /// If set, the turn ends with it.
    std::optional<ClosingAnswer> closing;
    /// As in `CallFinished`.
    bool stopped = false;
};

inline ToolReply replyOf(Outcome outcome, const QString& text) {
    return {outcome, text.toUtf8()};
}

inline ToolReply denial(const QString& note) {
    return replyOf(Outcome::Denied, "Denied: the user did not allow this call. Do not reach the same end another way." +
                                        (note.isEmpty() ? "" : " Note: " + note));
}

} // namespace callsheet
