#include "tests/assets/assets_rig.h"

namespace callsheet::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

using FindingAssets = AssetsRig;

TEST_P(FindingAssets, ByNameFolderAndClass) {
    EXPECT_THAT(namesWhere(R"({"name": "m_w*"})"), ElementsAre("M_Water", "M_Wood"));
    EXPECT_THAT(namesWhere(R"({"names": ["moss", "/Game/Props/SM_Crate"]})"), ElementsAre("Moss", "SM_Crate"));
    EXPECT_THAT(namesWhere(R"({"folder": "imported", "except": ["R*"]})"), ElementsAre("Brick", "Moss"));
    EXPECT_THAT(namesWhere(R"({"folder": "/game/textures/", "name": "T_*"})"), ElementsAre("T_Grain", "T_Water"));
    EXPECT_THAT(namesWhere(R"({"class": "PrimaryDataAsset"})"), ElementsAre("DA_Goblin"));
    EXPECT_THAT(namesWhere(R"({"class": "texture", "names": ["Moss", "M_Wood"]})"), ElementsAre("Moss"));
    EXPECT_THAT(namesWhere(R"({"class": "widget"})"), ElementsAre("WBP_HUD"));
    EXPECT_THAT(namesWhere(R"({"class": "widget", "names": ["WBP_HUD", "BP_Door"]})"), ElementsAre("WBP_HUD"));
    EXPECT_THAT(namesWhere(R"({"names": []})"), IsEmpty());
    world().browserFolder = "/Game/Data";
    EXPECT_THAT(namesWhere(R"({"folder": "."})"), ElementsAre("DA_Goblin", "DT_Weapons"));
    world().selectedAssets = {"/Game/Props/SM_Door"};
    EXPECT_THAT(namesWhere(R"({"selected": true})"), ElementsAre("SM_Door"));
    EXPECT_EQ(writes(), 0);
}

TEST_P(FindingAssets, AMistakeNamesTheNearest) {
    EXPECT_THAT(query(R"({"where": {"name": "M_Wod"}})"), Says("Nearest: M_Wood"));
    EXPECT_THAT(query(R"({"where": {"folder": "Importd"}})", Outcome::Failed), Says("Nearest: Imported"));
    EXPECT_THAT(query(R"({"where": {"class": "StaticMsh"}})", Outcome::Failed), Says("StaticMesh"));
    EXPECT_THAT(query(R"({"where": {"class": "Texture", "if": "srgbb"}})", Outcome::Failed), Says("Nearest: sRGB"));
    EXPECT_THAT(query(R"({"where": {"name": "DA_Goblin"}, "fields": ["helth", "speed"]})"),
                testing::AllOf(Says("DA_Goblin | - | 300"), Says("Nearest: health")));
    demo::User(world()).startPlay();
    EXPECT_THAT(query("{}", Outcome::Failed), Says("Stop playing"));
}

TEST_P(FindingAssets, ByAFormulaOverPropertiesAndTags) {
    demo::setByHand(world(), "/Game/Textures/Imported/Moss.Moss", {{"sRGB", false}});
    EXPECT_THAT(namesWhere(R"({"if": "not sRGB"})"), ElementsAre("Moss"));
    EXPECT_THAT(namesWhere(R"({"class": "mesh", "if": "Materials > 1 and not nanite"})"), ElementsAre("SM_Door"));
    EXPECT_THAT(namesWhere(R"({"folder": "Textures", "if": "unsaved"})"), ElementsAre("Moss"));
}

TEST_P(FindingAssets, AChoiceMayLackItsPrefixAndAComparisonThatCannotHoldIsRefused) {
    change(R"({"where": "Moss", "set": {"compressionSettings": "Normalmap"}})");
    for (const QByteArray formula : {"compressionSettings == 'Normalmap'", "compressionSettings != TC_Default",
                                     "compressionSettings in ['normalmap', 'Masks']"})
        EXPECT_THAT(namesWhere(R"({"folder": "Imported", "if": ")" + formula + R"("})"), ElementsAre("Moss"));
    EXPECT_THAT(query(R"({"where": {"name": "Moss", "if": "compressionSettings != 'Normal'"}})", Outcome::Failed),
                Says("It is one of"));
    EXPECT_THAT(query(R"({"where": {"name": "Moss", "if": "used_by == 0"}})", Outcome::Failed), Says("is a list"));
    EXPECT_THAT(query(R"({"where": {"class": "mesh"}, "fields": ["material"]})"), Says("SM_Door | M_Iron, M_Wood"));
}

TEST_P(FindingAssets, ChildrenAtAnyDepth) {
    demo::HandMade(world(), "/Game/Guns/BP_Gun").finish();
    demo::HandMade(world(), "/Game/Guns/BP_Rifle", "/Game/Guns/BP_Gun").finish();
    demo::HandMade(world(), "/Game/Other/BP_Sniper", "/Game/Guns/BP_Rifle").finish();
    world().assets["/Game/MI_Red"] = {.className = "MaterialInstanceConstant", .parent = "/Game/Materials/M_Paint"};
    world().assets["/Game/MI_Pink"] = {.className = "MaterialInstanceConstant", .parent = "/Game/MI_Red"};
    EXPECT_THAT(namesWhere(R"({"parent": "BP_Gun"})"), ElementsAre("BP_Rifle", "BP_Sniper"));
    EXPECT_THAT(namesWhere(R"({"parent": "Pawn"})"), ElementsAre("BP_Player"));
    EXPECT_THAT(namesWhere(R"({"parent": "M_Paint"})"), ElementsAre("MI_Pink", "MI_Red"));
    EXPECT_THAT(query(R"({"where": {"name": "BP_Sniper"}, "fields": ["parent", "class"]})"),
                Says("BP_Sniper | BP_Rifle | Blueprint"));
}

TEST_P(FindingAssets, TheUsersOfAMaterialIncludeUnsavedActors) {
    demo::User(world()).setProperty("Door", "overrideMaterials",
                                    Json::array({demo::assetReference("/Game/Materials/M_Iron")}));
    const QString text = query(R"({"where": {"uses": "M_Iron"}})");
    EXPECT_THAT(text, Says("SM_LampPost | StaticMesh"));
    EXPECT_THAT(text, Says("Actors of the open level that use M_Iron: Door."));
    EXPECT_THAT(text, Says("Actors of the open level that use SM_Torch: Torch."));
    EXPECT_THAT(namesWhere(R"({"used_by": "M_Water"})"), ElementsAre("T_Water"));
    EXPECT_THAT(query(R"({"where": {"name": "M_Water"}, "fields": ["uses"]})"), Says("M_Water | T_Water"));
}

TEST_P(FindingAssets, AnActorWithAFileOfItsOwnCountsAsItsLevel) {
    demo::partitionLevel(world());
    EXPECT_THAT(namesWhere(R"({"uses": "SM_Crate"})"), ElementsAre("L_Courtyard"));
}

TEST_P(FindingAssets, NothingIsCalledUnusedThatMayBeUsed) {
    const QByteArray unusedMeshes = R"({"class": "StaticMesh", "unused": true, "except": ["SM_LampPost"]})";
    EXPECT_THAT(namesWhere(unusedMeshes), ElementsAre("SM_Statue"));
    EXPECT_THAT(query(R"({"where": )" + unusedMeshes + '}'), Says("settings, code and other unsaved work"));
    EXPECT_THAT(namesWhere(R"({"folder": "Demo", "unused": true})"), IsEmpty()) << "A level needs no user.";

    change(R"({"where": {"name": "DA_Goblin"}, "set": {"mesh": "SM_Statue"}})");
    EXPECT_THAT(namesWhere(unusedMeshes), IsEmpty());
    EXPECT_THAT(namesWhere(R"({"uses": "SM_Statue"})"), ElementsAre("DA_Goblin"));
    ASSERT_TRUE(revert().complete);
    EXPECT_THAT(namesWhere(unusedMeshes), ElementsAre("SM_Statue"));
    demo::addActor(world(), "/Game/Props/SM_Statue", "Statue");
    EXPECT_THAT(namesWhere(unusedMeshes), IsEmpty());

    change(R"({"where": {"name": "Moss"}, "copy_to": "Imported", "name": "Lichen"})");
    world().headless = true;
    EXPECT_THAT(namesWhere(R"({"folder": "Imported", "unused": true})"), ElementsAre("Brick", "Moss", "Rust_Mask"));
    EXPECT_THAT(query(R"({"where": {"name": "Lichen", "unused": true}})"), Says("did not tell what uses these"));
    EXPECT_THAT(query(R"({"where": {"name": "Lichen"}, "fields": ["used_by"]})"), Says("Lichen | not known"));
}

TEST_P(FindingAssets, ARedirectorIsNotUnusedAndItsUsersAreTheAssets) {
    change(R"({"where": {"name": "T_Water"}, "folder": "/Game/Moved"})");
    ASSERT_EQ(classAt("/Game/Textures/T_Water"), "ObjectRedirector");
    EXPECT_THAT(namesWhere(R"({"unused": true, "name": "T_Wat*"})"), IsEmpty());
    EXPECT_THAT(namesWhere(R"({"uses": "T_Water"})"), ElementsAre("M_Water"));
}

TEST_P(FindingAssets, ManyAreCountedAndTheFirstShownInNaturalOrder) {
    addTextures("/Game/Tiles", 5100);
    const QString text = query(R"({"where": {"folder": "Tiles", "class": "Texture"}, "limit": 3})");
    EXPECT_THAT(text, Says("5100, of which 3 are shown"));
    EXPECT_THAT(text, Says("Tile1\nTile2 | /Game/Tiles/Tile2"));
    EXPECT_THAT(query(R"({"where": {"folder": "Tiles", "if": "sRGB"}, "limit": 2})"),
                Says("Another 5098 were not examined"));
}

TEST_P(FindingAssets, WhatTheEditorsSearchMissesIsFoundOrOwnedUpTo) {
    world().assets["/Game/Actors/SM_Hidden"] = {.className = "StaticMesh"};
    EXPECT_THAT(namesWhere(R"({"name": "SM_Hidden"})"), ElementsAre("SM_Hidden"));
    EXPECT_THAT(query(R"({"where": {"name": "SM_H*"}})"), Says(world().is59() ? "SM_Hidden" : "folders named Actors"));
    change(R"({"where": {"name": "DA_Goblin"}, "copy_to": "Data", "name": "DA_Orc"})");
    EXPECT_THAT(namesWhere(R"({"class": "PrimaryDataAsset"})"), ElementsAre("DA_Goblin", "DA_Orc"));
    EXPECT_THAT(namesWhere(R"({"class": "DataTable"})"), Not(Contains("DA_Orc")));
}

TEST_P(FindingAssets, AQueryFeedsTheNextCallAndTheClosingWords) {
    gemini.calls(
        {{"query_assets", json(R"({"where": {"class": "StaticMesh", "unused": true, "except": ["SM_LampPost"]}})")},
         editing(R"({"where": "$1", "folder": "/Game/Unused"})"),
         finishWith("Moved {$1}.")});
    ask("Put the meshes that nothing uses aside");
    EXPECT_EQ(classAt("/Game/Unused/SM_Statue"), "StaticMesh");
    EXPECT_EQ(gemini.requests.size(), 1);
    EXPECT_THAT(user.asked, IsEmpty());
}

TEST_P(FindingAssets, WhatAQueryFoundCanBeLeftOut) {
    gemini
        .calls({{"query_assets", json(R"({"where": {"name": "Moss"}})")},
                editing(R"({"where": {"folder": "Imported", "except": ["$1"]}, "name": "T_{name}"})")})
        .says("Done.");
    ask("Rename all but the moss");
    EXPECT_THAT(namesWhere(R"({"folder": "Imported"})"), ElementsAre("Moss", "T_Brick", "T_Rust_Mask"));
}

INSTANTIATE_TEST_SUITE_P(EachEditor, FindingAssets, everyEditorKind(), editorKindName);

} // namespace
} // namespace callsheet::test
