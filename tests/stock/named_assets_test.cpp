// A message's digest holds the material, widget or table that the message means.

#include "app/demo/editor/assets/tables.h"
#include "tests/blueprints/blueprint_rig.h"

namespace callsheet::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;

class NamedAssets : public BlueprintRig {
public:
    void SetUp() override {
        BlueprintRig::SetUp();
        connect();
        settings().setForThisRun(setting::editorContext, true);
    }
    UserMessage send(const QString& text) {
        EXPECT_TRUE(workspace->chat().open(0));
        gemini.says("Noted.");
        ask(text);
        return recorded<UserMessage>().back();
    }
    QStringList shownFor(const QString& text) {
        QStringList names = textsOf(member(send(text).situation, "subjects"));
        for (QString& name : names)
            name = name.section('/', -1);
        return names;
    }
    void expectWhatPeopleSay() {
        for (const auto& [message, asset] :
             std::map<QString, QString>{{"make the water's texture scroll", "M_Water"},
                                        {"add some noise to the wood's roughness", "M_Wood"},
                                        {"Could you please give our big lovely water a faster flow?", "M_Water"},
                                        {"¿Cómo funciona M_Water?", "M_Water"},
                                        {"move the health bar to the bottom and make it red", "WBP_HUD"},
                                        {"Pon la barra de vida abajo", "WBP_HUD"},
                                        {"add a Rifle row to the weapons table", "DT_Weapons"},
                                        {"raise every weapon's damage by a tenth", "DT_Weapons"}}) {
            const QString whole = run("read_asset", toBytes({{"asset", asset}})).section('\n', 0, 0);
            EXPECT_THAT(send(message).context, Says(asset + ", as read_asset gives it: " + whole))
                << message.toStdString();
        }
    }
};

TEST_P(NamedAssets, PeopleNeedNotKnowTheAssetsName) {
    expectWhatPeopleSay();
    EXPECT_EQ(writes(), 0);
}

TEST_P(NamedAssets, ALargeProjectIsSearchedAndNeverListed) {
    for (int index = 0; index < 2400; ++index)
        world()
            .assets[QString("/Game/Pack_%1/T_%2_%3").arg(index / 6).arg(index % 2 == 0 ? "Wood" : "Water").arg(index)] =
            {.className = "Texture2D", .onDisk = true};
    expectWhatPeopleSay();
    for (const EditorCall& made : editor.calls) {
        const Json& filter = world().is59() ? member(made.arguments, "filter") : made.arguments;
        if (made.tool == stock("find_assets") && textAt(filter, "name").isEmpty()) {
            EXPECT_THAT(toText(filter), testing::AnyOf(Says("WidgetBlueprint"), Says("DataTable")));
        }
    }
}

TEST_P(NamedAssets, ASlowEditorGetsMoreTimeForOneButNotForEver) {
    const auto contextAfter = [&](Duration stall) {
        editor.mishapFor = [&, stall, stalled = false](const EditorCall& made) mutable {
            if (made.tool == stock("get_expressions") && !std::exchange(stalled, true))
                clock.advance(stall);
            return Mishap::None;
        };
        return send("make the water's texture scroll").context;
    };
    EXPECT_THAT(contextAfter(Duration(2000)), Says("M_Water, as read_asset gives it"));
    EXPECT_THAT(contextAfter(Duration(4500)), Says("M_Water is not shown here"));
}

TEST_P(NamedAssets, ALevelJobReadsNone) {
    world().selectedAssets = {"/Game/Materials/M_Water"};
    for (const char* job : {"Halve the street lamps", "Put a weapon on the stone wall", "Move the wood crates up",
                            "Place a row of barrels by the bar"})
        EXPECT_THAT(shownFor(job), IsEmpty()) << job;
    world().selection = {world().labelled("Door").name};
    EXPECT_THAT(shownFor("Move it up"), IsEmpty());
}

TEST_P(NamedAssets, ThisIsTheSelectedAssetOrTheSelectedActorsMaterial) {
    for (const QString package : {"/Game/Materials/M_Iron", "/Game/UI/WBP_HUD", "/Game/Data/DT_Weapons"}) {
        world().selectedAssets = {package};
        EXPECT_THAT(shownFor("Explain this"), ElementsAre(package.section('/', -1)));
    }
    world().selectedAssets.clear();
    edit(R"({"where": {"label": "Door"}, "material": "M_Iron"})");
    world().selection = {world().labelled("Door").name};
    EXPECT_THAT(shownFor("How does this material work?"), ElementsAre("M_Iron"));
    world().selection.clear();
    EXPECT_THAT(shownFor("Make the door glow at its edges"), ElementsAre("M_Iron"));
}

TEST_P(NamedAssets, AnInstanceComesWithItsParentAndANamesakeOfAnotherClassIsPassedOver) {
    world().assets["/Game/Lava"] = {.className = "Texture2D", .onDisk = true};
    world().assets["/Game/PBR_Lava_Hot"] = {
        .className = "MaterialInstanceConstant", .onDisk = true, .parent = "/Game/Materials/M_Water"};
    EXPECT_THAT(shownFor("Make the lava flow"), ElementsAre("PBR_Lava_Hot", "M_Water"));
}

TEST_P(NamedAssets, ALargeTableKeepsTheRowThatIsNamedAndSaysWhatWasCut) {
    for (int index = 0; index < 80; ++index)
        demo::editRowByHand(world(), "/Game/Data/DT_Weapons", index == 40 ? "Crossbow" : QString("Gun%1").arg(index),
                            {{"damage", 7000 + index}});
    const QString context = send("Double the crossbow's damage in the weapons table").context;
    const QString part = context.mid(context.indexOf("DT_Weapons, as read_asset"));
    EXPECT_LE(part.toUtf8().size(), 4096);
    EXPECT_THAT(part, AllOf(Says("Crossbow"), Says("7040"), Says("Pistol"), Says("Left out of DT_Weapons")));
}

INSTANTIATE_TEST_SUITE_P(EveryRelease, NamedAssets, twoEditorKinds(), editorKindName);

} // namespace
} // namespace callsheet::test
