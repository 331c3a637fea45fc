#include "app/demo/editor/assets/references.h"

#include "app/demo/editor/assets/registry.h"

namespace callsheet::demo {
namespace {

/// Walks over every path that an asset or an actor holds.
class PathWalk {
public:
    /// `visit` may change the path. A property or a material slot whose path it empties refers to nothing. Classes and
    /// graphs cannot do without theirs, and keep them.
    explicit PathWalk(std::function<void(QString&)> visit) : m_visit(std::move(visit)) {}

    void over(Actor& actor) const {
        overRequired(actor.blueprint);
        over(actor.edits);
        for (Component& component : actor.components) {
            overRequired(component.inheritedFrom);
            over(component.edits);
        }
    }

    void over(Actors& actors) const {
        for (Actor* actor : actors.all())
            over(*actor);
    }

    /// Leaves out a level's actors.
    void over(Asset& asset) const {
        over(asset.edits);
        over(asset.parameters);
        overRequired(asset.parent);
        overRequired(asset.blueprintClass);
        overRequired(asset.redirectsTo);
        for (auto& [name, material] : asset.slots)
            m_visit(material);
        for (Expression& node : asset.graph.nodes)
            over(node.edits);
        for (TableRow& row : asset.table.rows)
            over(row.cells);
        if (asset.isBlueprint())
            overBlueprint(asset);
    }

private:
    void overRequired(QString& path) const {
        if (!path.startsWith('/'))
            return;
        QString visited = path;
        m_visit(visited);
        if (!visited.isEmpty())
            path = visited;
    }

    void over(Json& value) const {
        if (value.empty())
            return;
        Json& text = value.contains("refPath") ? value["refPath"] : value;
        if (text.is_structured()) {
            for (Json& inner : text)
                over(inner);
        } else if (QString path = textOf(text); path.startsWith('/') && path.contains('.')) {
            m_visit(path);
            if (path.isEmpty())
                value = "None";
            else
                text = path;
        }
    }

    void over(std::vector<Variable>& variables) const {
        for (Variable& variable : variables)
            overRequired(variable.type.name);
    }

    void over(GraphNode& node) const {
        overRequired(node.owner);
        overRequired(node.member);
        for (auto* pins : {&node.inputs, &node.outputs})
            for (GraphPin& pin : *pins) {
                overRequired(pin.type.name);
                overRequired(pin.declared.name);
                if (pin.type.kind >= PinType::Kind::Object)
                    overRequired(pin.value);
            }
    }

    void overBlueprint(Asset& blueprint) const {
        over(blueprint.prototype);
        over(blueprint.variables);
        over(blueprint.widgets.variables);
        for (TreeWidget& widget : blueprint.widgets.widgets) {
            overRequired(widget.classKey);
            over(widget.edits);
        }
        for (NodeGraph& graph : blueprint.logic.graphs) {
            over(graph.locals);
            for (auto& [name, node] : graph.nodes)
                over(node);
        }
    }

    std::function<void(QString&)> m_visit;
};

bool isPathOf(const QString& path, const QString& package) {
    return path.startsWith(package) && (path.size() == package.size() || path[package.size()] == '.');
}

PathWalk clearing(const QString& package) {
    return PathWalk([package](QString& path) {
        if (isPathOf(path, package))
            path.clear();
    });
}

PathWalk retargeting(const QString& from, const QString& to) {
    return PathWalk([from, to](QString& path) { path = pathAfterMove(path, from, to); });
}

void walkWithFile(const PathWalk& walk, Asset& asset) {
    walk.over(asset);
    walk.over(asset.savedActors);
    if (asset.lastSaved == nullptr)
        return;
    auto file = std::make_shared<Asset>(*asset.lastSaved);
    walk.over(*file);
    asset.lastSaved = std::move(file);
}

/// Tells `found` of each package that a package names.
class UseFinder {
public:
    using Found = std::function<void(const QString& user, const QString& used)>;

    UseFinder(World& world, bool seesUnsaved, Found found)
        : m_world(world), m_seesUnsaved(seesUnsaved), m_found(std::move(found)) {}
    Q_DISABLE_COPY_MOVE(UseFinder)

    void searchIn(const QString& package, Asset& asset) {
        if (!asset.onDisk && !m_seesUnsaved)
            return;
        m_user = package;
        if (asset.dirty && asset.lastSaved != nullptr && !m_seesUnsaved) {
            Asset file = *asset.lastSaved;
            m_walk.over(file);
        } else {
            m_walk.over(asset);
        }
        const bool isOpen = package == m_world.level;
        for (Actor* actor : (isOpen && m_seesUnsaved ? m_world.actors : asset.savedActors).all()) {
            if (isOpen && m_world.hasExternalActors()) {
                m_user = m_world.externalPackageOf(actor->name);
                m_found(package, m_user);
            }
            m_walk.over(*actor);
        }
    }

private:
    void report(const QString& path) const {
        QString used = path.left(path.indexOf('.'));
        if (const auto file = m_world.formerPathsInFiles.find(m_user);
            file != m_world.formerPathsInFiles.end() && file->second.contains(used))
            used = file->second.at(used);
        if (!used.isEmpty() && used != m_user && !used.startsWith(u"/Script/"))
            m_found(m_user, used);
    }

    World& m_world;
    bool m_seesUnsaved;
    Found m_found;
    QString m_user;
    PathWalk m_walk{[this](const QString& path) { report(path); }};
};

QStringList packagesNaming(World& world, const QString& package, bool seesUnsaved) {
    QStringList users;
    UseFinder finder(world, seesUnsaved, [&](const QString& user, const QString& used) {
        if (used == package)
            users += user;
    });
    for (auto& [other, asset] : world.assets)
        finder.searchIn(other, asset);
    users.removeDuplicates();
    return users;
}

} // namespace

QString pathInside(const QString& package, const QString& name) {
    return package + '.' + package.section('/', -1) + ':' + name;
}

QString pathAfterMove(const QString& path, const QString& from, const QString& to) {
    if (!isPathOf(path, from))
        return path;
    QString object = path.mid(from.size());
    const QString oldName = from.section('/', -1);
    if (const qsizetype start = object.startsWith(".Default__") ? 10 : 1; object.mid(start).startsWith(oldName))
        object.replace(start, oldName.size(), to.section('/', -1));
    return to + object;
}

QStringList filesNaming(World& world, const QString& package) {
    return packagesNaming(world, package, false);
}

QStringList referencersOf(World& world, const QString& package) {
    return packagesNaming(world, package, world.endings.registrySeesUnsaved);
}

QStringList dependenciesOf(World& world, const QString& package) {
    QStringList dependencies;
    UseFinder finder(world, world.endings.registrySeesUnsaved, [&](const QString& user, const QString& used) {
        if (user == package)
            dependencies += used;
    });
    finder.searchIn(package, world.assets.at(package));
    dependencies.removeDuplicates();
    return dependencies;
}

void retarget(Asset& asset, const QString& from, const QString& to) {
    walkWithFile(retargeting(from, to), asset);
}

void retargetEverything(World& world, const QString& from, const QString& to) {
    const PathWalk walk = retargeting(from, to);
    for (auto& [package, asset] : world.assets)
        walkWithFile(walk, asset);
    walk.over(world.actors);
    for (Transaction& step : world.undoStack) {
        for (auto& [name, actor] : step.actors)
            if (actor)
                walk.over(*actor);
        for (auto& [package, asset] : step.assets)
            walk.over(asset);
        if (auto moved = step.assets.extract(from)) {
            moved.key() = to;
            step.assets.insert(std::move(moved));
        }
    }
    world.playerPawn = pathAfterMove(world.playerPawn, from, to);
    for (QStringList* packages : {&world.openAssets, &world.selectedAssets})
        std::ranges::replace(*packages, from, to);
}

void clearReferencesTo(World& world, const QString& package) {
    const PathWalk walk = clearing(package);
    for (auto& [other, asset] : world.assets)
        walk.over(asset);
    walk.over(world.actors);
}

void dropBrokenReferences(World& world) {
    for (const auto& [user, formerPaths] : world.formerPathsInFiles)
        for (const auto& [present, former] : formerPaths) {
            if (followRedirectors(world, former) == present)
                continue;
            if (world.assets.contains(user))
                walkWithFile(clearing(present), world.assets.at(user));
            else if (Actor* actor = world.assets.at(world.level).savedActors.named(user.section('/', -1)))
                clearing(present).over(*actor);
        }
}

} // namespace callsheet::demo
