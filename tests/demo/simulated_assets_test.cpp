#include "app/demo/editor/assets/tables.h"
#include "app/demo/editor/materials/hand_made_material.h"
#include "tests/demo/graph_rig.h"

namespace callsheet::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class SimulatedAssets : public GraphRig {
public:
    static constexpr auto ripples = "/Game/Textures/T_Water";
    static constexpr auto moved = "/Game/Water/T_Ripples";
    static constexpr auto water = "/Game/Materials/M_Water";

    QStringList usersOf(const QString& asset) { return textsOf(use("get_referencers", {{"asset_path", asset}})); }
    Json move(const QString& from, const QString& to) { return use("move", {{"path", from}, {"new_path", to}}); }
    bool exists(const QString& path) { return use("exists", {{"path", path}}) == true; }
    Json textureOfWater() {
        return valueOf(demo::referenceTo("/Game/Materials/M_Water.M_Water:MaterialExpressionTextureSample_0"),
                       "texture");
    }
    Json row(const char* name) {
        return json(
            textOf(use("get_rows", {{"data_table", weapons}, {"row_names", Json::array({name})}})).toUtf8())[name];
    }
    void setPistol(const QString& cells) {
        use("set_rows", {{"data_table", weapons}, {"values", R"({"Pistol":)" + cells + '}'}});
    }

    const Json weapons = demo::assetReference("/Game/Data/DT_Weapons");
};

TEST_P(SimulatedAssets, TheRegistryKnowsWhoUsesWhatInTheFiles) {
    EXPECT_THAT(usersOf(ripples), ElementsAre(water));
    EXPECT_THAT(usersOf("/Game/Props/SM_Crate"), ElementsAre(world.level));
    EXPECT_THAT(usersOf("/Game/Props/SM_Torch"), testing::Contains("/Game/Blueprints/BP_Torch"));
    EXPECT_THAT(textsOf(use("get_dependencies", {{"asset_path", water}})), ElementsAre(ripples));
    EXPECT_THAT(refusalOf("get_referencers", {{"asset_path", "/Game/Nothing"}}), Says("Asset does not exist"));

    demo::addActor(world, "/Game/Props/SM_Statue", "Statue");
    EXPECT_THAT(usersOf("/Game/Props/SM_Statue"), IsEmpty());
    world.endings.registrySeesUnsaved = true;
    EXPECT_THAT(usersOf("/Game/Props/SM_Statue"), ElementsAre(world.level));
    world.headless = true;
    EXPECT_THAT(refusalOf("get_referencers", {{"asset_path", package}}), Says("not iterable"));
}

TEST_P(SimulatedAssets, MovingAUsedAssetLeavesARedirectorThatBlocksTheWayBack) {
    ASSERT_EQ(move(ripples, moved), true);
    EXPECT_EQ(use("get_asset_class", {{"asset_path", ripples}}), "ObjectRedirector");
    EXPECT_EQ(textureOfWater(), demo::assetReference(moved));
    EXPECT_THAT(usersOf(ripples), ElementsAre(water)) << "The material's file keeps the old path.";
    EXPECT_FALSE(world.assets.at(water).dirty);
    EXPECT_EQ(move(moved, ripples), false);
    world.endings.redirectorExists = false;
    EXPECT_FALSE(exists(ripples));

    demo::HandMadeMaterial(world, water).finish();
    EXPECT_THAT(usersOf(ripples), IsEmpty());
    EXPECT_THAT(usersOf(moved), ElementsAre(water, ripples)) << "The redirector counts as a user.";
}

TEST_P(SimulatedAssets, DeletingARedirectorTooEarlyBreaksItsUsersAtTheNextStart) {
    move(ripples, moved);
    world.save(moved);
    use("delete", {{"path", ripples}});
    EXPECT_EQ(textureOfWater(), demo::assetReference(moved));
    demo::restartEditor(world);
    EXPECT_EQ(textureOfWater(), "None");
}

TEST_P(SimulatedAssets, AnUnusedAssetMovesCleanlyUnlessASettingNamesIt) {
    EXPECT_EQ(move("/Game/Props/SM_Statue", "/Game/Art/SM_Hero"), true);
    EXPECT_FALSE(exists("/Game/Props/SM_Statue"));
    world.namedBySettings += "/Game/Art/SM_Hero";
    EXPECT_EQ(move("/Game/Art/SM_Hero", "/Game/Art/SM_Other"), false);
    EXPECT_EQ(logHolding("Message dialog closed").size(), 1);
}

TEST_P(SimulatedAssets, DeletingAUsedAssetEmptiesItsReferencesAndLeavesTheFolder) {
    world.endings.deleteRefusesUsedAsset = true;
    use("delete", {{"path", ripples}});
    EXPECT_TRUE(exists(ripples));
    world.endings.deleteRefusesUsedAsset = false;
    use("delete", {{"path", ripples}});
    EXPECT_EQ(textureOfWater(), "None");
    use("delete", {{"path", "/Game/UI/WBP_HUD"}});
    EXPECT_TRUE(exists("/Game/UI"));
}

TEST_P(SimulatedAssets, ACopyHasTheContentButNotTheMetadata) {
    world.assets.at(water).metadata["Author"] = "Ana";
    ASSERT_EQ(use("duplicate", {{"path", water}, {"new_path", "/Game/M_Lava"}}), true);
    EXPECT_EQ(demo::stateOfMaterial(world, "/Game/M_Lava"), demo::stateOfMaterial(world, water));
    EXPECT_THAT(use("get_metadata_tags", {{"asset_path", "/Game/M_Lava"}}), IsEmpty());
    EXPECT_EQ(use("duplicate", {{"path", water}, {"new_path", "/Game/M_Lava"}}), false);
}

TEST_P(SimulatedAssets, SettingARowKeepsColumnsButResetsAStructAndDropsASoftReference) {
    setPistol(
        R"({"HP": 5, "recoil": {"pitch": 3}, "icon": {"refPath": "/Game/Textures/T_Water.T_Water"}, "colour": 1})");
    const Json pistol = row("Pistol");
    EXPECT_EQ(pistol["hP"], 5);
    EXPECT_EQ(pistol["damage"], 20);
    EXPECT_EQ(pistol["recoil"], json(R"({"pitch": 3, "yaw": 0})"));
    EXPECT_EQ(pistol["icon"], "None");
    setPistol(R"({"icon": "/Game/Textures/T_Water.T_Water"})");
    EXPECT_EQ(row("Pistol")["icon"], "/Game/Textures/T_Water.T_Water");
    world.endings.unknownColumnFails = true;
    EXPECT_THROW(setPistol(R"({"colour": 1})"), demo::ToolFailure);
}

TEST_P(SimulatedAssets, RowsAreAskedForByNameAndStructsByWildcard) {
    const Json before = demo::stateOfTable(world, "/Game/Data/DT_Weapons");
    const Json rifle = {{"data_table", weapons}, {"row_names", Json::array({"Rifle"})}};
    EXPECT_EQ(use("get_rows", {{"data_table", weapons}, {"row_names", Json::array()}}), "{}");
    EXPECT_THAT(refusalOf("get_rows", rifle), Says("Rifle"));
    use("add_rows", rifle);
    EXPECT_EQ(row("Rifle")["damage"], 10);
    use("remove_rows", rifle);
    EXPECT_EQ(demo::stateOfTable(world, "/Game/Data/DT_Weapons"), before);
    EXPECT_THAT(use("search_row_structs", {{"struct_name", "Weapon"}}), IsEmpty());
    EXPECT_EQ(use("search_row_structs", {{"struct_name", "*Weapon*"}}).size(), 1);
}

TEST_P(SimulatedAssets, ADataAssetOfABlueprintHasItsVariables) {
    demo::HandMade(world, "/Game/BP_Item", "PrimaryDataAsset").variable("Price", "int", 3).finish();
    const Json item = use(world.is59() ? "DataAssetToolset.create" : "DataAssetTools.create",
                          {{"folder_path", "/Game"},
                           {"asset_name", "DA_Key"},
                           {"asset_type", demo::referenceTo("/Game/BP_Item.BP_Item_C")}});
    EXPECT_EQ(valueOf(item, "price"), 3);
    use("set_properties", {{"instance", item}, {"values", R"({"price": 8})"}});
    EXPECT_EQ(valueOf(item, "price"), 8);
    EXPECT_EQ(use("get_asset_class", {{"asset_path", "/Game/DA_Key"}}), "BP_Item_C");
}

TEST_P(SimulatedAssets, AMeshsSettersHaveGetters) {
    const Json statue = demo::assetReference("/Game/Props/SM_Statue");
    use("set_nanite_enabled", {{"mesh", statue}, {"enabled", true}});
    EXPECT_EQ(use("is_nanite_enabled", {{"mesh", statue}}), true);
    use("set_lod_thresholds", {{"mesh", statue}, {"thresholds", {1, 0.75, 0.5}}});
    EXPECT_EQ(use("get_lod_thresholds", {{"mesh", statue}}), json("[1, 0.75, 0.5]"));
    EXPECT_THAT(refusalOf("set_lod_thresholds", {{"mesh", statue}, {"thresholds", {1, 0.5}}}), Says("Expected 3"));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, SimulatedAssets, everyRelease(), releaseName);

} // namespace
} // namespace callsheet::test
