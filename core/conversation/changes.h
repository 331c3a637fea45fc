#pragma once

#include "core/conversation/asset_moves.h"
#include "core/conversation/entry.h"

#include <QHash>
#include <functional>
#include <map>
#include <optional>
#include <set>

namespace callsheet {

/// One change, with all that later entries have said of it. Copies are cheap, and any thread may read one.
struct Change {
    int number = 0;
    int turn = 0;
    /// The call of the model's or the user's that made it.
    int call = 0;
    ChangeKind kind = ChangeKind::Other;
    ChangeState state = ChangeState::Unknown;
    /// For `Other`, what was done, in words.
    QString label;
    /// Of the actor or asset. Empty for `Other`, and for an added actor whose outcome is unknown.
    QString path;
    /// As a path, such as `/Script/Engine.PointLight`.
    QString className;
    QString field;
    Json before;
    /// The value that was read back; while the outcome is unknown, the value that was asked for.
    Json after;
    /// Why the change did not take, or what its revert could not bring back.
    QString note;
    /// The packages that hold it. For an actor, that is its level.
    QStringList packages;
    /// The packages that have not been seen saved since the change, or since its revert.
    QStringList unsavedPackages;
    /// Whether the level keeps actors in files of their own, so that saving the map alone leaves the change out.
    bool savedApart = false;

    std::shared_ptr<const ChangeBegun> begun;
    /// Null until the change has got that far.
    std::shared_ptr<const ChangeEnded> ended;
    /// Of the latest attempt to revert or redo the change.
    std::shared_ptr<const ChangeBegun> replayBegun;
    std::shared_ptr<const ChangeEnded> replayEnded;
    /// An attempt to place the actor, at first or again, that was never read back.
    std::shared_ptr<const ChangeBegun> unfinishedSpawn;
    /// Whether the actor that `unfinishedSpawn` made is known to be at `pathNow`.
    bool spawnIsLocated = false;
    /// The reading back of the actor when Callsheet last placed it.
    std::shared_ptr<const ChangeEnded> lastSpawn;
    /// Set once the actor has been made anew, under another path.
    QString laterPath;
    /// Counts the conversation's reverts from 1: the one that took this change back.
    int revertedBy = 0;
    /// Sorts changes by when they took effect. A reverted change that is redone comes after all that were made by then.
    std::pair<int, int> madeAt;
    /// Whether the state is unknown only because the change, its revert or its redo is being written just now. Only the
    /// list of the shown conversation knows this.
    bool inProgress = false;
    /// What `after` was before the user first tweaked it; otherwise null.
    Json untweaked;
    /// Where the user last left the amount of the change's row.
    double amount = 1;

    [[nodiscard]] bool unsaved() const { return !unsavedPackages.isEmpty(); }
    /// The new value as the change's call left it.
    [[nodiscard]] const Json& firstAfter() const { return untweaked.is_null() ? after : untweaked; }
    /// Whether Before has taken the change back, or was cut off while doing so.
    [[nodiscard]] bool showsBefore() const;
    /// Whether this one of its packages is a level that must be saved together with its external actors.
    [[nodiscard]] bool needsActorsSaved(const QString& package) const;
    /// Whether the editor holds it, or a part of it, or may.
    [[nodiscard]] bool isInEffect() const;
    /// Whether the first write's outcome is unknown, as opposed to that of a revert or a redo.
    [[nodiscard]] bool wasNeverReadBack() const { return !ended || ended->state == ChangeState::Unknown; }
    /// Whether an attempt to revert or redo the change may have done something without getting to its end.
    [[nodiscard]] bool replayWasCutOff() const;
    /// Whether the change is in effect, and is of a kind that a revert takes back.
    [[nodiscard]] bool canRevert() const { return isInEffect() && kind != ChangeKind::Other; }
    /// Whether a revert passes it over with no failure: a save, or a script whose changes are recorded one by one.
    [[nodiscard]] bool isPassedOver() const { return ended && ended->details.contains("leave"); }
    /// Whether this is the deletion of an actor that a revert has made anew.
    [[nodiscard]] bool rebuilt() const {
        return kind == ChangeKind::Deleted && state == ChangeState::Reverted && pathNow() != path;
    }
    [[nodiscard]] bool isActor() const { return isInLevel(path) || (path.isEmpty() && kind == ChangeKind::Added); }
    [[nodiscard]] bool isNewAsset() const { return kind == ChangeKind::Added && !isActor(); }
    /// Where the object is now, which for a rebuilt actor is not where it was.
    [[nodiscard]] QString pathNow() const { return laterPath.isEmpty() ? path : laterPath; }

    /// Whether this is the path of an actor, or of one of its components.
    static bool isInLevel(const QString& path) { return path.contains(QLatin1String(":PersistentLevel.")); }
    /// The editor gives an actor such a name only in a level with external actors.
    static bool namesExternalActor(const QString& path) { return path.contains(QLatin1String("_UAID_")); }
};
using Changes = std::vector<Change>;

/// A conversation's changes, oldest first. Adding an entry costs the same however many there are, except for a save.
class ChangeList {
public:
    ChangeList() = default;
    explicit ChangeList(EntrySpan entries);

    /// Takes the next entry, and gives the numbers of the changes that it added or altered.
    std::vector<int> add(const EntryPtr& entry);
    /// Sets `inProgress` anew for these changes and for all that have it, and gives the numbers of those that it
    /// altered.
    std::vector<int> followCalls(const std::vector<int>& numbers, const std::function<bool(int call)>& isRunning);

    [[nodiscard]] const Changes& all() const { return m_changes; }
    /// Null if there is none.
    [[nodiscard]] const Change* find(int number) const;
    [[nodiscard]] Changes ofTurn(int turn) const;
    /// Where the actor that last had this path is now.
    [[nodiscard]] QString pathNow(const QString& path) const;
    /// Whether the editor has since given the path of the change's actor to another one that Callsheet placed.
    [[nodiscard]] bool hasLostItsPath(const Change& change) const;
    /// The newest turn with a change that can be reverted; 0 if there is none.
    [[nodiscard]] int latestRevertableTurn() const;
    /// The newest turn that changed something and has not been taken back, whether or not it can be; 0 if there is
    /// none. If `counts` is given, only the turns that it accepts are looked at.
    [[nodiscard]] int latestChangingTurn(const std::function<bool(int turn)>& counts = {}) const;

private:
    /// The changes of one actor, through its deletions and rebuildings.
    struct ActorLife {
        QString path;
        std::vector<size_t> changes;
        /// While the actor is deleted, the label that it had. The editor may give its path to another.
        std::optional<QString> deletedAs;
        /// The name of the project, if that is known.
        QString project;
        /// Whether Callsheet itself placed the actor at `path`.
        bool placed = false;
    };

    Change* numbered(int number);
    /// Notes where the change's actor is, which moves the actor's other changes along.
    void locate(Change& change, const QString& path);
    void end(Change& change, const EntryPtr& entry);
    void begin(const EntryPtr& entry);
    std::vector<int> noteSave(const ChangesSaved& saved);
    std::vector<int> follow(const ActorRemade& remade);
    void noteExternalActors(const QString& level);

    Changes m_changes;
    std::map<int, std::vector<size_t>> m_indexesByTurn;
    std::vector<ActorLife> m_actors;
    /// Indexes into `m_actors`, by a path and by a change's number.
    QHash<QString, size_t> m_actorAtPath;
    QHash<int, size_t> m_actorOfChange;
    AssetMoves m_assetMoves;
    std::set<int> m_inProgress;
    int m_reverts = 0;
    int m_turnOfLastRevert = 0;
};

/// Which changes a revert or a redo is about.
struct ChangeChoice {
    /// Only one of these is used: the first that is set. With none, a revert takes the latest turn that changed
    /// something, and a redo the latest revert.
    std::vector<int> numbers;
    int turn = 0;
    /// Every turn after this one; 0 for the whole conversation.
    std::optional<int> afterTurn;
};

int nextChangeNumber(EntrySpan entries);

/// The form that `changes --json` and the JSON export use.
Json changeToJson(const Change& change);

} // namespace callsheet
