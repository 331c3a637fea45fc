#pragma once

#include "core/level/scene/scene.h"
#include "core/unreal/project/editor_identity.h"

namespace callsheet::level {

/// Above this, a digest names only the actors or assets that match its message.
constexpr qsizetype mostNamed = 300;

/// One look at the editor, filled in as the answers come. Labels and classes are in the cache.
struct Survey {
    struct Selected {
        QString mesh;
        Json location;
    };

    std::shared_ptr<Cache> cache;
    std::optional<unreal::EditorIdentity> identity;
    std::optional<QString> level;
    std::optional<bool> playing;
    Json camera;
    std::optional<QStringList> selection;
    /// For the first few of those, by path.
    QHash<QString, Selected> selectedDetails;
    QStringList selectedAssets;
    std::optional<QStringList> actors;
    bool includesUnloaded = false;
    /// When set, `actors` holds only the actors that match the message.
    bool tooManyToList = false;
    /// The class of the actors whose object names start alike.
    QHash<QString, QString> classesByStem;
    /// In a large level, the actors whose labels hold a word of the message.
    QStringList matching;
    /// Packages.
    std::optional<QStringList> assets;
    /// The names of a material's parameters, by its package.
    QHash<QString, QStringList> parameters;

    /// The actor's class, or the start of its object name while the class is unknown.
    [[nodiscard]] QString classOf(const QString& actor) const;
};

struct SurveyOrder {
    QString message;
    Duration labelsTrustedSince{};
    /// Whether the survey's assets and parameters are recent, if it has any.
    bool trustsAssets = false;
};

/// The level, the selection and the play state.
Task<> surveyEssentials(Scene& scene, Survey& survey);
/// The rest, most useful first. It ends when the scene's editor halts.
Task<> surveyContents(Scene& scene, Survey& survey, const SurveyOrder& order);

/// The words of a message that may be parts of names, in lower case and in the singular.
QStringList nameWords(const QString& message);
bool holdsAnyOf(const QString& name, const QStringList& words);

} // namespace callsheet::level
