#pragma once

#include "core/changes/slot.h"
#include "core/level/cache.h"
#include "core/level/scene/folder_index.h"
#include "core/level/scene/geometry.h"
#include "core/tools/plan.h"
#include "core/unreal/editor/editor.h"

#include <QSet>
#include <list>

namespace callsheet::level {

/// One value of an actor.
struct Field {
    /// A property, which may be dotted. Without `object`: label, folder, tags, parent, transform, or a part of the
    /// transform.
    QString name;
    /// The actor or component that has the property.
    QString object;

    /// The field that this is a part of, and that is read and written in one piece.
    [[nodiscard]] Field whole() const;
    /// The steps from the whole field to this one.
    [[nodiscard]] QStringList steps() const;
    /// The editor takes a name in any letter case.
    bool operator==(const Field& other) const {
        return name.compare(other.name, Qt::CaseInsensitive) == 0 && object == other.object;
    }
};

namespace fields {
inline const Field label{"label"};
inline const Field folder{"folder"};
inline const Field tags{"tags"};
inline const Field transform{"transform"};
/// A reference to the actor that this one is attached to, with its label, or `None`.
inline const Field parent{"parent"};
} // namespace fields

/// A whole field: as it was read, and as it is to be.
struct Cell {
    struct Edit {
        Field field;
        /// The change that a revert or a redo is about, if any.
        int change = 0;
    };

    Field field;
    Json read;
    Json planned;
    std::vector<Edit> edits;
    /// Whether the value must be written although it is to stay as it was read, because the actor's parent will move.
    bool held = false;

    /// The edits that would change something.
    [[nodiscard]] std::vector<Edit> changes() const;
    [[nodiscard]] Json before(const Field& part) const;
    [[nodiscard]] Json after(const Field& part) const;
};

struct Actor {
    QString path;
    /// As the editor has it. Empty until it has been read.
    QString label;
    QString className;
    std::list<Cell> cells;
    /// The actor's own layout, where that of its class did not fit.
    std::optional<Layout> layout;
    /// The actors that are attached at any depth, once they have been looked for.
    std::optional<QStringList> attached;
    std::optional<qsizetype> componentCount;
    /// The relative parts of the edits that matched it, by which a repeat of one is told.
    Json relativeEdits;

    /// Null if the field has not been read.
    Cell* cell(const Field& whole);
    /// Whether anything is planned for it, or for this one whole field.
    [[nodiscard]] bool edited() const;
    [[nodiscard]] bool edited(const Field& whole);
};
using Actors = std::vector<Actor*>;

/// The level as one call sees it: each value is read once, afresh, and plans are laid over what was read.
/// A mistake halts the editor, so that nothing more is read and nothing is written.
class Scene {
public:
    Scene(unreal::Editor& editor, Cache& cache, const Clock& clock) : editor(editor), cache(cache), clock(clock) {}

    void fail(const QString& message) { editor.link.halt({message}); }
    [[nodiscard]] bool failed() const { return editor.link.halted().has_value(); }

    /// Forgets all that was read and planned.
    void clear();
    /// Forgets what was read of one actor, for which nothing may be planned.
    static void forget(Actor& actor);

    Actor& actor(const QString& path);
    /// Keeps what the search told.
    Actor& actor(const unreal::FoundActor& found);
    /// Gives nothing, and fails, if the editor refuses.
    Task<Actors> find(const unreal::ActorFilter& filter);
    /// The actors for which something is planned, in the order in which their planning began.
    [[nodiscard]] Actors edited() const;
    /// Corrects a search's result: each actor whose field is planned to change is in it if the new value passes.
    void followPlans(Actors& actors, const Field& field, const std::function<bool(const Json&)>& passes) const;
    /// Learns much about them in few calls, where the editor allows.
    Task<> describe(const Actors& actors);
    /// Whether each label costs a call, as on 5.8 without the plugin.
    [[nodiscard]] bool readsLabelsSingly() const {
        return !editor.level.findsUnloaded() && !editor.plugin.canDescribe();
    }
    Task<> learnClass(Actor& actor);
    /// Reads its label, and its class if that is not known. False if it is gone or not loaded.
    Task<bool> identify(Actor& actor);
    /// A deleted actor's path may still resolve while the undo history holds it, so this searches.
    Task<bool> isGone(const Actor& actor);
    /// Whether the actor is gone or only unloaded, where that can be told. `None` if it is there.
    Task<changes::Reading::Gap> absenceOf(const QString& path, const QString& label);
    /// Takes the level that `site` names for the open one, and fills in whether it is partitioned.
    Task<> enter(EditorSite& site);
    /// Whether saving the map skips this actor. Ask just after the actor has been changed.
    Task<bool> isSavedApart(const Actor& actor);
    Task<QStringList> attachedTo(Actor& actor);
    /// The value of `fields::parent`, from the editor.
    Task<changes::Reading> readParent(const QString& path);
    /// Once all is planned: keeps the actors that were told to be where they are from being carried off.
    Task<> holdAttached();

    /// Null if the field cannot be read.
    Task<Cell*> cell(Actor& actor, const Field& field);
    Task<Result<Cell*>> readCell(Actor& actor, const Field& field);
    /// Reads several properties of one object in one call. Fails if any cannot be read.
    Task<Result<>> readProperties(Actor& actor, const QString& object, QStringList names);
    /// The value as it is planned. Fails the job if the field cannot be read.
    Task<Json> value(Actor& actor, const Field& field);
    Task<Transform> transform(Actor& actor);

    /// The field must have been read.
    void plan(Actor& actor, const Field& field, const Json& value, int change = 0);
    void plan(Actor& actor, const Transform& transform);
    void keep(Actor& actor, const Field& whole, const Json& value);

    unreal::Editor& editor;
    Cache& cache;
    const Clock& clock;
    FolderIndex folders{editor};
    /// Whether the scene is read in order to change it, so that play must stop the work.
    bool isForChange = false;
    /// The paths of the actors that are being laid out anew, which hold nothing up and are in nothing's way.
    QSet<QString> lifted;
    /// For a preview: the changes that earlier steps will have made, by path, and the labels that they will have taken.
    std::multimap<QString, const PlanRow*> assumed;
    QStringList assumedLabels;

private:
    Task<> learnPartitioning();
    Task<changes::Reading> read(const Actor& actor, const Field& whole);

    std::map<QString, Actor> m_actors;
    Actors m_touched;
};

QString plannedLabel(Actor& actor);
/// The value of `fields::parent` for a child of this actor. The label is there to be shown.
Json asParent(const QString& path, const QString& label);

/// Whether the class is of an actor that a level keeps for itself, such as WorldSettings.
bool isBookkeeping(const QString& classPath);
/// The start of an actor's object name, which is nearly always its class's.
QString nameStem(const QString& path);

} // namespace callsheet::level
