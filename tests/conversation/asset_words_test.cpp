#include "core/changes/plan_words.h"
#include "core/conversation/words/part_words.h"
#include "core/store/export.h"
#include "tests/support/asset_record.h"
#include "tests/support/environment.h"

#include <gmock/gmock.h>

namespace callsheet::test {
namespace {

using testing::ElementsAre;

QStringList wholeDiffOf(const AssetRecord& record) {
    QStringList lines;
    for (const ChangeGroup& group : groupChanges(record.changes()))
        lines += signedLines(diffOf(group));
    return lines;
}

TEST(AssetWords, AMaterialReadsAsItsParametersFormulasAndSettings) {
    AssetRecord record;
    record.of("/Game/M_Glow", "Material", "material")
        .set("parameter", "Color", "Color parameter", nullptr, json(R"({"r": 0.2159, "g": 0, "b": 1, "a": 1})"))
        .set("parameter", "Speed", "Speed parameter", 1, 0.44999998807907104)
        .set("output", "emissive", "emissive", "Color", "Color * 2")
        .set("output", "emissive", "emissive", "Color * 2", "Color * sin(Time)")
        .set("value", "", "blendMode", "BLEND_Opaque", "BLEND_Translucent");
    EXPECT_THAT(wholeDiffOf(record), ElementsAre("+ Color = (0.216, 0, 1)", "- Speed = 1", "+ Speed = 0.45",
                                                 "- emissive = Color", "+ emissive = Color * sin(Time)",
                                                 "- blendMode = BLEND_Opaque", "+ blendMode = BLEND_Translucent"));
    EXPECT_EQ(groupChanges(record.changes()).front().after.colour, "#8000ff") << "The stored colour is linear.";
    EXPECT_EQ(countChanges(record.changes()), "4 changes; not saved yet");
    EXPECT_THAT(QString(exportMarkdown({}, record.journal.entries())),
                Says("diff\n- emissive = Color\n+ emissive = Color * 2\n"));
}

TEST(AssetWords, ANewWidgetTakesItsFirstValuesAlongAndAStructShowsWhatDiffers) {
    const auto layout = [](double y, double top) {
        const Json point = {{"x", 0}, {"y", y}};
        return Json{{"anchors", {{"minimum", point}, {"maximum", point}}},
                    {"offsets", {{"left", 40}, {"top", top}, {"right", 400}, {"bottom", 30}}},
                    {"alignment", {{"x", 0}, {"y", 0}}}};
    };
    AssetRecord record;
    record.of("/Game/WBP_HUD", "WidgetBlueprint", "widget")
        .set("widget", "Coins", "Coins widget", nullptr, {{"class", "/Script/UMG.TextBlock"}, {"parent", "Root"}})
        .set("value", "Coins", "Coins.text", "Text Block", "0")
        .set("value", "Health", "Health.slot.layoutData", layout(0, 40), layout(1, -40));
    EXPECT_THAT(wholeDiffOf(record),
                testing::UnorderedElementsAre("+ Coins = TextBlock in Root", "+ Coins.text = \"0\"",
                                              "- Health.slot.anchors = top-left", "+ Health.slot.anchors = bottom-left",
                                              "- Health.slot.offsets = (40, 40, 400, 30)",
                                              "+ Health.slot.offsets = (40, -40, 400, 30)"));
    EXPECT_EQ(ChangeCounts(record.changes()).made, 2);
    EXPECT_EQ(foldedChanges(Changes(record.changes().rbegin(), record.changes().rend())).value(2), 1);
}

TEST(AssetWords, WhatDidNotTakeIsNotShownAsDone) {
    AssetRecord record;
    record.of("/Game/WBP_HUD", "WidgetBlueprint", "widget")
        .set("widget", "Bar", "Bar widget", nullptr, {{"class", "/Script/UMG.ProgressBar"}})
        .set("value", "Bar", "Bar.percent", 0, 1, ChangeState::NotApplied);
    EXPECT_THAT(summariseChanges(record.changes()),
                ElementsAre("1 change, 1 not applied; not saved yet", "WBP_HUD: Bar = ProgressBar",
                            "WBP_HUD: Bar percent is still 0 (not applied)"));
}

TEST(AssetWords, LikeChangesToManyAssetsOrRowsAreOneLine) {
    AssetRecord record;
    for (const QString name : {"Rock", "Moss"}) {
        record.of("/Game/" + name, "Texture2D", "asset").set("path", "", "path", "/Game/" + name, "/Game/T_" + name);
        record.of("/Game/M_" + name, "Material", "asset").set("value", "", "twoSided", false, true);
    }
    record.of("/Game/DT_Weapons", "DataTable", "table")
        .set("cell", "Pistol", "Pistol.damage", 10, 11)
        .set("cell", "Axe", "Axe.damage", 30, 33)
        .set("row", "Rifle", "Rifle row", nullptr, {{"damage", 25}, {"icon", "None"}, {"ammo", 0}});
    record.of("/Game/Boss/DA_Orc", "DA_Enemy_C", "asset").made("AssetTools.duplicate", {{"path", "/Game/DA_Grunt"}});
    EXPECT_THAT(summariseChanges(record.changes()),
                ElementsAre("8 changes; not saved yet", "T_Moss, T_Rock: Name Moss, Rock → T_Moss, T_Rock",
                            "M_Moss, M_Rock: Two sided off → on", "DT_Weapons: Axe, Pistol damage 10–30 → 11–33",
                            "DT_Weapons: added row Rifle, damage 25", "DA_Orc: added DA_Enemy, a copy of DA_Grunt"));
}

TEST(AssetWords, APlanHasOneDiffForEachMaterial) {
    const QString path = "/Game/M_Glow.M_Glow";
    const Plan plan{.rows = {{ChangeKind::Modified, "M_Glow", path, "Material", "Speed parameter", nullptr, 2},
                             {ChangeKind::Modified, "M_Glow", path, "Material", "base_color", "0.5", "Speed"},
                             {ChangeKind::Modified, "M_Glow", path, "Material", "opacity", "", "1", "it has changed"}}};
    EXPECT_THAT(changes::diffsOf(plan),
                ElementsAre("▸ M_Glow", "+ Speed = 2", "- base_color = 0.5", "+ base_color = Speed"));
    const PlanRow unwiring{ChangeKind::Modified, "M_Glow", path, "Material", "opacity", "0.5", ""};
    EXPECT_EQ(changes::formatPartRow(unwiring).value_or(ChangeGroup()).after.text, "unwired");
}

} // namespace
} // namespace callsheet::test
