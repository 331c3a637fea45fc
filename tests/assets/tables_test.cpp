#include "tests/assets/assets_rig.h"

namespace callsheet::test {
namespace {

using testing::IsEmpty;

class Tables : public AssetsRig {
public:
    ModelCall stockCall(const QString& tool, const char* on58, const char* on59, const Json& value) {
        const bool is59 = world().is59();
        return {(is59 ? "DataTableToolset_" : "DataTableTools_") + stock(tool),
                {{is59 ? "dataTable" : "data_table", demo::assetReference(weapons)}, {is59 ? on59 : on58, value}}};
    }
    ModelCall onRows(const QString& tool, const QStringList& rows) {
        return stockCall(tool, "row_names", "rowNames", rows);
    }
    ModelCall settingRows(const QString& values) { return stockCall("set_rows", "values", "values", values); }
};

TEST_P(Tables, EveryWeaponsDamageRisesByATenthInOneWrite) {
    const Json first = demo::stateOfTable(world(), weapons);
    gemini.calls({editing(R"({"where": {"name": "dt_weapons"}, "rows": [{"row": "*",
                              "compute": {"Damage": "damage * 1.1", "ammo": "ammo * 1.1"}}]})"),
                  finishWith("Raised.")});
    ask("Raise every weapon's damage by a tenth");
    EXPECT_EQ(gemini.requests.size(), 1);
    EXPECT_EQ(rowOf("Sword")["damage"], 38.5);
    EXPECT_EQ(rowOf("Shotgun")["ammo"], 7) << "6.6 is rounded, where the editor would cut it off.";
    EXPECT_EQ(writes(), 1);
    EXPECT_EQ(changes()[0].field, "Pistol.ammo");
    const Json second = demo::stateOfTable(world(), weapons);
    EXPECT_EQ(revert().reverted, 5);
    EXPECT_EQ(demo::stateOfTable(world(), weapons), first);
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(demo::stateOfTable(world(), weapons), second);
}

TEST_P(Tables, ANewRowHasDefaultsBesideWhatIsGiven) {
    changeRows(R"({"row": "Rifle", "set": {"damage": 45, "recoil.pitch": 3, "icon": "Moss", "automatic": true},
                   "compute": {"HP": "damage * 2", "displayName": "row"}})");
    const Json rifle =
        json(R"({"displayName": "Rifle", "damage": 45, "ammo": 0, "hP": 90, "aoERadius": 0, "bAutomatic": true,
        "rarity": "Common", "icon": "/Game/Textures/Imported/Moss.Moss", "recoil": {"pitch": 3, "yaw": 0}})");
    EXPECT_EQ(rowOf("Rifle"), rifle);
    EXPECT_EQ(changes().size(), 1);
    EXPECT_TRUE(revert().complete);
    EXPECT_EQ(rowOf("Rifle"), Json());
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(rowOf("Rifle"), rifle);

    demo::editRowByHand(world(), weapons, "Rifle", {{"displayName", "RIFLE"}});
    EXPECT_THAT(revert().text, Says("the row Rifle has been changed since"));
    EXPECT_FALSE(rowOf("Rifle").is_null());
}

TEST_P(Tables, AnEmptyTableIsFilledByItsSchema) {
    const QString loot = "/Game/Data/DT_Loot";
    world().assets[loot] = {.className = "DataTable", .table = {"/Script/Courtyard.LootRow"}};
    EXPECT_THAT(run("read_asset", R"({"asset": "DT_Loot"})"), Says("columns are: baseValue"));
    change(R"({"where": "DT_Loot", "rows": [{"row": "Gem", "set": {"BaseValue": 5, "mesh": "SM_Crate",
               "keywords": ["shiny"], "offset.translation": [1, 2, 3]}}]})");
    EXPECT_EQ(rowOf("Gem", loot)["mesh"], "/Game/Props/SM_Crate.SM_Crate");
    EXPECT_EQ(rowOf("Gem", loot)["keywords"], json(R"(["shiny"])"));
    EXPECT_EQ(rowOf("Gem", loot)["offset"]["Translation"]["Z"], 3);
    EXPECT_EQ(rowOf("Gem", loot)["offset"]["Scale3D"]["X"], 1);
}

TEST_P(Tables, AStructKeepsItsOtherMembersAndWhatIsReadWritesNothing) {
    changeRows(R"({"row": "s*", "set": {"recoil": {"pitch": 9}, "icon": "Brick"}})");
    EXPECT_EQ(rowOf("Shotgun")["recoil"], json(R"({"pitch": 9, "yaw": 2})"));
    EXPECT_EQ(rowOf("Pistol")["icon"], "None");
    const QString read = run("read_asset", R"({"asset": "DT_Weapons"})");
    EXPECT_THAT(read, Says(R"({"property":"damage","value":"60"})"));
    EXPECT_THAT(run("edit_assets", read.toUtf8()), Says("Nothing needed changing"));
}

TEST_P(Tables, AMistakeChangesNothing) {
    for (const auto& [row, error] : std::vector<std::pair<QByteArray, const char*>>{
             {R"({"row": "Pistol", "set": {"damge": 1}})", "no column \"damge\". It has: ammo"},
             {R"({"row": "Pistl", "compute": {"damage": "damage * 2"}})", "Nearest: Pistol"},
             {R"({"row": "Laser*", "set": {"damage": 1}})", "has no row"},
             {R"({"row": "Big Gun"})", "Leave out spaces"},
             {R"({"row": "Bow", "set": {"ammo": 1}, "compute": {"damage": "damage * 2"}})", "The row is new"},
             {R"({"row": "Pistol", "set": {"ammo": 1.5}})", "a whole number"},
             {R"({"row": "Pistol", "set": {"rarity": "Mythical"}})", "one of"},
             {R"({"row": "Pistol", "set": {"icon": "Mos"}})", "Nearest: Moss"},
             {R"({"row": "Pistol", "set": {"recoil.pich": 1}})", "Nearest: pitch"}})
        EXPECT_THAT(refusalOf(R"({"where": "DT_Weapons", "rows": [{"row": "Axe"}, )" + row + "]}"), Says(error));
}

TEST_P(Tables, TheUsersOwnEditsStay) {
    onCall("list_rows", 2, [this] {
        demo::editRowByHand(world(), weapons, "Pistol", {{"damage", 21}});
        demo::editRowByHand(world(), weapons, "Shotgun", {{"ammo", 99}});
        return Mishap::None;
    });
    EXPECT_THAT(changeRows(R"({"row": "*", "set": {"damage": 1}})", Outcome::Failed),
                Says("Pistol.damage of DT_Weapons was changed meanwhile"));
    EXPECT_EQ(rowOf("Pistol")["damage"], 21);
    demo::editRowByHand(world(), weapons, "Sword", Json());
    const RevertResult result = revert();
    EXPECT_EQ(result.reverted, 1);
    EXPECT_THAT(result.text, Says("no longer has Sword.damage"));
    EXPECT_EQ(rowOf("Shotgun")["damage"], 60);
    EXPECT_EQ(rowOf("Shotgun")["ammo"], 99);
}

TEST_P(Tables, RepeatingACallWhoseAnswerWasLostRaisesNothingTwice) {
    const ModelCall raise =
        editing(R"({"where": "DT_Weapons", "rows": [{"row": "*", "compute": {"damage": "damage * 2"}}]})");
    onCall("set_rows", 1, [] { return Mishap::DropsAfterRunning; });
    gemini.calls({raise}).calls({raise}).says("Done.");
    ask("Double the damage");
    EXPECT_EQ(rowOf("Pistol")["damage"], 40);
    revert();
    EXPECT_EQ(rowOf("Pistol")["damage"], 20);
}

TEST_P(Tables, ARowThatWasCutOffBeforeItsValuesStays) {
    onCall("add_rows", 1, [] { return Mishap::DropsAfterRunning; });
    changeRows(R"({"row": "Rifle", "set": {"damage": 45}})", Outcome::Unknown);
    demo::editRowByHand(world(), weapons, "Rifle", {{"ammo", 30}});
    EXPECT_THAT(revert().text, Says("writing the row Rifle was cut off"));
    EXPECT_EQ(rowOf("Rifle")["ammo"], 30);
}

TEST_P(Tables, ALargeTableIsWrittenInPagesAndAnUntickedRowStays) {
    for (int index = 0; index < 250; ++index)
        demo::addRow(world().assets.at(weapons).table, QString("Gun%1").arg(index));
    changeRows(R"({"row": "Gun*", "compute": {"ammo": "i + 1"}})");
    EXPECT_EQ(rowOf("Gun249")["ammo"], 250);
    EXPECT_EQ(writes(), 3);
    EXPECT_EQ(revert().reverted, 250);
    EXPECT_EQ(writes(), 6);

    gemini
        .calls({editing(R"({"where": "DT_Weapons", "rows": [{"row": "S*", "set": {"ammo": 1}}]},
                             {"where": "T_Water", "name": "T_Ripples"})")})
        .says("Done.");
    user.answer(Decision::Once, {}, {0, 2});
    ask("One bullet each");
    EXPECT_EQ(rowOf("Shotgun")["ammo"], 6);
    EXPECT_EQ(rowOf("Sword")["ammo"], 1);
    EXPECT_EQ(classAt("/Game/Textures/T_Ripples"), "");
}

TEST_P(Tables, TheEditorsOwnToolsAskNothingAndAreReverted) {
    const Json first = demo::stateOfTable(world(), weapons);
    EXPECT_THAT(questionsFor({onRows("add_rows", {"Rifle"}),
                              settingRows(R"({"rifle": {"Damage": 45}, "Shotgun": {"recoil": {"pitch": 1},
                                              "icon": {"refPath": "/Game/Textures/T_Grain.T_Grain"}}})"),
                              stockCall("rename_rows", "renames", "renames", {{"Shotgun", "Scattergun"}})}),
                IsEmpty());
    EXPECT_EQ(rowOf("Rifle")["damage"], 45);
    EXPECT_EQ(rowOf("Scattergun")["recoil"], json(R"({"pitch": 1, "yaw": 2})"));
    EXPECT_EQ(rowOf("Scattergun")["icon"], "/Game/Textures/T_Grain.T_Grain");
    const Json second = demo::stateOfTable(world(), weapons);
    const auto preview = finish(workspace->reverts().plan({}, {}));
    ASSERT_TRUE(preview);
    EXPECT_THAT(preview->rows, testing::Each(testing::Field(&PlanRow::skipped, "")));
    EXPECT_EQ(revert().reverted, 5);
    EXPECT_EQ(demo::stateOfTable(world(), weapons), first);
    EXPECT_TRUE(redo().complete);
    EXPECT_EQ(demo::stateOfTable(world(), weapons), second);

    const ModelCall misspelt = settingRows(R"({"Rifle": {"damge": 1}})");
    EXPECT_THAT(call(misspelt.name, misspelt.arguments).finished.text, Says("no column"));
}

TEST_P(Tables, ARevertDoesNotWriteToAnotherRowThatHasTakenTheName) {
    const Json first = demo::stateOfTable(world(), weapons);
    const ModelCall weaken = settingRows(R"({"Pistol": {"damage": 1}})");
    questionsFor({weaken});
    questionsFor(
        {stockCall("rename_rows", "renames", "renames", {{"Pistol", "Gun"}}), onRows("add_rows", {"Pistol"}), weaken});
    EXPECT_THAT(revert({.numbers = {1}}).text, Says("must be reverted first"));
    EXPECT_EQ(rowOf("Pistol")["damage"], 1);
    EXPECT_TRUE(revert({.numbers = {1, 2, 3, 4}}).complete);
    EXPECT_EQ(demo::stateOfTable(world(), weapons), first);
}

TEST_P(Tables, ARemovedRowComesBackAtTheEnd) {
    const Json pistol = rowOf("Pistol");
    const auto questions = questionsFor({onRows("remove_rows", {"Pistol"})});
    ASSERT_EQ(questions.size(), 1);
    EXPECT_THAT(questions[0].irreversible, IsEmpty());
    ASSERT_EQ(rowOf("Pistol"), Json());
    EXPECT_THAT(revert().text, Says("at the end of their table"));
    EXPECT_EQ(rowOf("Pistol"), pistol);
}

INSTANTIATE_TEST_SUITE_P(EachRelease, Tables, everyReleaseWithoutPlugin(), editorKindName);

} // namespace
} // namespace callsheet::test
