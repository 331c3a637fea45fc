// 5.8 sets whatever a transform leaves out to the identity's, although its schema says that it stays.

#include "core/unreal/checks/call_checks.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/value_comparison.h"

namespace callsheet::unreal {
namespace {

struct TransformPart {
    const char* name;
    /// As a property of a component.
    const char* relativeName;
    std::array<const char*, 3> members;
};

constexpr std::array<TransformPart, 3> transformParts{{{"location", "relativeLocation", {"x", "y", "z"}},
                                                       {"rotation", "relativeRotation", {"pitch", "yaw", "roll"}},
                                                       {"scale", "relativeScale3D", {"x", "y", "z"}}}};

/// The numbers that a transform of either dialect holds, under 5.8's names.
Json numbersOf(const Json& transform) {
    Json numbers = Json::object();
    for (const TransformPart& part : transformParts) {
        const char* nameOn59 = part.name == std::string_view("location") ? "translation" : "scale3D";
        const bool renamed = !transform.contains(part.name) && part.name != std::string_view("rotation");
        const Json& given = member(transform, renamed ? nameOn59 : part.name);
        for (const char* key : part.members)
            if (member(given, key).is_number())
                numbers[part.name][key] = given[key];
    }
    return numbers;
}

bool isWhole(const Json& numbers) {
    return numbers.flatten().size() == 9;
}

Json askedTransform(const CheckedCall& call) {
    const QString argument = call.option("argument");
    return numbersOf(argument.isEmpty() ? call.arguments : call.argument(argument));
}

Task<Result<Json>> readRelativeTransform(const CheckedCall& call) {
    const auto root = co_await call.editor.ask("ActorTools.get_root_component", "actor", call.argument("actor"));
    if (!root || pathIn(*root).isEmpty())
        co_return root ? fail("The actor has no root component.") : fail(root.error());
    Json arguments = {{"instance", *root}};
    for (const TransformPart& part : transformParts)
        arguments["properties"].push_back(part.relativeName);
    const auto properties = co_await call.editor.ask("ObjectTools.get_properties", arguments);
    if (!properties)
        co_return fail(properties.error());
    Json transform;
    for (const TransformPart& part : transformParts)
        transform[part.name] = memberLike(*properties, part.relativeName);
    co_return Result<Json>(transform);
}

/// In the space that the call is in.
Task<Result<Json>> readTransform(const CheckedCall& call) {
    Json arguments = Json::object();
    for (const QString& name : textsOf(member(call.options, "passes")))
        if (!call.argument(name).is_null())
            arguments[name.toStdString()] = call.argument(name);
    Result<Json> read;
    if (call.argument("worldspace") == false)
        read = co_await readRelativeTransform(call);
    else
        read = co_await call.editor.ask(call.option("reader"), arguments);
    if (read && !isWhole(numbersOf(*read)))
        co_return fail("The editor's answer was not a whole transform.");
    co_return read.map(numbersOf);
}

void allowSingleNumbers(Json& inputSchema, const Json& options) {
    const Json::json_pointer parts("/properties/" + textAt(options, "argument").toStdString() + "/properties");
    if (inputSchema.contains(parts))
        for (Json& part : inputSchema[parts])
            if (part.is_object())
                part.erase("required");
}

/// A null would be read as false, and the numbers then as relative ones.
QStringList dropNullSpace(Json& arguments, const Json& /*options*/) {
    if (!arguments.contains("worldspace") || !arguments["worldspace"].is_null())
        return {};
    arguments.erase("worldspace");
    return {"worldspace: null left out"};
}

Task<GuardResult> completeTransform(const CheckedCall& call) {
    const Json asked = askedTransform(call);
    if (isWhole(asked))
        co_return GuardResult();
    auto whole = co_await readTransform(call);
    if (!whole)
        co_return refuse("the editor would reset the parts of the transform that were left out, and they could not be "
                         "read first. " +
                         whole.error().message);
    QStringList kept;
    for (const TransformPart& part : transformParts)
        if (member(asked, part.name).size() < part.members.size())
            kept += asked.contains(part.name) ? QString("the rest of ") + part.name : part.name;
    whole->merge_patch(asked);
    Json arguments = call.arguments;
    arguments[call.option("argument").toStdString()] = *whole;
    const QString repair = call.option("argument") + ": " + kept.join(", ") + " read first, to stay as it is";
    co_return GuardResult{.arguments = arguments, .repairs = {repair}};
}

Task<> readTransformBack(const CheckedCall& call, ToolReply& reply) {
    if (reply.outcome != Outcome::Succeeded)
        co_return;
    if (pathIn(call.argument("actor")).contains("UEDPIE_"))
        addRemark(reply, "This actor is a copy made for playing. The change is lost when play stops.");
    // An actor's transform in the world is a slot, and is read back as one.
    const bool isRelative = call.argument("worldspace") == false;
    if (!call.argument("actor").is_null() && !isRelative)
        co_return;
    const auto read = co_await readTransform(call);
    if (!read)
        addRemark(reply, "The transform could not be read back. " + read.error().message);
    else if (const QStringList wrong = differences(askedTransform(call), *read); !wrong.isEmpty())
        addRemark(reply, "Read back, it did not take: " + wrong.join("; ") + '.');
}

} // namespace

Checks transformChecks() {
    return {{"wholeTransform", {.adaptSchema = allowSingleNumbers, .before = completeTransform}},
            {"wholeActorTransform", {allowSingleNumbers, dropNullSpace, completeTransform, readTransformBack}},
            {"actorTransform", {.after = readTransformBack}}};
}

} // namespace callsheet::unreal
