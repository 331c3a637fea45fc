#include "core/assets/asset_slot.h"
#include "core/blueprints/graph/blueprint_calls.h"
#include "core/unreal/editor/references.h"
#include "core/unreal/editor/table_calls.h"
#include "core/widgets/widget_calls.h"
#include "core/workspace/self_test/probe.h"

namespace callsheet::self_test {
namespace {

using unreal::objectPathOf;

/// Gives a package that the record names.
QString newPackage(Stage& stage, const QString& name) {
    QString package = stage.area.package(name);
    if (!stage.area.recorded())
        throw ProbeFailure{stage.area.recorded().error().message};
    return package;
}

/// The arguments by which a tool is told where to make an asset.
Json placeOf(const QString& package) {
    return {{"folder_path", package.section('/', 0, -2)}, {"asset_name", package.section('/', -1)}};
}

Task<QString> newMaterial(Stage& stage) {
    const QString package = newPackage(stage, "M");
    need(co_await stage.editor.link.write("MaterialTools.create_material", placeOf(package)));
    co_return QString(package);
}

/// Gives the package of a new material that a new instance uses.
Task<QString> newUsedMaterial(Stage& stage) {
    const QString material = co_await newMaterial(stage);
    const QString instance = newPackage(stage, "MI");
    need(co_await stage.editor.materials.createInstance(instance, material));
    co_return QString(material);
}

Task<bool> deleteRemoves(Stage& stage) {
    const QString material = co_await newMaterial(stage);
    co_await stage.editor.assets.remove(material);
    co_return !need(co_await stage.editor.assets.exists(material));
}

Task<bool> deleteAnswersFalse(Stage& stage) {
    const QString material = co_await newMaterial(stage);
    const Json arguments = {{"path", material}};
    Json answer;
    need(co_await stage.editor.link.write("AssetTools.delete", arguments, &answer));
    co_return answer == false;
}

Task<bool> registrySeesUnsaved(Stage& stage) {
    const QString material = co_await newUsedMaterial(stage);
    co_return !need(co_await stage.editor.assets.users(material)).isEmpty();
}

Task<bool> deleteRefusesUsed(Stage& stage) {
    const QString material = co_await newUsedMaterial(stage);
    co_await stage.editor.assets.remove(material);
    co_return need(co_await stage.editor.assets.exists(material));
}

Task<bool> unknownColumnFails(Stage& stage) {
    const QString package = newPackage(stage, "DT");
    Json arguments = placeOf(package);
    arguments["schema"] = unreal::referenceTo("/Script/GameplayTags.GameplayTagTableRow");
    need(co_await stage.editor.link.write("DataTableTools.create", arguments));
    unreal::TableCalls tables(stage.editor.link);
    const QString table = objectPathOf(package);
    const QStringList names("Row");
    need(co_await tables.addRows(table, names));
    const Json rows = {{"Row", {{"noSuchColumn", 1}}}};
    const unreal::Written written = co_await tables.setRows(table, rows);
    co_return !written.accepted();
}

/// A new Blueprint with a light, and one copy of it in the level.
struct PlacedBlueprint {
    QString blueprint;
    QString label;
};

Task<PlacedBlueprint> placeBlueprint(Stage& stage) {
    const QString package = newPackage(stage, "BP");
    const QString blueprint = objectPathOf(package);
    blueprints::BlueprintCalls calls(stage.editor.link);
    need(co_await assets::createBlueprint(stage.editor.link, package, "/Script/Engine.Actor"));
    need(co_await calls.addComponent(blueprint, "Glow", "/Script/Engine.PointLightComponent"));
    need(co_await calls.compile(blueprint, false));
    need(co_await stage.spawn(package, "Copy"));
    PlacedBlueprint placed{blueprint, stage.area.label("Copy")};
    co_return placed;
}

Task<QString> lightOf(Stage& stage, QString label) {
    const QString actor = need(co_await actorsLabelled(stage.editor, label)).value(0);
    const QStringList lights = need(co_await stage.editor.actors.components(actor)).filter(".Glow");
    if (lights.isEmpty())
        throw ProbeFailure{"The placed copy lacks its component."};
    co_return QString(lights.first());
}

Task<> compileAgain(Stage& stage, QString blueprint) {
    blueprints::BlueprintCalls calls(stage.editor.link);
    need(co_await calls.addComponent(blueprint, "Extra", "/Script/Engine.SceneComponent"));
    need(co_await calls.compile(blueprint, false));
}

/// Writes to the light of a new placed Blueprint, and reads one value back.
Task<Json> writeToCopy(Stage& stage, QString values, QString property) {
    const PlacedBlueprint placed = co_await placeBlueprint(stage);
    const QString light = co_await lightOf(stage, placed.label);
    co_await stage.editor.objects.setProperties(light, values);
    co_return need(co_await stage.property(light, property));
}

constexpr auto newLocation = R"({"relativeLocation": {"x": 10, "y": 20, "z": 30}})";

Task<bool> copyTakesFirstMember(Stage& stage) {
    co_return co_await writeToCopy(stage, newLocation, "relativeLocation.x") == 10;
}

Task<bool> copyTakesWholeStruct(Stage& stage) {
    co_return co_await writeToCopy(stage, newLocation, "relativeLocation.z") == 30;
}

Task<bool> copyTakesWholeColour(Stage& stage) {
    co_return co_await writeToCopy(stage, R"({"lightColor": {"r": 0, "g": 0, "b": 0, "a": 1}})", "lightColor.b") == 0;
}

Task<bool> compilingKeepsEdits(Stage& stage) {
    const PlacedBlueprint placed = co_await placeBlueprint(stage);
    QString light = co_await lightOf(stage, placed.label);
    need(co_await stage.editor.objects.setProperties(light, R"({"intensity": 77})"));
    co_await compileAgain(stage, placed.blueprint);
    light = co_await lightOf(stage, placed.label);
    co_return need(co_await stage.property(light, "intensity")) == 77;
}

Task<bool> compilingKeepsCopies(Stage& stage) {
    const PlacedBlueprint placed = co_await placeBlueprint(stage);
    co_await compileAgain(stage, placed.blueprint);
    co_return !need(co_await actorsLabelled(stage.editor, placed.label)).isEmpty();
}

/// Gives the path of a new Widget Blueprint.
Task<QString> newWidget(Stage& stage) {
    const QString package = newPackage(stage, "WBP");
    const Json arguments = blueprints::widgetMakingArguments(package, "/Script/UMG.UserWidget");
    need(co_await stage.editor.link.write(blueprints::widgetMakingTool, arguments));
    co_return objectPathOf(package);
}

/// Makes a button the root, and gives it.
Task<widgets::Widget> addButton(widgets::WidgetCalls& calls) {
    need(co_await calls.add("Press", "/Script/UMG.Button", nullptr, -1));
    const widgets::Tree tree = need(co_await calls.tree());
    if (tree.root() == nullptr)
        throw ProbeFailure{"The button was not made."};
    co_return widgets::Widget(*tree.root());
}

Task<bool> unsavedWidgetIsFound(Stage& stage) {
    const QString widget = co_await newWidget(stage);
    widgets::WidgetCalls calls(stage.editor.link, widget);
    const auto tree = co_await calls.tree();
    co_return tree.has_value();
}

Task<bool> newButtonIsVariable(Stage& stage) {
    const QString widget = co_await newWidget(stage);
    widgets::WidgetCalls calls(stage.editor.link, widget);
    const widgets::Widget button = co_await addButton(calls);
    co_return bool(button.isVariable);
}

Task<bool> secondChildIsAnError(Stage& stage) {
    const QString widget = co_await newWidget(stage);
    widgets::WidgetCalls calls(stage.editor.link, widget);
    const widgets::Widget button = co_await addButton(calls);
    need(co_await calls.add("First", "/Script/UMG.TextBlock", &button, -1));
    const unreal::Written second = co_await calls.add("Second", "/Script/UMG.TextBlock", &button, -1);
    co_return !second.accepted();
}

} // namespace

std::vector<Probe> assetProbes() {
    return {{"delete", "Does deleting an asset remove it?", true, deleteRemoves},
            {"delete-answer", "Does a delete answer false?", false, deleteAnswersFalse},
            {"unsaved-users", "Do an asset's users include unsaved ones?", false, registrySeesUnsaved},
            {"delete-used", "Does an asset that is in use outlast a delete?", false, deleteRefusesUsed},
            {"unknown-column", "Is a write to a column that a table lacks an error?", false, unknownColumnFails},
            {"copy-first-member", "Does a placed Blueprint take a struct's first member?", true, copyTakesFirstMember},
            {"copy-struct", "Does a placed Blueprint take a whole struct?", false, copyTakesWholeStruct},
            {"copy-colour", "Does a placed Blueprint take a whole colour?", true, copyTakesWholeColour},
            {"compile-edits", "Does a placed copy keep its own values through a compile?", true, compilingKeepsEdits},
            {"compile-copies", "Does a placed copy outlast a compile?", true, compilingKeepsCopies},
            {"unsaved-widget", "Do the widget tools find a widget that was never saved?", true, unsavedWidgetIsFound},
            {"button-variable", "Is a new button a variable?", false, newButtonIsVariable},
            {"second-child", "Is a second child in a button an error?", true, secondChildIsAnError}};
}

} // namespace callsheet::self_test
