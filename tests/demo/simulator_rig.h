#pragma once

#include "app/demo/editor/courtyard.h"
#include "tests/support/rig.h"

namespace callsheet::test {

/// Calls the simulated editor's tools directly, with none of Callsheet's repairs and checks in between.
class SimulatorRig : public testing::Test {
public:
    /// By the tool's bare name, or `Toolset.tool`.
    Json call(const QString& name, const Json& arguments = Json::object()) {
        for (const Json& toolset : editor.toolsets())
            for (const Json& tool : toolset["tools"])
                if (textAt(tool, "name").endsWith('.' + name))
                    return editor.callFromScript(textAt(tool, "name"), arguments);
        throw demo::ToolFailure{"The simulator lacks " + name};
    }
    QString failureOf(const QString& name, const Json& arguments = Json::object()) {
        try {
            return "It answered " + toText(call(name, arguments));
        } catch (const demo::ToolFailure& failure) {
            return failure.message;
        }
    }

    Json actor(const QString& label) { return referenceToLabelled(world, label); }
    Json rootOf(const QString& label) {
        return referenceToLabelled(world, label, world.labelled(label).components[0].name);
    }
    Json set(const Json& instance, const QString& values) {
        return call("set_properties", {{"instance", instance}, {"values", values}});
    }
    Json get(const Json& instance, const char* property) {
        const Json text = call("get_properties", {{"instance", instance}, {"properties", Json::array({property})}});
        return json(textOf(text).toUtf8())[property];
    }
    Json find(const Json& filter = Json::object()) {
        Json arguments = {{"name", ""}, {"tag", ""}, {"collision_channels", Json::array()}};
        arguments.update(filter);
        return call("find_actors", arguments);
    }
    /// How far below a height of 500 a trace hits.
    Json traceDown(double x, double y) {
        return call("trace_world",
                    {{"start", {{"x", x}, {"y", y}, {"z", 500}}}, {"end", {{"x", x}, {"y", y}, {"z", -500}}}});
    }
    QStringList unsaved() { return textsOf(json(textOf(call("get_unsaved")).toUtf8())["packages"]); }

    EditorStandIn editor;
    demo::World& world = editor.world();
};

} // namespace callsheet::test
