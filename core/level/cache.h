#pragma once

#include "core/base/clock.h"
#include "core/base/json.h"

#include <QHash>
#include <QSet>
#include <optional>

namespace callsheet::level {

/// An actor itself, or one of its components.
struct Part {
    /// What follows the actor's path, such as `.LightComponent0`. Empty for the actor.
    QString suffix;
    QString className;
    bool isRoot = false;
    /// Each property's schema by its name.
    std::shared_ptr<Json> properties;
};

struct Layout {
    /// The actor comes first. Icons and other helpers of the editor are left out.
    std::vector<Part> parts;
    bool hasIcon = false;
    /// Counts the helpers too.
    qsizetype componentCount = 0;
};

/// What has been learnt of one run of one editor. It names things, and never supplies an old value.
struct Cache {
    struct Label {
        QString text;
        Duration readAt{};
    };

    /// Forgets what belonged to any other level.
    void enterLevel(const QString& path) {
        if (std::exchange(level, path) == path)
            return;
        partitioned.reset();
        externalActors.reset();
        labels.clear();
        ruledOut.clear();
        classes.clear();
    }

    /// For after a call that may have given a class other components or properties.
    void forgetClasses() {
        layouts.clear();
        properties.clear();
        classPaths.clear();
    }

    /// Tells this run from any other.
    QString run;
    QString level;
    std::optional<bool> partitioned;
    /// A level can keep its actors in files of their own without World Partition.
    std::optional<bool> externalActors;
    /// By the actor's path.
    QHash<QString, Label> labels;
    QHash<QString, QString> classes;
    /// For a run of labels that was searched for, the paths of the actors that had longer labels.
    QHash<QStringList, QSet<QString>> ruledOut;

    /// By class.
    QHash<QString, Layout> layouts;
    QHash<QString, std::shared_ptr<Json>> properties;
    /// By a class's folded name.
    QHash<QString, QString> classPaths;
    std::optional<bool> filterTakesSubclasses;
    /// The packages that Callsheet made, which 5.9 does not find until they are saved.
    QStringList madeAssets;
    /// Whether the project has too many assets to list.
    std::optional<bool> hasManyAssets;
    /// In such a project, the packages that searches for a name have found.
    QStringList foundAssets;
};

} // namespace callsheet::level
