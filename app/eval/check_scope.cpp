#include "app/eval/check_scope.h"

#include "app/demo/editor/materials/evaluation.h"
#include "app/demo/editor/play/game.h"
#include "app/demo/editor/widgets/tree.h"
#include "app/eval/jobs.h"
#include "app/eval/project_state.h"
#include "core/formula/values.h"

#include <QtMath>

namespace callsheet::eval {
namespace {

using namespace demo;
using Arguments = std::vector<Json>;

/// Empty if there is no such asset.
QString packageIn(const World& world, const QString& assetName) {
    for (const auto& [package, asset] : world.assets)
        if (hasAsset(world, package) && fitsPattern(package, "*/" + assetName))
            return package;
    return {};
}

/// A menu may be closed by hiding it.
qsizetype widgetsInSight(const Game& game) {
    return std::ranges::count_if(game.viewport, [&](const QString& name) {
        return !QStringList{"Collapsed", "Hidden"}.contains(textAt(game.living(name)->edits, "visibility"));
    });
}

Result<Json> distanceBetween(const Arguments& points) {
    return formula::arithmetic(points[0], "-", points[1]).map([](const Json& between) {
        double sum = 0;
        for (const Json& part : between)
            sum += part.is_number() ? std::pow(part.get<double>(), 2) : 0;
        return Json(std::sqrt(sum));
    });
}

/// One member of each item, in rising order.
Result<Json> sortedMembers(const Arguments& arguments) {
    Json::array_t members;
    for (const Json& item : arguments[0]) {
        auto value = formula::memberOf(item, textOf(arguments[1]));
        if (!value)
            return value;
        members.push_back(std::move(*value));
    }
    std::ranges::sort(members, std::less());
    return Json(members);
}

/// The smallest distance between the pivots of any two of these actors.
Result<Json> closestPair(const Arguments& arguments) {
    const Json::array_t& actors = listOf(arguments[0]);
    double closest = std::numeric_limits<float>::max();
    for (auto one = actors.begin(); one != actors.end(); ++one)
        for (auto other = actors.begin(); other != one; ++other)
            closest = std::min(closest, (vectorFrom((*one)["location"]) - vectorFrom((*other)["location"])).length());
    return Json(closest);
}

} // namespace

Actor& CheckScope::actor(const QString& label) const {
    const std::vector<Actor*> earlier = m_before.actors.all();
    const auto was = std::ranges::find(earlier, label, &Actor::label);
    const Actor* same = was == earlier.end() ? nullptr : sameActorIn(m_after, **was);
    for (Actor* now : m_after.visibleActors())
        if (same == nullptr ? fitsPattern(now->label, label) : now->name == same->name)
            return *now;
    throw ToolFailure{"There is no actor " + label + '.'};
}

QString CheckScope::packageOf(const QString& assetName) const {
    QString package = packageIn(m_after, assetName);
    if (package.isEmpty())
        throw ToolFailure{"There is no asset " + assetName + '.'};
    return package;
}

QString CheckScope::widgetOf(const QString& package, const QString& nameOrText, const QString& className) const {
    const WidgetTree& tree = m_after.assets.at(package).widgets;
    const auto showing = std::ranges::find_if(
        tree.widgets, [&](const TreeWidget& one) { return fitsPattern(textAt(one.edits, "text"), nameOrText); });
    const TreeWidget* widget = showing == tree.widgets.end() ? widgetNamed(tree, nameOrText) : &*showing;
    while (widget != nullptr && !className.isEmpty() && widget->classKey != className)
        widget = widgetNamed(tree, widget->parent);
    if (widget == nullptr)
        throw ToolFailure{QString("There is no %1 %2.").arg(className.isEmpty() ? "widget" : className, nameOrText)};
    return widget->name;
}

Json CheckScope::added() const {
    Json states = Json::array();
    for (const Actor* now : addedActors(m_before, m_after))
        states.push_back(stateOfActor(m_after, *now));
    return states;
}

Json CheckScope::named(const QString& name) const {
    const Actor* pawn = m_after.game ? m_after.game->pawn() : nullptr;
    if (name == "added")
        return added();
    if (name == "player" && pawn != nullptr)
        return stateOfActor(m_after, *pawn);
    if (name == "printed")
        return printedLines(m_after);
    if (name == "playing")
        return m_after.playing.has_value();
    if (name == "shown")
        return m_after.game ? widgetsInSight(*m_after.game) : 0;
    throw ToolFailure{"There is no " + name + '.'};
}

/// With the `anchor` and the `offsets` by which the widget, or the panel around it, is held in a canvas.
Json CheckScope::widgetState(const QString& assetName, const QString& nameOrText) const {
    const QString package = packageOf(assetName);
    const Json widgets = stateOfAsset(m_after, package)["widgets"];
    Json state = member(widgets, widgetOf(package, nameOrText).toStdString());
    const Json* held = &state;
    while (!held->is_null() && !member(*held, "slot").contains("layoutData"))
        held = &member(widgets, textAt(*held, "parent").toStdString());
    const Json& layout = member(member(*held, "slot"), "layoutData");
    state.update({{"anchor", member(member(layout, "anchors"), "minimum")}, {"offsets", member(layout, "offsets")}});
    return state;
}

Json CheckScope::shade(const Arguments& arguments) const {
    const auto number = [&](size_t index, double otherwise) {
        return index < arguments.size() ? arguments[index].get<double>() : otherwise;
    };
    const double angle = qDegreesToRadians(number(4, 0));
    const ShaderInputs point{
        .time = number(2, 0), .uv = {number(3, 0.5), 0.5}, .toCamera = {std::sin(angle), 0, std::cos(angle)}};
    const ShaderValue value =
        evaluateOutput(m_after, packageOf(textOf(arguments[0])), "MP_" + textOf(arguments[1]), point);
    if (value.empty())
        throw ToolFailure{"Nothing is wired to " + textOf(arguments[1]) + '.'};
    const auto channel = [&](size_t index) { return value[std::min(index, value.size() - 1)]; };
    return {{"r", channel(0)}, {"g", channel(1)}, {"b", channel(2)}};
}

formula::Scope CheckScope::with(const Json& locals) const {
    formula::Scope scope{[this, locals](const QString& name) {
        const QString first = name.section('.', 0, 0);
        const std::string key = first.toStdString();
        return formula::memberOf(locals.contains(key) ? locals : Json{{key, named(first)}}, name);
    }};
    const auto ofText = [&](const char* name, const std::function<Json(const QString&)>& read) {
        scope.functions[name] = {{"name"}, 1, [read](const Arguments& given) { return read(textOf(given[0])); }};
    };
    ofText("actor", [this](const QString& label) { return stateOfActor(m_after, actor(label)); });
    ofText("asset", [this](const QString& name) { return stateOfAsset(m_after, packageOf(name)); });
    ofText("exists", [this](const QString& name) { return !packageIn(m_after, name).isEmpty(); });
    ofText("count", [this](const QString& pattern) {
        return std::ranges::count_if(m_after.visibleActors(),
                                     [&](const Actor* one) { return fitsPattern(one->label, pattern); });
    });
    scope.functions["widget"] = {{"asset", "name"}, 2, [this](const Arguments& given) {
                                     return widgetState(textOf(given[0]), textOf(given[1]));
                                 }};
    scope.functions["shade"] = {
        {"material", "output", "time", "u", "angle"}, 2, std::bind_front(&CheckScope::shade, this)};
    scope.functions["text"] = {{"value"}, 1, [](const Arguments& given) { return Json(toText(given[0])); }};
    scope.functions["distance"] = {{"a", "b"}, 2, distanceBetween};
    scope.functions["sorted"] = {{"items", "member"}, 2, sortedMembers};
    scope.functions["closest"] = {{"actors"}, 1, closestPair};
    return scope;
}

} // namespace callsheet::eval
