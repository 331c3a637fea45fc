#pragma once

#include "core/base/json.h"

#include <QImage>
#include <map>

namespace callsheet::demo {

struct Actor {
    QString path;
    QString className;
    QString label;
    Json transform;
    QString component;
    Json properties;

    [[nodiscard]] QString componentPath() const { return path + '.' + component; }
};

struct Asset {
    QString className;
    bool unsaved = false;
};

/// The project that the simulated editor has open.
class World {
public:
    World();

    static constexpr auto level = "/Game/Demo/L_Courtyard";
    static constexpr auto engineVersion = "5.8.0-simulated";

    Result<Actor*> spawn(const QString& className, const QString& label, const Json& transform);
    /// By the path of an actor or of its component.
    Result<Actor*> actorAt(const Json& reference, const char* argument);
    /// Call before each change to the actors.
    void beginTransaction() { undoStack.push_back(actors); }
    /// A simple drawing of the level, from the south.
    [[nodiscard]] QImage capture() const;

    std::vector<Actor> actors;
    std::vector<std::vector<Actor>> undoStack;
    /// By package path.
    std::map<QString, Asset> assets;
    QStringList selection;
    QStringList log;
    bool testsDiscovered = false;
    Json testResults;

private:
    std::map<QString, int> m_spawned;
};

/// Overwrites the parts of `transform` that `change` names.
void applyTransform(Json& transform, const Json& change);

} // namespace callsheet::demo
