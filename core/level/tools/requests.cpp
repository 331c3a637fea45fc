#include "core/level/tools/requests.h"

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

std::optional<JitterRange> jitterIn(const Json& object) {
    const Json& jitter = member(object, "jitter");
    if (jitter.is_null())
        return std::nullopt;
    const auto numberAt = [&](const char* key) {
        return member(jitter, key).is_number() ? jitter[key].get<double>() : 0.0;
    };
    JitterRange range{Vector::from(member(jitter, "location")), numberAt("yaw"), numberAt("scale")};
    if (member(jitter, "seed").is_number())
        range.seed = static_cast<quint32>(integerOf(jitter["seed"]));
    return range;
}

Json relativePart(const Json& edit) {
    Json part;
    for (const char* key : {"multiply", "add", "scale_by", "move", "rotate", "jitter"})
        if (edit.contains(key))
            part[key] = edit[key];
    if (textAt(edit, "label").contains("{label}"))
        part["label"] = edit["label"];
    return part;
}

ActorEdit actorEditIn(const Json& edit) {
    return {.where = member(edit, "where"),
            .properties = {propertyValuesIn(member(edit, "set")), propertyValuesIn(member(edit, "multiply")),
                           propertyValuesIn(member(edit, "add"))},
            .transform = {.scale = axesAt(edit, "scale"),
                          .scaleBy = axesAt(edit, "scale_by"),
                          .location = axesAt(edit, "location"),
                          .move = axesAt(edit, "move"),
                          .rotation = axesAt(edit, "rotation"),
                          .rotate = axesAt(edit, "rotate"),
                          .pivot = givenText(edit, "pivot"),
                          .lookAt = givenText(edit, "look_at"),
                          .jitter = jitterIn(edit),
                          .dropToGround = member(edit, "drop_to_ground") == true},
            .material = givenText(edit, "material"),
            .slot = edit.contains("slot") ? std::optional(integerOf(edit["slot"])) : std::nullopt,
            .label = givenText(edit, "label"),
            .folder = folderIn(edit),
            .addTags = textsOf(member(edit, "add_tags")),
            .removeTags = textsOf(member(edit, "remove_tags")),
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
    return !(scale.given || scaleBy.given || location.given || move.given || rotation.given || rotate.given || pivot ||
             lookAt || jitter || dropToGround);
}

std::vector<ActorEdit> actorEditsIn(const Json& arguments) {
    std::vector<ActorEdit> edits;
    for (const Json& edit : listOf(member(arguments, "edits")))
        edits.push_back(actorEditIn(edit));
    return edits;
}

PlaceRequest placeRequestIn(const Json& arguments) {
    return {.what = textAt(arguments, "what"),
            .copyOf = member(arguments, "copy_of"),
            .relativeTo = member(arguments, "relative_to"),
            .onTopOf = member(arguments, "on_top_of"),
            .at = axesAt(arguments, "at"),
            .offset = axesAt(arguments, "offset"),
            .step = axesAt(arguments, "step"),
            .rotation = axesAt(arguments, "rotation"),
            .scale = axesAt(arguments, "scale"),
            .count = static_cast<size_t>(arguments.contains("count") ? integerOf(arguments["count"]) : 1),
            .jitter = jitterIn(arguments),
            .onGround = member(arguments, "ground") == true,
            .label = givenText(arguments, "label"),
            .folder = folderIn(arguments),
            .set = propertyValuesIn(member(arguments, "set"))};
}

QString mistakeInEdits(const Json& arguments) {
    const Json::array_t& edits = listOf(member(arguments, "edits"));
    if (edits.empty() ||
        std::ranges::any_of(edits, [](const Json& edit) { return edit.size() < 2 && edit.contains("where"); }))
        return "Each of `edits` needs a `where` and something to do, such as `set` or `move`.";
    for (const Json& edit : edits)
        if (QString mistake = mistakeInWhere(member(edit, "where")); !mistake.isEmpty())
            return mistake;
    return {};
}

QString mistakeInPlacing(const Json& arguments) {
    const auto given = [&](const char* key) { return arguments.contains(key) ? 1 : 0; };
    if (given("what") + given("copy_of") != 1)
        return "Give either `what` or `copy_of`.";
    if (given("at") + given("relative_to") + given("on_top_of") > 1)
        return "Give only one of `at`, `relative_to` and `on_top_of`. `offset` adds to any of them.";
    return {};
}

} // namespace callsheet::level
