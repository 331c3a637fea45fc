#pragma once

#include "core/base/wait.h"
#include "core/tools/catalogue.h"

namespace callsheet::unreal {

/// An actor as a search gives it. Only the path is certain to be there.
struct FoundActor {
    QString path;
    QString label;
    QString className;
    std::optional<QString> folder;
    /// From our plugin alone.
    Json transform;
    Json tags;
};
using FoundActors = std::vector<FoundActor>;

/// All that is set must hold.
struct ActorFilter {
    /// In any letter case.
    QString labelPart;
    QString className;
    QString tag;
    /// This actor and those attached to it.
    QString root;
    /// `{min, max}`: actors whose bounds overlap it.
    Json bounds;
};

/// The kinds of write, each of which needs tools that the user may have switched off.
enum class Write : std::uint8_t { Transform, Properties, Label, Folder, Tags, PlaceClass, PlaceAsset, Remove };

/// The one interface through which a level is read and written, whichever version the editor is.
/// A transform is `{location, rotation, scale}` in world space, and an object is its path.
///
/// It halts, as a stream does, when a call gets no answer or `halt` is called: from then on nothing is sent, reads give
/// nothing and writes give false. So callers need to look only before they act on what they have read.
/// Arguments must outlive the tasks.
class LevelEditor {
public:
    /// Makes one call. `Fault::Failed` means that the editor answered with an error, and `Fault::Lost` that the call
    /// may have run.
    using Caller = std::function<Task<Result<Json>>(const Catalogue::Item& tool, Json arguments)>;
    template <typename Value>
    using Reading = Task<std::optional<Value>>;

    /// For this server's dialect.
    static std::unique_ptr<LevelEditor> of(CataloguePtr catalogue, QString server, Caller caller);
    virtual ~LevelEditor() = default;
    Q_DISABLE_COPY_MOVE(LevelEditor)

    /// Keeps the first reason.
    void halt(Error reason);
    [[nodiscard]] const std::optional<Error>& halted() const { return m_halted; }
    /// Lets calls be sent again, and gives the reason why they were not.
    std::optional<Error> resume() { return std::exchange(m_halted, std::nullopt); }
    /// What the editor said when it last refused a call.
    [[nodiscard]] const QString& refusal() const { return m_refusal; }
    /// How many writes have arrived, or may have.
    [[nodiscard]] int writesSent() const { return m_writesSent; }
    /// The name of a tool that this needs and that is missing or among `off`; empty if there is none.
    [[nodiscard]] QString missingFor(Write write, const QStringList& off);
    /// The same for making an instance of a material, if `type` is empty, or for setting a parameter of that type.
    [[nodiscard]] QString missingForMaterial(const QString& type, const QStringList& off);

    Reading<QString> currentLevel();
    Reading<bool> isPlaying();
    /// Whether it slows down while it is in the background. A change to that is in memory only.
    Reading<bool> isThrottled();
    Task<bool> setThrottled(bool throttled);
    Reading<Json> camera();
    Reading<QStringList> selectedActors();
    Reading<QStringList> selectedAssets();
    Task<bool> show(const QStringList& actors, const QStringList& assets);

    virtual Reading<FoundActors> find(const ActorFilter& filter) = 0;
    /// Whether `find` also gives the World Partition actors that are not loaded.
    [[nodiscard]] virtual bool findsUnloaded() const = 0;
    [[nodiscard]] bool canDescribe();
    /// Much about many actors in one call, which needs our plugin. Those that are gone are left out.
    Reading<FoundActors> describe(const QStringList& actors);
    Reading<QStringList> folders();
    Reading<FoundActors> actorsInFolder(const QString& folder, bool recursive);
    /// The distance to the first hit, or null for a miss.
    Reading<Json> trace(const Json& start, const Json& end);

    Reading<QString> label(const QString& actor);
    Reading<QString> classOf(const QString& object);
    Reading<Json> transform(const QString& actor);
    Reading<QStringList> tags(const QString& actor);
    /// Includes editor icons and invisible parts.
    Reading<Json> bounds(const QString& actor);
    Reading<QStringList> components(const QString& actor);
    Reading<QString> rootComponent(const QString& actor);
    /// The actor that it is attached to; empty if none, or if that cannot be told.
    Task<QString> parentOf(const QString& actor);
    /// Each property's schema by its name. A schema may be empty.
    virtual Reading<Json> propertySchemas(const QString& object) = 0;
    Reading<Json> properties(const QString& object, const QStringList& names);
    /// The names that the last `properties` failed on.
    [[nodiscard]] QStringList unreadableNames() const;
    Reading<QStringList> subclasses(const QString& base, const QString& namePart);

    /// Packages whose names hold `namePart`. An empty folder is every one, and an empty class any.
    virtual Reading<QStringList> findAssets(const QString& folder, const QString& namePart,
                                            const QString& className) = 0;
    Reading<QStringList> assetFolders();
    Reading<bool> assetExists(const QString& package);
    Reading<QString> assetClass(const QString& package);
    Reading<bool> isDirty(const QString& package);
    /// Every package with unsaved changes, external actors' included, which needs our plugin.
    Reading<QStringList> unsavedPackages();
    Reading<Json> meshBounds(const QString& mesh);
    /// The material in each of its slots.
    Reading<QStringList> meshMaterials(const QString& mesh);
    /// Each parameter's type by its name: Scalar, Vector, Texture or StaticSwitch.
    Reading<Json> parameters(const QString& material);
    Reading<Json> parameter(const QString& instance, const QString& name, const QString& type);

    virtual Task<bool> setTransform(const QString& actor, const Json& transform) = 0;
    /// `values` is the text of a JSON object, since the order of its keys counts.
    Task<bool> setProperties(const QString& object, const QString& values);
    Task<bool> setLabel(const QString& actor, const QString& label);
    Task<bool> setFolder(const QString& actor, const QString& folder);
    Task<bool> setTag(const QString& actor, const QString& tag, bool tagged);
    /// `source` is an engine class's path, or an asset's package. Gives the new actor, or an empty text.
    Task<QString> spawn(const QString& source, const QString& label, const Json& transform, const QString& parent);
    Task<bool> remove(const QString& actor);
    /// Leaves the actor where it is in the world. Gives whether it hangs from `parent` afterwards.
    Task<bool> attach(const QString& actor, const QString& parent);
    Task<QString> createMaterialInstance(const QString& package, const QString& parent);
    Task<bool> setParameter(const QString& instance, const QString& name, const QString& type, const Json& value);

    /// The calls that save these packages and, `withActors`, their external actors, of which these have been changed.
    [[nodiscard]] virtual std::vector<CallRequest> savingCalls(const QStringList& packages, bool withActors,
                                                               const QStringList& actors) = 0;
    /// If not, only saving everything reaches an external actor.
    [[nodiscard]] virtual bool savesActorsSingly() const = 0;

    /// The most that `findAssets` is sure to give.
    static constexpr qsizetype mostAssets = 5000;

protected:
    LevelEditor(CataloguePtr catalogue, QString server, Caller caller)
        : m_catalogue(std::move(catalogue)), m_server(std::move(server)), m_caller(std::move(caller)) {}

    /// What this editor calls the tool that 5.8 gives this name.
    [[nodiscard]] virtual QString ownName(const QString& nameOn58) const = 0;
    /// As this editor takes it.
    [[nodiscard]] virtual Json ownTransform(const Json& transform) const = 0;
    const Catalogue::Item* tool(const QString& nameOn58);
    /// Arguments too go by their 5.8 names.
    Reading<Json> call(QString nameOn58, Json arguments);
    Reading<Json> callOn(const char* nameOn58, const char* argument, const QString& object);
    Task<bool> write(const char* nameOn58, Json arguments);

private:
    Reading<Json> callWith(const char* nameOn58, const char* argument, const QString& text);
    [[nodiscard]] QString missingOf(const QStringList& names, const QStringList& off);

    CataloguePtr m_catalogue;
    QString m_server;
    Caller m_caller;
    QHash<QString, const Catalogue::Item*> m_tools;
    std::optional<Error> m_halted;
    QString m_refusal;
    int m_writesSent = 0;
    bool m_describeFailed = false;
};

/// A transform of either dialect, whole and with the names above. Null if it is not one.
Json plainTransform(const Json& transform);
/// The actors in a list of references or of 5.9's descriptors. Nothing if it is no list.
std::optional<FoundActors> actorsIn(const std::optional<Json>& list);
/// The paths in a list of texts, references or descriptors.
std::optional<QStringList> pathsIn(const std::optional<Json>& list);

} // namespace callsheet::unreal
