#pragma once

#include "core/level/scene/scene.h"
#include "core/unreal/project/editor_identity.h"

namespace callsheet::level {

/// Above this, a digest names only the actors or assets that match its message.
constexpr qsizetype mostNamed = 300;

/// A Blueprint as the arguments that `edit_blueprint` takes.
struct BlueprintArguments {
    /// Null until the logic has been read.
    Json arguments;
    /// The components whose values have not been read, and likewise the class's defaults.
    QStringList unread;
};

/// One look at the editor, filled in as the answers come. Labels and classes are in the cache.
struct Survey {
    struct Place {
        Vector location;
        /// Nothing if `location` is only the middle of the actor's bounds.
        std::optional<Rotator> rotation;
        /// Along the actor's own axes.
        std::optional<Vector> size;
        /// The names of the mesh and, for a selected actor, of its materials.
        QString mesh;
        QStringList materials;
    };
    /// Actors whose labels differ only in a number.
    struct Family {
        QString className;
        /// 0 if they have not been counted.
        qsizetype count = 0;
    };

    struct Blueprint {
        QString package;
        /// Whether the message is about it only through the selected actor.
        bool isOfSelectedActor = false;
        BlueprintArguments read;
    };

    /// A material, a widget or a table.
    struct Subject {
        QString package;
        /// The key of its topic.
        QString topic;
        bool isOfSelectedActor = false;
        /// What `read_asset` answers. Empty until it has been read.
        QString text;
    };

    std::shared_ptr<Cache> cache;
    std::optional<unreal::EditorIdentity> identity;
    std::optional<QString> level;
    std::optional<bool> playing;
    Json camera;
    std::optional<QStringList> selection;
    QStringList selectedAssets;
    /// The folder that the Content Browser shows.
    QString shownFolder;
    std::optional<QStringList> actors;
    bool includesUnloaded = false;
    /// When set, `actors` holds only the actors that match the message.
    bool tooManyToList = false;
    /// The class of the actors whose object names start alike.
    QHash<QString, QString> classesByStem;
    /// In a large level, the actors that are named one by one: those that the message is about, and the rare ones.
    QStringList matching;
    /// In a large level, by what their labels start with.
    std::map<QString, Family> families;
    /// By path, for as many actors as there was time for.
    QHash<QString, Place> places;
    QStringList folders;
    /// How many actors each outermost folder holds, where that has been told.
    std::map<QString, qsizetype> folderCounts;
    /// Packages. In a large project, only those that match the message.
    std::optional<QStringList> assets;
    /// In a project with too many assets to list, its outermost folders.
    std::optional<QStringList> assetFolders;
    /// By the mesh's package.
    QHash<QString, Vector> meshSizes;
    /// The names of a material's parameters, by its package.
    QHash<QString, QStringList> parameters;
    /// Those that the message is about.
    std::vector<Blueprint> blueprints;
    std::vector<Subject> subjects;
    /// Whether the message is sure to be about such an asset, or one has been found.
    bool expectsSubjects = false;
    /// Whether the message is about a material instance, or about copying, moving or looking into a selected asset.
    bool wantsAssetTools = false;

    [[nodiscard]] bool isLarge() const { return tooManyToList || (actors && actors->size() > mostNamed); }
    /// The actor's class, or the start of its object name while the class is unknown.
    [[nodiscard]] QString classOf(const QString& actor) const;
};

/// What the message names is read early, in case time runs out.
enum class Wanted : std::uint8_t { Named, All };

struct SurveyOrder {
    QString message;
    Duration labelsTrustedSince{};
    /// Whether the survey's assets and parameters are recent, if it has any.
    bool isWarm = false;
    /// Fills in one Blueprint as the answers come. May be null.
    Task<Result<>> (*readBlueprint)(unreal::Editor& editor, QString package, BlueprintArguments& read) = nullptr;
    /// What `read_asset` answers. May be null.
    Task<Result<QString>> (*readAsset)(unreal::Editor& editor, QString path) = nullptr;
};

/// The level, the selection and the play state.
Task<> surveyEssentials(Scene& scene, Survey& survey);
/// The rest, most useful first. It ends when the scene's editor halts.
Task<> surveyContents(Scene& scene, Survey& survey, const SurveyOrder& order);

/// Reads the labels that the cache lacks, or has had since before `trustedSince`.
Task<> refreshLabels(Scene& scene, QStringList paths, Duration trustedSince);
/// `Lamp_` for `Lamp_07`.
QString labelStem(const QString& label);

/// The words of a message that may be parts of names, in lower case and in the singular.
QStringList nameWords(const QString& message);
bool holdsAnyOf(const QString& name, const QStringList& words);

} // namespace callsheet::level
