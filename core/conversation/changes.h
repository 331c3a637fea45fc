#pragma once

#include "core/conversation/entry.h"

#include <map>
#include <optional>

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
    /// As it was read back; while the outcome is unknown, as it was asked for.
    Json after;
    /// Why it did not take, or what its revert could not bring back.
    QString note;
    /// The packages that hold it. For an actor, that is its level.
    QStringList packages;
    /// Those of them that have not been seen saved since the change, or since its revert.
    QStringList unsavedPackages;
    /// Whether its level keeps actors in files of their own, so that saving the map alone leaves the change out.
    bool savedApart = false;

    std::shared_ptr<const ChangeBegun> begun;
    /// Null until the change has got that far.
    std::shared_ptr<const ChangeEnded> ended;
    /// Of the latest attempt to revert it.
    std::shared_ptr<const ChangeBegun> revertBegun;
    std::shared_ptr<const ChangeEnded> revertEnded;

    [[nodiscard]] bool unsaved() const { return !unsavedPackages.isEmpty(); }
    /// Whether this one of its packages is a level that must be saved together with its external actors.
    [[nodiscard]] bool needsActorsSaved(const QString& package) const;
    /// Whether the editor holds it, or a part of it, or may.
    [[nodiscard]] bool stands() const;
    /// Whether its own outcome is unknown, as opposed to that of its revert.
    [[nodiscard]] bool wasNeverReadBack() const { return !ended || ended->state == ChangeState::Unknown; }
    /// Whether it stands, and is of a kind that a revert takes back.
    [[nodiscard]] bool canRevert() const;
    /// Whether a revert passes it over with no failure: a save, or a script whose changes are recorded one by one.
    [[nodiscard]] bool isPassedOver() const { return ended && ended->details.contains("leave"); }
    /// Whether it is a deleted actor that a revert has made anew.
    [[nodiscard]] bool rebuilt() const {
        return kind == ChangeKind::Deleted && state == ChangeState::Reverted && pathNow() != path;
    }
    [[nodiscard]] bool isActor() const { return isInLevel(path) || (path.isEmpty() && kind == ChangeKind::Added); }
    /// Where the object is now, which for a rebuilt actor is not where it was.
    [[nodiscard]] QString pathNow() const;

    /// Whether this is the path of an actor, or of one of its components.
    static bool isInLevel(const QString& path) { return path.contains(QLatin1String(":PersistentLevel.")); }
};
using Changes = std::vector<Change>;

/// A conversation's changes, oldest first. Adding an entry costs the same however many there are, except for a save.
class ChangeList {
public:
    ChangeList() = default;
    explicit ChangeList(EntrySpan entries);

    /// Takes the next entry, and gives the numbers of the changes that it added or altered.
    std::vector<int> add(const EntryPtr& entry);

    [[nodiscard]] const Changes& all() const { return m_changes; }
    /// Null if there is none.
    [[nodiscard]] const Change* find(int number) const;
    [[nodiscard]] Changes ofTurn(int turn) const;
    /// The newest turn with a change that can be reverted; 0 if there is none.
    [[nodiscard]] int latestRevertableTurn() const;
    /// The newest turn that changed something and has not been taken back, whether or not it can be; 0 if there is
    /// none.
    [[nodiscard]] int latestChangingTurn() const;

private:
    Change* numbered(int number);
    void begin(const EntryPtr& entry);
    std::vector<int> noteSave(const ChangesSaved& saved);
    void noteExternalActors(const QString& level);

    Changes m_changes;
    std::map<int, std::vector<size_t>> m_placesByTurn;
};

/// Which changes a revert is about.
struct ChangeChoice {
    /// Only one of these is used: the first that is set. With none, it is the latest turn that changed something.
    std::vector<int> numbers;
    int turn = 0;
    /// Every turn after this one; 0 for the whole conversation.
    std::optional<int> afterTurn;
};

int nextChangeNumber(EntrySpan entries);

/// The form that `changes --json` and the JSON export use.
Json changeToJson(const Change& change);

} // namespace callsheet
