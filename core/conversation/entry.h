#pragma once

#include "core/base/clock.h"
#include "core/base/json.h"

#include <QList>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace callsheet {

/// A tool's lasting identity. `toolset` is empty for a top-level tool, and `name` is bare.
struct ToolId {
    QString server;
    QString toolset;
    QString name;

    /// The server's full name for the tool.
    [[nodiscard]] QString dotted() const { return toolset.isEmpty() ? name : toolset + '.' + name; }
    [[nodiscard]] QString shortToolset() const { return toolset.section('.', -1); }
    [[nodiscard]] QString shortName() const { return toolset.isEmpty() ? name : shortToolset() + '.' + name; }
    bool operator==(const ToolId&) const = default;
};

/// In rising order of what a call can cost the user.
enum class Access : std::uint8_t { Read, Write, Risky };
enum class Outcome : std::uint8_t { Succeeded, Failed, Denied, NotRun, Unknown };
enum class Decision : std::uint8_t { Deny, Once, Conversation, Always };

/// Callsheet decodes and encodes every picture again, so these bytes are never a server's own.
struct Picture {
    QString mimeType;
    QByteArray bytes;
    /// Tells the pictures of a draft apart. It is not kept once the message is sent.
    QString name;
    /// For a picture of the viewport, the stored form of its camera and of the user's marks. Null for any other.
    Json view;
    /// What the model is told with the picture, such as where in the world its marks are.
    QString caption;
};

struct Usage {
    qint64 input = 0; ///< Includes `cached`.
    qint64 cached = 0;
    qint64 output = 0; ///< Includes thinking.
    /// Whether the model ran on the user's machine or network, and so for nothing.
    bool local = false;
    /// What the provider said that the request cost, if it did.
    std::optional<double> dollars;
};

struct TextFile {
    QString name;
    QString text;
};

struct UserMessage {
    QString text;
    QString context; ///< What the editor had open and selected.
    QList<Picture> pictures;
    std::vector<TextFile> files;
    /// Whether the message came during a turn and belongs to that turn, rather than opening one.
    bool correction = false;
    /// Whether the user took the editor's selection off this message.
    bool withoutSelection = false;
    /// All that was known of the level when it was sent, of which `context` may tell only what had changed.
    Json situation;
    /// The model that it was sent to, as `--model` names it.
    QString modelId;
    /// Tells the model which of the values that it set have since been changed by hand.
    QString handChanges;
    /// What was read of those values, so that a later message does not tell of them again.
    Json handValues;

    [[nodiscard]] bool isEmpty() const { return text.trimmed().isEmpty() && pictures.isEmpty() && files.empty(); }
    /// What the message asks: its text, or without one its first file, as when a long brief is pasted.
    [[nodiscard]] const QString& words() const { return text.isEmpty() && !files.empty() ? files.front().text : text; }
    /// Of the text and the files together.
    [[nodiscard]] qsizetype characters() const {
        qsizetype count = text.size();
        for (const TextFile& file : files)
            count += file.text.size();
        return count;
    }
};

enum class BlockKind : std::uint8_t { Text, Thought, Call, Unknown };

/// One piece of an answer, in the same form for every provider.
struct AnswerBlock {
    BlockKind kind = BlockKind::Text;
    QString text;
    /// `name`, `arguments` and `id` are for a call. `id` is null when the model gave none.
    QString name;
    Json arguments;
    Json id;
};

struct ModelAnswer {
    std::vector<AnswerBlock> blocks;
    /// The answer exactly as `provider` sent it. Only that provider is ever sent it again.
    Json parts = Json::array();
    QString provider;
    /// The number of its first call. Calls count from 1 through the whole conversation.
    int firstCall = 0;
    QString model;
    QString modelVersion;
    QString finishReason;
    Usage usage;
    /// As in `UserMessage`. A resumed turn may have another model than its message.
    QString modelId;
};

/// The model's last words, which it wrote ahead of its calls' results, and which those bore out. It cost no request.
struct ClosingAnswer {
    QString text;
    /// Callsheet's own line about what was changed.
    QString counts;
    /// What the user may want to say next, to be offered as buttons.
    QStringList replies;
};

/// A request that brought no usable answer. It still counts towards cost and quota.
struct RequestFailed {
    QString model;
    Usage usage;
    /// When set, the answers before this entry are replayed without their signatures.
    bool signaturesRejected = false;
    /// The requests that the model allows in a day, if the refusal named them.
    qint64 dailyLimit = 0;
    /// As in `UserMessage`.
    QString modelId;
};

struct ToolsLoaded {
    std::vector<ToolId> tools; ///< Most wanted first.
};

/// A call that no answer holds: the user or another agent made it, or a tool made it while it ran.
struct CallRequested {
    int call = 0;
    QString name;
    Json arguments;
    /// For an agent's call, its number among the calls of that agent's session, as `$N` counts. Otherwise 0.
    int inSession = 0;
};

struct CallDecided {
    int call = 0;
    ToolId tool;
    Access access = Access::Risky;
    Decision decision = Decision::Deny;
    QString note;
    /// The server and project that the question was about. Empty if that could not be told.
    QString binding;
    /// The assets that the question named. If there are any, an answer for the conversation covers those assets, and
    /// not the tool.
    QStringList packages;
    /// Whether the question was about saving those assets rather than editing them.
    bool saving = false;
};

/// Recorded before the call is sent, so a call without one never ran.
struct CallStarted {
    int call = 0;
    ToolId tool;
    Access access = Access::Risky;
    Json arguments;
    QStringList repairs;
};

struct CallFinished {
    int call = 0;
    ToolId tool;
    Outcome outcome = Outcome::Unknown;
    QByteArray text;  ///< Whole, in UTF-8.
    qint64 items = 0; ///< How many, if the result is a list.
    QList<Picture> pictures;
    Duration duration{};
    /// Names the check that refused the call, if that check needs to know so later.
    QString refusedBy;
    /// What a tool of Callsheet's own did, in words, such as `Change intensity of 40 actors`. Empty for any other.
    QString title;
    /// Whether the call succeeded, but with something that the model and the user should see.
    bool warned = false;
    /// What a tool of Callsheet's own has to show on a card, such as the checks of a play test. Null for any other.
    Json report;
    /// Whether the user ended it early, by Cancel or with a correction. `outcome` still says how far it got.
    bool stopped = false;
};

enum class ChangeKind : std::uint8_t { Added, Modified, Deleted, Other };
enum class ChangeState : std::uint8_t { Applied, NotApplied, Unknown, Reverted, Skipped };

/// Where a change was made. Each part is empty if it could not be told.
struct EditorSite {
    /// The name of the editor among Callsheet's servers.
    QString server;
    QString project;
    QString level;
    /// Stays equal for as long as the editor is known not to have restarted.
    QString editorRun;
    bool partitioned = false;
};

/// Recorded before the write is sent. Until a `ChangeEnded` follows, its outcome is unknown. See changes.h.
struct ChangeBegun {
    /// Changes count from 1 through the whole conversation.
    int change = 0;
    int call = 0;
    ChangeKind kind = ChangeKind::Other;
    QString label;
    QString path;
    QString className;
    /// The actor, component or asset that `field` is a property of. Empty for a label, folder, tag or transform.
    QString object;
    QString field;
    Json before;
    Json wanted;
    /// Whatever else a revert needs, such as all that a deleted actor held.
    Json details;
    EditorSite site;
    /// Whether this is no new change, but the start of taking back the one of that number.
    bool reverting = false;
    /// Whether this is the start of making the change of that number again.
    bool redoing = false;
    /// For `Other`, the packages that the call names.
    QStringList packages;
    /// With `redoing`: whether the user is giving the change another new value on its card.
    bool tweaking = false;
    /// With `reverting`: whether the user only wants to look at the old value, and After is to bring the new one back.
    bool comparing = false;

    [[nodiscard]] bool isReplay() const { return reverting || redoing; }
};

/// What was read back. A later one for the same change takes its place.
struct ChangeEnded {
    int change = 0;
    ChangeState state = ChangeState::Unknown;
    Json after;
    /// Of an actor that has just been made.
    QString path;
    QString note;
    /// Whether the write did not take, and yet left something other than the old value.
    bool partly = false;
    Json details;
    /// These four are as in `ChangeBegun`.
    bool reverting = false;
    bool redoing = false;
    bool tweaking = false;
    bool comparing = false;

    [[nodiscard]] bool isReplay() const { return reverting || redoing; }
};

struct ChangesSaved {
    /// Empty when everything was saved. An actor that was saved by itself is listed by its path.
    QStringList packages;
    /// The levels among them whose external actors are saved too.
    QStringList withActors;
};

/// A level turned out to keep its actors in files of their own, which saving its map skips.
struct ExternalActorsFound {
    QString level;
};

/// An asset that this conversation made, as Callsheet left it. Comparing shows whether anybody else has changed it.
struct AssetRead {
    QString package;
    bool dirty = false;
    QString digest;
};

/// Compiling a Blueprint has made one of its placed copies anew, under another path.
struct ActorRemade {
    QString from;
    QString to;
};

/// Shortens later requests. Positions are indexes into the conversation's entries.
struct Summary {
    int replacesBefore = 0; ///< `text` stands in for these entries.
    int trimsBefore = 0;    ///< These lose their bulky results and pictures.
    QString text;
};

struct Notice {
    QString text;
    QString forModel; ///< Empty when only the user needs to know.
    /// The name of the recipe whose run this notice opens, if it opens one. `text` then lists the run's values.
    QString recipe;
    /// The name of the agent whose turn this notice opens, if it opens one.
    QString agent;
};

enum class Ending : std::uint8_t {
    Answered,
    Cancelled,
    RoundLimit,
    Repeating,
    EditorRestarted,
    CutShort, ///< The model stopped early, or refused.
    BadKey,
    NeedsOtherModel,
    Failed,
    Unknown, ///< Recorded by a newer Callsheet.
};

struct TurnEnded {
    Ending ending = Ending::Answered;
    QString message;
};

/// Written by a newer Callsheet. It keeps its place in the conversation, and is skipped.
struct UnknownEntry {};

/// Where an entry belongs.
struct Origin {
    /// Turns count from 1. See turns.h.
    int turn = 0;
    /// Whether this turn was set off without the model, as with a call by hand.
    bool byHand = false;
    /// The number of the call whose tool made this entry's call; otherwise 0.
    int parent = 0;
    /// With `byHand`: whether another agent makes the turn's calls, through `callsheet-cli serve`.
    bool byAgent = false;

    /// Whether the model made it or is told of it.
    [[nodiscard]] bool concernsModel() const { return !byHand && parent == 0; }
    /// Whether the user chose the turn's calls, rather than the model or another agent.
    [[nodiscard]] bool byUser() const { return byHand && !byAgent; }
    [[nodiscard]] Origin ofChildOf(int call) const { return {turn, byHand, call, byAgent}; }
};

struct Entry {
    using Body = std::variant<UserMessage, ModelAnswer, RequestFailed, ToolsLoaded, CallRequested, CallDecided,
                              CallStarted, CallFinished, Summary, Notice, TurnEnded, ClosingAnswer, ChangeBegun,
                              ChangeEnded, ChangesSaved, ExternalActorsFound, AssetRead, ActorRemade, UnknownEntry>;
    QDateTime time;
    Body body;
    Origin origin;
    /// The stored form, kept only if it holds a kind or a value that this version does not know.
    Json notUnderstood;

    template <typename Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&body);
    }
};

/// Entries never change once recorded, so any thread may read them.
using EntryPtr = std::shared_ptr<const Entry>;
using Entries = std::vector<EntryPtr>;
using EntrySpan = std::span<const EntryPtr>;

} // namespace callsheet
