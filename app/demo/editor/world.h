#pragma once

#include "app/demo/editor/actor.h"
#include "app/demo/editor/behaviour.h"
#include "app/demo/editor/content.h"

#include <QImage>
#include <QSet>

namespace callsheet::demo {

class Game;

struct Asset {
    QString className;
    bool dirty = false;
    bool onDisk = true;
    /// Saving a read-only asset fails without an error.
    bool readOnly = false;
    int timesSaved = 0;
    Json edits = Json::object();

    /// A mesh's bounds, and the name and material of each of its slots.
    Box bounds;
    std::vector<std::pair<QString, QString>> slots;

    /// A material has here the parameters that its last compile found. An instance has only the ones that it overrides.
    Json parameters = Json::object();
    /// The package of a material instance's parent, or of a Blueprint's parent if that is a Blueprint.
    QString parent;

    /// The actor that a placed copy of a Blueprint starts as.
    Actor prototype;
    std::vector<Variable> variables;
    bool compiled = false;
    Logic logic;
    /// An edited asset as its file has it.
    std::shared_ptr<const Asset> lastSaved;

    /// A level's actors as they are on disk.
    Actors savedActors;
    bool partitioned = false;
    /// Whether each actor of the level has a file of its own even without World Partition.
    bool externalActors = false;

    /// The screen size at which each of a mesh's levels of detail starts. Empty for a mesh that has only one.
    std::vector<float> lodThresholds;
    MaterialGraph graph;
    WidgetTree widgets;
    DataTable table;
    LevelSequence sequence;
    /// For a data asset whose class is a Blueprint's, that Blueprint's package.
    QString blueprintClass;
    /// The package that a redirector leads to.
    QString redirectsTo;
    std::map<QString, QString> metadata;

    /// Whether this is a Blueprint of any kind, a Widget Blueprint included.
    [[nodiscard]] bool isBlueprint() const { return className == u"Blueprint" || className == u"WidgetBlueprint"; }
    /// Call before changing the asset.
    void markEdited();
};

/// What kind of edit an actor is about to get. Not every kind marks an external actor for saving.
enum class Edit : std::uint8_t { Placement, Property, Outliner };

/// One step of the editor's undo history.
struct Transaction {
    /// Each touched actor as it was before the step, or nothing for an actor that did not exist.
    std::map<QString, std::optional<Actor>> actors;
    /// Each asset that was edited by hand, as it was.
    std::map<QString, Asset> assets;
};

/// The editor of level sequences.
struct Sequencer {
    /// The open sequence; empty if none is open.
    QString package;
    int playhead = 0;
    /// Where each actor that the sequence has moved stood before.
    std::map<QString, Transform> placesBefore;
};

/// All that the simulated editor holds: the project, the open level, and the state of the editor itself.
class World {
public:
    explicit World(Profile behavesAs = Profile::Unreal583);

    [[nodiscard]] bool is59() const { return profile == Profile::Unreal59; }
    [[nodiscard]] QString engineVersion() const;
    /// Starts the log anew, with the lines that name this project.
    void openProject(const QString& file);

    /// The loaded actors that look-ups see: during play, the copies.
    std::vector<Actor*> visibleActors();
    [[nodiscard]] QString pathOf(const Actor& actor);
    /// Null if the path is stale, or its actor is unloaded.
    Actor* actorAt(const QString& path);
    /// The default object of an engine class of actors.
    Actor& defaultActorOf(const QString& className);
    /// The first actor with this label. Throws if there is none.
    Actor& labelled(const QString& label);

    /// Names the actor and puts it in the level, as one step of the undo history.
    Actor& spawn(Actor actor);
    void remove(const QString& name);
    /// Call before changing an actor. Edits to a copy in play or to a default object stay out of the history.
    void modify(Actor& actor, Edit edit);
    /// Moves the actor together with the actors that are attached to it.
    void move(Actor& actor, const Transform& placed);
    /// The transform that the actor's own transform is relative to.
    Transform originOf(const Actor& actor);

    /// Opens a step in the undo history, as an edit by hand does.
    void beginTransaction() { undoStack.emplace_back(); }
    /// Until the outermost `endGroup`, all edits are one step. `endGroup` says whether there were any.
    void beginGroup();
    bool endGroup();
    void undo();
    /// Grows each time that the undo history gets shorter.
    [[nodiscard]] int undosSeen() const { return m_undosSeen; }

    /// A material's parameter, as overridden or inherited. Null if it has none of that name.
    [[nodiscard]] Json parameterOf(const QString& package, const std::string& name) const;

    [[nodiscard]] bool partitioned() const { return assets.at(level).partitioned; }
    [[nodiscard]] bool hasExternalActors() const { return partitioned() || assets.at(level).externalActors; }
    [[nodiscard]] QString externalPackageOf(const QString& actorName) const;
    [[nodiscard]] bool hasUnsavedActors();
    /// Every dirty asset, and the package of each external actor that is dirty or whose removal is not saved.
    [[nodiscard]] QStringList unsavedPackages();
    /// Writes one package. For a level, that leaves out its external actors. An untitled level has no file to write.
    void save(const QString& package);
    /// Writes the file of one external actor, or deletes the file of one that was removed.
    void saveExternalActor(const QString& name);
    /// Writes the map and its external actors.
    void saveLevel();
    void saveEverything();
    /// Opens a level, discarding unsaved changes.
    void load(const QString& package);
    /// Gives the open level another path, as saving an untitled one does.
    void renameLevel(const QString& package);

    Profile profile;
    Endings endings;

    QString level;
    /// The inner level, while a level instance is being edited.
    QString editedInstance;
    Actors actors;
    std::optional<Actors> playing;
    /// What runs the graphs of the copies in play. Without it they stand still.
    std::shared_ptr<Game> game;
    /// The engine class or the Blueprint's package of the pawn that play starts with.
    QString playerPawn = "Character";
    std::vector<Transaction> undoStack;

    /// The assets, by package path.
    std::map<QString, Asset> assets;
    /// The folders that exist even while no asset is in them.
    QSet<QString> folders;
    /// For each package whose file is older than a move, the present and the former package of what was moved.
    std::map<QString, std::map<QString, QString>> formerPathsInFiles;
    /// The assets that a project setting names. They cannot be moved.
    QSet<QString> namedBySettings;
    /// Packages that were referred to while missing, and so can no longer be created.
    QSet<QString> blockedNames;
    /// The edits to the default object of each class that is no actor, such as a settings class.
    std::map<QString, Json> settings;

    QString projectFile;
    QStringList log;
    /// The names of the selected actors.
    QStringList selection;
    /// The packages that are selected in the content browser.
    QStringList selectedAssets;
    QString browserFolder = "/Game";
    Transform camera;
    /// Where the camera arrives on the next frame.
    std::optional<Transform> cameraTarget;
    QImage lastCapture;
    QStringList openAssets;
    Sequencer sequencer;
    /// How many values the editor writes in the time that the plugin allows for one call.
    int writesInAPage = 160;
    bool inBackground = false;
    /// The editor runs without graphics, as under `-nullrhi`.
    bool headless = false;
    bool minimised = false;
    bool crashed = false;
    /// What the editor is busy with, such as "Compiling Shaders". While this is set, 5.9 refuses every call.
    QString slowTask;

    bool testsDiscovered = false;
    Json testResults;

private:
    [[nodiscard]] QString actorPrefix(bool inPlay) const;
    void remember(const QString& name);
    Actor* removedActor(const QString& name);
    void restore(const QString& name, std::optional<Actor> before);
    QStringList unsavedExternalActors();

    std::map<QString, int> m_spawned;
    std::map<QString, Actor> m_defaultActors;
    int m_openGroups = 0;
    /// Whether the newest step of the undo history belongs to the open group.
    bool m_groupHasStep = false;
    int m_undosSeen = 0;
};

/// While an `UndoStep` lives, all edits are one step of the undo history.
class UndoStep {
public:
    explicit UndoStep(World& world) : m_world(world) { m_world.beginGroup(); }
    ~UndoStep() { m_world.endGroup(); }
    Q_DISABLE_COPY_MOVE(UndoStep)

private:
    World& m_world;
};

inline Json referenceTo(const QString& path) {
    return {{"refPath", path}};
}

/// Turns `/Game/A/B` into a reference to `/Game/A/B.B`.
inline Json assetReference(const QString& package) {
    return referenceTo(package + '.' + package.section('/', -1));
}

} // namespace callsheet::demo
