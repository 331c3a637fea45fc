#include "core/conversation/asset_part.h"
#include "core/conversation/words/change_words.h"
#include "core/store/export.h"
#include "tests/level/level_rig.h"
#include "tests/materials/material_rig.h"

namespace callsheet::test {
namespace {

using testing::ElementsAre;

class PlainWords : public LevelRig {
public:
    void setBloom(const QByteArray& value) {
        edit(R"({"where": "PostProcessVolume", "set": {"settings.bloomIntensity": )" + value + "}}");
    }
    Json& postSettings() { return world().labelled("PostProcessVolume").edits["settings"]; }
};

TEST_P(PlainWords, AnOverrideFlagHasNoRowAndIsNotCounted) {
    edit(R"({"where": "PostProcessVolume", "set": {"settings.bloomIntensity": 2}},
            {"where": "Street_Lamp_00", "set": {"temperature": 2800}})");
    EXPECT_EQ(changes().size(), 4);
    EXPECT_THAT(summariseChanges(changes()),
                ElementsAre("2 changes; not saved yet", Says("Bloom intensity 0.675 → 2"), Says("6500 K → 2800 K")));
    const ConversationInfo listed = workspace->history().conversations().find(workspace->chat().id()).value();
    EXPECT_EQ(listed.changes, 2);
    const QString markdown = exportMarkdown(listed, workspace->chat().entries());
    EXPECT_EQ(markdown.count("- Change "), 2) << markdown.toStdString();
    EXPECT_EQ(finish(workspace->reverts().plan({}, {})).value().title, "Revert 2 changes");

    EXPECT_EQ(revert({.numbers = {3}}).reverted, 1);
    EXPECT_EQ(property(lampLabel(0), "bUseTemperature"), false);
    EXPECT_EQ(postSettings()["bOverride_BloomIntensity"], true);
    EXPECT_EQ(redo({.numbers = {3}}).skipped, 0);
    EXPECT_EQ(property(lampLabel(0), "bUseTemperature"), true);
}

TEST_P(PlainWords, AnApprovalListsTheValueWithoutItsFlag) {
    connect();
    settings().setForThisRun(setting::allow, allowModes.first());
    gemini
        .calls("edit_actors", json(R"({"edits": [{"where": {"label": "PostProcessVolume"},
        "set": [{"property": "settings.bloomIntensity", "value": "2"}]}]})"))
        .says("Done.");
    user.answer(Decision::Once);
    ask("More bloom");
    ASSERT_EQ(user.asked.size(), 1);
    EXPECT_THAT(user.asked[0].plan->rows, ElementsAre(testing::Field(&PlanRow::field, "settings.bloomIntensity")));
    EXPECT_EQ(postSettings()["bOverride_BloomIntensity"], true);
}

TEST_P(PlainWords, AFlagThatChangesAloneIsStillTold) {
    setBloom("0.675");
    EXPECT_THAT(summariseChanges(changes()),
                ElementsAre(Says("1 change"), "PostProcessVolume: Override bloom intensity off → on"));
}

TEST_P(PlainWords, AFlagStaysOnWhileItsValueStays) {
    setBloom("2");
    postSettings()["bloomIntensity"] = 5;
    const RevertResult byHand = revert();
    EXPECT_TRUE(byHand.reverted == 0 && byHand.skipped == 1) << byHand.text.toStdString();
    EXPECT_THAT(byHand.text, Says("its bloom intensity has been changed since, to 5"));
    EXPECT_EQ(postSettings()["bOverride_BloomIntensity"], true);

    setBloom("3");
    EXPECT_EQ(revert({.numbers = {1}}).reverted, 0);
    EXPECT_EQ(postSettings()["bOverride_BloomIntensity"], true);
}

TEST_P(PlainWords, AFlagOfSeveralValuesGoesWithTheLastOfThem) {
    edit(
        R"({"where": "PostProcessVolume", "set": {"settings.colorSaturation.x": 2, "settings.colorSaturation.y": 3}})");
    const std::vector<ChangeGroup> rows = groupChanges(changes());
    ASSERT_EQ(rows.size(), 2);
    revert({.numbers = rows[0].numbers});
    EXPECT_EQ(postSettings()["bOverride_ColorSaturation"], true);
    revert({.numbers = rows[1].numbers});
    EXPECT_EQ(postSettings()["bOverride_ColorSaturation"], false);
}

TEST_P(PlainWords, WholeSettingsAreToldByWhatDiffers) {
    run(stock("set_properties"), R"({"instance": "PostProcessVolume",
        "values": "{\"settings\": {\"bloomIntensity\": 2, \"bOverride_BloomIntensity\": true}}"})");
    const QStringList lines = summariseChanges(changes());
    ASSERT_EQ(lines.size(), 2);
    EXPECT_THAT(lines[1].toLower(), testing::AllOf(Says("bloom intensity 0.675"), testing::Not(Says("override")),
                                                   testing::Not(Says("vignette"))));
}

TEST_P(PlainWords, ACallThatChangedNothingSaysSo) {
    const Json arguments = json(R"({"edits": [{"where": "Street_Lamp_0*", "set": {"castShadows": true}}]})");
    EXPECT_EQ(call("edit_actors", arguments).finished.title, "Nothing was changed");
    run(stock("reset_properties"), R"({"instance": "PostProcessVolume", "properties": ["priority", "blendWeight"]})");
    EXPECT_EQ(ChangeCounts(changes()).made, 0);
}

TEST_P(PlainWords, HexIsLinearExceptForALight) {
    edit(R"({"where": "Fog", "set": {"fogInscatteringLuminance": "#7c1919"}},
            {"where": "Sun", "set": {"lightColor": "#7c1919"}})");
    EXPECT_NEAR(property("Fog", "fogInscatteringLuminance")["r"].get<double>(), 0.2, 0.002);
    EXPECT_NEAR(property("Sun", "lightColor")["r"].get<double>(), 0x7c / 255.0, 0.001);
    for (const ChangeGroup& group : groupChanges(changes()))
        EXPECT_EQ(group.after.colour, "#7c1919") << group.what.toStdString();

    edit(R"({"where": "Fog", "add": {"fogInscatteringLuminance": "#7c1919"}})");
    EXPECT_NEAR(property("Fog", "fogInscatteringLuminance")["r"].get<double>(), 0.4, 0.004);
}

TEST_P(PlainWords, AParameterCalledLightColorIsLinear) {
    run("edit_material", toBytes(materialArguments("/Game/Materials/M_Lamp", {{"emissive", "LightColor"}},
                                                   {{"LightColor", "(4, 2, 0)"}})));
    run("material_variant", R"({"name": "MI_Lamp", "parent": "M_Lamp", "parameters": {"LightColor": "#7c1919"}})");
    const Json parameter = json(R"({"instance": "MI_Lamp", "name": "LightColor"})");
    EXPECT_NEAR(call(stock("get_vector_parameter"), parameter).value.value("r", 0.0), 0.2, 0.002);
    EXPECT_EQ(formatChange(changes().back()).after.colour, "#7c1919");

    run(stock("set_vector_parameter"),
        R"({"instance": "MI_Lamp", "name": "LightColor", "value": {"r": 0.01, "g": 0.2, "b": 0.01, "a": 1}})");
    EXPECT_EQ(formatChange(changes().back()).after.colour, "#197c19");
}

INSTANTIATE_TEST_SUITE_P(TwoEditors, PlainWords, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
