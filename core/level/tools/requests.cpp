#include "core/level/tools/requests.h"

#include "core/level/search/actor_formula.h"

namespace callsheet::level {
namespace {

Axes axesAt(const Json& object, const char* key) {
    const Json& value = member(object, key);
    Axes axes{.given = !value.is_null()};
    const std::array<std::array<const char*, 2>, 3> names{{{"x", "pitch"}, {"y", "yaw"}, {"z", "roll"}}};
    for (size_t index = 0; index < names.size(); ++index)
        for (const char* name : names.at(index))
            if (member(value, name).is_number())
                axes.parts.at(index) = value[name].get<double>();
    return axes;
}

std::optional<QString> givenText(const Json& object, const char* key) {
    return object.contains(key) ? std::optional(textAt(object, key)) : std::nullopt;
}

std::optional<QString> folderIn(const Json& object) {
    const auto folder = givenText(object, "folder");
    return folder ? std::optional(folder->split('/', Qt::SkipEmptyParts).join('/')) : std::nullopt;
}

std::optional<double> givenNumber(const Json& object, const char* key) {
    return member(object, key).is_number() ? std::optional(object[key].get<double>()) : std::nullopt;
}

std::optional<quint32> seedIn(const Json& object) {
    return object.contains("seed") ? std::optional(static_cast<quint32>(integerOf(object["seed"]))) : std::nullopt;
}

std::optional<size_t> axisAt(const Json& object, const char* key) {
    const qsizetype axis = QStringList{"x", "y", "z"}.indexOf(textAt(object, key));
    return axis < 0 ? std::nullopt : std::optional<size_t>(axis);
}

std::optional<JitterRange> jitterIn(const Json& object) {
    const Json& jitter = member(object, "jitter");
    if (jitter.is_null())
        return std::nullopt;
    return JitterRange{Vector::from(member(jitter, "location")), givenNumber(jitter, "yaw").value_or(0),
                       givenNumber(jitter, "scale").value_or(0), seedIn(jitter)};
}

std::vector<Computation> computationsIn(const Json& edit, bool ofTransform) {
    std::vector<Computation> computations;
    for (const Json& item : listOf(member(edit, "compute"))) {
        const QString property = textAt(item, "property");
        if ((Field{property.section('.', 0, 0).toLower()}.whole() == fields::transform) == ofTransform)
            computations.push_back({property, textAt(item, "formula")});
    }
    return computations;
}

Formation formationIn(const Json& arguments) {
    if (const Json& ring = member(arguments, "ring"); !ring.is_null())
        return Ring{givenNumber(ring, "radius").value_or(0)};
    if (const Json& grid = member(arguments, "grid"); !grid.is_null())
        return Grid{static_cast<size_t>(integerOf(member(grid, "columns"))),
                    static_cast<size_t>(integerOf(member(grid, "rows"))), givenNumber(grid, "gap").value_or(0)};
    if (const Json& along = member(arguments, "along"); !along.is_null())
        return Along{textsOf(member(along, "points")), givenNumber(along, "spacing")};
    if (const Json& scatter = member(arguments, "scatter"); !scatter.is_null())
        return Scatter{givenNumber(scatter, "radius"), textsOf(member(scatter, "between")),
                       givenNumber(scatter, "spacing").value_or(0), seedIn(scatter)};
    return Row();
}

std::optional<Vector> sideIn(const Json& arguments) {
    static const QHash<QString, Vector> ways{
        {"front", {1, 0}}, {"behind", {-1, 0}}, {"left", {0, -1}}, {"right", {0, 1}}};
    return arguments.contains("side") ? std::optional(ways.value(textAt(arguments, "side"))) : std::nullopt;
}

Json relativePart(const Json& edit) {
    Json part;
    for (const char* key : {"multiply", "add", "compute", "scale_by", "move", "rotate", "jitter"})
        if (edit.contains(key))
            part[key] = edit[key];
    if (textAt(edit, "label").contains("{label}"))
        part["label"] = edit["label"];
    return part;
}

ActorEdit actorEditIn(Json edit) {
    std::optional<PlaceRequest> replacement;
    if (edit.contains("replace_with")) {
        Json placing = {{"what", edit["replace_with"]}, {"ground", member(edit, "drop_to_ground") == true}};
        edit.erase("drop_to_ground");
        for (const char* key : {"set", "material"})
            if (edit.contains(key)) {
                placing[key] = edit[key];
                edit.erase(key);
            }
        replacement = placeRequestIn(placing);
    }
    return {.where = member(edit, "where"),
            .like = givenText(edit, "like"),
            .properties = {propertyValuesIn(member(edit, "set")), propertyValuesIn(member(edit, "multiply")),
                           propertyValuesIn(member(edit, "add"))},
            .compute = computationsIn(edit, false),
            .transform = {.compute = computationsIn(edit, true),
                          .scale = axesAt(edit, "scale"),
                          .scaleBy = axesAt(edit, "scale_by"),
                          .location = axesAt(edit, "location"),
                          .move = axesAt(edit, "move"),
                          .rotation = axesAt(edit, "rotation"),
                          .rotate = axesAt(edit, "rotate"),
                          .pivot = givenText(edit, "pivot"),
                          .lookAt = givenText(edit, "look_at"),
                          .jitter = jitterIn(edit),
                          .align = axisAt(edit, "align"),
                          .distribute = axisAt(edit, "distribute"),
                          .snap = givenNumber(edit, "snap"),
                          .dropToGround = member(edit, "drop_to_ground") == true},
            .material = givenText(edit, "material"),
            .slot = edit.contains("slot") ? std::optional(integerOf(edit["slot"])) : std::nullopt,
            .label = givenText(edit, "label"),
            .folder = folderIn(edit),
            .parent = member(edit, "detach") == true ? std::optional(QString()) : givenText(edit, "attach_to"),
            .addTags = textsOf(member(edit, "add_tags")),
            .removeTags = textsOf(member(edit, "remove_tags")),
            .replacement = std::move(replacement),
            .relative = relativePart(edit)};
}

} // namespace

Vector Axes::over(const Vector& rest) const {
    return {parts[0].value_or(rest.x), parts[1].value_or(rest.y), parts[2].value_or(rest.z)};
}

Rotator Axes::over(const Rotator& rest) const {
    return {parts[0].value_or(rest.pitch), parts[1].value_or(rest.yaw), parts[2].value_or(rest.roll)};
}

bool TransformEdit::isEmpty() const {
    const bool hasWork = scale.given || scaleBy.given || location.given || move.given || rotation.given ||
                         rotate.given || pivot || lookAt || jitter || align || distribute || snap || dropToGround ||
                         !compute.empty();
    return !hasWork;
}

std::vector<ActorEdit> actorEditsIn(const Json& arguments) {
    std::vector<ActorEdit> edits;
    for (const Json& edit : listOf(member(arguments, "edits")))
        edits.push_back(actorEditIn(edit));
    return edits;
}

PlaceRequest placeRequestIn(const Json& arguments) {
    QStringList what = textAt(arguments, "what").split(',');
    for (QString& one : what)
        one = one.trimmed();
    return {.what = what,
            .copyOf = member(arguments, "copy_of"),
            .relativeTo = member(arguments, "relative_to"),
            .onTopOf = member(arguments, "on_top_of"),
            .at = axesAt(arguments, "at"),
            .offset = axesAt(arguments, "offset"),
            .step = axesAt(arguments, "step"),
            .rotation = axesAt(arguments, "rotation"),
            .scale = axesAt(arguments, "scale"),
            .size = axesAt(arguments, "size"),
            .count = arguments.contains("count") ? std::optional<size_t>(integerOf(arguments["count"])) : std::nullopt,
            .formation = formationIn(arguments),
            .side = sideIn(arguments),
            .face = givenText(arguments, "face"),
            .openings = textsOf(member(arguments, "openings")),
            .jitter = jitterIn(arguments),
            .onGround = arguments.value("ground", arguments.contains("scatter") && !arguments.contains("on_top_of")),
            .label = givenText(arguments, "label"),
            .folder = folderIn(arguments),
            .set = propertyValuesIn(member(arguments, "set")),
            .material = givenText(arguments, "material"),
            .tags = textsOf(member(arguments, "tags"))};
}

QString mistakeInEdits(const Json& arguments) {
    const Json::array_t& edits = listOf(member(arguments, "edits"));
    if (edits.empty() ||
        std::ranges::any_of(edits, [](const Json& edit) { return edit.size() < 2 && edit.contains("where"); }))
        return "Each of `edits` needs a `where` and something to do, such as `set` or `move`.";
    bool attached = false;
    for (const Json& edit : edits) {
        const ActorEdit parsed = actorEditIn(edit);
        if (attached && !parsed.transform.isEmpty())
            return "Attaching and detaching come after all the moves of a call. Move in an earlier edit, or in a later call.";
        attached = attached || parsed.parent;
        if (edit.contains("attach_to") && parsed.parent == QString())
            return "Give either a label in `attach_to`, or `detach`.";
        if (parsed.replacement &&
            (parsed.like || parsed.slot || !parsed.compute.empty() || !parsed.properties.names().isEmpty()))
            return "With `replace_with`, only `set` and `material` reach the new actors' properties. For more, edit "
                   "\"$1\" in a second call.";
        if (QString mistake = mistakeInWhere(member(edit, "where")); !mistake.isEmpty())
            return mistake;
        for (const Json& item : listOf(member(edit, "compute")))
            if (QString mistake = mistakeInFormula("compute", textAt(item, "formula")); !mistake.isEmpty())
                return mistake;
        if (edit.contains("align") && edit["align"] == member(edit, "distribute"))
            return "`align` gives the actors one value on an axis, so `distribute` needs another axis.";
    }
    return {};
}

QString mistakeInPlacing(const Json& arguments) {
    const auto given = [&](const char* key) { return arguments.contains(key) ? 1 : 0; };
    if (given("what") + given("copy_of") != 1)
        return "Give either `what` or `copy_of`.";
    if (given("at") + given("relative_to") + given("on_top_of") > 1)
        return "Give only one of `at`, `relative_to` and `on_top_of`. `offset` adds to any of them.";
    if (given("step") + given("ring") + given("grid") + given("along") + given("scatter") > 1)
        return "Give only one of `step`, `ring`, `grid`, `along` and `scatter`.";
    if (given("size") + given("scale") > 1)
        return "Give either `size` or `scale`.";
    if (given("side") > given("relative_to"))
        return "`side` needs `relative_to`, the actor whose side it is.";
    const Json& scatter = member(arguments, "scatter");
    if (scatter.contains("between") && (scatter["between"].size() != 2 || scatter.contains("radius")))
        return "`scatter` takes either a `radius`, or two labels or points in `between`.";
    if (given("along") == 1 && member(arguments["along"], "points").size() < 2)
        return "`along` needs at least two `points`.";
    if ((given("along") == 1 || scatter.contains("between")) &&
        given("at") + given("relative_to") + given("on_top_of") > 0)
        return "The points of `along` or `between` say where the actors go, so give no other place. `offset` shifts them.";
    if (given("side") + given("scatter") > 1)
        return "A `scatter` has no `side`. Give it an `offset`, or two corners in `between`.";
    const Json& grid = member(arguments, "grid");
    if (given("grid") + given("count") > 1 &&
        integerOf(arguments["count"]) > integerOf(member(grid, "columns")) * integerOf(member(grid, "rows")))
        return "`count` is more than the `grid` holds.";
    if (given("ring") + given("scatter") > given("count"))
        return "A `ring` or a `scatter` needs a `count`.";
    if (member(arguments, "face") == "along" && given("along") + given("step") + given("ring") == 0)
        return "`face` can be `along` only with `along`, `step` or `ring`.";
    if (given("openings") == 1 && textAt(arguments, "what").compare("Room", Qt::CaseInsensitive) != 0)
        return "`openings` are for a Room.";
    return {};
}

} // namespace callsheet::level
