#pragma once

#include "app/demo/editor/graphs/by_hand.h"
#include "app/demo/editor/play/play.h"
#include "app/demo/editor/tool_call.h"
#include "tests/demo/simulator_rig.h"

namespace callsheet::test {

/// Calls the Blueprint tools of any release by their 5.8 names, on a new actor Blueprint.
class GraphRig : public SimulatorRig, public testing::WithParamInterface<demo::Profile> {
public:
    static constexpr auto package = "/Game/BP_Test";

    GraphRig() {
        editor.become(GetParam());
        editor.useClock(clock);
        create("BP_Test", "/Script/Engine.Actor");
    }

    /// The tool's name and its arguments as this release spells them.
    std::pair<QString, Json> spelt(QString tool, const Json& arguments) {
        if (!world.is59())
            return {tool, arguments};
        Json renamed = Json::object();
        for (const auto& [key, value] : fieldsOf(arguments))
            renamed[demo::argumentNameOn59(QString::fromStdString(key), value.is_boolean()).toStdString()] = value;
        tool.replace("BlueprintTools.", "BlueprintToolset.").replace("break_pins", "disconnect_pins");
        const qsizetype start = tool.indexOf('.') + 1;
        return {tool.left(start) + demo::pascalCase(tool.mid(start)), renamed};
    }
    Json use(const QString& tool, const Json& arguments = Json::object()) {
        const auto [name, sent] = spelt(tool, arguments);
        return call(name, sent);
    }
    QString refusalOf(const QString& tool, const Json& arguments) {
        const auto [name, sent] = spelt(tool, arguments);
        return failureOf(name, sent);
    }
    [[nodiscard]] const Json& field(const Json& object, const char* key) const {
        return member(object, world.is59() ? demo::argumentNameOn59(key, false).toStdString() : key);
    }

    Json create(const QString& name, const QString& parentClass) {
        return use("BlueprintTools.create",
                   {{"folder_path", "/Game"}, {"asset_name", name}, {"asset_type", demo::referenceTo(parentClass)}});
    }
    QString compileFailure() { return refusalOf("compile_blueprint", {{"blueprint", blueprint}}); }
    void compile() { use("compile_blueprint", {{"blueprint", blueprint}}); }
    Json valueOf(const Json& instance, const char* property) {
        const Json text = use("get_properties", {{"instance", instance}, {"properties", Json::array({property})}});
        return json(textOf(text).toUtf8())[property];
    }
    QStringList logHolding(const QString& text) { return world.log.filter(text); }

    ManualClock clock;
    const Json blueprint = demo::assetReference(package);
    const Json graph = demo::referenceTo("/Game/BP_Test.BP_Test:EventGraph");
};

} // namespace callsheet::test
