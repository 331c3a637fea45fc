#include "core/blueprints/tool/members_plan.h"

#include "core/assets/asset_name.h"
#include "core/base/text.h"
#include "core/blueprints/graph/layout.h"
#include "core/blueprints/slots/entry_slots.h"
#include "core/blueprints/slots/member_slots.h"
#include "core/level/search/names.h"
#include "core/unreal/editor/asset_digest.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

#include "core/blueprints/graph/ownership.h"
#include "core/blueprints/slots/records.h"
#include <QObject>
#include <QRegularExpression>

namespace callsheet::blueprints {
namespace {

Task<Outline> outlineOfNew(level::LevelJob& job, PaletteLookup& lookup, QString package, QString parentName,
                           bool isWidget) {
    Outline outline{.path = unreal::objectPathOf(package)};
    outline.defaults = defaultsOf(outline.path);
    outline.parent = isWidget ? userWidgetClass : level::actorClass;
    if (!parentName.isEmpty())
        outline.parent = co_await lookup.classPath(parentName);
    if (outline.parent.isEmpty())
        job.fail("There is no class \"" + shortened(parentName, 200) + "\" to be the parent.");
    co_await readMembersOf(job.editor, defaultsOf(outline.parent), outline);
    for (Component& component : outline.components)
        component.inherited = true;
    if (outline.components.empty() && outline.parent == level::actorClass)
        outline.components.push_back(
            {"DefaultSceneRoot", "/Script/Engine.SceneComponent", outline.path + "_C:DefaultSceneRoot_GEN_VARIABLE"});
    co_return outline;
}

Task<> planVariable(level::LevelJob& job, PaletteLookup& lookup, const Json& given, Outline& outline,
                    changes::Edits& edits) {
    const QString name = textAt(given, "name");
    Type type = Type::spelledAs(textAt(given, "type"));
    const auto known =
        std::ranges::find_if(outline.variables, [&](const Variable& one) { return &one == outline.variable(name); });
    if (known != outline.variables.end()) {
        // Unless a node uses it, a name or a text reads as a string.
        const bool mayBeSame =
            known->type.kind == Type::Kind::Unknown ||
            (known->type.kind == Type::Kind::String && type.element().isWords() && type.isList == known->type.isList);
        if (type.kind != Type::Kind::Unknown && type != known->type && !mayBeSame)
            job.fail(
                QString(
                    "%1 is a %2, and a variable's type cannot be changed. Add one of another name, and remove this.")
                    .arg(known->name, known->type.spelling()));
        known->type = type.kind == Type::Kind::Unknown ? known->type : type;
        // A model repeats itself, and a write that cannot be read back would cost it another request.
        const Json made = recordedValue(job.recorder.all(), outline.path, known->name + " variable");
        const Json set = recordedValue(job.recorder.all(), outline.path, known->name + " editable");
        const Json editable = set.is_boolean() || made.is_null() ? set : Json(made.contains("editable"));
        if (member(given, "editable").is_boolean() && given["editable"] != editable)
            edits.push_back(editableEdit(job, outline.path, known->name, given["editable"] == true));
        co_return;
    }
    // The default of an inherited variable needs no more than a setting.
    const Json& inherited = unreal::memberLike(outline.schemas, name);
    if (!inherited.is_null() && (type.kind == Type::Kind::Unknown || (!outline.parent.startsWith("/Script/") &&
                                                                      type == Type::ofProperty(inherited, Json()))))
        co_return;
    if (type.kind == Type::Kind::Unknown)
        job.fail(name + " is a new variable, and needs a `type`.");
    requireFreeName(job, outline, name);
    const Type stored = co_await storableType(job, lookup, type);
    Json description = describedType(stored);
    if (member(given, "editable") == true)
        description["editable"] = true;
    type.name = type.kind == Type::Kind::Object ? classNameIn(stored.name) : type.name;
    outline.variables.push_back({name, type});
    edits.push_back(variableEdit(job, outline.path, {}, name, Json(), description));
}

Task<QString> componentClassOf(level::LevelJob& job, PaletteLookup& lookup, QString name) {
    static const QRegularExpression displayed(R"( ?Collision\z)");
    const QString bare = QString(name).remove(displayed).remove(' ');
    const QString base = "/Script/Engine.ActorComponent";
    QStringList names(bare);
    if (!bare.startsWith('/') && !bare.endsWith("Component", Qt::CaseInsensitive))
        names.prepend(bare + "Component");
    for (const QString& one : std::as_const(names)) {
        QString path = co_await lookup.classPath(one);
        bool fits = path.endsWith("Component");
        if (!path.isEmpty() && !fits)
            fits = co_await lookup.descendsFrom(path, base);
        if (fits)
            co_return path;
    }
    const auto nearest = co_await level::findClass(job.scene, names.first(), base);
    job.fail(nearest ? name + " is no class of components." : nearest.error().message);
    co_return QString();
}

Task<> planComponent(level::LevelJob& job, PaletteLookup& lookup, const Json& given, Outline& outline,
                     changes::Edits& edits) {
    static const QStringList rootNames{"root", "rootcomponent", "defaultsceneroot"};
    const QString name = textAt(given, "name");
    const Component* parentComponent = outline.component(textAt(given, "parent"));
    if (parentComponent == nullptr && given.contains("parent") && !rootNames.contains(folded(textAt(given, "parent"))))
        job.fail(QString("There is no component %1 for %2 to hang from. List a parent before its children.")
                     .arg(textAt(given, "parent"), name));
    const QString parent = parentComponent != nullptr ? componentNameIn(parentComponent->path) : QString();
    QString classPath;
    if (given.contains("class"))
        classPath = co_await componentClassOf(job, lookup, textAt(given, "class"));
    if (const Component* known = outline.component(name)) {
        if (!classPath.isEmpty() && classPath != known->classPath)
            job.fail(
                QString(
                    "%1 is a %2, and a component's class cannot be changed. Add one of another name, and remove this.")
                    .arg(known->name, classNameIn(known->classPath)));
        if (parent.isEmpty() || known->inherited || outline.graphs.empty())
            co_return;
        const auto now = co_await job.editor.actors.parentComponent(known->path);
        if (!now || now->isEmpty())
            job.fail(known->name + " is the root or has no place, and so cannot hang from another component.");
        else if (componentNameIn(*now) != parent)
            edits.push_back(attachmentEdit(job, outline.path, known->name, componentNameIn(*now), parent));
        co_return;
    }
    QStringList names;
    for (const Component& component : outline.components)
        names += component.name;
    if (!given.contains("class"))
        job.fail(name + " is a new component, and needs a `class`." + level::nearestHint(name, names));
    requireFreeName(job, outline, name);
    Json description = {{"class", classPath}};
    if (!parent.isEmpty())
        description["parent"] = parent;
    outline.components.push_back({name, classPath, outline.path + "_C:" + name + "_GEN_VARIABLE"});
    edits.push_back(componentEdit(job, outline.path, name, Json(), description));
}

Task<Json> describedPins(level::LevelJob& job, PaletteLookup& lookup, Pins pins) {
    Json list = Json::array();
    for (const Pin& pin : pins) {
        const Type type = co_await storableType(job, lookup, pin.type);
        list.push_back(describedType(type));
        list.back()["name"] = pin.name;
    }
    co_return list;
}

} // namespace

bool isPlainName(const QString& name) {
    static const QRegularExpression plain(R"(\A[\p{L}_]\w{0,99}\z)", QRegularExpression::UseUnicodePropertiesOption);
    return name.contains(plain);
}

void requireFreeName(level::LevelJob& job, const Outline& outline, const QString& name) {
    // The palette leaves out underscores and a Boolean's `b`, so two such names would be one node.
    const auto isSame = [&](const QString& other) {
        return namesVariable("Get" + name, other) || namesVariable("Get" + other, name);
    };
    if (!isPlainName(name))
        job.fail('"' + shortened(name, 100) + "\" is no name for a member. Use letters, digits and _.");
    else if (std::ranges::any_of(outline.variables, isSame, &Variable::name) ||
             std::ranges::any_of(outline.components, isSame, &Component::name) ||
             std::ranges::any_of(outline.graphs, isSame, &Graph::name))
        job.fail(outline.name() + " has a member of the name " + name + " already. Choose another.");
    else if (!unreal::memberLike(outline.schemas, name).is_null())
        job.fail(name + " is a property of the parent class. Choose another name, or change it with `set`.");
}

Task<Outline> findBlueprint(level::LevelJob& job, PaletteLookup& lookup, const Json& arguments, bool isWidget) {
    const QString named = textAt(arguments, "asset").trimmed();
    const QString example = isWidget ? "/Game/UI/WBP_HUD" : "/Game/Blueprints/BP_Coin";
    const assets::NamedAsset asset = co_await assets::findOrNameAsset(job, named, example);
    const QString package = unreal::packageOf(asset.path);
    Outline outline;
    if (!asset.exists)
        outline = co_await outlineOfNew(job, lookup, package, textAt(arguments, "parent"), isWidget);
    if (!asset.exists || job.failed())
        co_return outline;
    const auto className = co_await job.editor.assets.classOf(package);
    if (className && !unreal::classOfAsset(package, *className).endsWith("Blueprint"))
        job.fail(named + " is no Blueprint, but a " + *className + '.');
    auto read = co_await readOutline(job.editor, package);
    if (!read)
        job.fail(named + " could not be read. " + read.error().message);
    co_return std::move(read).value_or(Outline());
}

Task<> warnOfHiddenLogic(level::LevelJob& job, PaletteLookup& lookup, const Outline& outline,
                         const std::vector<Head>& added) {
    QStringList overrides;
    for (const Head& head : added)
        if (const auto [graph, entry] = findEntry(outline, head.name);
            graph != nullptr && !head.event.isEmpty() && (head.isFunction() || head.kind == Head::Kind::Override) &&
            anchorOf(*graph, entry.start) == entry.start)
            overrides += head.name;
    if (overrides.isEmpty())
        co_return;
    const QStringList line = co_await lookup.lineageOf(outline.parent);
    for (const QString& ancestor : line.mid(0, line.size() - 1)) {
        const auto graphs = co_await readGraphs(job.editor, unreal::objectPathOf(unreal::packageOf(ancestor)));
        const Outline inherited{.graphs = graphs.value_or(std::vector<Graph>())};
        for (const QString& name : std::as_const(overrides))
            if (const auto [graph, entry] = findEntry(inherited, name);
                graph != nullptr && nextAfter(*graph, entry.start))
                job.findings.warnings +=
                    QObject::tr(
                        "%1 now takes the place of %2's own, which no longer runs here. No tool can call it: the user can, with Add Call to Parent Function.")
                        .arg(name, classNameIn(ancestor));
    }
}

Task<Type> storableType(level::LevelJob& job, PaletteLookup& lookup, Type type) {
    const QString spelled = type.spelling();
    if (type.kind == Type::Kind::Object)
        type.name = co_await lookup.classPath(type.name);
    if (type.kind == Type::Kind::Object ? type.name.isEmpty()
                                        : Type::spelledAs(spelled) != type || type.kind == Type::Kind::Wildcard ||
                                              type.kind == Type::Kind::Exec || type.kind == Type::Kind::Delegate)
        job.fail(shortened(spelled, 100) + " is no type. Use bool, int, float, string, name, text, Vector, Rotator, "
                                           "Transform, LinearColor, a class, or list[...] of one of those.");
    co_return type;
}

Task<changes::Edits> planMembers(level::LevelJob& job, PaletteLookup& lookup, const Json& arguments, Outline& outline) {
    changes::Edits edits;
    for (const Json& component : listOf(member(arguments, "components")))
        co_await planComponent(job, lookup, component, outline, edits);
    for (const Json& variable : listOf(member(arguments, "variables")))
        co_await planVariable(job, lookup, variable, outline, edits);
    co_return edits;
}

Task<changes::Edits> planEntries(level::LevelJob& job, PaletteLookup& lookup, const std::vector<Head>& heads,
                                 const Outline& outline) {
    constexpr int roomForLogic = 720;
    const Graph* graph = outline.graph("EventGraph");
    changes::Edits edits;
    QStringList inputs;
    for (const Head& head : heads) {
        if (head.graph != nullptr || (head.kind == Head::Kind::Input && inputs.contains(head.event)))
            continue;
        Json description = {{"override", true}};
        if (head.isFunction() && head.event.isEmpty()) {
            const Json parameters = co_await describedPins(job, lookup, head.outputs.value_or(Pins()));
            const Json results = co_await describedPins(job, lookup, head.results);
            description = {{"inputs", parameters}, {"outputs", results}};
        }
        if (head.isFunction()) {
            edits.push_back(functionEdit(job, outline.path, head.name, Json(), description));
            continue;
        }
        if (graph == nullptr) {
            job.fail(outline.name() + " has no graph named EventGraph for the event " + head.name + '.');
            break;
        }
        const QPoint position = placeBelow(*graph, roomForLogic * static_cast<int>(edits.size() + 1));
        description = {{"graph", graph->name()}, {"x", position.x()}, {"y", position.y()}};
        description[head.kind == Head::Kind::Input ? "node" : "event"] = head.event.isEmpty() ? head.name : head.event;
        if (const Component* component = outline.component(head.component))
            description.update(outline.isWidget ? Json{{"widget", component->name}, {"class", component->classPath}}
                                                : Json{{"component", component->path}});
        inputs += head.event;
        edits.push_back(eventEdit(job, outline.path, head.name, Json(), description));
    }
    co_return edits;
}

} // namespace callsheet::blueprints
