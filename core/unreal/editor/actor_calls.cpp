#include "core/unreal/editor/actor_calls.h"

#include "core/unreal/editor/references.h"

namespace callsheet::unreal {

constexpr auto parentTool = "ActorTools.get_parent_component";

Task<Result<QString>> ActorCalls::label(const QString& actor) {
    return readAs(m_link.readOf("ActorTools.get_label", "actor", actor), textIn);
}

Task<Result<Json>> ActorCalls::transform(const QString& actor) {
    return readAs(m_link.readOf("ActorTools.get_actor_transform", "actor", actor), transformIn);
}

Task<Result<QStringList>> ActorCalls::tags(const QString& actor) {
    return readAs(m_link.readOf("ActorTools.get_tags", "actor", actor), pathsIn);
}

Task<Result<Json>> ActorCalls::bounds(const QString& actor) {
    return readAs(m_link.readOf("ActorTools.get_actor_bounds", "actor", actor), boxIn);
}

Task<Result<QStringList>> ActorCalls::components(const QString& actor) {
    return readAs(m_link.readOf("ActorTools.get_components", "actor", actor), pathsIn);
}

Task<Result<QString>> ActorCalls::rootComponent(const QString& actor) {
    return readAs(m_link.readOf("ActorTools.get_root_component", "actor", actor), referenceIn);
}

Task<QString> ActorCalls::parentOf(const QString& actor) {
    const auto found = co_await parent(actor);
    co_return found.value_or(QString());
}

Task<Result<QString>> ActorCalls::parent(const QString& actor) {
    if (m_link.tool(parentTool) == nullptr)
        co_return fail(QString(parentTool) + " is switched off or missing.");
    auto root = co_await rootComponent(actor);
    if (!root || root->isEmpty())
        co_return root;
    const auto carrier = co_await parentComponent(*root);
    co_return carrier ? Result<QString>(carrier->section('.', 0, -2)) : carrier;
}

Task<Result<QString>> ActorCalls::parentComponent(const QString& component) {
    if (m_link.tool(parentTool) == nullptr)
        co_return fail(QString(parentTool) + " is switched off or missing.");
    auto found = co_await readAs(m_link.readOf(parentTool, "component", component), referenceIn);
    co_return found;
}

Task<Written> ActorCalls::setLabel(const QString& actor, const QString& label) {
    return m_link.write("ActorTools.set_label", {{"actor", referenceTo(actor)}, {"label", label}});
}

Task<Written> ActorCalls::setTransform(const QString& actor, const Json& transform) {
    Json arguments = {{"xform", transform}};
    if (m_link.is59())
        arguments = {
            {"translation", transform["location"]}, {"rotation", transform["rotation"]}, {"scale", transform["scale"]}};
    arguments["actor"] = referenceTo(actor);
    return m_link.write("ActorTools.set_actor_transform", std::move(arguments));
}

Task<Written> ActorCalls::setTag(const QString& actor, const QString& tag, bool tagged) {
    return m_link.write(tagged ? "ActorTools.add_tag" : "ActorTools.remove_tag",
                        {{"actor", referenceTo(actor)}, {"tag", tag}});
}

Task<Written> ActorCalls::attach(const QString& actor, const QString& parent) {
    const auto world = co_await transform(actor);
    const auto root = co_await rootComponent(actor);
    Result<QString> parentsRoot = QString();
    if (!parent.isEmpty())
        parentsRoot = co_await rootComponent(parent);
    if (!world || !root || !parentsRoot)
        co_return Written();
    Json arguments = {{"component", referenceTo(*root)}};
    if (!parent.isEmpty())
        arguments["parent"] = referenceTo(*parentsRoot);
    Written written = co_await m_link.write("ActorTools.set_parent_component", arguments);
    // Reports differ on whether attaching keeps the world transform or the relative one.
    const auto now = co_await transform(actor);
    if (!now || *now != *world)
        written.add(co_await setTransform(actor, *world));
    co_return written;
}

} // namespace callsheet::unreal
